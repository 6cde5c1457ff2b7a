"""One process suffers Discord's faults: those of single games, side by side, and then the gateway's."""

import asyncio

import pytest
import pytest_asyncio

from tests.loopback.faults import Faults
from tests.loopback.match import Match
from tests.loopback.process import Served, until
from tests.loopback.scenarios import SCENARIOS
from tests.loopback.server import DM_OFFSET

pytestmark = pytest.mark.asyncio(loop_scope="module")
module_fixture = pytest_asyncio.fixture(scope="module", loop_scope="module")


@module_fixture
async def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    async with Served.open(folder, LOOPBACK_SHORT_WAITS="1", LOOPBACK_SHARED_DATABASE="1") as served:
        yield served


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

    items = [each for each in request.session.items if each.originalname == "test_that"]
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
