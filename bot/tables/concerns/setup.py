"""What was chosen for a table, by its maker or by its contest."""

from dataclasses import dataclass
from typing import Literal, get_args

from bot.tables.timing.pace import DEFAULT_PACE, PaceName

Level = Literal["easy", "normal", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
DEFAULT_LEVEL: Level = "normal"  # also that of every stand-in


@dataclass(frozen=True, slots=True)
class Terms:
    """What is fixed at a table of a contest, which gave it its seats and cards and awaits its result.

    Nobody at it can change who plays, stop its clocks or keep it from a result.
    """

    sponsor: int  # the id of the contest
    number: int  # among the contest's tables
    stand_in_after: int | None = None  # turns missed in a row; with None, only its person may finish it
    ends_at: float | None = None  # when it closes unfinished, if the bot is never down
    sealed: bool = False  # its cards stay secret even once it is over
    announced: bool = False  # the contest tells its people that it has begun


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup:
    name: str = ""
    maker_id: int | None = None
    level: Level = DEFAULT_LEVEL  # of the computer players
    pace: PaceName = DEFAULT_PACE
    friendly: bool = False  # never rated
    rated: bool = False
    together: bool | None = None  # whether two people among computers are partners; None leaves it to the cut
    hints: bool | None = None  # None is on, unless the game is rated
    lesson: str = ""
    posts_highlights: bool = True
    talk_on: bool = True
    anchor: int = 0  # the seat from which computer players are named, so that its partner is always the same
    terms: Terms | None = None

    @property
    def hints_on(self) -> bool:
        return not self.rated if self.hints is None else self.hints
