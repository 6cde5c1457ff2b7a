"""Telling each live table and club, once, that a backup has taken it back in time."""

from contextlib import suppress
from dataclasses import replace

from bot.club.letters import Letter
from bot.manager.club.contests import commit
from bot.manager.core import GameManager
from bot.storage.games import UnreadableTable
from bot.tables.table import Change, Table, World


async def tell_everyone(manager: GameManager, moment: float) -> None:
    """Safe to run again: a message that is still unsent is only replaced."""

    def tell(table: Table, world: World) -> Change:
        # It is posted and sent anew, since the messages that the backup knows of may be long gone.
        table = replace(table, wound_back_to=moment, placings=table.placings + 1)
        return Change(table, calls=table.present if table.game else ())

    for table_id in await manager.games.open_ids():
        with suppress(UnreadableTable):
            await manager.update(table_id, tell, unasked=True)
    for club in await manager.clubs.all_clubs():
        await commit(manager, club.guild_id, [], [Letter("wound-back", manager.now(), since=moment)])
