"""The pump and the clock as they run, when something is slow or stuck."""

import asyncio
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from math import inf

import pytest

from bot.clock import Clock
from bot.computer import choose
from bot.computer.worker import NoAnswer
from bot.manager import pump
from bot.manager.club import daily
from bot.manager.computers import play_until_a_person
from bot.manager.pump import Pump
from bot.manager.table_lookup import Asker
from bot.storage.database import StorageFailed
from bot.tables.concerns.result import Result
from bot.tables.header import Seat
from bot.tables.table import Change
from tests.cli.running import PATIENCE_SECONDS
from tests.loopback.process import until
from tests.positions import position
from tests.tabletop import FakeTime, set_position, started


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    monkeypatch.setattr(pump, "_POLL_SECONDS", 0.01)


@pytest.fixture
def uptime(monkeypatch):
    monkeypatch.setattr(pump, "monotonic", uptime := FakeTime())
    return uptime


@asynccontextmanager
async def running(loop):
    task = asyncio.create_task(loop)
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


async def never(*_):
    await asyncio.Event().wait()


async def computer_to_move(manager, level, **fields):
    table_id = await started(manager, players=2, people=1, level=level)
    await set_position(manager, table_id, position("KS 4C 9D", players=2), [None, 1])
    await manager.update(table_id, lambda table, _: Change(replace(table, result=Result(**fields))))
    return await manager.games.load(table_id)


async def moved(manager, table):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while (await manager.games.load(table.id)).tally.moves == table.tally.moves:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return True


async def test_tables_that_do_not_need_the_worker_never_wait_for_it(manager, time, monkeypatch):
    monkeypatch.setattr("bot.manager.computers.workers_move", lambda view, level, background: never())
    monkeypatch.setattr(daily, "workers_move", never)
    for guild_id in range(10):
        await daily.play(manager, guild_id, Asker(0), Seat(100 + guild_id, "Ann"), "")
        await computer_to_move(manager, "expert")
    time.now += 1
    tables = [await computer_to_move(manager, "easy", playing_out=each) for each in (False, True)]
    async with running(Clock(manager).run(lambda: True)):
        assert all([await moved(manager, table) for table in tables])


@pytest.mark.parametrize("level", ["hard", "expert"])
async def test_the_network_never_runs_on_the_event_loop(manager, level, monkeypatch):
    monkeypatch.delattr("bot.computer.expert.play")  # in this process alone
    table = await computer_to_move(manager, level)
    await play_until_a_person(manager, table.id)
    assert (await manager.games.load(table.id)).tally.moves > table.tally.moves


async def test_games_being_played_out_do_not_hold_up_a_live_players_computers(manager, time, monkeypatch):
    async def workers_move(view, level, background):
        return await never() if background else choose(view, "easy")

    monkeypatch.setattr("bot.manager.computers.workers_move", workers_move)
    for _ in range(20):
        await computer_to_move(manager, "expert", playing_out=True)
    time.now += 1
    live = await computer_to_move(manager, "expert")
    async with running(Clock(manager).run(lambda: True)):
        assert await moved(manager, live)


class Jobs:
    """Keys and when each is due. One is done once `go` is set."""

    def __init__(self, due_at):
        self.due_at, self.looks, self.begun, self.go = due_at, 0, [], asyncio.Event()

    async def due(self, now, most):
        self.looks += 1
        return [key for key, due_at in self.due_at.items() if due_at <= now][:most]

    async def work(self, key, now):
        self.begun.append(key)
        await self.go.wait()
        if self.due_at.get(key, inf) <= now:
            del self.due_at[key]

    async def looked_again(self):
        looks = self.looks
        await until(lambda: self.looks > looks + 1)


async def test_what_was_due_is_still_done_when_the_hosts_clock_steps_back(time):
    jobs = Jobs({1: time.now, 2: time.now, "soon": time.now + 5, "later": time.now + 600})
    async with running(Pump(jobs.due, jobs.work, 1).run(time, asyncio.Event())):
        await until(lambda: jobs.begun)
        time.now -= 3600
        jobs.due_at["new"] = time.now
        await jobs.looked_again()
        jobs.go.set()
        await until(lambda: list(jobs.due_at) == ["later"])
        await jobs.looked_again()
    assert set(jobs.begun) == {1, 2, "soon", "new"}


async def test_work_that_hangs_is_trouble_but_slow_work_and_a_long_queue_are_not(time, uptime):
    async def lane_of(key):
        return "lane"

    async def work(key, now):
        await turns.acquire()
        del jobs.due_at[key]

    jobs, turns = Jobs(dict.fromkeys(range(12), 0)), asyncio.Semaphore(0)
    watched = Pump(jobs.due, work, 12, lane_of)
    async with running(watched.run(time, asyncio.Event())):
        for seconds, trouble in ((0, None), (200, None), (200, None), (301, "hung"), (1000, None)):
            uptime.now += seconds
            await jobs.looked_again()
            assert watched.trouble(300) == trouble
            for _ in range(4 if seconds else 0):
                turns.release()
            await jobs.looked_again()


async def test_a_loop_that_stops_turning_is_trouble(time, uptime):
    watched = Pump(never, never, 1)
    async with running(watched.run(time, asyncio.Event())):
        await asyncio.sleep(0)
        assert watched.trouble(300) is None
        uptime.now += 61
        assert watched.trouble(300) == "stopped"


@pytest.mark.parametrize("error", [StorageFailed, RuntimeError])
async def test_a_clock_that_cannot_look_for_work_is_in_trouble_until_it_can(
    error, manager, uptime, monkeypatch
):
    async def fail(*_, **__):
        uptime.now += 61
        raise error

    monkeypatch.setattr("bot.clock._STORAGE_RETRY_SECONDS", 0)
    monkeypatch.setattr(manager.database, "write", fail)
    clock = Clock(manager)
    async with running(clock.run(lambda: True)):
        await until(lambda: clock.pump.trouble(300) == "cannot-look")
        monkeypatch.delattr(manager.database, "write")
        await until(lambda: clock.pump.trouble(300) is None)


@pytest.mark.parametrize("error", [NoAnswer, RuntimeError])
async def test_a_table_whose_computer_keeps_failing_is_trouble_until_it_moves(
    error, manager, time, uptime, monkeypatch
):
    async def workers_move(view, level, background):
        if failing:
            raise error
        return choose(view, "easy")

    async def try_again():
        time.now += 61
        uptime.now += 61
        await until(lambda: clock.pump.trouble(300) not in ("stopped", "cannot-look"))
        while table.id in await manager.games.due(time.now, 1) or clock.pump._taken:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return clock.pump.trouble(300)

    monkeypatch.setattr("bot.manager.computers.workers_move", workers_move)
    table, clock, failing = await computer_to_move(manager, "expert"), Clock(manager), True
    async with running(clock.run(lambda: True)):
        assert [await try_again(), await try_again()] == [None, "failing"]
        failing = False
        assert await try_again() is None


async def test_work_that_keeps_raising_is_trouble_until_it_is_no_longer_wanted(time, uptime, monkeypatch):
    async def work(key, now):
        uptime.now += 20
        raise RuntimeError

    monkeypatch.setattr(pump, "REST_SECONDS", 0)
    jobs = Jobs({1: 0})
    watched = Pump(jobs.due, work, 1)
    async with running(watched.run(time, asyncio.Event())):
        await until(lambda: watched.trouble(300) == "failing")
        jobs.due_at.clear()
        await jobs.looked_again()
        uptime.now += 300
        await jobs.looked_again()
        assert watched.trouble(300) is None
