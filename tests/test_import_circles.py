"""No module imports itself by way of others. Imports in functions, and those only for types, count too."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("bot", "cogs", "training")
    for path in (ROOT / package).rglob("*.py")
}


def imports_of(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "relative imports are not followed"
            for each in node.names:
                inner = f"{node.module}.{each.name}"
                yield inner if inner in MODULES else node.module


def circle_among(sources):
    try:
        TopologicalSorter({name: set(imports_of(source)) for name, source in sources.items()}).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_imports_make_no_circle():
    assert circle_among({name: path.read_text(encoding="utf-8") for name, path in MODULES.items()}) == []


def test_a_hidden_import_closes_a_circle():
    sources = {"a": "def late():\n import b", "b": "if TYPE_CHECKING:\n from a import late"}
    assert set(circle_among(sources)) == {"a", "b"}
