"""Restoring a backup, and putting right what going back in time would get wrong."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bot.manager import people
from bot.manager.core import GameManager
from bot.storage.database import Database
from bot.storage.erasures import erased_among
from bot.storage.identity import Summary
from bot.storage.restore import staging, swap_in

log = logging.getLogger(__name__)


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
            await after_restore(manager, staged.backup.moment)
        return Restored(staged.backup, len(erased), staged.all_erasures, swap_in(staged, database, now()))


async def after_restore(manager: GameManager, backed_up_at: float) -> None:
    """Runs once for each restore, after the erasures. What it writes is kept only if the restore succeeds."""
    log.info("Wound back by %.0f s", manager.now() - backed_up_at)
