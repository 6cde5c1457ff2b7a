"""Connections to one file: a writer that takes whole transactions in turn, a reader, and a quick one."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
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
# The event loop's connection never waits for the disk: it neither syncs nor checkpoints.
_NO_WAITING = "PRAGMA synchronous=NORMAL; PRAGMA wal_autocheckpoint=0"


class Conflict(Exception):
    """Someone else saved first."""


class StorageFailed(Refusal):
    """The disk is full, or another program holds the database. Nothing was written."""

    def __init__(self) -> None:
        super().__init__("storage-failed")


class Database:
    def __init__(
        self,
        writer: sqlite3.Connection,
        writing: ThreadPoolExecutor,
        reader: aiosqlite.Connection,
        direct: sqlite3.Connection,
    ) -> None:
        # A transaction is one job for the writer's one thread, so that nothing can come between its
        # statements or cancel it half way. aiosqlite makes a job of each statement.
        self._writer, self._writing = writer, writing
        self._reader = reader  # its own connection, so that it never sees what is not yet committed
        self._direct = direct  # used on the event loop's own thread
        self._emptying: asyncio.Task[None] | None = None

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        migrate(path)
        async with AsyncExitStack() as stack:
            writer = sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False)
            stack.enter_context(closing(writer))
            writing = stack.enter_context(ThreadPoolExecutor(1, "writer"))
            reader = await stack.enter_async_context(
                aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS)
            )
            direct = stack.enter_context(closing(sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None)))
            writer.executescript(
                f"{FULL_SYNC}; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON; {_SMALL_CACHE}"
            )
            await reader.executescript(_SMALL_CACHE)
            direct.executescript(
                f"{_NO_WAITING}; PRAGMA secure_delete=ON; {_SMALL_CACHE}; PRAGMA busy_timeout=0"
            )
            database = cls(writer, writing, reader, direct)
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
            job = self._writing.submit(_transact, self._writer, statements, guarded)
            await asyncio.shield(asyncio.wrap_future(job))
        except sqlite3.OperationalError as error:
            log.error("Could not write to the database: %s", error)
            raise StorageFailed from error

    async def write_unsynced(self, statement: Statement) -> None:
        """A guarded write that outlives a crash of the bot, but perhaps not a power cut. It is for drafts."""
        try:
            _transact(self._direct, [statement], guarded=True)
        except sqlite3.OperationalError:
            await self.write(statement, guarded=True)

    async def empty_log(self) -> None:
        """Empty the write-ahead log, where erased rows linger.

        A reader, such as a backup, prevents that. It is then tried in the background until it works.
        """
        if not await self._try_to_empty() and (not self._emptying or self._emptying.done()):
            self._emptying = asyncio.create_task(self._keep_emptying())

    async def _keep_emptying(self) -> None:
        while not await self._try_to_empty():  # noqa: ASYNC110  (another process sets no event)
            await asyncio.sleep(_EMPTYING_RETRY_SECONDS)

    async def _try_to_empty(self) -> bool:
        return await asyncio.wrap_future(self._writing.submit(_truncate_log, self._writer))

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
