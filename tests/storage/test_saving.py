import asyncio
import sqlite3
from dataclasses import replace

import pytest

from bot.engine.errors import Refusal
from bot.manager import GameManager
from bot.storage.database import Conflict
from bot.tables.table import Change
from tests.tabletop import started


def fact(key):
    return "INSERT INTO facts VALUES (?, 'set')", (key,)


async def test_a_table_is_loaded_as_the_database_has_it_whoever_changed_it(manager):
    table_id, other = await started(manager), GameManager(manager.database)
    await other.update(table_id, lambda table, _: Change(replace(table, name="Changed")))
    assert (await manager.games.load(table_id)).name == "Changed"
    await manager.update(table_id, lambda table, _: Change(table))
    await other.games.delete(table_id)
    with pytest.raises(Refusal):
        await manager.games.load(table_id)


async def test_a_transaction_that_fails_leaves_nothing(manager):
    database = manager.database
    with pytest.raises(sqlite3.IntegrityError):
        await database.write(fact("a"), fact("a"))
    with pytest.raises(Conflict):
        await database.write(("DELETE FROM facts WHERE key = 'a'", ()), fact("a"), guarded=True)
    await database.write(fact("b"), fact("c"))
    assert [await database.fact(key) for key in "abc"] == [None, "set", "set"]


async def test_a_transaction_is_whole_though_its_caller_is_cancelled(manager):
    database = manager.database
    writing = asyncio.create_task(database.write(fact("a"), fact("b")))
    await asyncio.sleep(0)
    writing.cancel()
    await database.write(fact("c"))
    assert [await database.fact(key) for key in "abc"] == ["set"] * 3
