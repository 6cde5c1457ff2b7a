"""The one way that a table is read and changed. No game lives in memory."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import SystemRandom

from cachetools import LRUCache

from bot.club.outcomes import outcome_of
from bot.engine.game import Shuffler, shuffler
from bot.manager.large_hands import work_on
from bot.manager.locks import TimedLock
from bot.manager.outbox import Outbox
from bot.storage.clubs import Clubs, booking
from bot.storage.corrections import Corrections
from bot.storage.database import Conflict, Database, Statement
from bot.storage.deliveries import Deliveries
from bot.storage.games import Games, saving
from bot.storage.people import People
from bot.storage.results import Results
from bot.storage.seekers import Seekers, calling_seekers
from bot.storage.sheets import Sheets
from bot.storage.uptime import Uptime
from bot.tables import absence, bookmarks, nudging
from bot.tables.header import Status
from bot.tables.listings import Listing
from bot.tables.log import Happening
from bot.tables.open_deal import OpenDeal
from bot.tables.sight import Sight
from bot.tables.stamp import Stamp
from bot.tables.table import Change, Table, World
from bot.tables.timing import kept_waiting, timers

_RECAP_EVENTS = 80
_CHANNEL_EVENTS = 24
_SECONDS_TO_FILL = 120  # that a new table gets, before those who asked are told of its seats
_SECONDS_TO_ANSWER = 0.03


@dataclass(frozen=True, slots=True)
class Tap:
    """A command that came from a button."""

    dm_message_id: int | None = None  # the tapped message, if it stands in the player's DM
    stamp: Stamp | None = None  # of a button that plays


class GameManager:
    """Reads and commits tables. Every operation is a function in this package that takes it first.

    Its storage objects, `add` and `update` are for those functions and the clock.
    """

    def __init__(
        self, database: Database, *, now: Callable[[], float] = time.time, shuffle: Shuffler | None = None
    ) -> None:
        self.database = database
        self.games = Games(database)
        self.deliveries = Deliveries(database)
        self.people = People(database)
        self.results = Results(database)
        self.clubs = Clubs(database)
        self.corrections = Corrections(database)
        self.sheets = Sheets(database)
        self.seekers = Seekers(database)
        # Which of these people have left this server. Only the front end can find out.
        self.departed: Callable[[int, Iterable[int]], Awaitable[set[int]]] = _nobody
        self.sheets_lock = TimedLock("sheets")
        self.uptime = Uptime(database)
        self.now = now
        self.clock_work = asyncio.Event()
        self.delivery_work = asyncio.Event()
        self.replying_at: set[int] = set()  # tables whose computer players are moving within a person's tap
        self.lately_made: LRUCache[Hashable, tuple[TimedLock, list[Table]]] = LRUCache(256)
        self.refused_forms: LRUCache[Hashable, dict[str, str]] = LRUCache(256)  # as they were filled in
        self.outbox = Outbox(database, self.uptime, now, self.delivery_work)
        self._shuffle = shuffle or shuffler(SystemRandom())
        self.seating_lock = TimedLock("seating")  # over whatever counts toward the limits of tables
        self._rating = TimedLock("rating")
        # By server and kind: its club, its season and its daily deal are each changed by one task at a time.
        self.club_locks: defaultdict[tuple[int, str], TimedLock] = defaultdict(lambda: TimedLock("club"))

    async def tables_of(self, user_id: int) -> list[Listing]:
        """The open tables that this person sits at."""
        return await self.games.of_person(user_id)

    async def glance(self, table_id: int) -> Sight:
        """What anyone may see, without the latest events."""
        return (await self.games.load(table_id)).sight(None)

    async def sight(self, table_id: int, user_id: int | None = None) -> Sight:
        return await self.sight_of(await self.games.load(table_id), user_id)

    async def sight_of(self, table: Table, user_id: int | None = None, deal: OpenDeal | None = None) -> Sight:
        """The table as this person sees it; with no person, as the channel does."""
        seat = None if user_id is None else table.seat_of(user_id)
        deal = deal or (table.deal_shown_to(seat) if table.deals else None)
        sight = table.sight(seat, await self._recap(table, seat, deal), deal)
        if table.place and table.setup.talk_on and not (await self.clubs.get(table.place.guild_id)).talk:
            muted = replace(sight.inbox, talk=(), unheard=())
            sight = replace(sight, setup=replace(sight.setup, talk_on=False), inbox=muted)
        if user_id is None:
            return sight
        others = [] if sight.inbox.waiting else await self.games.waiting_for(user_id)
        inbox = replace(
            sight.inbox,
            now=self.now(),
            may_nudge=not sight.acting and nudging.may_nudge(table, user_id, self.world()),
            message_id=await self.deliveries.table_message(table.id) if table.place else None,
            waited_for_elsewhere=any(each != table.id for each in others),
        )
        return replace(sight, inbox=inbox)

    async def _recap(self, table: Table, seat: int | None, deal: OpenDeal | None) -> tuple[Happening, ...]:
        """For a seat, the deal's events that its person has not read; for the channel, the latest."""
        end, most = table.tally.logged, _CHANNEL_EVENTS if seat is None else _RECAP_EVENTS
        start = table.bookmark(seat).recaps.get(deal.number, 0) if deal and seat is not None else 0
        if deal and table.rules.at_once:
            return (await self.games.events_of_deal(table.id, deal.number, start, end))[-most:]
        return await self.games.events(table.id, max(start, end - most), end)

    async def add(
        self, table: Table, begin: Callable[[Table, World], Change], also: Iterable[Statement] = ()
    ) -> Table:
        """Number a new table, and commit it as `begin` leaves it. The caller holds `seating_lock`."""
        world = self.world()
        return (await self._commit(None, await self._begun(table, begin, world), world, also=also)).table

    async def adding(self, table: Table, begin: Callable[[Table, World], Change]) -> list[Statement]:
        """What `add` would write, for a table that is to be made in another's transaction or not at all."""
        world = self.world()
        change = _settled(None, await self._begun(table, begin, world), world)
        marks = self.outbox.marks(None, change, world.now, None)
        return [*saving(None, change, timers.due_at(change.table, world)), *marks.statements]

    async def _begun(self, table: Table, begin: Callable[[Table, World], Change], world: World) -> Change:
        clocks = table.clocks.after_sign_of_life(world.now)
        return begin(replace(table, id=await self.games.next_id(), clocks=clocks), world)

    async def update(
        self,
        table_id: int,
        act: Callable[[Table, World], Change],
        tap: Tap | None = None,
        *,
        unasked: bool = False,
        at: float = 0,
        also: Sequence[Statement] = (),
    ) -> Table:
        """Apply a pure function to the stored table, again if someone else saved first.

        A change that is `unasked` is no sign of life from the table's people.
        It is made no earlier than `at`.
        """
        while True:
            before, world = await self.games.load(table_id), self.world(at)
            change = await work_on(before, partial(act, before, world))
            try:
                if tap and tap.dm_message_id and (deal := change.only_draft_changed(before)):
                    clocks = before.clocks.after_sign_of_life(world.now)
                    table = replace(change.table, revision=before.revision + 1, clocks=clocks)
                    await self.games.save_draft(before, table, deal)
                    return table
                change = change.then(absence.recount(change.table, world))
                # Once a table is over, `active_at` stays the moment that it ended.
                if before.open != change.table.open or (change.table.open and not unasked):
                    clocks = change.table.clocks.after_sign_of_life(world.now)
                    change = replace(change, table=replace(change.table, clocks=clocks))
                return (await self._commit(before, change, world, tap, also)).table
            except Conflict:
                continue

    def world(self, at: float = 0) -> World:
        now = max(at, self.now())
        return World(now, self._shuffle, self.uptime.outages_until(now))

    async def _commit(
        self,
        before: Table | None,
        change: Change,
        world: World,
        tap: Tap | None = None,
        also: Iterable[Statement] = (),
    ) -> Change:
        change = _settled(before, change, world)
        table = change.table
        due_at = timers.due_at(table, world)
        marks = self.outbox.marks(before, change, world.now, tap.dm_message_id if tap else None)
        booked = list(_contest_booking(before, table, world.now))
        statements = [*marks.statements, *also, *booked]
        if table.place and table.open_seats and not (before and before.open_seats):
            statements.append(calling_seekers(table.place.guild_id, world.now + _SECONDS_TO_FILL))
        if before and before.status is Status.PLAYING and not table.open:
            async with self._rating:
                counted, counting = await self.results.counting(before, table)
                change = replace(change, table=counted)
                await self.games.save(before, change, due_at, [*statements, *counting])
        else:
            await self.games.save(before, change, due_at, statements)
        if marks.urgent:
            _wake(self.delivery_work, after_answer=tap is not None)
        if due_at <= world.now or booked:
            _wake(self.clock_work, after_answer=tap is not None)
        return change


def _settled(before: Table | None, change: Change, world: World) -> Change:
    """With all that follows from any change: its revision, bookmarks and clocks."""
    change = bookmarks.follow(before, change)
    table = kept_waiting.counted(before, change.table, world) if before else change.table
    return replace(change, table=timers.settle(replace(table, revision=table.revision + 1), world))


def _contest_booking(before: Table | None, table: Table, now: float) -> Iterable[Statement]:
    """A result is booked with the move that ends its game, or not at all."""
    if table.setup.terms is None or (before and _stage(before) == _stage(table)):
        return ()
    return booking(table.setup.terms.sponsor, table.setup.terms.number, outcome_of(table, now), now)


def _stage(table: Table) -> tuple[bool, ...]:
    return table.open, table.tally.touched, table.result.playing_out, table.result.hands_shown


async def _nobody(guild_id: int, user_ids: Iterable[int]) -> set[int]:
    return set()


def _wake(work: asyncio.Event, *, after_answer: bool) -> None:
    """Someone who has tapped is waiting for the answer, so that is made before others' messages are."""
    if after_answer:
        asyncio.get_running_loop().call_later(_SECONDS_TO_ANSWER, work.set)
    else:
        work.set()
