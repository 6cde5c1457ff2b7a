"""How far one seat's person has been told of their game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.engine.cards import Card, Cards


class PlanReport(NamedTuple):
    """What became of a plan. Only its owner is shown it."""

    deal: int
    card: Card
    drew: Cards = ()  # nothing, if it stopped


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Bookmark:
    deal: int = 0  # the one that they were last shown
    recaps: Mapping[int, int] = field(default_factory=dict)  # by deal, the event that its recap starts at
    scores: int = 0  # how many deals' scores they have read
    talk: int = 0  # the last remark that they have certainly seen
    talk_shown: int = 0  # and the last one when they began this turn
    reports: tuple[PlanReport, ...] = ()
