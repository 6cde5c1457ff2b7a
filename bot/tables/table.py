"""A table whole, as it is stored, and a change to one."""

from dataclasses import dataclass, field, fields, replace
from typing import NamedTuple

from bot.engine.errors import Refusal
from bot.engine.game import Game, Shuffler
from bot.engine.turn import put
from bot.engine.view import View
from bot.tables.header import Header, News, Seat, Status
from bot.tables.sight import Happening, Sight
from bot.tables.timing.quiet_hours import Span
from bot.tables.turn.draft import Draft

_PUBLIC = tuple(each.name for each in fields(Header))


@dataclass(frozen=True, slots=True)
class Wait:
    """The table's wait for one turn, or for one answer."""

    waiting_for: str = ""
    since: float = 0
    pauses: tuple[Span, ...] = ()
    reminded: int = 0
    reminded_at: float = 0
    overdue: bool = False  # a computer player finishes it


class Note(NamedTuple):
    """Why someone was called, where the table itself no longer shows it."""

    user_id: int
    news: News
    revision: int


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Table(Header):
    game: Game | None = None
    draft: Draft = field(default_factory=Draft)
    draft_revision: int = 0
    active_at: float = 0  # when a person last did anything here
    started_at: float = 0
    paused_at: float = 0
    warned_at: float | None = None
    wait: Wait = field(default_factory=Wait)
    turns: int = 0
    turns_before_deal: int = 0
    standing: tuple[tuple[int, bool], ...] = ()  # secret answers to partner's question, by seat
    saw: tuple[tuple[int, int], ...] = ()  # each seat and person that parted in this deal
    saw_forgotten: tuple[tuple[int, str], ...] = ()  # the same, by a digest, for those who were erased
    leavers: tuple[tuple[int, int], ...] = ()  # each seat that a computer holds, and who left it
    awaited: tuple[int, ...] = ()  # a rematch starts once these people are seated
    notes: tuple[Note, ...] = ()
    end_asked_at: float = 0  # when its people were last called to a vote on ending
    nudged_at: float | None = None
    had_last_call: bool = False  # the one reminder before its terms end it
    rematch_id: int | None = None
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
        if self.actor is None or self.wait.overdue or self.playing_out:
            return None
        # With everyone away there is nobody to keep the game moving for, so it waits.
        return None if self.actor_seat.away and self.present else self.actor_seat.user_id

    @property
    def actor_seat(self) -> Seat:
        return self.seats[self.playing().deal.actor]

    @property
    def standing_in(self) -> bool:
        """Whether the seat to act is, or was, a person's."""
        return self.actor_seat.user_id is not None or self.actor in dict(self.leavers)

    @property
    def awaits_computer(self) -> bool:
        return self.actor is not None and self.actor_id is None

    @property
    def mentioned(self) -> set[int]:
        """Everyone whose id is stored here, so that they can be forgotten."""
        former = (user_id for _, user_id in (*self.saw, *self.leavers))
        wished = (seat.partner_id for seat in self.seats if seat.partner_id)
        noted = (note.user_id for note in self.notes)
        moderator = [self.moderator.user_id] if self.moderator else []
        return {*self.people, *former, *wished, *noted, *moderator, *self.awaited, *self.asked}

    def playing(self) -> Game:
        if self.game is None or self.status is not Status.PLAYING:
            raise Refusal(f"table-{self.status}")
        return self.game

    def view(self, seat: int) -> View:
        return self.playing().deal.view(seat)

    def looks_like(self, other: "Table") -> bool:
        """Whether the channel's message for the two would be the same."""
        return all(getattr(self, name) == getattr(other, name) for name in _PUBLIC if name != "channel_lost")

    def has_stake(self, user_id: int) -> bool:
        """Whether the result would change this person's rating or standing."""
        return (self.rated or self.terms is not None) and user_id in (
            *self.people,
            *dict(self.leavers).values(),
        )

    def require_no_stake(self, user_id: int) -> None:
        if self.has_stake(user_id):
            raise Refusal("force-own-contest" if self.terms else "force-own-game")

    def with_seat(self, index: int, seat: Seat) -> "Table":
        return replace(self, seats=put(self.seats, index, seat))

    def with_standing(self, index: int, yes: bool | None) -> "Table":
        others = tuple(each for each in self.standing if each[0] != index)
        return replace(self, standing=others if yes is None else (*others, (index, yes)))

    def heard_from(self, index: int) -> "Table":
        """This seat is no longer a silent one."""
        table = self.with_seat(index, replace(self.seats[index], missed=0))
        return (
            replace(table, silent_seat=None, stand_in_votes=(), one_vote=False)
            if self.silent_seat == index
            else table
        )

    def with_draft(self, draft: Draft) -> "Table":
        return replace(self, draft=draft, draft_revision=self.draft_revision + 1)

    def sight(self, seat: int | None, events: tuple[Happening, ...] = ()) -> Sight:
        """What this seat may see, or with None what the channel may."""
        deal = self.game.deal if self.game else None
        view = deal.view(seat) if deal and seat is not None else None
        if self.sealed:
            events = tuple(replace(each, showdown=None) if each.kind == "scored" else each for each in events)
        acting = seat is not None and seat == self.actor and self.actor_id is not None
        return Sight(
            **{name: getattr(self, name) for name in _PUBLIC},
            shown=view.board if view else deal.board() if deal else None,
            sheet=self.game.sheet if self.game else (),
            events=events,
            view=view,
            draft=self.draft if acting else Draft(),
            stamp=self.stamp if acting else "",
            waiting_since=self.wait.since,
            reminded=acting and self.wait.reminded > 0,
            reader=None if seat is None else self.seats[seat].user_id,
            standing=None if seat is None else dict(self.standing).get(seat),
        )


@dataclass(frozen=True, slots=True)
class Record:
    """A line of the private log that replays a game: a deal's first position, or a move."""

    kind: str
    text: str = field(repr=False)
    own: bool = False  # the seat's person made the move
    by_computer: bool = False  # with neither, the table made it: a forced pass, or a standing answer


@dataclass(frozen=True, slots=True)
class Change:
    table: Table
    events: tuple[Happening, ...] = ()
    records: tuple[Record, ...] = ()
    calls: tuple[int, ...] = ()  # people who get a new message, besides those whom the game itself calls

    def telling(self, user_id: int, news: News) -> "Change":
        table = self.table
        others = tuple(note for note in table.notes if note.user_id != user_id)
        table = replace(table, notes=(*others, Note(user_id, news, table.revision + 1)))
        return replace(self, table=table, calls=(*self.calls, user_id))

    def is_only_a_draft_of(self, before: Table) -> bool:
        """Whether the draft is all that differs, and no warning waits for a sign of life."""
        undone = replace(self.table, draft=before.draft, draft_revision=before.draft_revision)
        return undone == before and not (self.events or self.calls or before.warned_at)

    def then(self, later: "Change") -> "Change":
        return Change(
            later.table, self.events + later.events, self.records + later.records, self.calls + later.calls
        )


@dataclass(frozen=True, slots=True)
class World:
    """All that the pure functions here need from outside."""

    now: float
    shuffle: Shuffler
    outages: tuple[Span, ...] = ()
