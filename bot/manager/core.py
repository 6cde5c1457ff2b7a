"""Making a table, sitting down at it, playing and leaving. The other operations are beside this file."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.computer import DEFAULT_LEVEL, LEVELS
from bot.engine.cards import Cards
from bot.engine.errors import Refusal
from bot.engine.rules import Rules
from bot.manager.store import TableStore, Tap
from bot.storage.database import Statement
from bot.storage.games import UnreadableTable
from bot.tables import ending, holds, lobby, seats
from bot.tables.header import Level, Place, Seat, Status
from bot.tables.lessons import LESSONS
from bot.tables.listings import Listing
from bot.tables.sight import Sight
from bot.tables.table import Change, Table, World
from bot.tables.timing.pace import DEFAULT_PACE, PaceName
from bot.tables.turn.commands import Command, run_command

MAX_TABLES_A_PERSON = 25
MAX_TABLES_A_SERVER = 500


class GameManager(TableStore):
    async def create(
        self,
        maker: Seat,
        place: Place | None,
        rules: Rules,
        *,
        level: Level = DEFAULT_LEVEL,
        name: str = "",
        pace: PaceName = DEFAULT_PACE,
        hints: bool | None = None,
        talk: bool = True,
    ) -> Table:
        """A lobby; or, with no place for others to join from, a game against computer players."""
        table = Table(
            name=lobby.table_name(name),
            rules=rules,
            place=place,
            level=level,
            pace=pace,
            hints=hints,
            talk_on=talk,
        )
        async with self._seating:
            return await self._create(maker, table)

    async def learn(self, learner: Seat, lesson: str, name: str, *, afresh: bool = False) -> Table:
        """From where the person left it, if they did. Any other open lesson is set aside."""
        async with self._seating:
            unfinished = None
            for table in await self._unfinished_lessons(learner.holder):
                if table.lesson == lesson and table.moves and not (afresh or unfinished):
                    unfinished = table
                elif table.lesson == lesson or not table.moves:
                    await self.games.delete(table.id)
                elif table.open:
                    await self.update(table.id, lambda each, _: lobby.close(each, "empty"))
            if unfinished:
                return await self.update(unfinished.id, lambda each, _: Change(lobby.resumed(each)))
            rules = LESSONS[lesson].rules
            return await self._create(
                learner, Table(name=name, rules=rules, level=DEFAULT_LEVEL, lesson=lesson)
            )

    async def _unfinished_lessons(self, user_id: int) -> list[Table]:
        found = []
        for listing in (*await self.games.of_person(user_id), *await self.games.lessons_set_aside(user_id)):
            with suppress(UnreadableTable):
                if (table := await self.games.load(listing.id)).lesson:
                    found.append(table)
        return found

    async def rematch(self, table_id: int, seat: Seat, *, harder: bool = False) -> Table:
        """The first to ask makes a table like this one, and the others who ask join it."""
        async with self._seating:
            old = await self.games.load(table_id)
            old.require(Status.FINISHED)
            old.seat_of(seat.holder)
            old.require_own_terms()
            if not (old.rematch_id and await self.games.is_open(old.rematch_id)):
                level = LEVELS[min(LEVELS.index(old.level) + harder, len(LEVELS) - 1)]
                new = await self._create(seat, replace(lobby.like(old), level=level))
                await self.update(
                    table_id, lambda table, _: Change(replace(table, rematch_id=new.id)), unasked=True
                )
                return new
        return await self.join(old.rematch_id, seat)

    async def arrange(self, table: Table, people: Sequence[int], *, paired: bool) -> Table:
        """A lobby with a seat held for each of these people, and nobody seated."""
        async with self._seating:
            await self.check_room(None, table.place)
            world = self.world()
            table = replace(
                table, id=await self.games.next_id(), name=lobby.table_name(table.name), active_at=world.now
            )
            return (await self._commit(None, holds.arrange(table, people, world, paired=paired), world)).table

    async def begin_seated(self, table: Table, deck: Cards, also: Iterable[Statement] = ()) -> Table:
        """Start a contest's game with these seats and cards. It counts toward nobody's limit of tables."""
        async with self._seating:
            world = self.world()
            table = replace(table, id=await self.games.next_id(), hints=False, active_at=world.now)
            return (
                await self._commit(None, lobby.begin_as_seated(table, deck, world), world, also=also)
            ).table

    async def _create(self, maker: Seat, table: Table) -> Table:
        await self.check_room(maker.user_id, table.place)
        world = self.world()
        table = replace(
            table,
            id=await self.games.next_id(),
            maker_id=maker.user_id,
            seats=(replace(maker, ready_at=world.now),),
            active_at=world.now,
        )
        change = holds.hold_for(table, table.awaited, world)
        return (await self._commit(None, change.then(lobby.begin_if_ready(change.table, world)), world)).table

    async def accept_seat(self, table_id: int, seat: Seat) -> Table:
        async with self._seating:
            await self.check_room(seat.user_id)
            return await self.update(table_id, lambda table, _: seats.accept(table, seat))

    async def join(self, table_id: int, seat: Seat) -> Table:
        async with self._seating:
            await self.check_room(seat.user_id, joining=table_id)
            return await self.update(table_id, lambda table, world: lobby.join(table, seat, world))

    async def check_room(
        self, user_id: int | None, place: Place | None = None, *, joining: int | None = None
    ) -> None:
        own = await self.games.of_person(user_id) if user_id is not None else []
        if await self._counted(table for table in own if table.id != joining) >= MAX_TABLES_A_PERSON:
            raise Refusal("too-many-tables", most=MAX_TABLES_A_PERSON)
        if place and await self._counted(await self.games.of_guild(place.guild_id)) >= MAX_TABLES_A_SERVER:
            raise Refusal("server-full", most=MAX_TABLES_A_SERVER)

    async def _counted(self, tables: Iterable[Listing]) -> int:
        table_ids = {table.id for table in tables}
        return len(table_ids - await self.games.in_contests(table_ids))

    async def note_thread(self, table_id: int, thread_id: int | None) -> Table:
        """The thread that was made for a table that wanted one; None if the bot may make none."""
        return await self.update(
            table_id, lambda table, _: lobby.assign_thread(table, thread_id), unasked=True
        )

    async def move(self, table_id: int, place: Place) -> Table:
        async with self._seating:
            if (old := (await self.games.load(table_id)).place) and old.guild_id != place.guild_id:
                await self.check_room(None, place)
            return await self.update(table_id, lambda table, world: lobby.move(table, place))

    async def note_channel(self, table_id: int, *, lost: bool) -> None:
        """Whether the bot can post in the table's channel. A lobby has no panels, so its maker is called."""

        def note(table: Table, world: World) -> Change:
            unseen = lost and table.status is Status.LOBBY
            return Change(replace(table, channel_lost=lost), calls=table.people[:1] if unseen else ())

        if (await self.games.load(table_id)).channel_lost != lost:
            await self.update(table_id, note, unasked=True)

    async def leave(self, table_id: int, user_id: int) -> Table:
        return await self.update(table_id, lambda table, world: seats.leave(table, user_id))

    async def start(self, table_id: int, user_id: int, level: Level | None = None) -> Table:
        return await self.update(table_id, lambda table, world: lobby.start(table, user_id, level, world))

    async def end(self, table_id: int, user_id: int) -> Table:
        return await self.update(table_id, lambda table, _: ending.end(table, user_id))

    async def set_deals(self, table_id: int, user_id: int, deals: int | None) -> Table:
        return await self.update(table_id, lambda table, _: lobby.set_deals(table, user_id, deals))

    async def command(self, table_id: int, user_id: int, command: Command, tap: Tap | None = None) -> Sight:
        """Act for this person's own seat, and say what they see once it is committed."""

        def act(table: Table, world: World) -> Change:
            table = lobby.resumed(table).shown_to(seat := table.seat_of(user_id))
            if table.playing_out and table.open:
                raise Refusal("playing-out")
            if tap and (tap.stamp != table.stamp or seat != table.actor):
                raise Refusal("stale")
            try:
                return run_command(table, seat, command, world)
            except Refusal as refusal:
                refusal.dialect = table.rules.dialect
                raise

        return await self.sight_of(await self.update(table_id, act, tap), user_id)
