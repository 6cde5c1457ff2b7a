from random import Random

import pytest

from tests.loopback.faults import Faults
from tests.loopback.killing import play_through_kills
from tests.loopback.match import Match
from tests.loopback.process import Served, until
from tests.loopback.server import DM_OFFSET, refuse


@pytest.fixture
async def served(server, tmp_path):
    served = Served(server, tmp_path, CANASTA_RESTART_BACKOFF="off")
    yield served
    await served.kill()


async def test_kills_at_random_moments_lose_no_move_and_no_call(served):
    assert await play_through_kills(served, 2, Random(2))


@pytest.mark.parametrize("sent", [False, True], ids=["between commit and send", "between send and record"])
async def test_a_kill_during_a_call_ends_in_one_call(server, served, sent):
    async def kill(request, handler):
        if sent:
            await handler(request)
        await served.kill()
        return refuse(503)

    await served.start()
    match = await Match(served).start()
    Faults(server).add(match.waiter + DM_OFFSET, kill, method="POST", times=1)
    await match.turn()
    await until(lambda: served.process.returncode is not None)
    assert len(match.made) == 2
    assert len(match.calls(match.actor)) == sent
    await served.start()
    await match.check()
