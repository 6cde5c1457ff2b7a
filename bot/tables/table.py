"""A table whole, as it is stored, and a change to one."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.errors import Refusal
from bot.engine.game import Game, Shuffler
from bot.engine.state import Deal
from bot.engine.turn import put
from bot.engine.view import View
from bot.tables.header import Header, News, Remark, Seat, Status, Stir
from bot.tables.sight import Happening, OnDeal, OpenDeal, PlanReport, Sight, of_deal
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
    nudgers: tuple[int, ...] = ()  # seats
    nudged_at: float = 0
    nudge_held: bool = False  # until quiet hours end


@dataclass(frozen=True, slots=True, repr=False)
class DealAside:
    """One of a match's open deals, while the table is turned to another. The fields are those of `Table`."""

    deal: Deal
    seen: tuple[int, ...]  # each seat's
    draft: Draft = field(default_factory=Draft)
    draft_revision: int = 0
    wait: Wait = field(default_factory=Wait)
    deadline: float | None = None
    standing: tuple[tuple[int, bool], ...] = ()
    plans: tuple[tuple[int, Card], ...] = ()
    moved_at: int = 0
    actor_since: int = 0


_OF_ONE_DEAL = [each.name for each in fields(DealAside) if each.name not in ("deal", "seen")]


def _number(aside: DealAside) -> int:
    return aside.deal.number


class Bookmark(NamedTuple):
    """Where one seat's person has got to."""

    deal: int = 0  # which of a match's they are looking at while they wait
    scores: int = 0  # how many were on the sheet when they last ended a turn
    talk: int = 0  # the last remark that they have certainly seen
    talk_shown: int = 0  # and the last one when they began this turn


