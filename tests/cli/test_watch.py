"""What the host is told of backups and of the disk."""

import asyncio
import shutil
from contextlib import suppress
from functools import partial
from types import SimpleNamespace

import pytest

from bot.cli import watch
from bot.settings import Settings
from bot.storage.backups.daily import run_daily_backups
from bot.storage.database import StorageFailed
from tests.loopback.process import until


@pytest.fixture
async def standing(manager, tmp_path, monkeypatch):
    """The troubles of a bot whose second folder is `usb`, and whose hours pass quickly."""
    monkeypatch.setattr(watch, "_DISK_SECONDS", 0.01)
    hurried = partial(run_daily_backups, sleep=lambda seconds: asyncio.sleep(0.01))
    monkeypatch.setattr(watch, "run_daily_backups", hurried)
    settings = Settings.model_construct(canasta_data=tmp_path, canasta_backup_folder=tmp_path / "usb")
    watching = asyncio.create_task(watch.watch(settings, manager.database, manager.outbox.alerts))
    yield manager.outbox.alerts.standing
    watching.cancel()
    with suppress(asyncio.CancelledError):
        await watching


async def test_a_missing_second_folder_is_a_trouble_until_it_is_back_and_costs_no_other_backup(
    standing, tmp_path
):
    await until(lambda: standing and list(tmp_path.glob("canasta-daily-*")))
    assert list(standing) == ["second-backup"]
    assert str(tmp_path / "usb") in standing["second-backup"]
    (tmp_path / "usb").mkdir()
    await until(lambda: not standing)
    assert list(tmp_path.glob("usb/canasta-daily-*"))


async def test_a_disk_that_is_nearly_full_is_a_trouble_and_so_is_the_backup_that_it_stops(
    standing, tmp_path, monkeypatch
):
    await until(lambda: list(tmp_path.glob("canasta-daily-*")))
    with monkeypatch.context() as patched:
        patched.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=49 * 10**6))
        next(tmp_path.glob("canasta-daily-*")).rename(tmp_path / "kept.db")
        await until(lambda: {"backup", "disk-full"} <= standing.keys())
        assert "only 49 MB free" in standing["disk-full"]
    await until(lambda: list(standing) == ["second-backup"])


async def test_a_write_that_finds_no_room_is_a_trouble_though_the_disk_seems_to_have_some(standing, manager):
    await manager.database.write(("PRAGMA max_page_count=1", ()))
    while "disk-full" not in standing:
        with pytest.raises(StorageFailed):
            await manager.database.set_fact("long", "x" * 10**6)
    assert standing["disk-full"] == "database or disk is full"
    await until(lambda: "disk-full" not in standing)
