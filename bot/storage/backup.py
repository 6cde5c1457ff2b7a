"""Whole copies of a database: made while it is in use, and put back while it is not."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.storage.checks import APPLICATION_ID, Unusable, beside, check, reading


def back_up(database: Path, target: Path) -> None:
    """The target is replaced in one step, and never by a copy of a damaged database."""
    check(database)
    with _copy_of(database, target.parent) as copy:
        _install(copy, target)


def is_backup(path: Path) -> bool:
    """Ours, and not in WAL mode, as every database that has been played on is."""
    with path.open("rb") as file:
        header = file.read(72)
    return header[18:20] == b"\1\1" and header[68:] == APPLICATION_ID.to_bytes(4)


def restore(source: Path, database: Path) -> Path | None:
    """Put a backup in the database's place, and say where the database that was there is kept."""
    if not check(source):
        raise Unusable("foreign", source)
    with _copy_of(source, database.parent) as copy:
        with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
            # Buttons of games made since the backup are still in Discord, and must not find newer games.
            last_id = max(_last_game_id(database), _last_game_id(source))
            connection.execute("DELETE FROM sqlite_sequence WHERE name = 'games'")
            connection.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (last_id,))
            # Discord may since have been given another release's commands.
            connection.execute("DELETE FROM facts WHERE key = 'commands'")
        aside = _set_aside(database)
        _install(copy, database)
    return aside


def _last_game_id(database: Path) -> int:
    with suppress(Unusable), reading(database) as connection:
        for (last,) in connection.execute("SELECT seq FROM sqlite_sequence WHERE name = 'games'"):
            return int(last)
    return 0


def _set_aside(database: Path) -> Path | None:
    aside, log = None, beside(database, "-wal")
    if database.exists():
        aside = database.with_stem(f"{database.stem}-replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
        database.rename(aside)
        if log.exists():  # it holds the last moves before a crash
            log.rename(beside(aside, "-wal"))
    for suffix in ("-wal", "-shm", "-journal"):
        beside(database, suffix).unlink(missing_ok=True)
    return aside


@contextmanager
def _copy_of(database: Path, folder: Path) -> Iterator[Path]:
    handle, name = tempfile.mkstemp(dir=folder, prefix=".canasta-", suffix=".part")  # for its owner alone
    os.close(handle)
    copy = Path(name)
    try:
        with reading(database) as source, closing(sqlite3.connect(copy)) as target:
            try:
                source.backup(target)  # in one step, which sees one moment and holds up no writer
                target.execute("PRAGMA journal_mode=DELETE")
            except sqlite3.OperationalError as error:
                raise OSError(0, str(error)) from None  # a full disk is the copy's fault, not the database's
        yield copy
    finally:
        copy.unlink(missing_ok=True)


def _install(copy: Path, target: Path) -> None:
    with copy.open("r+b") as file:
        os.fsync(file.fileno())
    copy.replace(target)
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
