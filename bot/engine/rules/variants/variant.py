"""What a game's file must say."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.engine.rules.options import House
from bot.engine.rules.schema import Rules


class Turns(NamedTuple):
    """How many a deal takes."""

    mean: float
    spread: float  # the standard deviation


@dataclass(frozen=True, slots=True)
class Variant:
    tables: tuple[Rules, ...]  # one for each number of players, before any house rule
    sheets: Mapping[str, House] = field(default_factory=dict)  # ready-made; the first has no house rule
    # The margin for a league point: a tenth of its 90th percentile, in first deals of four `normal` players.
    league_step: int = 100
    league_turns: Turns = Turns(26, 9)  # noqa: RUF009 - in 200 such deals

    @property
    def name(self) -> str:
        return self.tables[0].game

    def for_players(self, players: int) -> Rules | None:
        return next((rules for rules in self.tables if rules.players == players), None)
