"""`canasta backup` and `canasta restore`."""

import sqlite3
from pathlib import Path

from bot.cli.database_errors import database_steps, fault_of
from bot.cli.host import HostError, prepare_folder, words
from bot.cli.lock import sole_use
from bot.settings import Settings
from bot.storage import backup as copies
from bot.storage.checks import Unusable, beside


def backup(settings: Settings, file: Path) -> None:
    try:
        if not settings.database.is_file() or not settings.database.stat().st_size:
            raise HostError(words("backup-no-database", file=str(settings.database.absolute())))
        _check_target(file, settings.database)
        with database_steps():
            copies.back_up(settings.database, file.resolve())
    except OSError as error:
        raise HostError(words("backup-failed", file=str(file), reason=error.strerror or "")) from None
    print(words("backup-done", file=str(file)))


def restore(settings: Settings, file: Path) -> None:
    try:
        if not file.is_file():
            raise HostError(words("restore-no-file", file=str(file)))
        _check_not_live(file, settings.database)
        prepare_folder(settings.canasta_data)
        with sole_use(settings.canasta_data):
            aside = copies.restore(file, settings.database)
    except Unusable as error:
        raise HostError(fault_of(error), words("restore-refused")) from None
    except (OSError, sqlite3.Error) as error:
        raise HostError(words("restore-failed", file=str(file), reason=str(error))) from None
    print(words("restore-done", file=str(file)))
    if aside:
        print(words("restore-kept", file=str(aside)))


def _check_target(file: Path, database: Path) -> None:
    _check_not_live(file, database)
    if file.is_dir():
        raise HostError(words("backup-is-folder", file=str(file), example=str(file / "canasta-backup.db")))
    if not file.parent.is_dir():
        raise HostError(words("backup-no-folder", folder=str(file.parent)))
    if file.exists() and not (file.is_file() and copies.is_backup(file)):
        raise HostError(words("backup-in-the-way", file=str(file)))


def _check_not_live(file: Path, database: Path) -> None:
    if file.resolve() in (beside(database.resolve(), suffix) for suffix in ("", "-wal", "-shm", "-journal")):
        raise HostError(words("backup-is-live", file=str(file)))
