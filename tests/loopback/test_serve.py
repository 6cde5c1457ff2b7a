import asyncio

from tests.loopback.process import buttons, until
from tests.loopback.server import CHANNEL, DM_OFFSET, TOKEN


async def test_serve_registers_prints_the_invite_and_stops_cleanly_on_sigterm(server, served):
    await served.start()
    served.process.terminate()
    assert await asyncio.wait_for(served.process.wait(), 10) == 0
    assert {"canasta", "draw", "discard"} <= {command["name"] for command in server.commands}
    assert "client_id=1000" in served.output
    assert "permissions=274878024704" in served.output
    assert "Traceback" not in served.output
    assert TOKEN not in served.output


async def test_a_wrong_token_gets_the_steps_to_fix_it(server, served):
    process = await served.launch("serve", token="wrong")
    assert await process.wait() == 1
    assert "Reset Token" in served.output
    assert "Traceback" not in served.output
    assert len(server.requests) == 1


async def test_a_lobby_and_its_button_outlive_kill_9(server, served):
    await served.start()
    await (await server.command(1, "canasta new", players=2)).answer
    (lobby,) = await until(lambda: server.visible(CHANNEL))
    await served.kill()
    await served.start()
    await (await server.tap(2, lobby, buttons(lobby)["Join"])).answer
    hands = await until(lambda: all(both := [server.visible(n + DM_OFFSET) for n in (1, 2)]) and both)
    assert sorted(dm["content"].startswith("Your turn") for (dm,) in hands) == [False, True]
    await until(lambda: "turn" in lobby["content"])
    assert server.visible(CHANNEL) == [lobby]
