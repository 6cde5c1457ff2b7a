import asyncio
import socket
from types import SimpleNamespace

from bot.cli.restarts import FREE_STARTS
from tests.cli.running import canasta, sql
from tests.loopback.process import Served, buttons, until
from tests.loopback.server import CHANNEL, DM_OFFSET, TOKEN, refuse


async def test_serve_registers_prints_the_invite_and_stops_cleanly_on_sigterm(server, served):
    await served.start()
    served.process.terminate()
    assert await asyncio.wait_for(served.process.wait(), 10) == 0
    assert {"canasta", "draw", "discard"} <= {command["name"] for command in server.commands}
    assert "client_id=1000" in served.output
    assert "permissions=274878024704" in served.output
    assert "Traceback" not in served.output
    assert TOKEN not in served.output
    assert not (served.folder / "data/restarts").exists()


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


async def exit_code(served, *arguments, **options):
    return await asyncio.wait_for((await served.launch(*arguments, **options)).wait(), 30)


async def offline_code(served, *arguments):
    """Of a command that is given no token."""
    return (await asyncio.to_thread(canasta, served.folder, *arguments)).returncode


async def stops_cleanly(served):
    served.process.terminate()
    return await asyncio.wait_for(served.process.wait(), 10) == 0 and "Traceback" not in served.output


async def test_a_serving_copy_can_be_examined_and_backed_up_but_not_doubled(server, served):
    await served.start()
    await until((served.folder / "data/heartbeat").exists)
    assert await exit_code(served, "serve") == 1
    assert "already running" in served.output
    assert await exit_code(served, "doctor") == 0
    assert [await offline_code(served, *each) for each in (["health"], ["backup", "copy.db"], ["play"])] == [
        0
    ] * 3
    assert server.logins == 1
    assert TOKEN not in served.output


async def test_the_doctor_tells_a_malformed_token_from_a_refused_one_and_from_an_outage(server, served):
    async def down(request, handler):
        return refuse(503)

    server.interference = down
    for token, said in (("client-secret", "three parts"), ("an.old.token", "refused"), (TOKEN, "HTTP 503")):
        assert await exit_code(served, "doctor", token=token) == 1
        assert said in served.output
        assert token not in served.output


async def test_a_start_in_an_outage_waits_it_out_and_a_fatal_close_ends_it(server, served):
    troubles = {"/api/v10/gateway/bot"}

    async def once_down(request, handler):
        if request.path in troubles:
            troubles.remove(request.path)
            return refuse(503)
        return await handler(request)

    server.interference = once_down
    await served.start()
    assert "trying again in 1 s" in served.output
    await server.socket.close(code=4004)
    assert await asyncio.wait_for(served.process.wait(), 10) == 1
    assert "Reset Token" in served.output
    assert "Traceback" not in served.output
    assert server.logins == 1


async def test_with_no_network_it_backs_off_until_sigterm(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        served = Served(SimpleNamespace(port=deaf.getsockname()[1]), tmp_path)
        served.process = await served.launch("serve")
        try:
            await until(lambda: "trying again in 2 s" in served.output)
            assert await stops_cleanly(served)
        finally:
            await served.kill()


async def test_a_restart_loop_waits_before_logging_in_unless_that_is_turned_off(server, served):
    (served.folder / "data").mkdir()
    (served.folder / "data/restarts").write_bytes(bytes(FREE_STARTS + 5))
    served.process = await served.launch("serve")
    await until(lambda: "before logging in" in served.output)
    assert await stops_cleanly(served)
    assert server.requests == []
    (served.folder / ".env").write_text("CANASTA_RESTART_BACKOFF=off")
    await served.start()


async def test_serve_leaves_another_programs_database_alone(server, served):
    path = served.folder / "data/canasta.db"
    path.parent.mkdir()
    sql(path, "CREATE TABLE recipes (name)")
    before = path.read_bytes()
    assert await exit_code(served, "serve") == 1
    assert "Move it away" in served.output
    assert (path.read_bytes(), server.requests) == (before, [])


async def test_sigterm_stops_it_in_the_middle_of_a_reconnection(server, served):
    await served.start()
    dialled = asyncio.Event()

    async def hang(reader, writer):
        dialled.set()
        await reader.read()
        writer.close()

    async with await asyncio.start_server(hang, "127.0.0.1", 0) as silent:
        server.port = silent.sockets[0].getsockname()[1]
        await server._ready()  # which now names the silent server as the place to resume
        await server.socket.send_json({"op": 7, "d": None})
        await asyncio.wait_for(dialled.wait(), 10)
        assert await stops_cleanly(served)
