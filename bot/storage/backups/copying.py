"""Whole copies of a database, made while it is in use."""

import os
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.storage.backups.identity import AT_REST, BACKED_UP_AT
from bot.storage.checks import SIDE_FILES, beside, check, reading


def back_up(database: Path, target: Path, now: float | None = None, *, at_rest: bool = False) -> None:
    """Copy a sound database to the target, which is replaced in one step.

    `at_rest` notes that no bot is running on it.
    """
    check(database)
    with temporary_copy(database, target.parent) as copy:
        with _writing(copy) as connection:
            facts = {BACKED_UP_AT: now or time.time()} | ({AT_REST: 1} if at_rest else {})
            connection.executemany("INSERT OR REPLACE INTO facts VALUES (?, ?)", facts.items())
        install(copy, target)


@contextmanager
def temporary_copy(database: Path, folder: Path) -> Iterator[Path]:
    handle, name = tempfile.mkstemp(dir=folder, prefix=".canasta-", suffix=".part")  # for its owner alone
    os.close(handle)
    copy = Path(name)
    try:
        with reading(database) as source, _writing(copy) as target:
            source.backup(target)  # in one step, which sees one moment and holds up no writer
            target.execute("PRAGMA journal_mode=DELETE")
        yield copy
    finally:
        for suffix in ("", *SIDE_FILES):
            beside(copy, suffix).unlink(missing_ok=True)


def install(copy: Path, target: Path) -> None:
    """Rename a finished copy, once it is safely on the disk."""
    with copy.open("r+b") as file:
        _sync(file.fileno())
    copy.replace(target)
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


@contextmanager
def _writing(copy: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
            # So that it needs no shared memory, which a folder on a network may not give.
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            yield connection
    except sqlite3.OperationalError as error:
        raise OSError(0, str(error)) from None  # a full disk is the copy's fault, not the database's


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
