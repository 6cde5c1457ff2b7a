"""A table as one audience may see it: the only thing that renderers are handed."""

from dataclasses import dataclass

from bot.engine.scoring import DealScore
from bot.engine.view import Board, View
from bot.tables.events import Happening
from bot.tables.header import Header, News, Status
from bot.tables.turn.draft import Draft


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
