"""How a game ends, and what its result is worth."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

ClosedBy = Literal[
    "", "empty", "given-up", "maker", "moderator", "organiser", "agreed", "expired", "abandoned",
    "deadline", "season-stopped", "untouched", "unfinished", "called-off", "hands-shown",  # in a contest
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Moderator:
    user_id: int
    name: str


class RatingChange(NamedTuple):
    seat: int
    before: int
    after: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    closed_by: ClosedBy = ""  # why it was closed, or left to be played out
    moderator: Moderator | None = None  # who did that
    playing_out: bool = False  # computer players finish the game in every seat, and its result counts
    played_out_from: int = 0  # how many deals had been scored by then
    assisted: bool = False  # a turn was taken back
    hands_shown: bool = False  # a restore reopened a deal whose cards its players may have seen
    # These two are known once it is over.
    streak: int = 0  # its person's wins in a row, in this game and at this level
    ratings: tuple[RatingChange, ...] = ()
