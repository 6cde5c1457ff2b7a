"""Connections to one file: a writer that takes whole transactions in turn, a reader, and a quick reader.

Only the writer commits or checkpoints. Up to 3.51.2, SQLite can damage a file if one connection commits while
another begins a checkpoint (its "WAL-reset bug").
"""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.engine.errors import Refusal
from bot.storage.checks import FULL_SYNC
from bot.storage.migrate import migrate

log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[Any] | dict[str, Any]]
Result = TypeVar("Result")
_BUSY_SECONDS = 1.0
_EMPTYING_RETRY_SECONDS = 1.0
_SMALL_CACHE = "PRAGMA cache_size=-256"  # in KiB, and not 2,000: the system caches the file as well
# On the event loop the writer waits for nothing: it neither syncs, nor checkpoints, nor waits for a lock.
_NO_WAITING = "PRAGMA synchronous=NORMAL; PRAGMA wal_autocheckpoint=0; PRAGMA busy_timeout=0"
_WAITING = "PRAGMA synchronous=FULL; PRAGMA wal_autocheckpoint=1000; PRAGMA busy_timeout={:.0f}"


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
        self._writers_turn = threading.Lock()  # a draft borrows the writer while its thread is idle
        self._reader = reader  # its own connection, so that it never sees what is not yet committed
        self._direct = direct  # used on the event loop's own thread
        self._emptying: asyncio.Task[None] | None = None
        self._disk_fault: str | None = None

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        migrate(path)
        async with AsyncExitStack() as stack:
            writer = sqlite3.connect(
                path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            stack.enter_context(closing(writer))
            writing = stack.enter_context(ThreadPoolExecutor(1, "writer"))
            reader = await stack.enter_async_context(
                aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS)
            )
            direct = stack.enter_context(
                closing(sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None))
            )
            writer.executescript(
                f"{FULL_SYNC}; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON; {_SMALL_CACHE}"
            )
            await reader.executescript(_SMALL_CACHE)
            direct.executescript(f"{_SMALL_CACHE}; PRAGMA query_only=ON; PRAGMA busy_timeout=0")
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
            await asyncio.shield(self._in_turn(lambda: _transact(self._writer, statements, guarded)))
        except sqlite3.OperationalError as error:
            log.error("Could not write to the database: %s", error)
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                self._disk_fault = str(error)
            raise StorageFailed from error

    def take_disk_fault(self) -> str | None:
        """Why the disk refused a write, if it has since this was last asked."""
        fault, self._disk_fault = self._disk_fault, None
        return fault

    async def write_unsynced(self, statement: Statement) -> None:
        """A guarded write that outlives a crash of the bot, but perhaps not a power cut. It is for drafts."""
        if not self._write_at_once(statement):
            await self.write(statement, guarded=True)

    def _write_at_once(self, statement: Statement) -> bool:
        """Whether it could be done on the event loop, which costs less than the trip to the thread."""
        if not self._writers_turn.acquire(blocking=False):
            return False
        try:
            self._writer.executescript(_NO_WAITING)
            _transact(self._writer, [statement], guarded=True)
        except sqlite3.OperationalError:
            return False
        finally:
            self._writer.executescript(_WAITING.format(1000 * _BUSY_SECONDS))
            self._writers_turn.release()
        return True

    def _in_turn(self, job: Callable[[], Result]) -> asyncio.Future[Result]:
        def run() -> Result:
            with self._writers_turn:
                return job()

        return asyncio.wrap_future(self._writing.submit(run))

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
        return await self._in_turn(lambda: _truncate_log(self._writer))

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
