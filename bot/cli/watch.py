"""What a serving bot looks after besides the games: its backups and its disk."""

import asyncio
import shutil
from functools import partial

from bot.cli.host import words
from bot.manager.alerts import Alerts, Trouble
from bot.settings import Settings
from bot.storage.backups.daily import run_daily_backups
from bot.storage.checks import LEAST_FREE_MB
from bot.storage.database import Database

_DISK_SECONDS = 10.0
_BACKUP_TROUBLES: tuple[Trouble, ...] = ("backup", "second-backup")


async def watch(settings: Settings, database: Database, alerts: Alerts) -> None:
    """Raise and clear their alerts. Each folder has its own loop, so a drive that hangs stops no other."""
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(_watch_disk(settings, database, alerts))
        for folder, trouble in zip(settings.backup_folders, _BACKUP_TROUBLES, strict=False):
            report = partial(set_trouble, alerts, trouble)
            keep = settings.canasta_daily_backups
            tasks.create_task(run_daily_backups(settings.database, keep, folder=folder, report=report))


def set_trouble(alerts: Alerts, trouble: Trouble, cause: str | None) -> None:
    """A trouble stands while it has a cause."""
    if cause:
        alerts.report(trouble, cause)
    else:
        alerts.clear(trouble)


async def _watch_disk(settings: Settings, database: Database, alerts: Alerts) -> None:
    while True:
        # A quota refuses writes though the disk has room.
        set_trouble(alerts, "disk-full", database.take_disk_fault() or _shortage(settings))
        await asyncio.sleep(_DISK_SECONDS)


def _shortage(settings: Settings) -> str | None:
    try:
        free = shutil.disk_usage(settings.canasta_data).free // 10**6
    except OSError as error:
        return str(error)
    if free >= LEAST_FREE_MB:
        return None
    return words("doctor-disk-full", folder=str(settings.canasta_data.absolute()), free=free)
