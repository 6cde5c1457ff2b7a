"""Restoring a backup, and putting right what going back in time would get wrong."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from bot.club.letters import Letter
from bot.manager import people
from bot.manager.club.contests import commit
from bot.manager.core import GameManager
from bot.storage.backups.erasures import erased_among
from bot.storage.backups.identity import Summary
from bot.storage.backups.restore import staging, swap_in
from bot.storage.database import Database
from bot.storage.games import UnreadableTable
from bot.tables.table import Change, Table, World


@dataclass(frozen=True, slots=True)
class Restored:
    backup: Summary
    erased: int  # how many people were erased again
    all_erasures: bool  # False if the database that was replaced could not tell of them
    aside: Path | None  # where that database is kept


async def restore(source: Path, database: Path, now: Callable[[], float] = time.time) -> Restored:
    """The backup becomes the database only once it is ready, so the bot never meets an erased person."""
    with staging(source, database) as staged:
        async with Database.open(staged.path) as opened:
            manager = GameManager(opened, now=lambda: max(now(), staged.backup.alive_at))
            await manager.uptime.beat(manager.now())  # the time since the backup counts against nobody
            erased = erased_among(await manager.people.everyone(), staged.erasures)
            for user_id in erased:
                await people.remove_traces(manager, user_id)
            await _tell_wound_back(manager, staged.backup.moment)
        return Restored(staged.backup, len(erased), staged.all_erasures, swap_in(staged, database, now()))


async def _tell_wound_back(manager: GameManager, moment: float) -> None:
    """Put a message in the outbox for each live table and each club."""

    def tell(table: Table, world: World) -> Change:
        # It is posted and sent anew, since the messages that the backup knows of may be long gone.
        table = replace(table, wound_back_to=moment, placings=table.placings + 1)
        return Change(table, calls=table.present if table.game else ())

    for table_id in await manager.games.open_ids():
        with suppress(UnreadableTable):
            await manager.update(table_id, tell, unasked=True)
    for club in await manager.clubs.all_clubs():
        await commit(manager, club.guild_id, [], [Letter("wound-back", manager.now(), since=moment)])
