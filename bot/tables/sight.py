"""A table as one audience may see it, and its public log. Renderers are handed nothing else."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.events import Event
from bot.engine.scoring import DealScore
from bot.engine.view import Board, View
from bot.tables.header import Header, News, Status
from bot.tables.turn.draft import Draft

SeatNews = Literal["timed-out", "away", "back", "left", "taken-over"]


@dataclass(frozen=True, slots=True)
class SeatChanged:
    """It names no person, so that forgetting one need not rewrite the log."""

    seat: int
    how: SeatNews
    kind: Literal["seat-changed"] = "seat-changed"


Happening = Event | SeatChanged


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
        return len(self.sheet) + (self.status is not Status.FINISHED)
