"""The DMs that tell the application's owner of a trouble."""

from types import SimpleNamespace
from typing import get_args
from unittest.mock import patch

import pytest

from bot.manager import StorageFailed
from bot.manager.alerts import Trouble
from bot.tables.timing.pace import DAY, HOUR, MINUTE
from cogs.client import CanastaBot


@pytest.fixture
async def owner(club, monkeypatch):
    """In simcord the bot owns itself, so this is also a change of owner."""
    await club.settle()
    monkeypatch.setattr(CanastaBot, "application", SimpleNamespace(team=None, owner=club.flo))
    await club.restart()
    await club.settle()
    return club.flo


async def report(club, caplog, trouble, cause=""):
    club.manager.outbox.alerts.report(trouble, cause)
    caplog.clear()
    await club.settle()


async def test_each_trouble_is_one_dm_through_days_and_restarts(club, owner, caplog):
    assert not owner.dms
    for _ in range(2):
        for trouble in get_args(Trouble):
            await report(club, caplog, trouble, "*no* room " * 500)
        await club.wait(DAY)
        await club.restart()
    assert len({each.content for each in owner.dms}) == len(owner.dms) == len(get_args(Trouble))
    assert all(part in owner.dms[0].content for part in ("canasta doctor", r"\*no\* room"))
    assert not owner.dms[0].flags.silent and not await club.stores(owner)


async def test_the_owner_is_told_once_in_their_language_though_nothing_can_be_written(club, owner, caplog):
    await owner.slash("canasta settings", language="sv")
    with patch.object(club.manager.database, "write", side_effect=StorageFailed):
        await report(club, caplog, "disk-full")
        await club.wait(DAY)
    (message,) = owner.dms
    assert "Disken är full" in message.content


@pytest.mark.parametrize(
    ("status", "code", "wait"), [(403, 50007, HOUR), (404, 10003, HOUR), (503, 0, MINUTE)]
)
async def test_a_dm_that_fails_is_logged_and_tried_later(club, owner, caplog, status, code, wait):
    path = f"/channels/{owner.member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=status, code=code)
    await report(club, caplog, "backup")
    assert "owner will be tried again" in caplog.text
    await club.wait(wait - 10)
    assert not owner.dms
    await club.wait(10)
    assert len(owner.dms) == 1


async def test_the_owner_hears_of_quarantine_in_a_channel_from_an_earlier_run(club, owner, caplog):
    club.env.inject_error("POST", "/users/@me/channels", status=403, code=20026, times=None)
    await club.restart()
    await club.ann.slash("canasta new")
    await club.wait(DAY)
    (message,) = owner.dms
    assert "Appeal" in message.content
    caplog.clear()
