"""Two connections to one file: a writer that takes whole transactions in turn, and a reader."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from bot.engine.errors import Refusal
from bot.storage.migrate import migrate

log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[Any] | dict[str, Any]]
_BUSY_SECONDS = 1.0


class Conflict(Exception):
    """Someone else saved first."""


class StorageFailed(Refusal):
    """The disk is full, or another program holds the database. Nothing was written."""

    def __init__(self) -> None:
        super().__init__("storage-failed")


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader  # its own connection, so that it never sees what is not yet committed
        self._turn = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        migrate(path)
        async with (
            aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS) as writer,
            aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS) as reader,
        ):
            await writer.executescript(
                "PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"
            )
            await reader.create_function("casefold", 1, str.casefold, deterministic=True)  # lower() is ASCII
            yield cls(writer, reader)

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, parameters))

    async def write(self, *statements: Statement, guarded: bool = False) -> None:
        """One transaction. If `guarded`, its first statement must change a row, or nothing is written."""
        writing = self._transact(statements, guarded)
        # Shielded, since a transaction that is cancelled half way would be committed by the next one.
        await (asyncio.shield(writing) if len(statements) > 1 else writing)

    async def _transact(self, statements: Sequence[Statement], guarded: bool) -> None:
        async with self._turn:
            try:
                if len(statements) > 1:
                    await self._writer.execute("BEGIN IMMEDIATE")
                for index, (sql, parameters) in enumerate(statements):
                    cursor = await self._writer.execute(sql, parameters)
                    if guarded and index == 0 and cursor.rowcount == 0:
                        raise Conflict
                if len(statements) > 1:
                    await self._writer.commit()
            except Exception as error:
                await self._writer.rollback()
                if not isinstance(error, sqlite3.OperationalError):
                    raise
                log.error("Could not write to the database: %s", error)
                raise StorageFailed from error

    async def empty_log(self) -> None:
        """Erased rows linger in the write-ahead log until it is emptied."""
        async with self._turn:
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def fact(self, key: str) -> str | None:
        rows = await self.read("SELECT value FROM facts WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    async def set_fact(self, key: str, value: str) -> None:
        await self.write(("INSERT OR REPLACE INTO facts VALUES (?, ?)", (key, value)))
