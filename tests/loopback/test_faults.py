"""One process suffers every fault: first those of single games, side by side, then those of the whole bot."""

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
from tests.loopback.scenarios import SCENARIOS
from tests.loopback.server import DM_OFFSET, Loopback

pytestmark = pytest.mark.asyncio(loop_scope="module")
module_fixture = pytest_asyncio.fixture(scope="module", loop_scope="module")


@module_fixture
async def served(tmp_path_factory):
    async with Loopback.open() as server:
        served = Served(server, tmp_path_factory.mktemp("faults"), LOOPBACK_REQUEST_SECONDS="4")
        try:
            await served.start()
            yield served
        finally:
            await served.kill()
        assert "Traceback" not in served.output


@module_fixture
async def faults(served):
    return Faults(served.server)


@module_fixture
async def outcomes(request, served, faults):
    """By name, for the scenarios that were selected: None, or what went wrong."""
    dealing = asyncio.Semaphore(2)

    async def run(function, case):
        async with dealing:
            match = await Match(served).start()
        await function(match, faults, *case)

    items = [each for each in request.session.items if "outcomes" in each.fixturenames]
    names = [each.callspec.params["name"] for each in items]
    results = await asyncio.gather(*(run(*SCENARIOS[name]) for name in names), return_exceptions=True)
    return dict(zip(names, results, strict=True))


@pytest.mark.parametrize("name", SCENARIOS)
async def test_that(outcomes, name):
    if outcomes[name]:
        raise outcomes[name]


async def test_a_dropped_gateway_is_resumed_and_what_waited_goes_out_at_once(served, faults):
    server, match = served.server, await Match(served).start()
    outage = faults.refuse(match.waiter + DM_OFFSET, 503)
    await match.turn()
    # As after a long outage, with the next try far off.
    sql = "UPDATE deliveries SET due_at = 4e9 WHERE game_id = ? AND failures > 0 RETURNING 1"
    await until(lambda: match.sql(sql, match.id))
    outage.end()
    dropped = server.socket
    await dropped.close(code=4000)
    await until(lambda: server.socket is not dropped)
    await match.check()
    await match.turn()
    await match.check()
    assert server.logins == 1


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
async def test_a_database_that_cannot_be_written_refuses_moves_and_repeats_no_send(served, faults, trouble):
    match, release = await Match(served).start(), asyncio.Event()

    async def hold(request, handler):
        response = await handler(request)
        await release.wait()
        return response

    call = faults.add(match.waiter + DM_OFFSET, hold, method="POST")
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
