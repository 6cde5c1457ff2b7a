"""Connections to one file: a writer that takes whole transactions in turn, and two readers."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from bot.engine.errors import Refusal
from bot.storage.checks import FULL_SYNC
from bot.storage.migrate import migrate

log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[Any] | dict[str, Any]]
_BUSY_SECONDS = 1.0
_EMPTYING_RETRY_SECONDS = 1.0
_SMALL_CACHE = "PRAGMA cache_size=-256"  # in KiB, and not 2,000: the system caches the file as well


class Conflict(Exception):
    """Someone else saved first."""


class StorageFailed(Refusal):
    """The disk is full, or another program holds the database. Nothing was written."""

    def __init__(self) -> None:
        super().__init__("storage-failed")


class Database:
    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, direct: sqlite3.Connection
    ) -> None:
        self._writer = writer
        self._reader = reader  # its own connection, so that it never sees what is not yet committed
        self._direct = direct  # a reader on the event loop's own thread
        self._emptying: asyncio.Task[None] | None = None

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        migrate(path)
        async with (
            aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS) as writer,
            aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS) as reader,
        ):
            await writer.executescript(
                f"{FULL_SYNC}; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON; {_SMALL_CACHE}"
            )
            await reader.executescript(_SMALL_CACHE)
            await reader.create_function("casefold", 1, str.casefold, deterministic=True)  # lower() is ASCII
            with closing(sqlite3.connect(path, isolation_level=None, timeout=0)) as direct:
                with suppress(sqlite3.OperationalError):
                    direct.execute(_SMALL_CACHE)
                database = cls(writer, reader, direct)
                try:
                    await database.empty_log()  # the last run may have ended before it could
                    yield database
                finally:
                    if database._emptying:
                        database._emptying.cancel()

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, parameters))

    def read_at_start(self, sql: str) -> list[Any]:
        """For what must be known before the first `await`."""
        return self._direct.execute(sql).fetchall()

    async def look_up(self, sql: str, *parameters: object) -> list[Any]:
        """As `read`, for a few rows by their key, which take less time than the trip to a thread.

        If the file is locked, the waiting is left to the thread.
        """
        with suppress(sqlite3.OperationalError):
            return self._direct.execute(sql, parameters).fetchall()
        return await self.read(sql, *parameters)

    async def write(self, *statements: Statement, guarded: bool = False) -> None:
        """One transaction. If `guarded`, its first statement must change a row, or nothing is written."""
        try:
            await self._on_writer(_transact, statements, guarded)
        except sqlite3.OperationalError as error:
            log.error("Could not write to the database: %s", error)
            raise StorageFailed from error

    async def empty_log(self) -> None:
        """Empty the write-ahead log, where erased rows linger.

        A reader, such as a backup, prevents that. It is then tried in the background until it works.
        """
        if not await self._on_writer(_truncate_log) and (not self._emptying or self._emptying.done()):
            self._emptying = asyncio.create_task(self._keep_emptying())

    async def _keep_emptying(self) -> None:
        while not await self._on_writer(_truncate_log):  # noqa: ASYNC110  (another process sets no event)
            await asyncio.sleep(_EMPTYING_RETRY_SECONDS)

    async def _on_writer(self, job: Callable[..., object], *arguments: object) -> object:
        # One job for the writer's thread, so that nothing can come between its statements or cancel it
        # half way. aiosqlite has no public name for that.
        return await self._writer._execute(job, self._writer._conn, *arguments)  # type: ignore[no-untyped-call]

    async def fact(self, key: str) -> str | None:
        rows = await self.read("SELECT value FROM facts WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    async def set_fact(self, key: str, value: str) -> None:
        await self.write(("INSERT OR REPLACE INTO facts VALUES (?, ?)", (key, value)))


def _truncate_log(connection: sqlite3.Connection) -> bool:
    """Whether it worked. It waits for no reader, since every write would wait behind it."""
    connection.execute("PRAGMA busy_timeout=0")
    try:
        (busy, _, _) = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.OperationalError:
        return False
    finally:
        connection.execute(f"PRAGMA busy_timeout={1000 * _BUSY_SECONDS:.0f}")
    return not busy


def _transact(connection: sqlite3.Connection, statements: Sequence[Statement], guarded: bool) -> None:
    with connection:  # commits, or rolls back
        if len(statements) > 1:
            connection.execute("BEGIN IMMEDIATE")
        for index, (sql, parameters) in enumerate(statements):
            cursor = connection.execute(sql, parameters)
            if guarded and index == 0 and cursor.rowcount == 0:
                raise Conflict
