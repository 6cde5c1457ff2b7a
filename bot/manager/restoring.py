"""Restoring a backup, and putting right what going back in time would get wrong."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from bot.club.letters import Letter
from bot.manager import people
from bot.manager.club.contests import commit, save
from bot.manager.store import GameManager
from bot.storage.backups.erasures import erased_among
from bot.storage.backups.identity import Summary
from bot.storage.backups.restore import StagedBackup, staging, swap_in
from bot.storage.database import Database
from bot.storage.games import UnreadableTable
from bot.tables import winding_back
from bot.tables.table import Change, Table, World


@dataclass(frozen=True, slots=True)
class Restored:
    backup: Summary
    erased: int  # how many people were erased again
    all_erasures: bool  # False if the database that was replaced could not tell of them
    spoiled: int  # how many games go on with cards that their players have, or may have, been shown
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
            await _close_known_days(manager, staged)
            spoiled = await _tell_wound_back(manager, staged)
        aside = swap_in(staged, database, now())
        return Restored(staged.backup, len(erased), staged.all_erasures, spoiled, aside)


async def _tell_wound_back(manager: GameManager, staged: StagedBackup) -> int:
    """Put a message in the outbox for each live table and each club. Returns how many games are spoiled."""
    moment, spoiled = staged.backup.moment, list[Table]()

    def wind_back(table: Table, world: World) -> Change:
        later = staged.sequel and staged.sequel.table(table.id)
        shown = winding_back.shows_hands_of(later, table) if later else staged.went_on
        return winding_back.wind_back(table, moment, hands_shown=shown)

    for table_id in await manager.games.open_ids():
        with suppress(UnreadableTable):
            if (table := await manager.update(table_id, wind_back, unasked=True)).result.hands_shown:
                spoiled.append(table)
    for club in await manager.clubs.all_clubs():
        await commit(manager, club.guild_id, [], [Letter("wound-back", manager.now(), since=moment)])
    for contest_id in {table.setup.terms.sponsor for table in spoiled if table.setup.terms}:
        season = await manager.clubs.season_with_id(contest_id)
        await commit(manager, season.guild_id, [], [Letter("replay-offered", manager.now(), None, season.id)])
    return len(spoiled)


async def _close_known_days(manager: GameManager, staged: StagedBackup) -> None:
    """A daily deal takes no new try if someone whom the backup does not know of has seen its cards."""
    for day in await manager.clubs.open_days():
        later = staged.sequel and staged.sequel.day(day.id)
        if len(later.players) > len(day.players) if later else staged.went_on:
            await save(manager, day, replace(day, closes_at=min(day.closes_at, manager.now())))
