"""Erasing a person, and leaving their games playable."""

from functools import partial

from bot.manager.core import GameManager
from bot.storage.games import UnreadableTable
from bot.tables import seats
from bot.tables.table import Change, Table, World


async def forget(manager: GameManager, user_id: int) -> None:
    """Safe to run again after a crash: the person's own row goes last."""
    for table_id in await manager.games.ever_of_person(user_id):
        try:
            table = await manager.update(table_id, partial(_forget, user_id))
        except UnreadableTable:
            await manager.games.delete(table_id)  # there is no other way to get the name out of it
        else:
            if not table.people and table.place is None:
                await manager.games.delete(table_id)
    await manager.people.erase(user_id)
    await manager.database.empty_log()


def _forget(user_id: int, table: Table, world: World) -> Change:
    return seats.forget(table, user_id)
