"""Putting a backup in a database's place. All the work is done on a copy, so a crash changes nothing."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from bot.storage.backups.copying import install, temporary_copy
from bot.storage.backups.erasures import Erasure, merge, read_ledger
from bot.storage.backups.identity import AT_REST, BACKED_UP_AT, IDENTITY, Summary, same_database, summarise
from bot.storage.backups.own_copies import own_copies, replaced_path
from bot.storage.backups.sequel import Sequel, sequel_of
from bot.storage.checks import FULL_SYNC, SIDE_FILES, Unusable, beside, check, reading
from bot.storage.migrate import upgrade


@dataclass(frozen=True, slots=True)
class StagedBackup:
    """An upgraded copy of a backup, beside the database that it is to replace."""

    path: Path
    backup: Summary
    erasures: list[Erasure]  # made since the backup, and still to be applied
    all_erasures: bool  # False if the database being replaced could not tell of them
    sequel: Sequel


@contextmanager
def staging(source: Path, database: Path, second_folder: Path | None = None) -> Iterator[StagedBackup]:
    if not (version := check(source)):
        raise Unusable("foreign", source)
    backup, identity = summarise(source), _shared_identity(source, database)
    # The bot's own copies know much of what a damaged database no longer can tell.
    folders = {
        each.resolve() for each in (database.parent, source.parent, second_folder) if each and each.is_dir()
    }
    copies = [each for folder in sorted(folders) for each in own_copies(database, folder)]
    copies = [each for each in copies if each.path.suffix == database.suffix]
    with temporary_copy(source, database.parent) as copy:
        upgrade(copy, version)
        with closing(sqlite3.connect(copy)) as connection, connection:
            # Discord may since have been given another release's commands.
            connection.execute("DELETE FROM facts WHERE key IN ('commands', ?, ?)", (BACKED_UP_AT, AT_REST))
            if identity:
                connection.execute("UPDATE facts SET value = ? WHERE key = ?", (identity, IDENTITY))
            erasures, told = [], []
            for path in (database, *(each.path for each in copies)):
                with suppress(Unusable):
                    _skip_ids(connection, summarise(path).last_ids)
                if (ledger := _ledger_of(path)) is not None:
                    erasures += merge(connection, backup, ledger)
                    told.append(path)
        sequel = sequel_of(source, backup.moment, database if identity else None, copies)
        yield StagedBackup(copy, backup, erasures, bool(identity) and database in told, sequel)


def swap_in(staged: StagedBackup, database: Path, now: float) -> Path | None:
    """Make the copy the database, and say where the one that was there is kept."""
    _fold_log(staged.path)
    aside = replaced_path(database, now) if database.exists() else None
    if aside:
        with suppress(Unusable, sqlite3.Error):
            if check(database):
                _fold_log(database)
        try:
            os.link(database, aside)  # not a rename, after which a crash would leave no database at all
        except OSError:
            shutil.copy(database, aside)
        with suppress(FileNotFoundError):  # a damaged database's log holds its last moves
            beside(database, "-wal").rename(beside(aside, "-wal"))
    for suffix in SIDE_FILES:
        beside(database, suffix).unlink(missing_ok=True)
    install(staged.path, database)
    return aside


def _shared_identity(backup: Path, database: Path) -> str | None:
    """The database's identity, if it is sound and the backup is one of it."""
    with suppress(Unusable):
        if check(database) and same_database(backup, database):
            return summarise(database).identity
    return None


def _ledger_of(path: Path) -> list[Erasure] | None:
    with suppress(Unusable), reading(path) as connection:
        return read_ledger(connection)
    return None


def _skip_ids(connection: sqlite3.Connection, last_ids: dict[str, int]) -> None:
    """Skip the ids given out since the backup, so that buttons still in Discord find no other game."""
    for name, last in last_ids.items():
        sql = "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?"
        if not connection.execute(sql, (last, name)).rowcount:
            connection.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (name, last))


def _fold_log(path: Path) -> None:
    with closing(sqlite3.connect(path, timeout=0)) as connection:
        connection.executescript(f"{FULL_SYNC}; PRAGMA wal_checkpoint(TRUNCATE)")
