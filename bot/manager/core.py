"""Every change to a table goes through `GameManager.update`. No game lives in memory."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import SystemRandom

from bot.computer import DEFAULT_LEVEL
from bot.engine.errors import Refusal
from bot.engine.game import Shuffler, shuffler
from bot.engine.rules import Rules
from bot.storage.database import Conflict, Database
from bot.storage.deliveries import Deliveries, mark
from bot.storage.games import Games, UnreadableTable
from bot.storage.people import People
from bot.storage.results import Results
from bot.storage.uptime import Uptime
from bot.tables import lobby, seats
from bot.tables.header import Place, Seat, Status
from bot.tables.lessons import LESSONS
from bot.tables.notices import notices
from bot.tables.sight import Sight
from bot.tables.table import Change, Table, World
from bot.tables.timing import timers
from bot.tables.timing.pace import DEFAULT_PACE
from bot.tables.turn.commands import Command, obey

MAX_TABLES_A_PERSON = 25
MAX_TABLES_A_SERVER = 500
_RECAP_EVENTS = 80
_CHANNEL_EVENTS = 24


@dataclass(frozen=True, slots=True)
class Tap:
    """A command that came from a button."""

    stamp: str
    dm_message_id: int | None = None  # the tapped message, if it stands in the player's DM


class GameManager:
    def __init__(
        self, database: Database, *, now: Callable[[], float] = time.time, shuffle: Shuffler | None = None
    ) -> None:
        self.database = database
        self.games = Games(database)
        self.deliveries = Deliveries(database)
        self.people = People(database)
        self.results = Results(database)
        self.uptime = Uptime(database)
        self.now = now
        self.clock_work = asyncio.Event()
        self.delivery_work = asyncio.Event()
        self._shuffle = shuffle or shuffler(SystemRandom())
        self._seating = asyncio.Lock()
        self._rating = asyncio.Lock()

    async def create(
        self,
        maker: Seat,
        place: Place | None,
        rules: Rules,
        *,
        level: str = DEFAULT_LEVEL,
        name: str = "",
        pace: str = DEFAULT_PACE,
        hints: bool | None = None,
    ) -> Table:
        """A lobby; or, with no place for others to join from, a game against computer players."""
        table = Table(
            name=lobby.table_name(name), rules=rules, place=place, level=level, pace=pace, hints=hints
        )
        async with self._seating:
            return await self._create(maker, table)

    async def learn(self, learner: Seat, lesson: str, name: str) -> Table:
        """From its beginning, in place of any that the person left unfinished."""
        async with self._seating:
            for listing in await self.games.of_person(learner.user_id or 0):
                with suppress(UnreadableTable):
                    if listing.guild_id is None and (await self.games.load(listing.id)).lesson:
                        await self.games.delete(listing.id)
            rules = LESSONS[lesson].rules
            return await self._create(
                learner, Table(name=name, rules=rules, level=DEFAULT_LEVEL, lesson=lesson)
            )

    async def rematch(self, table_id: int, seat: Seat) -> Table:
        """The first to ask makes a table like this one, and the others who ask join it."""
        async with self._seating:
            old = await self.games.load(table_id)
            old.require(Status.FINISHED)
            old.seat_of(seat.user_id or 0)
            if not (old.rematch_id and await self.games.is_open(old.rematch_id)):
                new = await self._create(seat, lobby.like(old))
                await self.update(
                    table_id, lambda table, _: Change(replace(table, rematch_id=new.id)), unasked=True
                )
                return new
        return await self.join(old.rematch_id, seat)

    async def _create(self, maker: Seat, table: Table) -> Table:
        await self.check_room(maker.user_id, table.place)
        world = self.world()
        table = replace(
            table, id=await self.games.next_id(), maker_id=maker.user_id, seats=(maker,), active_at=world.now
        )
        return (await self._commit(None, lobby.begin_if_ready(table, world), world)).table

    async def accept_seat(self, table_id: int, seat: Seat) -> Table:
        async with self._seating:
            await self.check_room(seat.user_id)
            return await self.update(table_id, lambda table, _: seats.accept(table, seat))

    async def join(self, table_id: int, seat: Seat) -> Table:
        async with self._seating:
            await self.check_room(seat.user_id, joining=table_id)
            return await self.update(table_id, lambda table, world: lobby.join(table, seat, world))

    async def check_room(self, user_id: int | None, place: Place | None = None, *, joining: int = 0) -> None:
        own = await self.games.of_person(user_id) if user_id else []
        if sum(table.id != joining for table in own) >= MAX_TABLES_A_PERSON:
            raise Refusal("too-many-tables", most=MAX_TABLES_A_PERSON)
        if place and len(await self.games.of_guild(place.guild_id)) >= MAX_TABLES_A_SERVER:
            raise Refusal("server-full", most=MAX_TABLES_A_SERVER)

    async def move(self, table_id: int, place: Place) -> Table:
        async with self._seating:
            if (old := (await self.games.load(table_id)).place) and old.guild_id != place.guild_id:
                await self.check_room(None, place)
            return await self.update(table_id, lambda table, world: lobby.move(table, place))

    async def note_channel(self, table_id: int, *, lost: bool) -> None:
        """Whether the bot can post in the table's channel."""
        if (await self.games.load(table_id)).channel_lost != lost:
            await self.update(
                table_id, lambda table, world: Change(replace(table, channel_lost=lost)), unasked=True
            )

    async def leave(self, table_id: int, user_id: int) -> Table:
        return await self.update(table_id, lambda table, world: seats.leave(table, user_id))

    async def start(self, table_id: int, user_id: int, level: str | None = None) -> Table:
        return await self.update(table_id, lambda table, world: lobby.start(table, user_id, level, world))

    async def end(self, table_id: int, user_id: int, *, moderator: bool = False) -> Table:
        return await self.update(
            table_id, lambda table, world: lobby.end(table, user_id, moderator=moderator)
        )

    async def command(self, table_id: int, user_id: int, command: Command, tap: Tap | None = None) -> Sight:
        """Act for this person's own seat, and say what they see once it is committed."""

        def act(table: Table, world: World) -> Change:
            seat = table.seat_of(user_id)
            if tap and (tap.stamp != table.stamp or seat != table.actor):
                raise Refusal("stale")
            return obey(table, seat, command, world)

        return await self.sight_of(await self.update(table_id, act, tap), user_id)

    async def sight(self, table_id: int, user_id: int | None = None) -> Sight:
        return await self.sight_of(await self.games.load(table_id), user_id)

    async def sight_of(self, table: Table, user_id: int | None = None) -> Sight:
        """The table as this person sees it; with no person, as the channel does."""
        seat = None if user_id is None else table.seat_of(user_id)
        if seat is None:
            start = table.logged - _CHANNEL_EVENTS
        else:
            start = max(table.seats[seat].seen, table.logged - _RECAP_EVENTS)
        return table.sight(seat, await self.games.events(table.id, start, table.logged))

    async def update(
        self,
        table_id: int,
        act: Callable[[Table, World], Change],
        tap: Tap | None = None,
        *,
        unasked: bool = False,
        at: float = 0,
    ) -> Table:
        """Apply a pure function to the stored table, again if someone else saved first.

        A change that is `unasked` is no sign of life from the table's people.
        It is made no earlier than `at`.
        """
        while True:
            before, world = await self.games.load(table_id), self.world(at)
            change = act(before, world)
            if not unasked or before.open != change.table.open:
                change = replace(change, table=replace(change.table, active_at=world.now, warned_at=None))
            try:
                return (await self._commit(before, change, world, tap)).table
            except Conflict:
                continue

    def world(self, at: float = 0) -> World:
        return World(max(at, self.now()), self._shuffle, self.uptime.outages)

    async def _commit(
        self, before: Table | None, change: Change, world: World, tap: Tap | None = None
    ) -> Change:
        table = timers.settle(replace(change.table, revision=change.table.revision + 1), world)
        change = replace(change, table=table)
        tapped = tap.dm_message_id if tap else None
        # A drafting tap in the DM changes only the message that its own answer redraws.
        behind = [] if tapped and before and before.looks_like(table) else notices(before, change)
        due_at = timers.due_at(table, world)
        marks = [mark(table, each, world.now, tapped) for each in behind]
        if table.status is Status.FINISHED and before and before.open:
            async with self._rating:
                await self.games.save(before, change, due_at, [*marks, *await self.results.counting(table)])
        else:
            await self.games.save(before, change, due_at, marks)
        if any(not notice.delay for notice in behind):
            self.delivery_work.set()
        if due_at <= world.now:
            self.clock_work.set()
        return change
