"""What has been counted of a game's play so far."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.melds import Meld

Stir = Literal["", "canasta", "pile", "deal"]  # what has just happened that people may want to react to


@dataclass(frozen=True, slots=True)
class Highlight:
    number: int  # of the event, in the table's log
    seat: int
    pile_size: int = 0  # a big pile taken; or else
    canasta: Meld | None = None
    by_computer: bool = False


@dataclass(frozen=True, slots=True)
class Attendance:
    """Who played a seat's turns, until the game was left to be played out."""

    own: int = 0
    by_computer: int = 0
    moved: bool = False  # its person made some move, if only a draw
    excused: bool = False  # the computer's latest turn was for someone who had said that they are away
    waited: float = 0  # seconds that a contest's game has waited for its person
    had_person: bool = False  # at some time, in a contest
    # These two are set in a contest's outcome only.
    gone: bool = False  # a computer had its person's seat at the end
    computer: bool = False  # it never had a person


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally:
    moves: int = 0
    turns: int = 0
    turns_before_deal: int = 0
    logged: int = 0  # events
    attendance: tuple[Attendance, ...] = ()  # of each seat
    highlights: tuple[Highlight, ...] = ()  # of this deal
    stir: Stir = ""
    stirred_in: int = 0  # which turn

    @property
    def touched(self) -> bool:
        """Whether any person has made a move."""
        return any(each.moved for each in self.attendance)

    def has_played_a_turn(self, seat: int) -> bool:
        """Whether this seat's person has ended one themselves."""
        return bool(self.attendance) and self.attendance[seat].own > 0
