"""An entry of the club's log: who made a ruling, when and why, and whether it stands."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.club.outcomes import Member
from bot.club.rulings import Ruling
from bot.engine.errors import Refusal
from bot.tables.header import one_line

MAX_REASON = 200


class Undo(NamedTuple):
    """What an organiser asks for in place of a ruling, to take one back."""

    entry: int


class Signature(NamedTuple):
    """What comes with an organiser's form."""

    name: str
    reason: str  # as typed
    form_id: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Correction:
    id: int  # its number in its server's log
    guild_id: int
    ruling: Ruling  # which it makes, or with `undoes` takes back
    at: float
    by: Member
    by_player: bool = False  # the organiser plays in what they corrected
    reason: str
    form_id: int  # so that a form which is sent twice does it once
    undoes: int | None = None
    undone_by: int | None = None

    @property
    def stands(self) -> bool:
        return self.undoes is None and self.undone_by is None

    def without(self, user_id: int) -> "Correction":
        """With this person erased, and the reason too, since it may speak of them."""
        return replace(self, by=self.by.without(user_id), ruling=self.ruling.without(user_id), reason="")


def read_reason(typed: str) -> str:
    """The reason on one line, or a refusal if it is empty or too long."""
    if not 0 < len(reason := one_line(typed)) <= MAX_REASON:
        raise Refusal("reason-needed", most=MAX_REASON)
    return reason
