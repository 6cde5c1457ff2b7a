"""A table whole, as it is stored, and a change to one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace

from bot.engine.errors import Refusal
from bot.engine.game import Shuffler
from bot.engine.tuples import put
from bot.tables.concerns.bookmark import Bookmark
from bot.tables.concerns.clocks import Wait
from bot.tables.concerns.posting import News, Note
from bot.tables.concerns.remarks import Remark
from bot.tables.header import Header, Seat, Status
from bot.tables.log import Happening, Record, of_deal
from bot.tables.open_deal import OpenDeal
from bot.tables.sight import DealWait, Inbox, OwnTurn, Sight
from bot.tables.timing.quiet_hours import Span

_PUBLIC = tuple(each.name for each in fields(Header))
_NOTHING_TOLD = Bookmark()


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Table(Header):
    """The header, and what only some may see."""

    deals: tuple[OpenDeal, ...] = ()  # by number; once the table is over, those that it ended with
    bookmarks: Mapping[int, Bookmark] = field(default_factory=dict)  # by seat
    talk: tuple[Remark, ...] = ()  # the latest, which only the table's players may read
    revision: int = 0  # saves so far

    @property
    def open_deals(self) -> list[OpenDeal]:
        """Those that are being played, the one that has waited longest first."""
        if self.status is not Status.PLAYING:
            return []
        return sorted(self.deals, key=lambda deal: deal.actor_since)

    def find_deal(self, number: int | None) -> OpenDeal | None:
        return next((deal for deal in self.open_deals if deal.number == number), None)

    def deal(self, number: int) -> OpenDeal:
        """The open deal with this number, or a refusal."""
        self.require(Status.PLAYING)
        if (deal := self.find_deal(number)) is None:
            raise Refusal("deal-over", number=number)
        return deal

    def turn_of(self, seat: int) -> OpenDeal | None:
        """The deal that has waited longest for this seat, if any does."""
        return next((deal for deal in self.open_deals if deal.actor == seat), None)

    def turns_of(self, seat: int) -> list[OpenDeal]:
        """The deals that wait for this seat's person: any question first, and then the longest wait."""
        waiting = [deal for deal in self.open_deals if deal.actor == seat and self.awaited_in(deal)]
        return sorted(waiting, key=lambda deal: not deal.is_asked)

    def deal_shown_to(self, seat: int | None) -> OpenDeal:
        """The deal that this seat's panel shows and its commands mean. The channel's is the last moved in."""
        if not self.deals:
            raise Refusal(f"table-{self.status}")
        if seat is None or len(self.deals) == 1:
            return max(self.deals, key=lambda deal: deal.moved_at)
        return self.find_deal(self.bookmark(seat).deal) or (self.turns_of(seat) or self.deals)[0]

    def awaited_in(self, deal: OpenDeal) -> int | None:
        """The person that this deal waits for, or None if a computer is to move."""
        seat = self.seats[deal.actor]
        # With everyone away there is nobody to keep the game moving for, so it waits.
        by_computer = deal.wait.overdue or self.result.playing_out or (seat.away and self.present)
        return None if by_computer else seat.user_id

    @property
    def actor_ids(self) -> frozenset[int]:
        """All the people that the table is waiting for."""
        return frozenset(filter(None, map(self.awaited_in, self.open_deals)))

    @property
    def computers_deal(self) -> OpenDeal | None:
        """The deal that a computer player is to move in next, if there is one."""
        return next((deal for deal in self.open_deals if self.awaited_in(deal) is None), None)

    @property
    def mentioned(self) -> set[int]:
        """Everyone whose id is stored here, so that they can be forgotten."""
        found = {*self.people, *self.asked, *self.lobby.awaited}
        found.update(seat.partner_id for seat in self.seats if seat.partner_id)
        found.update(each.user_id for each in (*self.former.saw, *self.former.leavers))
        found.update(note.user_id for note in self.posting.notes)
        found.update(remark.user_id for remark in self.talk)
        if self.result.moderator:
            found.add(self.result.moderator.user_id)
        return found

    def bookmark(self, seat: int) -> Bookmark:
        return self.bookmarks.get(seat, _NOTHING_TOLD)

    def with_bookmark(self, seat: int, bookmark: Bookmark) -> "Table":
        return replace(self, bookmarks={**self.bookmarks, seat: bookmark})

    def with_seat(self, index: int, seat: Seat) -> "Table":
        return replace(self, seats=put(self.seats, index, seat))

    def with_deal(self, deal: OpenDeal) -> "Table":
        """In place of the one with its number."""
        return self.with_each_deal(lambda each: deal if each.number == deal.number else each)

    def with_each_deal(self, change: Callable[[OpenDeal], OpenDeal]) -> "Table":
        return replace(self, deals=tuple(map(change, self.deals)))

    def without_intentions(self, seat: int) -> "Table":
        """Without this seat's drafts and plans, for when someone else is to play it."""
        return self.with_each_deal(lambda deal: deal.without_draft_of(seat).with_plan(seat, None))

    def with_fresh_waits(self, seat: int | None = None) -> "Table":
        """With the clocks started afresh: this seat's, or everyone's."""
        return self.with_each_deal(
            lambda deal: replace(deal, wait=Wait()) if seat in (None, deal.actor) else deal
        )

    def after_turn_of(self, seat: int) -> "Table":
        """A turn limit runs for the person, so it restarts in their other deals. A question's does not."""
        return self.with_each_deal(
            lambda deal: replace(deal, wait=Wait()) if deal.actor == seat and not deal.is_asked else deal
        )

    def with_wait(self, deal: OpenDeal, wait: Wait) -> "Table":
        """Give this wait to the deal and to each that shares its present one: a clock runs for the person."""

        def shared(each: OpenDeal) -> OpenDeal:
            is_shared = each.is_asked == deal.is_asked and (each.actor, each.wait.since) == (
                deal.actor,
                deal.wait.since,
            )
            return replace(each, wait=wait) if is_shared else each

        return self.with_each_deal(shared)

    def heard_from(self, seat: int) -> "Table":
        """This seat is no longer a silent one."""
        table = self.with_seat(seat, replace(self.seats[seat], missed=0)) if self.seats[seat].missed else self
        return (
            replace(table, votes=self.votes.on_silence_of(None)) if self.votes.silent_seat == seat else table
        )

    def sight(
        self, seat: int | None, events: tuple[Happening, ...] = (), deal: OpenDeal | None = None
    ) -> Sight:
        """What this seat may see, or with None what the channel may; by default of the deal shown to it."""
        deal = deal or (self.deal_shown_to(seat) if self.deals else None)
        view = deal.state.view(seat) if deal and seat is not None else None
        if self.sealed:
            events = tuple(replace(each, showdown=None) if each.kind == "scored" else each for each in events)
        events = of_deal(events, deal.number) if deal else events
        open_deals = self.deals if self.status is Status.PLAYING else ()
        return Sight(
            **{name: getattr(self, name) for name in _PUBLIC},
            shown=view.board if view else deal.state.board() if deal else None,
            view=view,
            events=events,
            open_deals=tuple(
                DealWait(each.state.board(), each.began_at or each.wait.since, each.deadline)
                for each in open_deals
            ),
            turn=self._own_turn(seat, deal) if seat is not None and deal and self.open else OwnTurn(),
            inbox=Inbox() if seat is None else self._inbox(seat, events),
        )

    def _own_turn(self, seat: int, deal: OpenDeal) -> OwnTurn:
        ready = OwnTurn(standing=deal.answers.get(seat), planned=deal.plans.get(seat))
        if seat != deal.actor or self.awaited_in(deal) is None:
            return ready
        return replace(ready, stamp=deal.stamp, draft=deal.draft, reminded=deal.wait.reminded > 0)

    def _inbox(self, seat: int, events: tuple[Happening, ...]) -> Inbox:
        bookmark = self.bookmark(seat)
        unread = self.scores[bookmark.scores :]
        # With nobody else to keep waiting, a deal's score stays on the panel until it has been read.
        may_wait = self.open and not self.has_company and not self.rules.at_once
        return Inbox(
            reader=self.seats[seat].user_id,
            score_waits=may_wait and bool(unread) and any(each.kind == "scored" for each in events),
            newly_scored=unread,
            plan_reports=bookmark.reports,
            talk=self.talk,
            unheard=bookmark.unheard(self.talk),
            waiting=tuple(deal.number for deal in self.turns_of(seat)),
            left=bookmark.left,
        )


