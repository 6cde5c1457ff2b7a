"""Whatever a release made public keeps working. `surface.py` writes each release's list."""

import inspect
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from bot._moved import MOVED

ROOT = Path(__file__).parent.parent
LISTS = sorted((ROOT / "tests" / "fixtures").glob("release-*.names"))


def check(line):
    path, *parameters = line.split()
    module, _, names = path.partition(":")
    found = import_module(module)
    for name in filter(None, names.split(".")):
        if name in inspect.get_annotations(found) and not hasattr(found, name):
            return  # a field with no default, or a class variable that only its subclasses set
        found = getattr(found, name)
    found = getattr(found, "callback", found)
    if inspect.isroutine(found) and parameters:
        check_call(inspect.signature(found), parameters)


def check_call(signature, parameters):
    """It takes the released arguments in their order and by their names, and needs no others."""
    own = [name for name in signature.parameters if name in ("self", "cls")]
    names = [each.removesuffix("=") for each in parameters]
    positional = own + names[: names.index("*") if "*" in names else None]
    assert list(signature.parameters)[: len(positional)] == positional
    signature.bind(*positional, **{name: None for name in names if name not in (*positional, "*")})
    required = own + [each for each in parameters if each[-1] not in "=*"]
    signature.bind(
        *(n for n in required if n in positional), **{n: None for n in required if n not in positional}
    )


@pytest.mark.parametrize("names", LISTS, ids=lambda path: path.stem)
def test_every_released_module_name_and_argument_is_still_there(names):
    lines, broken = names.read_text(encoding="utf-8").splitlines(), []
    for line in lines:
        try:
            check(line)
        except (ImportError, AttributeError, AssertionError, TypeError) as error:
            broken.append(f"{line}: {error!r}")
    assert (broken, len(lines) > 1000) == ([], True)


@pytest.mark.parametrize("names", LISTS, ids=lambda path: path.stem)
def test_released_fields_keep_their_order_and_new_ones_can_be_left_out(names):
    released = {}
    for line in names.read_text(encoding="utf-8").splitlines():
        module, _, name = line.split()[0].partition(":")
        owner, dot, field = name.partition(".")
        if dot:
            released.setdefault(getattr(import_module(module), owner), []).append(field)
    values = [each for each in released if hasattr(each, "__dataclass_fields__") or hasattr(each, "_fields")]
    for value in values:
        known = [field for base in reversed(value.__mro__) for field in released.get(base, ())]
        fields = inspect.signature(value).parameters.values()
        placed = [each.name for each in fields if each.kind is not each.KEYWORD_ONLY]
        kept = [name for name in known if name in placed]
        assert placed[: len(kept)] == kept, value
        assert [
            each.name for each in fields if each.default is each.empty and each.name not in known
        ] == [], value
    assert len(values) > 50


def test_an_old_path_gives_the_very_same_object_and_has_no_file():
    for old, new in MOVED.items():
        module, _, name = old.partition(":")
        if name:
            assert getattr(import_module(module), name) is getattr(import_module(new), name)
        else:
            assert import_module(old) is import_module(new)
            assert not (ROOT / f"{old.replace('.', '/')}.py").exists()


@pytest.mark.parametrize(
    "code", ["from cogs import visit", "import bot.tables.quiet; bot.tables.quiet.Quiet"]
)
def test_an_old_path_works_as_a_programs_first_import(code):
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
