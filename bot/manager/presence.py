"""What a person does to all their seats at once."""

from contextlib import suppress

from bot.engine.errors import Refusal
from bot.manager.core import GameManager
from bot.storage.games import UnreadableTable
from bot.tables import absence
from bot.tables.sight import Sight
from bot.tables.table import Table
from bot.tables.timing.quiet_hours import Quiet

_MOST_EVENTS_RECAPPED = 600


async def go_away(manager: GameManager, user_id: int, table_ids: list[int]) -> list[Table]:
    tables = []
    for table_id in table_ids:
        with suppress(UnreadableTable):
            tables.append(await manager.update(table_id, lambda table, _: absence.go_away(table, user_id)))
    if not tables:
        raise Refusal("no-table")
    return tables


async def come_back(manager: GameManager, user_id: int, table_ids: list[int]) -> list[Sight]:
    """Each table that the person was away from, with all that happened there meanwhile."""
    sights = []
    for table_id in table_ids:
        with suppress(UnreadableTable):
            table = await manager.games.load(table_id)
            if (seat := table.seats[table.seat_of(user_id)]).away:
                table = await manager.update(table_id, lambda table, _: absence.come_back(table, user_id))
                start = max(seat.away_from, table.logged - _MOST_EVENTS_RECAPPED)
                events = await manager.games.events(table_id, start, table.logged)
                sights.append(table.sight(table.seat_of(user_id), events))
    if not sights:
        raise Refusal("not-away")
    return sights


async def spread_quiet(manager: GameManager, user_id: int, quiet: Quiet | None) -> None:
    for listing in await manager.games.of_person(user_id):
        with suppress(UnreadableTable):
            await manager.update(
                listing.id, lambda table, _: absence.set_quiet(table, user_id, quiet), unasked=True
            )
