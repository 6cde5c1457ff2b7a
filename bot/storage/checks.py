"""Looking at a database file without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

from bot.storage import codec

APPLICATION_ID = int.from_bytes(b"Cnst")  # in the file's header, to tell ours from other programs'
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
SIDE_FILES = ("-wal", "-shm", "-journal")
LEAST_FREE_MB = 50
# On macOS a plain fsync stops at the drive's cache.
FULL_SYNC = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON"

Fault = Literal["corrupt", "foreign", "newer", "inaccessible", "not-upgraded"]


class Unusable(Exception):
    """A database that was left as it was found."""

    def __init__(self, fault: Fault, path: Path, reason: str = "") -> None:
        super().__init__(fault, path, reason)
        self.fault, self.path, self.reason = fault, path, reason


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    # On closing, a writable connection folds a log into the file; a read-only one leaves a new log behind.
    real = path.resolve()
    mode = "ro" if beside(real, "-wal").exists() else "rw"
    try:
        with closing(sqlite3.connect(f"{real.as_uri()}?mode={mode}", uri=True)) as connection:
            connection.execute("PRAGMA query_only=ON")
            yield connection
    except sqlite3.DatabaseError as error:
        # A plain SQLITE_ERROR from our own queries means that a table or a column is gone.
        damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        raise Unusable("corrupt" if code in damage else "inaccessible", path, str(error)) from None


def is_blank(path: Path) -> bool:
    """Whether the file is absent or has no tables, so that opening it would make a new database."""
    if not path.exists():
        return True
    with reading(path) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        return not version and not connection.execute("SELECT 1 FROM sqlite_master").fetchall()


def check(path: Path) -> int:
    """How many migrations the file has had, which is 0 if it is blank; or else `Unusable`."""
    if is_blank(path):
        return 0
    with reading(path) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
            raise Unusable("foreign", path)
        if version > len(MIGRATIONS):
            raise Unusable("newer", path)
        if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise Unusable("corrupt", path)
        if connection.execute("SELECT 1 FROM games WHERE format > ? LIMIT 1", (codec.FORMAT,)).fetchall():
            raise Unusable("newer", path)
        return int(version)


def survey(path: Path) -> tuple[int, list[int]]:
    """How many games there are, and the ids of those that cannot be read."""
    count, unreadable = 0, []
    with reading(path) as connection:
        sql = "SELECT id, CAST(snapshot AS BLOB), format, draft FROM games ORDER BY id"
        for game_id, *stored in connection.execute(sql):
            count += 1
            try:
                codec.decode_table(*stored)
            except Exception:  # the values' own checks run too, and may raise anything
                unreadable.append(game_id)
    return count, unreadable
