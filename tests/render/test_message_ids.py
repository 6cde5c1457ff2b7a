"""Every message that the code can name has words, also where an f-string builds its id."""

import ast
import re
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import get_args, get_type_hints

import bot
import cogs
from bot.club.points import Reason as PointsReason
from bot.club.rulings import Ruling
from bot.club.standings import TieBreak
from bot.engine.melds import CanastaKind
from bot.engine.rules import House
from bot.engine.rules.options import OPTIONS, Part
from bot.engine.rules.variants import GAMES
from bot.engine.scoring import How, ScoreItem
from bot.render.catalogue import has_message
from bot.render.home.choices import FormPurpose
from bot.simulation.demo import Task
from bot.storage.checks import Fault
from bot.tables.concerns.planned import Prospect, Stop
from bot.tables.concerns.posting import News
from bot.tables.concerns.remarks import Reaction
from bot.tables.concerns.result import ClosedBy
from bot.tables.header import Status
from bot.tables.lessons import LESSONS
from bot.tables.lessons.slips import SlipKind
from bot.tables.log import SeatNews
from bot.tables.timing.pace import PACES
from bot.tables.turn.offers import Purpose
from cogs.client import PERMISSIONS

REFUSALS = {"Refusal", "Illegal", "Ambiguous", "Unreadable", "BadPosition"}
SPEAKERS = {"words", "_words", "plain", "say", "self", "filled", "catalogued", "tell"}
# Ids with these beginnings are also handed round as plain strings.
PASSED_ROUND = re.compile(r"(reply|rules|button|notice|prompt|event|clock|host|doctor|alt|picture)-[a-z-]+")

# What can stand at the star. None marks a family that is named elsewhere in full, or made at import.
FAMILIES = {
    "pile-*-state": ["frozen", "blocked", "frozen-blocked"],
    "lesson-slip-*": get_args(SlipKind),
    "sheet-*": [*CanastaKind, *get_args(get_args(ScoreItem)[1])],
    "brief-*": [each.name.replace("_", "-") for each in fields(House)],
    "button-*": ["one-deal", "full-game", "refresh", "nudge"],
    "reaction-*": get_args(Reaction),
    "choice-*": None,
    "cli-*": ["backup", "restore"],
    "clock-paused-*": ["person", "idle", "contest"],
    "fix-*": [each.kind for each in get_args(Ruling)],
    "fix-*.label": [*(each.kind for each in get_args(Ruling)), "undo"],
    "fix-*.field": ["points", "deadline", "result"],
    "fix-*.example": ["points", "deadline", "result"],
    "points-*": [each for each in get_args(PointsReason) if each != "played"],
    "league-*-cap": ["slow", "deadline"],
    "evening-field-*": ["start", "rounds", "minutes"],
    "tie-*": get_args(TieBreak),
    "closed-*": get_args(ClosedBy)[1:],
    "command-*": None,
    "command-*.about": None,
    "*.about": None,
    "database-*": get_args(Fault),
    "database-*.steps": get_args(Fault),
    "demo-stopped-for-*": get_args(get_type_hints(Task)["kind"]),
    "ending-*": get_args(How),
    "event-*": get_args(SeatNews),
    "form-*": get_args(FormPurpose),
    "game-*": GAMES,
    "games-*": ["lobby", "playing"],
    "help-*": ["start", "turn", "cards", "away", "club", "more"],
    "help-title-*": ["start", "turn", "cards", "away", "club", "more"],
    "length-*": ["week", "day", "hour", "minute"],
    "lesson-*": [topic for lesson in LESSONS.values() for _, topic in lesson.script if topic],
    "lesson-*-score": LESSONS,
    "lesson-*-aim": LESSONS,
    "lesson-threes-*": ["always", "canastas", "meld"],
    "count-*": list(CanastaKind),
    "picture-lacks-*": ["natural", "mixed", "bolivia", "sevens"],
    "list-*": ["and", "or"],
    "move-*": ["draw", "pass"],
    "news-*": get_args(News),
    "offer-*": get_args(Purpose),
    "option-*": [
        "game",
        "players",
        "pace",
        "level",
        *(each.name.replace("_", "-") for each in fields(House)),
    ],
    "option-*.about": [rule.key for rule in OPTIONS.values()],
    "picture-books-*": ["natural", "mixed", "bolivia"],
    "part-*": get_args(Part),
    "sheet-name-*": ["classic", "club", "long"],
    "pace-*": PACES,
    "permission-*": [
        name.replace("_", "-").replace("read-messages", "view-channel")
        for name, asked in PERMISSIONS
        if asked and name != "read_message_history"
    ],
    "prospect-*": get_args(Prospect),
    "stop-*": [*get_args(Prospect), *get_args(get_args(Stop)[1])],
    "reason-*": None,
    "refused-*": None,
    "refused-table-*": list(Status),
    "reply-standing-*": ["yes", "no", "none"],
    "rules-title-*": ["turn", "melds", "pile", "out", "score"],
    "score-*": [*CanastaKind, *get_args(get_args(ScoreItem)[1])],
}


@cache
def nodes():
    paths = [path for package in (bot, cogs) for path in Path(package.__file__).parent.rglob("*.py")]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]


def spellings(node):
    if isinstance(node, ast.IfExp):
        return [*spellings(node.body), *spellings(node.orelse)]
    if isinstance(node, ast.JoinedStr):
        return ["".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)]
    return [node.value] if isinstance(node, ast.Constant) else []


def named_ids():
    pieces = {id(part) for node in nodes() if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in nodes():
        if (
            isinstance(node, ast.Constant)
            and id(node) not in pieces
            and PASSED_ROUND.fullmatch(str(node.value))
        ):
            yield node.value
        if isinstance(node, ast.Call) and node.args:
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            prefix = "refused-" if name in REFUSALS else "button-" if name == "_button" else ""
            if prefix or name in SPEAKERS:
                yield from (prefix + text for text in spellings(node.args[name == "tell"]))


def has_words(message_id):
    return has_message("en", message_id)


def test_every_id_that_an_f_string_builds_is_listed_here():
    assert {each for each in named_ids() if "*" in each} == FAMILIES.keys()


def test_every_message_that_the_code_can_name_has_words():
    wanted = {each for each in named_ids() if "*" not in each}
    wanted |= {family.replace("*", value) for family, values in FAMILIES.items() for value in values or ()}
    assert len(wanted) > 400
    assert [each for each in sorted(wanted) if not has_words(each)] == []