class Note(NamedTuple):
    """Why someone was called, where the table itself no longer shows it."""

    user_id: int
    news: News
    revision: int


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Table(Header):
    """A match is turned to one of its deals at a time, and is then like any table. `at` turns it."""

    game: Game | None = None
    aside: tuple[DealAside, ...] = ()
    moved_at: int = 0  # how many moves the table had made after this deal's latest
    actor_since: int = 0  # and when this deal began to wait for its actor
    plans: tuple[tuple[int, Card], ...] = ()  # secret: what each seat will discard after its next draw
    plan_reports: tuple[PlanReport, ...] = ()
    bookmarks: tuple[tuple[int, Bookmark], ...] = ()  # by seat
    talk: tuple[Remark, ...] = ()  # the latest, which only the table's players may read
    stir: tuple[Stir, int] = ("", 0)  # and in which turn
    draft: Draft = field(default_factory=Draft)
    draft_revision: int = 0
    active_at: float = 0  # when a person last did anything here
    started_at: float = 0
    paused_at: float = 0
    warned_at: float | None = None
    wait: Wait = field(default_factory=Wait)
    turns: int = 0
    turns_before_deal: int = 0
    played_out_from: int = 0  # how many deals were scored when it was left to the computer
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
        """Names the moment that a button was made for. A move in another deal of a match leaves it good."""
        if self.rules.at_once:
            return f"{self.moved_at}.{self.deal_number}.{self.draft_revision}"
        return f"{self.moves}.{self.draft_revision}"

    @property
    def deal_number(self) -> int:
        return self.game.deal.number if self.game else 0

    def at(self, number: int) -> "Table":
        """Turned to that deal of its match; or as it is, if no such deal is open."""
        wanted = next((each for each in self.aside if each.deal.number == number), None)
        if wanted is None or self.game is None:
            return self
        deal, seen = self.game.deal, tuple(seat.seen for seat in self.seats)
        left = [] if deal.ending else [DealAside(deal, seen, *(getattr(self, name) for name in _OF_ONE_DEAL))]
        return replace(
            self,
            game=Game(wanted.deal, self.game.sheet),
            aside=tuple(sorted((each for each in (*self.aside, *left) if each is not wanted), key=_number)),
            seats=tuple(replace(seat, seen=n) for seat, n in zip(self.seats, wanted.seen, strict=True)),
            **{name: getattr(wanted, name) for name in _OF_ONE_DEAL},
        )

    def each_deal(self) -> list["Table"]:
        """Turned to each open deal, the one that has waited longest first."""
        tables = [self, *(self.at(each.deal.number) for each in self.aside)]
        return sorted(tables, key=lambda each: (each.actor_since, each.deal_number))

    def in_each_deal(self, change: Callable[["Table"], "Table"]) -> "Table":
        table = change(self)
        for each in self.aside:
            table = change(table.at(each.deal.number))
        return table.at(self.deal_number)

    def at_turn_of(self, seat: int) -> "Table":
        """Turned to the deal that has waited longest for this seat, if any does."""
        waiting = [(each.actor_since, each.deal.number) for each in self.aside if each.deal.actor == seat]
        if waiting and self.actor == seat:
            waiting.append((self.actor_since, self.deal_number))
        return self.at(min(waiting)[1]) if waiting else self

    def shown_to(self, seat: int | None) -> "Table":
        """Turned to the deal that this seat's panel shows, which is the one that its commands mean."""
        if not self.aside:
            return self
        if seat is None:
            latest = max(self.aside, key=lambda each: each.moved_at)
            return self.at(latest.deal.number) if latest.moved_at > self.moved_at else self
        table = self.at_turn_of(seat)
        return table if table.actor == seat else self.at(self.bookmark(seat).deal)

    @property
    def actor_ids(self) -> frozenset[int]:
        """All the people that the table is waiting for."""
        others = (self._person_awaited(each.deal.actor, each.wait) for each in self.aside if self.open)
        return frozenset(filter(None, (self.actor_id, *others)))

    @property
    def actor(self) -> int | None:
        return self.game.deal.actor if self.game and self.status is Status.PLAYING else None

    @property
    def actor_id(self) -> int | None:
        """The person that this deal is waiting for."""
        return None if self.actor is None else self._person_awaited(self.actor, self.wait)

    def _person_awaited(self, seat: int, wait: Wait) -> int | None:
        # With everyone away there is nobody to keep the game moving for, so it waits.
        by_computer = wait.overdue or self.playing_out or (self.seats[seat].away and self.present)
        return None if by_computer else self.seats[seat].user_id

    @property
    def actor_seat(self) -> Seat:
        return self.seats[self.playing().deal.actor]

    @property
    def standing_in(self) -> bool:
        """Whether the seat to act is, or was, a person's."""
        return self.actor_seat.user_id is not None or self.actor in dict(self.leavers)

    @property
    def against_computers(self) -> bool:
        """Whether it is one person's own game, and nobody else has played in it."""
        played = (seat for seat, each in zip(self.seats, self.attendance, strict=False) if each.moved)
        if any(seat.user_id is None for seat in played):
            return False
        return len(self.people) == 1 and not (self.leavers or self.terms or self.lesson or self.rated)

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
        speakers = (remark.user_id for remark in self.talk)
        return {*self.people, *former, *wished, *noted, *moderator, *speakers, *self.awaited, *self.asked}

    def playing(self) -> Game:
        if self.game is None or self.status is not Status.PLAYING:
            raise Refusal(f"table-{self.status}")
        return self.game

    def view(self, seat: int) -> View:
        return self.playing().deal.view(seat)

    def looks_like(self, other: "Table") -> bool:
        """Whether the channel's message for the two would be the same."""
        other = other.at(self.deal_number)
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

    def with_plan(self, index: int, card: Card | None) -> "Table":
        others = tuple(each for each in self.plans if each[0] != index)
        return replace(self, plans=(*others, (index, card)) if card else others)

    def bookmark(self, index: int) -> Bookmark:
        return dict(self.bookmarks).get(index, Bookmark())

    def with_bookmark(self, index: int, **changes: int) -> "Table":
        bookmarks = dict(self.bookmarks) | {index: self.bookmark(index)._replace(**changes)}
        return replace(self, bookmarks=tuple(bookmarks.items()))

    def without_intentions(self, index: int) -> "Table":
        """Without this seat's draft and plans, for when someone else is to play it."""

        def clear(table: Table) -> Table:
            return (table.with_draft(Draft()) if table.actor == index else table).with_plan(index, None)

        return self.in_each_deal(clear)

    def with_fresh_waits(self, index: int | None = None) -> "Table":
        """With the clocks started afresh: this seat's, or everyone's."""
        return self.in_each_deal(
            lambda each: replace(each, wait=Wait()) if index in (None, each.actor) else each
        )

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
        """What this seat may see, or with None what the channel may. Of a match, it is the deal turned to."""
        deal, sheet = (self.game.deal, self.game.sheet) if self.game else (None, ())
        view = deal.view(seat) if deal and seat is not None else None
        if self.sealed:
            events = tuple(replace(each, showdown=None) if each.kind == "scored" else each for each in events)
        if any(isinstance(event, OnDeal) for event in events):
            events = of_deal(events, self.deal_number)
        acting = seat is not None and seat == self.actor and self.actor_id is not None
        bookmark, (stir, stirred_in) = self.bookmark(-1 if seat is None else seat), self.stir
        talk = () if seat is None else self.talk
        return Sight(
            **{name: getattr(self, name) for name in _PUBLIC},
            shown=view.board if view else deal.board() if deal else None,
            sheet=sheet,
            events=events,
            view=view,
            draft=self.draft if acting else Draft(),
            stamp=self.stamp if acting else "",
            waiting_since=self.wait.since,
            reminded=acting and self.wait.reminded > 0,
            reader=None if seat is None else self.seats[seat].user_id,
            stand_ins=tuple(dict(self.leavers)),
            against_computers=self.against_computers,
            score_waits=self._score_waits(seat, events),
            standing=None if seat is None else dict(self.standing).get(seat),
            open_deals=self._open_deals(),
            newly_scored=sheet[bookmark.scores :] if self.rules.at_once else (),
            planned=None if seat is None else dict(self.plans).get(seat),
            plan_reports=tuple(each for each in self.plan_reports if each.seat == seat),
            talk=talk,
            unheard=tuple(each for each in talk if each.number > bookmark.talk),
            stir=stir if self.turns - stirred_in <= self.rules.players else "",
        )

    def _score_waits(self, seat: int | None, events: tuple[Happening, ...]) -> bool:
        """With nobody else to keep waiting, a deal's score stays on the panel until it has been read."""
        if seat is None or self.game is None or self.has_company or self.rules.at_once or not self.open:
            return False
        unread = self.bookmark(seat).scores < len(self.game.sheet)
        return unread and any(each.kind == "scored" for each in events)

    def _open_deals(self) -> tuple[OpenDeal, ...]:
        if self.actor is None:
            return ()
        others = (OpenDeal(each.deal.number, each.deal.actor, each.wait.since) for each in self.aside)
        return tuple(sorted((OpenDeal(self.deal_number, self.actor, self.wait.since), *others)))


@dataclass(frozen=True, slots=True)
class Record:
    """A line of the private log that replays a game: a deal's first position, or a move.

    In a match, a line of the kind `on-deal` gives the number of the deal that the next move is in.
    One of the kind `take-back` gives how many of that deal's last moves no longer count.
    """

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
    redraws: tuple[int, ...] = ()  # people whose panel has changed in a way that only they can see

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
        events, records = self.events + later.events, self.records + later.records
        return Change(later.table, events, records, self.calls + later.calls, self.redraws + later.redraws)


@dataclass(frozen=True, slots=True)
class World:
    """All that the pure functions here need from outside."""

    now: float
    shuffle: Shuffler
    outages: tuple[Span, ...] = ()
