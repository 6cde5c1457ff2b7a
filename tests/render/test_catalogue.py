import ast
from pathlib import Path

import bot
import cogs
from bot.render.catalogue import bundle

REFUSALS = {"Refusal", "Illegal", "Ambiguous", "Unreadable"}
SPEAKERS = {"words", "say", "_words"}


def literal_calls():
    for package in (bot, cogs):
        for path in Path(package.__file__).parent.rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and node.args:
                    first = node.args[0]
                    branches = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
                    name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                    yield from ((name, each.value) for each in branches if isinstance(each, ast.Constant))


def test_every_refusal_and_every_message_that_the_code_names_has_words():
    wanted = {
        f"refused-{text}" if name in REFUSALS else text.partition(".")[0]
        for name, text in literal_calls()
        if name in REFUSALS | SPEAKERS
    }
    assert len(wanted) > 150
    assert [name for name in sorted(wanted) if not bundle("en").has_message(name)] == []
