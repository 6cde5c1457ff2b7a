"""A backup a day, and the deletion of the bot's own old copies, so that an erasure reaches them too."""

import asyncio
import errno
import logging
import shutil
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from bot.storage.backups.copying import back_up
from bot.storage.backups.identity import summarise
from bot.storage.backups.own_copies import OwnCopy, daily_path, own_copies
from bot.storage.checks import LEAST_FREE_MB, Unusable, check, reading
from bot.tables.timing.pace import DAY, HOUR

log = logging.getLogger(__name__)

KEPT_DAYS = 30  # as the privacy texts promise


async def run_daily_backups(
    database: Path,
    keep: int,
    now: Callable[[], float] = time.time,
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    *,
    folder: Path | None = None,
    report: Callable[[str | None], None] = lambda failure: None,
) -> None:
    """Each hour, make the day's backup if it is missing, and delete old copies. `keep=0` makes none.

    The copies go to the folder, or else beside the database. `report` hears each round's failure, or None.
    """
    folder = folder or database.parent
    while True:
        unmade = await _attempt(
            "Today's backup was not made", lambda: _back_up_if_due(database, folder, keep, now())
        )
        undeleted = await _attempt(
            "Old copies of the database were kept", lambda: _delete_expired(database, folder, now())
        )
        report(unmade or undeleted)
        await sleep(HOUR)


async def _attempt(failure: str, job: Callable[[], None]) -> str | None:
    """Log why the job failed, and return that."""
    try:
        await asyncio.to_thread(job)
    except Unusable as error:
        failure += f": {error.path} cannot be used ({error.fault}); `canasta doctor` says more"
        log.error("%s", failure)
    except OSError as error:
        failure += f": {error}"
        log.error("%s", failure)
    except Exception:
        log.exception(failure)
    else:
        return None
    return failure


def _back_up_if_due(database: Path, folder: Path, keep: int, now: float) -> None:
    if not keep:
        return
    earlier = _dailies(database, folder)
    if any(each.made_at // DAY == now // DAY for each in earlier):
        return
    if shutil.disk_usage(folder).free < database.stat().st_size + LEAST_FREE_MB * 10**6:
        raise OSError(errno.ENOSPC, "it would leave too little of the disk free", str(folder))
    target = daily_path(database, now, folder)
    back_up(database, target, now)
    log.info("Made today's backup, %s", target)
    damaged = _damaged_games(target)
    for each in [each for each in reversed(earlier) if each.made_at < now][keep - 1 :]:
        with suppress(Unusable):
            if not damaged or _damaged_games(each.path) >= damaged:  # or else it can mend a game
                _delete(each.path)


def _dailies(database: Path, folder: Path) -> list[OwnCopy]:
    """This database's daily backups, oldest first. A new database must not push out those of a lost one."""
    identity, found = summarise(database).identity, []
    for each in own_copies(database, folder):
        with suppress(Unusable):
            if each.daily and summarise(each.path).identity == identity:
                found.append(each)
    return found


def _damaged_games(path: Path) -> set[int]:
    """The games whose snapshot is not JSON. SQLite looks, since Python would slow the event loop."""
    with reading(path) as connection:
        sql = "SELECT id FROM games WHERE NOT json_valid(CAST(snapshot AS TEXT))"
        return {game_id for (game_id,) in connection.execute(sql)}


def _delete_expired(database: Path, folder: Path, now: float) -> None:
    expired = [each.path for each in own_copies(database, folder) if now - each.made_at >= KEPT_DAYS * DAY]
    if expired and check(database):  # while it is damaged or gone, they are all that the host has
        for path in expired:
            _delete(path)


def _delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        log.error("Could not delete an old copy of the database: %s", str(error))
    else:
        log.info("Deleted the old copy %s", path)
