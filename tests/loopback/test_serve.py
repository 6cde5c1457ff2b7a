import asyncio
import os
import shutil
import signal
import socket
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.cli.restarts import FREE_STARTS
from tests.cli.running import canasta, sql
from tests.loopback.faults import QUOTED, Faults
from tests.loopback.process import Served, buttons, exit_code, until
from tests.loopback.server import CHANNEL, DM_OFFSET, TOKEN, refuse


async def test_serve_registers_prints_the_invite_and_stops_cleanly_on_sigterm(server, served):
    await served.start()
    served.process.terminate()
    assert await exit_code(served.process) == 0
    assert {"canasta", "draw", "discard"} <= {command["name"] for command in server.commands}
    assert "client_id=1000" in served.output
    assert f"WARNING bot.cli.serve: MADE A NEW, EMPTY DATABASE: {served.database}." in served.output
    assert "permissions=274878024704" in served.output
    assert "Traceback" not in served.output
    assert TOKEN not in served.output
    assert not (served.folder / "data/restarts").exists()


async def test_a_wrong_token_gets_the_steps_to_fix_it(server, served):
    assert await run(served, "serve", token="wrong") == 1
    assert "Reset Token" in served.output
    assert "Traceback" not in served.output
    assert len(server.requests) == 1


async def test_a_lobby_and_its_button_outlive_kill_9(server, served):
    await served.start()
    await server.command(1, "canasta new", players=2)
    (lobby,) = await until(lambda: server.visible(CHANNEL))
    await served.kill()
    await served.start()
    assert served.output.count("NEW, EMPTY DATABASE") == served.output.count("Opened the database") == 1
    assert f"Opened the database {served.database}\n" in served.output
    await server.tap(2, lobby, buttons(lobby)["Join"])
    hands = await until(lambda: all(both := [server.visible(n + DM_OFFSET) for n in (1, 2)]) and both)
    assert sorted(dm["content"].startswith("Your turn") for (dm,) in hands) == [False, True]
    await until(lambda: "turn" in lobby["content"])
    assert server.visible(CHANNEL) == [lobby]


async def run(served, *arguments, **options):
    return await exit_code(await served.launch(*arguments, **options))


async def offline_code(served, *arguments):
    """Of a command that is given no token."""
    return (await asyncio.to_thread(canasta, served.folder, *arguments)).returncode


async def stops_cleanly(served):
    served.process.terminate()
    return await exit_code(served.process) == 0 and "Traceback" not in served.output


async def test_a_serving_copy_can_be_examined_and_backed_up_but_not_doubled(server, served):
    await served.start()
    await until((served.folder / "data/heartbeat").exists)
    assert await asyncio.gather(run(served, "serve"), run(served, "doctor")) == [1, 0]
    assert "already running" in served.output
    offline = (offline_code(served, *each) for each in (["health"], ["backup", "copy.db"], ["play"]))
    assert await asyncio.gather(*offline) == [0, 0, 0]
    assert server.logins == 1
    assert TOKEN not in served.output


async def test_the_doctor_tells_a_malformed_token_from_a_refused_one_and_from_an_outage(server, served):
    async def down(request, handler):
        return refuse(503)

    server.interference = down

    async def doctor(token, said):
        (folder := served.folder / said).mkdir()
        own = Served(server, folder)
        assert await run(own, "doctor", token=token) == 1
        assert said in own.output.replace(str(folder), "")
        assert token not in own.output

    await asyncio.gather(
        doctor("client-secret", "three parts"), doctor("an.old.token", "refused"), doctor(TOKEN, "HTTP 503")
    )


async def test_a_start_in_an_outage_waits_it_out_and_a_fatal_close_ends_it(server, served):
    troubles = {"/api/v10/gateway/bot"}

    async def once_down(request, handler):
        if request.path in troubles:
            troubles.remove(request.path)
            return refuse(503)
        return await handler(request)

    server.interference = once_down
    await served.start()
    assert "(GatewayNotFound: HTTP 503, code 0); trying again in 1 s" in served.output
    await server.reset_token()
    assert await exit_code(served.process) == 1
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
            assert "(ClientConnectorError: Connect call failed" in served.output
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
    assert await run(served, "serve") == 1
    assert "Move it away" in served.output
    assert (path.read_bytes(), server.requests) == (before, [])


