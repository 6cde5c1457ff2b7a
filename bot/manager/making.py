"""Making a table, and the limits on how many there may be."""

from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.engine.cards import Cards
from bot.engine.errors import Refusal
from bot.engine.rules import Rules
from bot.manager.locks import TimedLock
from bot.manager.store import GameManager
from bot.storage.database import Statement
from bot.storage.games import UnreadableTable
from bot.tables import guests, holds, lobby
from bot.tables.concerns.setup import Setup
from bot.tables.guests import Guests
from bot.tables.header import Place, Seat
from bot.tables.lessons import LESSONS
from bot.tables.listings import Listing
from bot.tables.table import Change, Table, World
from bot.tables.timing.timers import set_aside

MAX_TABLES_A_PERSON = 25
MAX_TABLES_A_SERVER = 500


async def create(
    manager: GameManager,
    maker: Seat,
    place: Place | None,
    rules: Rules,
    setup: Setup,
    invited: Guests | None = None,
) -> Table:
    """A lobby; or, with no place for others to join from, a game against computer players."""
    async with manager.seating_lock:
        return await add_with_maker(
            manager, maker, _named(Table(rules=rules, place=place, setup=setup)), invited
        )


async def add_with_maker(
    manager: GameManager, maker: Seat, table: Table, invited: Guests | None = None
) -> Table:
    """For a caller who holds the seating lock."""

    def begin(table: Table, world: World) -> Change:
        setup = replace(table.setup, maker_id=maker.user_id)
        table = replace(table, setup=setup, seats=(replace(maker, ready_at=world.now),))
        change = holds.hold_for(table, table.lobby.awaited, world)
        if invited and invited.people:
            change = change.then(guests.invite(change.table, maker.holder, invited, world))
        return change.then(lobby.begin_if_ready(change.table, world))

    await check_room(manager, maker.user_id, table.place)
    maker = maker if table.setup.lesson else await welcomed(manager, maker)
    return await manager.add(table, begin)


async def welcomed(manager: GameManager, seat: Seat) -> Seat:
    """Marked for a welcome, if no game of this person's has begun before."""
    return seat if await manager.games.has_played(seat.holder) else replace(seat, newcomer=True)


async def learn(
    manager: GameManager, learner: Seat, lesson: str, name: str, *, afresh: bool = False
) -> Table:
    """From where the person left it, if they did. Any other open lesson is set aside."""
    async with manager.seating_lock:
        unfinished = None
        for table in await _unfinished_lessons(manager, learner.holder):
            if table.setup.lesson == lesson and table.tally.moves and not (afresh or unfinished):
                unfinished = table
            elif table.setup.lesson == lesson or not table.tally.moves:
                await manager.games.delete(table.id)
            elif not table.clocks.set_aside:
                await manager.update(table.id, set_aside, unasked=True)
        if unfinished:
            return await manager.update(unfinished.id, lambda table, _: Change(table))  # a sign of life
        table = Table(rules=LESSONS[lesson].rules, setup=Setup(name=name, lesson=lesson))
        return await add_with_maker(manager, learner, table)


async def _unfinished_lessons(manager: GameManager, user_id: int) -> list[Table]:
    found = []
    for listing in (*await manager.tables_of(user_id), *await manager.games.lessons_set_aside(user_id)):
        with suppress(UnreadableTable):
            if (table := await manager.games.load(listing.id)).setup.lesson:
                found.append(table)
    return found


async def arrange(manager: GameManager, table: Table, people: Sequence[int], *, paired: bool) -> Table:
    """A lobby with a seat held for each of these people, and nobody seated."""
    async with manager.seating_lock:
        await check_room(manager, None, table.place)
        return await manager.add(
            _named(table), lambda table, world: holds.arrange(table, people, world, paired=paired)
        )


async def arrange_in_place_of(
    manager: GameManager,
    old: Table,
    close: Callable[[Table, World], Change],
    people: Sequence[int],
    *,
    paired: bool,
    also: Iterable[Statement],
) -> None:
    """Close a table and set out one like it, in one transaction."""
    async with manager.seating_lock:
        await check_room(manager, None, old.place)
        new = await manager.adding(
            lobby.like(old), lambda table, world: holds.arrange(table, people, world, paired=paired)
        )
        await manager.update(old.id, close, also=[*also, *new])


async def begin_seated(
    manager: GameManager, table: Table, deck: Cards, also: Iterable[Statement] = ()
) -> Table:
    """Start a contest's game with these seats and cards. It counts toward nobody's limit of tables."""
    table = replace(table, setup=replace(table.setup, hints=False))
    async with manager.seating_lock:
        return await manager.add(table, lambda table, world: lobby.begin_as_seated(table, deck, world), also)


async def check_room(
    manager: GameManager, user_id: int | None, place: Place | None = None, *, joining: int | None = None
) -> None:
    """Refuse one more table for this person, or in this place's server, if that would pass a limit."""
    own = await manager.tables_of(user_id) if user_id is not None else []
    if await _counted(manager, (table for table in own if table.id != joining)) >= MAX_TABLES_A_PERSON:
        raise Refusal("too-many-tables", most=MAX_TABLES_A_PERSON)
    if place and await _counted(manager, await manager.games.of_guild(place.guild_id)) >= MAX_TABLES_A_SERVER:
        raise Refusal("server-full", most=MAX_TABLES_A_SERVER)


async def _counted(manager: GameManager, tables: Iterable[Listing]) -> int:
    table_ids = {table.id for table in tables}
    return len(table_ids - await manager.games.in_contests(table_ids))


def _named(table: Table) -> Table:
    return replace(table, setup=replace(table.setup, name=lobby.table_name(table.setup.name)))


async def once_for(manager: GameManager, key: Hashable, make: Callable[[], Awaitable[Table]]) -> Table:
    """The table that was lately made for this key, or else a new one. A button can be tapped twice."""
    lock, made = manager.lately_made.setdefault(key, (TimedLock("new table"), []))
    async with lock:
        if not made:
            made.append(await make())
        return made[0]