@dataclass(frozen=True, slots=True)
class Change:
    """A table as it is to be saved, with what that adds to its logs and whom it concerns."""

    table: Table
    events: tuple[Happening, ...] = ()
    records: tuple[Record, ...] = ()
    calls: tuple[int, ...] = ()  # people who get a new message, besides those whom the game itself calls
    redraws: tuple[int, ...] = ()  # people whose panel has changed in a way that only they can see
    answering: int | None = None  # the person who is shown their panel in answer to it

    @classmethod
    def logging(
        cls, table: Table, events: tuple[Happening, ...], records: tuple[Record, ...] = ()
    ) -> "Change":
        """With the events counted in the table's tally."""
        tally = replace(table.tally, logged=table.tally.logged + len(events))
        return cls(replace(table, tally=tally), events, records)

    def telling(self, user_id: int, news: News) -> "Change":
        """With a call to this person that says why they are called."""
        posting = self.table.posting.with_note(Note(user_id, news, self.table.revision + 1))
        return replace(self, table=replace(self.table, posting=posting), calls=(*self.calls, user_id))

    def only_draft_changed(self, before: Table) -> OpenDeal | None:
        """The deal whose draft is all that differs, unless a clock waits for a sign of life."""
        if self.events or self.calls or before.clocks.warned_at or before.clocks.set_aside:
            return None
        for old, new in zip(before.deals, self.table.deals, strict=False):
            if new.draft_revision != old.draft_revision:
                undone = replace(new, draft=old.draft, draft_revision=old.draft_revision)
                return new if self.table.with_deal(undone) == before else None
        return None

    def then(self, later: "Change") -> "Change":
        events, records = self.events + later.events, self.records + later.records
        calls, redraws = self.calls + later.calls, self.redraws + later.redraws
        return Change(later.table, events, records, calls, redraws, self.answering or later.answering)


@dataclass(frozen=True, slots=True)
class World:
    """All that the pure functions here need from outside."""

    now: float
    shuffle: Shuffler
    outages: tuple[Span, ...] = ()
