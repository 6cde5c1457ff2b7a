import asyncio
import sqlite3
import threading
from dataclasses import replace

import pytest

from bot.engine.errors import Refusal
from bot.manager import GameManager, Tap, playing
from bot.storage.database import Conflict
from bot.tables.concerns.setup import Setup
from bot.tables.table import Change
from bot.tables.turn.commands import Command
from tests.positions import position
from tests.tabletop import seeded_manager, set_position, started


def fact(key):
    return "INSERT INTO facts VALUES (?, 'set')", (key,)


async def test_a_table_is_loaded_as_the_database_has_it_whoever_changed_it(manager):
    table_id, other = await started(manager), GameManager(manager.database)
    await other.update(table_id, lambda table, _: Change(replace(table, setup=Setup(name="Changed"))))
    assert (await manager.games.load(table_id)).setup.name == "Changed"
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


async def test_a_pick_leaves_the_snapshot_alone_and_outlives_a_restart(manager, time):
    table_id = await started(manager)
    await set_position(manager, table_id, position("KS KH 9C 4C", drawn=True), [1, 2, 3, 4])
    snapshot = await manager.database.read("SELECT snapshot FROM games")
    for rank in ("13", "13"):
        stamp = (await manager.games.load(table_id)).deals[0].stamp
        await playing.command(manager, table_id, 1, Command("rank", rank), Tap(500, stamp))
    assert await manager.database.read("SELECT snapshot FROM games") == snapshot
    restarted = seeded_manager(manager.database, time)
    assert await restarted.games.load(table_id) == await manager.games.load(table_id)
    assert " ".join((await restarted.sight(table_id, 1)).turn.draft.picked) == "KS KH"
    await playing.command(restarted, table_id, 1, Command("discard", "4C"))
    assert (await manager.games.load(table_id)).deals[0].draft.empty
    assert (await manager.sight(table_id, 2)).events[-1].card == "4C"


async def test_a_draft_is_committed_by_the_one_writer_which_then_waits_for_the_disk_again(manager):
    database, statements = manager.database, []
    database._writer.set_trace_callback(statements.append)
    await database.write_unsynced(fact("a"))
    with pytest.raises(Conflict):
        await database.write_unsynced(("DELETE FROM facts WHERE key = 'absent'", ()))
    assert any(each.startswith("INSERT") for each in statements)
    for name, value in (("synchronous", 2), ("wal_autocheckpoint", 1000), ("busy_timeout", 1000)):
        assert database._writer.execute(f"PRAGMA {name}").fetchall() == [(value,)]


async def test_a_draft_waits_for_a_checkpoint_and_the_event_loop_does_not(manager, monkeypatch):
    database, begun, done = manager.database, threading.Event(), threading.Event()
    monkeypatch.setattr("bot.storage.database._truncate_log", lambda _: begun.set() or done.wait())
    checkpoint = asyncio.create_task(database.empty_log())
    await asyncio.to_thread(begun.wait)
    draft = asyncio.create_task(database.write_unsynced(fact("a")))
    await asyncio.sleep(0)
    during = await database.fact("a")
    done.set()
    await asyncio.gather(checkpoint, draft)
    assert (during, await database.fact("a")) == (None, "set")
