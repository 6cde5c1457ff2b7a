"""A database that cannot be written. The process is new, so its journal has not yet wrapped round."""

import asyncio
import resource
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest
import pytest_asyncio

from tests.loopback.faults import Faults
from tests.loopback.match import Match
from tests.loopback.process import Served, until
from tests.loopback.server import DM_OFFSET

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def served(tmp_path_factory):
    async with Served.open(tmp_path_factory.mktemp("storage"), LOOPBACK_SHORT_WAITS="1") as served:
        yield served


@contextmanager
def full_disk(served):
    before = resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE)
    # The database's journal is past this size already, and the log, which the test reads, is not.
    resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, (len(served.output) + 8192, before[1]))
    try:
        yield
    finally:
        resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def locked_database(served):
    with closing(sqlite3.connect(served.database, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


linux = pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")


@pytest.mark.parametrize("trouble", [pytest.param(full_disk, marks=linux), locked_database])
async def test_a_database_that_cannot_be_written_refuses_moves_and_repeats_no_send(served, trouble):
    match, release = await Match(served).start(), asyncio.Event()

    async def hold(request, handler):
        response = await handler(request)
        await release.wait()
        return response

    call = Faults(served.server).add(match.waiter + DM_OFFSET, hold, method="POST")
    await match.turn()
    await until(lambda: match.calls(match.actor))
    with trouble(served):
        release.set()
        answer = await match.ask(match.actor, "draw")
        await until(lambda: f"Game {match.id}: work waits" in served.output)
    assert "not made" in answer["content"]
    await match.check()
    assert len(call.hits) == 1
    await match.turn()
    await match.check()
