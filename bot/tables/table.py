"""A table whole, as it is stored, and a change to one."""

from dataclasses import dataclass, field, fields, replace

from bot.engine.errors import Refusal
from bot.engine.events import Event
from bot.engine.game import Game, Shuffler
from bot.engine.turn import put
from bot.engine.view import View
from bot.tables.draft import Draft
from bot.tables.header import Header, Seat, Status
from bot.tables.sight import Sight

_PUBLIC = tuple(each.name for each in fields(Header))


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Table(Header):
    game: Game | None = None
    draft: Draft = field(default_factory=Draft)
    draft_revision: int = 0
    active_at: float = 0  # when a person last did anything here
    logged: int = 0  # events so far
    revision: int = 0  # saves so far

    @property
    def stamp(self) -> str:
        """Names the moment that a button was made for."""
        return f"{self.moves}.{self.draft_revision}"

    @property
    def actor(self) -> int | None:
        return self.game.deal.actor if self.game and self.status is Status.PLAYING else None

    @property
    def actor_id(self) -> int | None:
        """The person that the table is waiting for."""
        return None if self.actor is None else self.seats[self.actor].user_id

    def playing(self) -> Game:
        if self.game is None or self.status is not Status.PLAYING:
            raise Refusal(f"table-{self.status}")
        return self.game

    def view(self, seat: int) -> View:
        return self.playing().deal.view(seat)

    def looks_like(self, other: "Table") -> bool:
        """Whether the channel's message for the two would be the same."""
        return all(getattr(self, name) == getattr(other, name) for name in _PUBLIC if name != "channel_lost")

    def with_seat(self, index: int, seat: Seat) -> "Table":
        return replace(self, seats=put(self.seats, index, seat))

    def with_draft(self, draft: Draft) -> "Table":
        return replace(self, draft=draft, draft_revision=self.draft_revision + 1)

    def sight(self, seat: int | None, events: tuple[Event, ...] = ()) -> Sight:
        """What this seat may see, or with None what the channel may."""
        deal = self.game.deal if self.game else None
        view = deal.view(seat) if deal and seat is not None else None
        acting = seat is not None and seat == self.actor
        return Sight(
            **{name: getattr(self, name) for name in _PUBLIC},
            shown=view.board if view else deal.board() if deal else None,
            sheet=self.game.sheet if self.game else (),
            events=events,
            view=view,
            draft=self.draft if acting else Draft(),
            stamp=self.stamp if acting else "",
        )


@dataclass(frozen=True, slots=True)
class Record:
    """A line of the private log that replays a game: a deal's first position, or a move."""

    kind: str
    text: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Change:
    table: Table
    events: tuple[Event, ...] = ()
    records: tuple[Record, ...] = ()

    def then(self, later: "Change") -> "Change":
        return Change(later.table, self.events + later.events, self.records + later.records)


@dataclass(frozen=True, slots=True)
class World:
    """All that the pure functions here need from outside."""

    now: float
    shuffle: Shuffler
