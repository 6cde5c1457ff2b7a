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
from bot.storage.backups.sequel import Sequel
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
    taken_as_last: bool  # nothing could tell, and it is assumed that nobody has played since
    aside: Path | None  # where that database is kept


async def restore(
    source: Path, database: Path, now: Callable[[], float] = time.time, second_folder: Path | None = None
) -> Restored:
    """The backup becomes the database only once it is ready, so the bot never meets an erased person."""
    with staging(source, database, second_folder) as staged:
        async with Database.open(staged.path) as opened:
            manager = GameManager(opened, now=lambda: max(now(), staged.backup.alive_at))
            await manager.uptime.beat(manager.now())  # the time since the backup counts against nobody
            await _close_known_days(manager, staged.sequel)
            spoiled = await _tell_wound_back(manager, staged)
            erased = erased_among(await manager.people.everyone(), staged.erasures)
            for user_id in erased:
                await people.remove_traces(manager, user_id)
        aside = swap_in(staged, database, now())
        taken_as_last = not (staged.sequel.is_whole or staged.sequel.may_hide_play)
        return Restored(staged.backup, len(erased), staged.all_erasures, spoiled, taken_as_last, aside)


async def _tell_wound_back(manager: GameManager, staged: StagedBackup) -> int:
    """Put a message in the outbox for each live table and each club. Returns how many games are spoiled."""
    moment, spoiled = staged.backup.moment, list[Table]()

    def wind_back(table: Table, world: World) -> Change:
        later = list(staged.sequel.tables(table.id))
        return winding_back.wind_back(table, moment, later, may_hide_play=staged.sequel.may_hide_play)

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


async def _close_known_days(manager: GameManager, sequel: Sequel) -> None:
    """A daily deal takes no new try if someone whom the backup does not know of has seen its cards."""
    for day in await manager.clubs.open_days():
        later = sequel.days(day.id)
        if sequel.may_hide_play or any(
            each.cards_known or len(each.players) > len(day.players) for each in later
        ):
            await save(manager, day, replace(day, cards_known=True))
