import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import discord
import pytest

from bot.engine.errors import Refusal
from bot.manager import coaching, locks, people
from bot.manager.locks import Busy, TimedLock
from cogs.interactions import context
from cogs.interactions.admission import BURST, Admission, Throttle
from tests.club import text_of
from tests.loopback.process import until
from tests.positions import position


class Caller:
    """Someone who types a command in a DM, and what they are then told."""

    def __init__(self, user_id):
        self.told, self._acknowledged = [], False
        self.interaction = Mock(
            user=SimpleNamespace(id=user_id, display_name="Ann"),
            locale=discord.Locale.american_english,
            message=None,
            guild_id=None,
            client=SimpleNamespace(),
            response=Mock(defer=self._hear, send_message=self._hear, is_done=lambda: self._acknowledged),
            edit_original_response=self._hear,
            followup=Mock(send=self._hear),
        )

    async def _hear(self, content=None, **_):
        self._acknowledged = True
        self.told += [content] if content else []

    async def ask(self, admission, work=None):
        async with admission.admit(self.interaction) as ctx:
            await (work or AsyncMock())()
            await ctx.say("health-good")
        return self.told


async def test_visits_that_wait_for_anything_hold_up_nobody_else(manager):
    admission, go = Admission(manager), asyncio.Event()
    waiting = asyncio.gather(*(Caller(number).ask(admission, go.wait) for number in range(1, 13)))
    bystander = Caller(99)
    await asyncio.sleep(0)
    asking = asyncio.create_task(bystander.ask(admission))
    await until(asking.done)
    assert bystander.told[0].startswith("Healthy")
    go.set()
    assert await waiting == [bystander.told] * 12


async def test_someone_whose_wait_for_a_lock_or_a_slot_runs_out_is_told_that_nothing_changed(
    manager, monkeypatch
):
    monkeypatch.setattr(locks, "WAIT_SECONDS", 0.01)
    monkeypatch.setattr(context, "_QUEUE_SECONDS", 0.01)
    admission = Admission(manager)
    async with (lock := TimedLock("club")):
        (told,) = await Caller(1).ask(admission, lock.__aenter__)
    assert "nothing changed" in told
    admission._slots = asyncio.Semaphore(0)
    turned_away, work = Caller(2), AsyncMock()
    await asyncio.wait([asyncio.create_task(turned_away.ask(admission, work))])
    assert (turned_away.told, work.called) == ([told], False)


async def test_a_command_or_a_tap_that_is_turned_away_is_answered_and_logs_no_error(club, monkeypatch):
    await club.start_at(position("KS 4C"))
    before = await club.table()
    monkeypatch.setattr("cogs.interactions.admission.BURST", 0)
    assert "too fast" in await club.ann.says("draw")
    assert "too fast" in text_of(await club.ann.tap("Draw"))
    assert await club.table() == before


async def test_work_that_is_overdue_is_said_to_be_in_doubt_and_its_answer_follows(manager, monkeypatch):
    monkeypatch.setattr(context, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(context, "_OVERDUE_SECONDS", 0.01)
    caller = Caller(1)
    notice, answer = await caller.ask(Admission(manager), lambda: until(lambda: caller.told))
    assert "cannot yet say whether it went through" in notice
    assert answer.startswith("Healthy")


async def test_a_new_name_that_must_wait_for_a_lock_does_not_stop_the_command(manager, monkeypatch):
    monkeypatch.setattr(people, "follow_name", follow := AsyncMock(side_effect=[Busy, None]))
    admission = Admission(manager)
    for _ in range(3):
        assert (await Caller(1).ask(admission))[0].startswith("Healthy")
    assert follow.await_count == 2


async def test_one_persons_reviews_take_turns_and_leave_room_for_anothers(monkeypatch):
    begun, go = [], asyncio.Event()

    async def slow(manager, table_id, user_id, number):
        begun.append(user_id)
        await go.wait()

    monkeypatch.setattr(coaching, "_review", slow)
    asked = asyncio.gather(*(coaching.review(None, 1, user_id, 1) for user_id in (1, 1, 1, 2)))
    await until(lambda: 2 in begun)
    go.set()
    await asked
    assert begun == [1, 2, 1, 1]


def test_the_throttle_neither_refuses_nor_stops_working_when_the_hosts_clock_steps_back():
    throttle = Throttle()
    throttle.admit(1, 10_000)
    for _ in range(BURST):
        throttle.admit(1, 6_400)
    with pytest.raises(Refusal, match="too-fast"):
        throttle.admit(1, 6_400)
