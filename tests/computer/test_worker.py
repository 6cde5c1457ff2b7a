import asyncio
import os
import signal
import subprocess
import sys
import threading

import pytest

from bot.computer import expert, worker
from bot.computer.review.judging import review
from bot.computer.worker import NoAnswer, experts_advice, experts_review, workers_move
from bot.engine.moves import Draw
from tests.cli.running import PATIENCE_SECONDS
from tests.loopback.process import until
from tests.positions import position

VIEW = position("KS KH 9C 7D 4C", drawn=True).view(0)
needs_sigstop = pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs SIGSTOP")


async def running_process():
    await workers_move(VIEW, "expert")
    return worker._worker()._process._process


@needs_sigstop
@pytest.mark.parametrize("padding", [0, 10**7], ids=["receiving", "sending"])
async def test_a_stopped_worker_is_logged_killed_and_replaced_and_the_move_is_the_same(
    padding, monkeypatch, caplog
):
    stopped = await running_process()
    os.kill(stopped.pid, signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(worker, "_TRY_SECONDS", (0.05, PATIENCE_SECONDS))
        assert await worker._worker().call(worker._Job("builtins", "len", bytes(padding)), False) == padding
    assert "has not answered" in caplog.text
    assert stopped.exitcode == -signal.SIGKILL
    assert await workers_move(VIEW, "expert") == expert.choose(VIEW)


async def test_a_dead_worker_is_replaced_and_a_thread_serves_if_none_can_start(monkeypatch):
    (await running_process()).kill()
    with monkeypatch.context() as patch:
        patch.setattr(worker.multiprocessing, "Pipe", lambda: os.close(-1))
        assert await workers_move(VIEW, "expert") == expert.choose(VIEW)
    assert await experts_advice(VIEW) == expert.advise(VIEW)
    assert worker._worker()._process


@needs_sigstop
async def test_if_every_new_worker_is_stopped_a_thread_makes_the_same_moves_until_one_answers(monkeypatch):
    stopped = []

    class Stopped(worker._Process):
        def __init__(self):
            super().__init__()
            os.kill(self._process.pid, signal.SIGSTOP)
            stopped.append(self._process)

    (await running_process()).kill()
    with monkeypatch.context() as patch:
        patch.setattr(worker, "_Process", Stopped)
        patch.setattr(worker, "_START_SECONDS", 0.05)
        moves = await asyncio.gather(*(workers_move(VIEW, "expert") for _ in range(10)))
    assert moves == [expert.choose(VIEW)] * 10
    assert ([each.exitcode for each in stopped], worker.worker_is_down()) == ([-signal.SIGKILL], True)
    monkeypatch.setattr(worker, "_REST_SECONDS", 0.01)
    await workers_move(VIEW, "expert")  # the last job, after which the bot is idle
    worker._worker()._resting_until = 0
    await until(lambda: not worker.worker_is_down())


async def test_a_job_that_hangs_or_fails_spoils_no_other(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(NoAnswer):
        patch.setattr(worker, "_TRY_SECONDS", (0.05, 0.05))
        await worker._worker().call(worker._Job("time", "sleep", 1000), False)
    process = await running_process()
    with pytest.raises(ValueError, match="invalid literal"):
        await worker._worker().call(worker._Job("builtins", "int", "x"), False)
    assert await running_process() is process


@pytest.fixture
async def held(monkeypatch):
    """The names of the jobs that reach a process, which answers none until `go` is set."""

    class Held:
        def __init__(self):
            self.names, self.begun, self.go = [], threading.Event(), threading.Event()

        def run(self, job, seconds):
            self.begun.set()
            self.go.wait()
            self.names.append(job.name)

    process = Held()
    await running_process()
    monkeypatch.setattr(worker._worker(), "_process", process)
    first = asyncio.create_task(workers_move(VIEW, "expert"))
    await asyncio.to_thread(process.begun.wait)
    yield process
    process.go.set()
    await first


async def test_a_hint_and_a_live_move_go_ahead_of_a_long_queue(held):
    queue = [experts_review(((VIEW, Draw()),)) for _ in range(500)]
    answers = asyncio.gather(*queue, experts_advice(VIEW), workers_move(VIEW, "expert"))
    await asyncio.sleep(0)
    held.go.set()
    await answers
    assert held.names == ["choose", "advise", "choose", *["advance"] * 500]


async def test_a_review_is_many_jobs_and_a_move_in_the_background_comes_between_them(monkeypatch):
    names, run = [], worker._Process.run
    monkeypatch.setattr(worker._Process, "run", lambda *given: names.append(given[1].name) or run(*given))
    decisions = ((VIEW, expert.choose(VIEW)),) * 20
    remarks, _ = await asyncio.gather(
        experts_review(decisions), workers_move(VIEW, "expert", background=True)
    )
    assert remarks == review(decisions)
    assert names[:3] == ["advance", "choose", "advance"]


async def test_a_wait_in_the_queue_runs_out_without_killing_the_worker(held, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(NoAnswer):
        patch.setattr(worker, "_WAIT_SECONDS", 0.01)
        await experts_advice(VIEW)
    held.go.set()
    await experts_review(())
    assert held.names == ["choose", "advance"]
    assert worker._worker()._process is held


@needs_sigstop
def test_a_stopped_worker_does_not_keep_python_from_exiting():
    code = """
import asyncio, multiprocessing, os, signal
from bot.computer.worker import workers_move
from tests.positions import position

async def main():
    await workers_move(position("KS KH 9C 7D 4C", drawn=True).view(0), "expert")
    for child in multiprocessing.active_children():
        os.kill(child.pid, signal.SIGSTOP)
        print("stopped")

asyncio.run(main())
"""
    # The child holds the output open, so this also waits for it.
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=PATIENCE_SECONDS)
    assert (ended.returncode, ended.stdout.split()) == (0, [b"stopped"])
