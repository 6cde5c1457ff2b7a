import ast
from pathlib import Path

import bot.render
from tests.walker.scenes import SCENES
from tests.walker.walk import READERS, Walk, open_walker

# These cut to Discord's limits themselves: they have pages, say what is left out, or never have more.
_OWN_CUTS = {
    "corrections.py", "daily.py", "league.py", "letters.py", "standings.py", "questions.py",
    "record_text.py", "timing_text.py", "completion.py", "controls.py", "talk_text.py",
}  # fmt: skip


async def test_every_kind_of_button_works_in_every_scene(tmp_path):
    """The readers take the scenes in turn. `python -m scripts.walk` gives each of them all."""
    walk = Walk()
    for number, reader in enumerate(READERS):
        async with open_walker(tmp_path / f"{number}.db", walk, reader) as walker:
            for scene in SCENES[number :: len(READERS)]:
                await walker.visit(scene)
    assert not walk.faults, walk.report()
    assert walk.unreached == ["ShowDraw"], "a new type of button needs a scene that offers it"


def test_no_other_screen_cuts_its_rows_or_menus_where_the_walker_would_not_hear_of_it():
    cutting = set()
    for path in Path(bot.render.__file__).parent.rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        ends = " ".join(
            ast.unparse(each.upper) for each in nodes if isinstance(each, ast.Slice) and each.upper
        )
        if any(limit in ends for limit in ("MOST_ROWS", "MOST_BUTTONS", "MENU_LENGTH")):
            cutting.add(path.name)
    assert cutting - _OWN_CUTS == set(), "leave the cut to cogs/layout.py, which logs it"