async def test_a_lost_database_stops_every_start_until_the_host_begins_afresh(server, served):
    (second := served.folder / "usb").mkdir()
    (served.folder / ".env").write_text("CANASTA_BACKUP_FOLDER=usb")
    await served.start()
    (copy,) = await until(lambda: list(second.glob("canasta-daily-*")))
    assert await stops_cleanly(served)
    shutil.rmtree(served.database.parent)
    assert [await run(served, "serve"), await run(served)] == [1, 1]
    assert served.output.count(f"canasta restore {copy}\n") == 2
    assert (served.database.exists(), server.logins) == (False, 1)
    assert await offline_code(served, "begin-afresh") == 0
    await served.start()
    assert copy.exists()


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
        await until(dialled.is_set)
        assert await stops_cleanly(served)


async def test_sigterm_lets_commands_and_taps_under_way_finish(server, served):
    await served.start()
    await server.command(1, "canasta new", players=2)
    (lobby,) = await until(lambda: server.visible(CHANNEL))
    release = asyncio.Event()

    async def held(request, handler):
        await release.wait()
        return await handler(request)

    fault = Faults(server).add("/interactions/", held)
    asked = [await server.tap(2, lobby, buttons(lobby)["Join"]), await server.command(3, "canasta new")]
    await until(lambda: len(fault.hits) == len(asked))
    served.process.terminate()
    await until(lambda: "Finishing what was under way" in served.output)
    release.set()
    assert await exit_code(served.process) == 0
    assert all(each.answer.done() for each in asked)
    assert "ERROR" not in served.output
    assert "did not reach Discord" not in served.output


async def test_commands_that_discord_rejects_are_named_by_their_fields(server, served):
    errors = {"0": {"options": {"3": {"name": {"_errors": [{"code": "BAD_NAME", "message": QUOTED}]}}}}}
    Faults(server).refuse("/applications/", 400, 50035, errors)
    assert await run(served, "serve") == 1
    said = "not registered: HTTP 400, code 50035, at 0.options.3.name (BAD_NAME). They are 0 /canasta, 1 /"
    assert said in served.output
    assert QUOTED not in served.output
    assert "Traceback" not in served.output


@pytest.fixture
def self_signed(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    return context


async def test_a_certificate_failure_is_named_with_its_remedy_by_doctor_and_serve(tmp_path, self_signed):
    async with await asyncio.start_server(lambda *_: None, "127.0.0.1", 0, ssl=self_signed) as untrusted:
        port = untrusted.sockets[0].getsockname()[1]
        served = Served(SimpleNamespace(port=port), tmp_path, LOOPBACK_SCHEME="https")
        assert await run(served, "doctor") == 1
        assert "not checked (127.0.0.1: certificate not trusted: self" in served.output
        assert served.output.count("Install Certificates.command") == 1
        served.process = await served.launch("serve")
        try:
            await until(lambda: "trying again in 2 s" in served.output)
            assert await stops_cleanly(served)
        finally:
            await served.kill()
    assert "cannot be reached (127.0.0.1: certificate not trusted: self" in served.output
    assert served.output.count("Install Certificates.command") == 2


def workers_of(process):
    tasks = Path(f"/proc/{process.pid}/task")
    with suppress(OSError):  # a thread has just ended
        children = [pid for task in tasks.iterdir() for pid in (task / "children").read_text().split()]
        return [int(pid) for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


@pytest.mark.skipif(not Path("/proc/thread-self/children").exists(), reason="needs Linux")
async def test_with_the_worker_stopped_commands_are_answered_and_sigterm_ends_both(server, served):
    await served.start()
    await (await server.command(1, "daily")).answer  # its par needs the worker
    (worker,) = await until(lambda: workers_of(served.process))
    os.kill(worker, signal.SIGSTOP)
    assert await (await server.command(2, "canasta new", players=2)).answer
    assert await stops_cleanly(served)
    assert not await asyncio.to_thread(Path(f"/proc/{worker}").exists)
