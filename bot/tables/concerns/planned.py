"""A plan for a player's next turn, and what became of one. Only its owner is shown either."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.cards import Card, Cards

Prospect = Literal["way-out", "foot", "canasta", "meldable", "gift"]  # the weightiest first
Stop = Prospect | Literal["take", "stock", "same-rank", "no-discard", "deal-over", "away", "unknown"]


@dataclass(frozen=True, slots=True, repr=False)
class Planned:
    """Draw, and discard this card."""

    card: Card
    known: tuple[Prospect, ...] = ()  # what was already so when it was made


@dataclass(frozen=True, slots=True, repr=False)
class PlanReport:
    deal: int
    card: Card
    drew: Cards = ()
    stop: Stop | None = None
    logged: int = 0  # how many events the table had before it
    shown: bool = False  # it was in the answer to its owner's draw, or to their next plan
