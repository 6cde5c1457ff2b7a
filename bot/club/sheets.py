"""A sheet: house rules with a name. It is ready-made, or saved by a person or for a club."""

from dataclasses import dataclass, field, replace

from bot.engine.errors import Refusal
from bot.engine.rules import House
from bot.engine.rules.variants import VARIANTS
from bot.tables.header import one_line

MOST_SHEETS = 8  # of a person, and of a club, so that all fit in one menu
MAX_SHEET_NAME = 30
TABLES_OWN = ("deals", "target")  # house rules that a table chooses, and no new sheet holds
CLUBS_DEFAULT = "default"  # the key of whatever rules a club's tables start from


@dataclass(frozen=True, slots=True)
class Sheet:
    key: str  # a ready-made sheet's name, or a saved one's number
    game: str
    name: str = ""  # as `Rules.sheet` has it
    house: House = field(default_factory=House)
    user_id: int | None = None
    guild_id: int | None = None


READY_MADE = tuple(
    Sheet(key, game, f"@{key}", house)
    for game, variant in VARIANTS.items()
    for key, house in variant.sheets.items()
)


def sheet_name(typed: str) -> str:
    if not 0 < len(name := one_line(typed).lstrip("@ ")) <= MAX_SHEET_NAME:
        raise Refusal("sheet-name-length", most=MAX_SHEET_NAME)
    return name


def without_length(house: House) -> House:
    return replace(house, deals=None, target=None)
