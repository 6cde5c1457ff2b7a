"""A table as one audience may see it. Renderers are handed nothing else."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.engine.scoring import DealScore
from bot.engine.view import Board, View
from bot.tables.concerns.bookmark import LeftDeal
from bot.tables.concerns.planned import Planned, PlanReport
from bot.tables.concerns.posting import News
from bot.tables.concerns.remarks import Remark
from bot.tables.header import Header
from bot.tables.log import Happening
from bot.tables.stamp import Stamp
from bot.tables.turn.draft import Draft


class DealWait(NamedTuple):
    """An open deal as anyone may see it, and since when it has waited."""

    board: Board
    since: float
    deadline: float | None

    @property
    def number(self) -> int:
        return self.board.number

    @property
    def actor(self) -> int:
        return self.board.actor


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class OwnTurn:
    """What the reader has made ready in the deal that is shown."""

    stamp: Stamp | None = None  # only if the deal waits for them
    draft: Draft = field(default_factory=Draft)
    reminded: bool = False
    standing: bool | None = None  # their answer to partner's question
    planned: Planned | None = None


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Inbox:
    """What a player is to be told besides the deal. The channel's is empty."""

    reader: int | None = None
    news: News | None = None  # what they are being called to hear
    score_waits: bool = False
    newly_scored: tuple[DealScore, ...] = ()  # since their last turn
    plan_reports: tuple[PlanReport, ...] = ()
    talk: tuple[Remark, ...] = ()
    unheard: tuple[Remark, ...] = ()
    waiting: tuple[int, ...] = ()  # the deals that wait for them, the most pressing first
    left: LeftDeal | None = None
    may_nudge: bool = False
    now: float = 0
    waited_for_elsewhere: bool = False  # they have a turn at another table
    message_id: int | None = None  # of the table's message in its channel


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Sight(Header):
    shown: Board | None  # None until the first deal
    view: View | None  # None for the channel
    events: tuple[Happening, ...]  # for a seat, since its last turn; for the channel, the latest
    open_deals: tuple[DealWait, ...]
    turn: OwnTurn
    inbox: Inbox

    @property
    def board(self) -> Board:
        if self.shown is None:
            raise ValueError("nothing has been dealt")
        return self.shown

    @property
    def reader(self) -> int | None:
        """The person that it is for."""
        return self.inbox.reader

    @property
    def acting(self) -> bool:
        return self.turn.stamp is not None

    @property
    def stamp(self) -> Stamp:
        """For the buttons of a turn."""
        if self.turn.stamp is None:
            raise ValueError("it is not the reader's turn")
        return self.turn.stamp

    @property
    def deal_number(self) -> int:
        """Of the deal that is shown."""
        return self.shown.number if self.shown else 1

    @property
    def deal_of_buttons(self) -> int | None:
        """Where one deal follows another, a button that only shows something stays good for the next."""
        return self.deal_number if self.rules.at_once else None

    @property
    def deals_dealt(self) -> int:
        return max((self.deal_number, *self.scored_numbers, *(each.number for each in self.open_deals)))

    @property
    def waiting_since(self) -> float:
        """For the present turn or answer in the deal that is shown."""
        return next((each.since for each in self.open_deals if each.number == self.deal_number), 0)

    @property
    def deadline(self) -> float | None:
        return next((each.deadline for each in self.open_deals if each.number == self.deal_number), None)

    @property
    def totals(self) -> tuple[int, ...]:
        """Each side's, from the other deals that are over."""
        return self.scores[-1].totals if self.rules.at_once and self.scores else self.board.totals
