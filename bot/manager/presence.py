"""Being away and coming back, stand-ins, and stopping a table's clocks."""

from contextlib import suppress
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.manager.store import GameManager
from bot.manager.table_lookup import Asker
from bot.storage.games import UnreadableTable
from bot.tables import absence
from bot.tables.sight import Sight
from bot.tables.table import Change, Table, World
from bot.tables.timing.quiet_hours import Quiet

_MOST_EVENTS_RECAPPED = 600


async def go_away(
    manager: GameManager, user_id: int, table_ids: list[int], back_at: float | None = None
) -> list[Table]:
    tables = []
    for table_id in table_ids:
        with suppress(UnreadableTable):
            tables.append(
                await manager.update(table_id, lambda table, _: absence.go_away(table, user_id, back_at))
            )
    if not tables:
        raise Refusal("no-table")
    return tables


async def take_holiday(manager: GameManager, user_id: int, back_at: float | None) -> list[Table]:
    """Go away from every table, and from those that a league deals before the person is back."""
    await manager.people.update(user_id, away=back_at is None, away_until=back_at)
    table_ids = [each.id for each in await manager.tables_of(user_id)]
    return await go_away(manager, user_id, table_ids, back_at) if table_ids else []


async def end_holiday(manager: GameManager, user_id: int) -> bool:
    """Whether they were on one."""
    if on_holiday := (await manager.people.get(user_id)).back_at > manager.now():
        await manager.people.update(user_id, away=False, away_until=None)
    return on_holiday


async def come_back(manager: GameManager, user_id: int, table_ids: list[int]) -> list[Sight]:
    """Each table that the person was away from, with all that happened there meanwhile."""
    sights = []
    for table_id in table_ids:
        with suppress(UnreadableTable):
            table = await manager.games.load(table_id)
            if absence.is_missed(table, index := table.seat_of(user_id)):
                seat = table.seats[index]
                table = await manager.update(table_id, lambda table, _: absence.come_back(table, user_id))
                start = max(
                    seat.away_from if seat.away else table.tally.logged,
                    table.tally.logged - _MOST_EVENTS_RECAPPED,
                )
                events = await manager.games.events(table_id, start, table.tally.logged)
                sights.append(replace(table.sight(index), events=events))  # of all its deals
    if not sights:
        raise Refusal("not-away")
    return sights


async def spread_quiet(manager: GameManager, user_id: int, quiet: Quiet | None) -> None:
    for listing in await manager.games.of_person(user_id):
        with suppress(UnreadableTable):
            await manager.update(
                listing.id, lambda table, _: absence.set_quiet(table, user_id, quiet), unasked=True
            )


async def vote_for_stand_in(manager: GameManager, table_id: int, user_id: int) -> Table:
    return await manager.update(
        table_id, lambda table, world: absence.vote_for_stand_in(table, user_id, world)
    )


async def seat_stand_in(manager: GameManager, table_id: int, asker: Asker, index: int) -> Table:
    """With no vote, for a seat that is silent or that the table is waiting for."""

    def act(table: Table, world: World) -> Change:
        asker.require_moderator(table)
        return absence.impose_stand_in(table, index, asker.user_id)

    return await manager.update(table_id, act)


async def leave_answer(manager: GameManager, table_id: int, user_id: int, yes: bool | None) -> Sight:
    """In the deal that the person was last shown. The sight is of that deal, as it was."""
    sight = await manager.sight(table_id, user_id)
    await manager.update(
        table_id, lambda table, world: absence.leave_answer(table, user_id, sight.deal_number, yes, world)
    )
    return sight


async def pause(manager: GameManager, table_id: int, asker: Asker) -> Table:
    def act(table: Table, world: World) -> Change:
        asker.require_authority_at(table)
        return absence.pause(table, world)

    return await manager.update(table_id, act)


async def resume(manager: GameManager, table_id: int, asker: Asker) -> Table:
    def act(table: Table, world: World) -> Change:
        asker.require_authority_at(table)
        table.require_own_terms()
        return absence.resume(table, asker.user_id, world)

    return await manager.update(table_id, act)
