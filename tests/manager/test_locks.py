import asyncio

import pytest

from bot.manager import locks
from bot.manager.locks import Busy, TimedLock


async def test_a_wait_that_runs_out_is_refused_and_logged_and_the_lock_still_works(monkeypatch, caplog):
    monkeypatch.setattr(locks, "WAIT_SECONDS", 0.01)
    lock = TimedLock("seating")
    async with lock:
        with pytest.raises(Busy):
            async with lock:
                pytest.fail("two held the lock")
    assert "seating lock" in caplog.text
    async with lock:
        pass


async def test_holders_take_turns_in_order_and_an_error_frees_the_lock():
    lock, steps = TimedLock("seating"), []

    async def hold(number):
        async with lock:
            steps.append(number)
            await asyncio.sleep(0)
            steps.append(number)
            raise TimeoutError

    errors = await asyncio.gather(*map(hold, range(3)), return_exceptions=True)
    assert steps == [0, 0, 1, 1, 2, 2]
    assert {type(error) for error in errors} == {TimeoutError}
