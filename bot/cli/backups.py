"""`canasta backup` and `canasta restore`."""

import asyncio
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.folder import is_held, prepare_folder, sole_use
from bot.cli.host import HostError, explaining_database_faults, fault_of, words
from bot.settings import Settings
from bot.storage.backups.copying import back_up
from bot.storage.backups.identity import Summary, is_backup, may_replace, summarise
from bot.storage.backups.own_copies import is_reserved
from bot.storage.checks import SIDE_FILES, Unusable, beside, check
from bot.storage.database import StorageFailed


def backup(settings: Settings, file: Path) -> None:
    database = settings.database
    try:
        with explaining_database_faults():
            if not database.is_file() or not check(database):
                raise HostError(words("backup-no-database", file=str(database.absolute())))
            _check_target(file, database, settings.backup_folders)
            back_up(database, file.resolve(), at_rest=not is_held(settings.canasta_data))
            print(words("backup-done", file=str(file), holding=_holding(summarise(file))))
    except OSError as error:
        raise HostError(words("backup-failed", file=str(file), reason=error.strerror or "")) from None


def restore(settings: Settings, file: Path) -> None:
    from bot.manager import restoring

    try:
        if not file.is_file():
            raise HostError(words("restore-no-file", file=str(file)))
        _check_not_live(file, settings.database)
        prepare_folder(settings.canasta_data)
        with sole_use(settings.canasta_data):
            restored = asyncio.run(
                restoring.restore(file, settings.database, second_folder=settings.canasta_backup_folder)
            )
    except Unusable as error:
        raise HostError(fault_of(error), words("restore-refused")) from None
    except (OSError, sqlite3.Error, StorageFailed) as error:
        reason = str(error.__cause__ or error)
        raise HostError(words("restore-failed", file=str(file), reason=reason)) from None
    print(words("restore-done", file=str(file), holding=_holding(restored.backup)))
    if restored.spoiled:
        print(words("restore-spoiled", count=restored.spoiled))
    if restored.taken_as_last and restored.backup.games:
        print(words("restore-taken-as-last"))
    if restored.erased:
        print(words("restore-erased", count=restored.erased))
    if not restored.all_erasures:
        print(words("restore-erasures-unknown"))
    if restored.aside:
        print(words("restore-kept", file=str(restored.aside)))


def _holding(backup: Summary) -> str:
    moment = f"{datetime.fromtimestamp(backup.moment, UTC):%Y-%m-%d %H:%M} UTC"
    return words("backup-holding", count=backup.games, moment=moment)


def _check_target(file: Path, database: Path, own_folders: list[Path]) -> None:
    _check_not_live(file, database)
    if file.is_dir():
        raise HostError(words("backup-is-folder", file=str(file), example=str(file / "canasta-backup.db")))
    if not file.parent.is_dir():
        raise HostError(words("backup-no-folder", folder=str(file.parent)))
    if is_reserved(file, database, own_folders):
        raise HostError(words("backup-reserved", file=str(file)))
    if not file.exists() or may_replace(file, database):
        return
    if not is_backup(file):
        raise HostError(words("backup-in-the-way", file=str(file)))
    try:
        holding = _holding(summarise(file))
    except Unusable:
        raise HostError(words("backup-unreadable", file=str(file))) from None
    fields = {"file": str(file), "database": str(database.absolute()), "holding": holding}
    raise HostError(words("backup-of-another", count=summarise(database).games, **fields))


def _check_not_live(file: Path, database: Path) -> None:
    if file.resolve() in (beside(database.resolve(), suffix) for suffix in ("", *SIDE_FILES)):
        raise HostError(words("backup-is-live", file=str(file)))
