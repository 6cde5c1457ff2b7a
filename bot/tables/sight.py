"""A table as one audience may see it, and its public log. Renderers are handed nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.engine.cards import Card, Cards
from bot.engine.events import Event
from bot.engine.scoring import DealScore
from bot.engine.view import Board, View
from bot.tables.header import Header, News, Remark, Status, Stir
from bot.tables.turn.draft import Draft

SeatNews = Literal["timed-out", "away", "back", "left", "taken-over", "took-back"]


@dataclass(frozen=True, slots=True)
class SeatChanged:
    """It names no person, so that forgetting one need not rewrite the log."""

    seat: int
    how: SeatNews
    kind: Literal["seat-changed"] = "seat-changed"


@dataclass(frozen=True, slots=True)
class OnDeal:
    """In a match's log, says which deal the events after it belong to."""

    number: int
    kind: Literal["on-deal"] = "on-deal"


Happening = Event | SeatChanged | OnDeal


def of_deal(events: Sequence[Happening], number: int) -> tuple[Happening, ...]:
    """Of a match's events, one deal's and those of the seats."""
    found, current = [], 0
    for event in events:
        if isinstance(event, OnDeal):
            current = event.number
        elif current == number or isinstance(event, SeatChanged):
            found.append(event)
    return tuple(found)


class OpenDeal(NamedTuple):
    number: int
    actor: int  # the seat that it waits for
    since: float


class PlanReport(NamedTuple):
    """What became of a plan. Only its owner is shown it."""

    seat: int
    deal: int
    card: Card
    drew: Cards = ()  # nothing, if it stopped


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Sight(Header):
    shown: Board | None  # None until the first deal
    sheet: tuple[DealScore, ...]
    events: tuple[Happening, ...]  # for a seat, since its last turn; for the channel, the latest
    view: View | None  # None for the channel
    draft: Draft
    stamp: str  # empty unless the table waits for this person
    waiting_since: float  # for the present turn or answer
    reminded: bool
    standing: bool | None
    stand_ins: tuple[int, ...] = ()  # seats that a computer took over, and plays at the stand-ins' level
    against_computers: bool = False
    score_waits: bool = False
    open_deals: tuple[OpenDeal, ...] = ()
    newly_scored: tuple[DealScore, ...] = ()  # a match's deals that have ended since the reader's last turn
    planned: Card | None = None
    plan_reports: tuple[PlanReport, ...] = ()
    talk: tuple[Remark, ...] = ()  # for a seat only: the bot repeats nobody's words in a channel
    unheard: tuple[Remark, ...] = ()
    stir: Stir = ""
    waited_for_elsewhere: bool = False  # the reader has a turn at another table
    reader: int | None = None  # the person that it is for
    news: News | None = None  # what they are being called to hear
    message_id: int | None = None  # of the table's message in its channel

    @property
    def board(self) -> Board:
        if self.shown is None:
            raise ValueError("nothing has been dealt")
        return self.shown

    @property
    def acting(self) -> bool:
        return bool(self.stamp)

    @property
    def deal_number(self) -> int:
        """Of the deal that is shown."""
        if self.rules.at_once and self.shown:
            return self.shown.number
        return len(self.sheet) + (self.status is not Status.FINISHED)

    @property
    def deals_dealt(self) -> int:
        return (self.rules.deals or 0) if self.rules.at_once else self.deal_number

    @property
    def scored_numbers(self) -> list[int]:
        """The number of each deal on the sheet."""
        return [score.number or place for place, score in enumerate(self.sheet, 1)]

    @property
    def totals(self) -> tuple[int, ...]:
        """Each side's, from the deals that are over."""
        return self.sheet[-1].totals if self.rules.at_once and self.sheet else self.board.totals
