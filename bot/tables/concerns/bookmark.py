"""How far one seat's person has been told of their game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.engine.cards import Card
from bot.tables.concerns.planned import PlanReport
from bot.tables.concerns.remarks import Remark

_REMARKS_A_TURN = 5


class LeftDeal(NamedTuple):
    """A turn that has just been ended, after which the panel went on to another deal."""

    number: int
    discard: Card | None
    answer: bool | None = None  # to "May I go out?"


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Bookmark:
    deal: int = 0  # the one that their panel shows, and their commands mean
    seen: bool = True  # an answer has shown it to them since it began to wait for them
    left: LeftDeal | None = None
    last_command: tuple[str, str] | None = None  # the one that led to this deal, in case it is sent twice
    recaps: Mapping[int, int] = field(default_factory=dict)  # by deal, the event that its recap starts at
    reports: tuple[PlanReport, ...] = ()
    # What was on the panel when they began a turn counts as read when they end it.
    scores: int = 0  # how many
    scores_shown: int = 0
    talk: int = 0  # the number of the last remark
    talk_shown: int = 0

    def unheard(self, talk: tuple[Remark, ...]) -> tuple[Remark, ...]:
        """The earliest remarks that they have not read, as many as a panel has room for."""
        return tuple(each for each in talk if each.number > self.talk)[:_REMARKS_A_TURN]
