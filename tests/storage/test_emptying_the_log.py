import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.manager import GameManager, people
from bot.storage import database as storage
from bot.storage.database import Database

ZED = 876543210987654321


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "_EMPTYING_RETRY_SECONDS", 0.001)
    monkeypatch.setattr(storage, "_BUSY_SECONDS", 600)  # so that a write behind a waiting checkpoint hangs
    return tmp_path / "canasta.db"


@contextmanager
def reader(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript("BEGIN; SELECT * FROM people")
        yield connection


def logged(path):
    return b"%d" % ZED in path.with_name("canasta.db-wal").read_bytes()


async def emptied(database):
    async with asyncio.timeout(60):
        await database._emptying


async def test_the_log_is_emptied_once_a_reader_leaves_and_writes_go_on_meanwhile(path):
    async with Database.open(path) as database:
        await people.remember(manager := GameManager(database), ZED, "sv-SE")
        with reader(path):
            await people.forget(manager, ZED)
            for number in range(5):
                await people.remember(manager, number, "sv-SE")
            assert logged(path)
        await emptied(database)
        assert not logged(path)
        assert database._writer.execute("PRAGMA busy_timeout").fetchall() == [(600_000,)]
    assert b"%d" % ZED not in path.read_bytes()


async def test_a_restart_does_not_end_the_trying(path):
    async with Database.open(path):
        pass
    with reader(path) as connection:
        async with Database.open(path) as database:
            await people.remember(manager := GameManager(database), ZED, "sv-SE")
            await people.forget(manager, ZED)
        async with Database.open(path) as database:
            assert logged(path)
            connection.execute("COMMIT")
            await emptied(database)
            assert not logged(path)


async def test_commits_and_checkpoints_reach_the_drive_itself(manager):
    for name, value in (("fullfsync", 1), ("checkpoint_fullfsync", 1), ("synchronous", 2)):
        assert manager.database._writer.execute(f"PRAGMA {name}").fetchall() == [(value,)]
