"""How a season ends."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from bot.club.concerns.amendments import Decision
from bot.club.draw import Team


class KeptRow(NamedTuple):
    team: Team
    place: int
    rounds: tuple[Fraction, ...]


@dataclass(frozen=True, slots=True)
class Kept:
    """The table of a season that ended under other rules of scoring. A round is kept until it is ruled on."""

    rows: tuple[KeptRow, ...] = ()
    decisions: tuple[Decision, ...] = ()  # that were in force


@dataclass(frozen=True, slots=True, kw_only=True)
class Ending:
    closing: bool = False  # no round is to come, and the last games are being played out
    stopped: bool = False  # by its organiser
    last_round_void: bool = False  # it was stopped in that round, which does not count
    ended_at: float | None = None
    champions: tuple[Team, ...] = ()  # as last announced
    kept: Kept = Kept()

    @property
    def begun(self) -> bool:
        return self.closing or self.stopped
