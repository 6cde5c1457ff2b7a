import asyncio
import os
import subprocess
import sys
import time
from unittest.mock import Mock

import pytest

from bot.cli import health
from bot.cli.folder import sole_use
from bot.cli.restarts import FREE_STARTS, Restarts
from tests.cli.running import PATIENCE_SECONDS
from tests.loopback.process import until


def test_health_wants_a_fresh_heartbeat_from_a_process_that_still_runs(live, run):
    heartbeat = live.with_name("heartbeat")
    with sole_use(live.parent):
        assert run("health")[0] == 1
        heartbeat.touch()
        assert run("health")[0] == 0
        os.utime(heartbeat, (0, time.time() - 61))
        assert run("health")[0] == 1
    heartbeat.touch()
    assert run("health")[0] == 1


def test_health_does_not_import_discord(home):
    code = "import sys, bot.cli; bot.cli.main(['health']); sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_a_day_of_crashing_at_once_spends_few_of_the_thousand_logins(tmp_path):
    restarts, now, waits = Restarts(tmp_path), 10**9, []
    while sum(waits) < 86400:
        waits.append(restarts.wait(now))
        now += waits[-1]
        restarts.count(now)
        os.utime(tmp_path / "restarts", (now, now))
    assert waits[: FREE_STARTS + 2] == [0] * FREE_STARTS + [5, 10]
    assert len(waits) < 120
    restarts.count(now + 3600)
    assert (tmp_path / "restarts").stat().st_size == 1


async def test_a_failed_start_is_remembered_and_a_clean_stop_or_a_long_run_forgives(tmp_path, monkeypatch):
    async def start(error, seconds=0):
        with pytest.raises(error):
            async with Restarts(tmp_path).paced():
                await asyncio.sleep(seconds)
                raise error
        return (tmp_path / "restarts").exists()

    assert await start(RuntimeError)
    assert not await start(asyncio.CancelledError)
    monkeypatch.setattr("bot.cli.restarts._STEADY_SECONDS", 0)
    assert not await start(RuntimeError, 0.01)


@pytest.mark.parametrize(
    ("part", "fault", "ending"),
    [
        ("clock", "hung", "has hung."),
        ("courier", "hung", "has hung."),
        ("clock", "failing", "The log names it."),
        ("process", True, "slows it down."),
    ],
)
async def test_health_the_log_and_the_host_hear_what_is_stuck_until_it_recovers(
    part, fault, ending, live, run, monkeypatch, caplog
):
    parts = {name: Mock(**{"trouble.return_value": None}) for name in ("clock", "courier", "process")}
    heartbeat, trouble, reports = live.with_name("heartbeat"), parts[part].trouble, []
    monkeypatch.setattr(health, "_BEAT_SECONDS", 0.01)
    monkeypatch.setattr(health, "worker_is_down", parts.pop("process").trouble)
    trouble.return_value = fault
    with sole_use(live.parent):
        beating = asyncio.create_task(health.beat(live.parent, lambda: True, **parts, report=reports.append))
        await until(lambda: trouble.call_count > 2)
        (logged,) = caplog.messages
        assert logged.startswith(f"Not healthy: the {part}") and logged.endswith(ending)
        code, said = run("health")
        assert (code, logged in said, reports[-1]) == (1, True, logged)
        trouble.return_value = None
        await until(lambda: not heartbeat.read_text())
        assert (run("health")[0], reports[-1]) == (0, "")
        beating.cancel()


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_sigterm_ends_the_process_and_a_stopped_child_though_the_event_loop_is_stuck():
    code = """
import asyncio, multiprocessing, os, signal, time
from bot.cli import serve

async def main():
    serve._GRACE_SECONDS = 0.01
    serve.stop_on_signals(asyncio.current_task().cancel)
    (child := multiprocessing.get_context("spawn").Process(target=time.sleep, args=(1000,))).start()
    os.kill(child.pid, signal.SIGSTOP)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(1000)

asyncio.run(main())
"""
    # The child holds the output open, so this also waits for it.
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=PATIENCE_SECONDS)
    assert ended.returncode == 1
    assert b"by force" in ended.stderr
