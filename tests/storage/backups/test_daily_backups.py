import os
import shutil
import threading
from contextlib import suppress
from types import SimpleNamespace

import pytest

from bot.storage.backups import daily
from bot.storage.backups.identity import summarise
from bot.storage.backups.own_copies import replaced_path
from bot.storage.database import Database
from bot.storage.migrate import migrate
from bot.tables.timing.pace import DAY, HOUR
from tests.cli.running import FIXTURES, sql


class Stop(Exception):
    pass


@pytest.fixture
def path(tmp_path):
    migrate(path := shutil.copy(FIXTURES[1], tmp_path / "canasta.db"))
    for copy in tmp_path.glob("*upgrade*"):
        copy.unlink()
    return path


@pytest.fixture
def run(path, time):
    async def run(rounds, keep=7, step=DAY, folder=None):
        """The loop, with each of its sleeps lasting `step`."""
        end = time.now + rounds * step

        async def sleep(seconds):
            assert seconds == HOUR
            time.now += step
            if time.now >= end:
                raise Stop

        with suppress(Stop):
            await daily.run_daily_backups(path, keep, time, sleep, folder=folder)
        return [each.name[18:22] for each in sorted((folder or path.parent).glob("canasta-daily-2*.db"))]

    return run


async def test_one_is_made_each_day_and_seven_are_kept(path, run):
    async with Database.open(path) as database:
        assert await run(14, step=HOUR) == ["0104", "0105"]
        assert await run(1, step=HOUR) == ["0104", "0105"]  # a restart makes no more
        await database.write(("DELETE FROM games WHERE id = 1", ()))
        assert await run(8) == [f"01{day:02}" for day in range(6, 13)]
    assert {summarise(each).games for each in path.parent.glob("*daily*")} == {10}
    assert await run(1, keep=1) == ["0113"]


async def test_once_they_are_turned_off_the_last_ones_go_after_30_days(run, time):
    await run(2)
    time.now += 27 * DAY
    assert [await run(1, keep=0) for _ in range(3)] == [["0104", "0105"], ["0105"], []]


async def test_only_the_bots_own_old_copies_are_deleted(path, run, time):
    old, recent = (replaced_path(path, time.now - days * DAY).name for days in (30, 29))
    own = [old, f"{old}-wal", f"{old}-shm", "canasta-before-upgrade-3.db", ".canasta-a1b2c3_4.part"]
    others = [recent, f"{recent}-wal", f"{old}.bak", f"my-{old}", "canasta-replaced-mine.db", "backup.db"]
    others += ["canasta-daily-monday.db", "canasta-daily-99999999-999999.db", "canasta-before-upgrade-x.db"]
    for name in own + others:
        (file := path.with_name(name)).touch()
        os.utime(file, (0, time.now - 99 * DAY))
    (fresh := path.with_name("canasta-before-upgrade-4.db")).touch()
    os.utime(fresh, (0, time.now - 29 * DAY))
    path.with_name("canasta-before-upgrade-2.db").symlink_to("backup.db")
    before = set(path.parent.iterdir())
    await run(1, keep=0)
    assert before - set(path.parent.iterdir()) == set(map(path.with_name, own))


@pytest.mark.parametrize("left", [0, 9000])
async def test_a_damaged_database_costs_no_good_copy(path, run, caplog, left):
    good = await run(2, keep=2)
    path.write_bytes(path.read_bytes()[:left])
    assert await run(5, keep=2, step=10 * DAY) == good
    assert "Today's backup was not made" in caplog.text


async def test_copies_of_a_game_that_has_since_been_damaged_are_not_rotated_out(path, run):
    await run(1)
    sql(path, "UPDATE games SET snapshot = substr(snapshot, 1, 900) WHERE id = 2")
    assert await run(4, keep=2) == ["0104", "0107", "0108"]


async def test_a_new_database_does_not_rotate_out_the_copies_of_a_lost_one(path, run):
    await run(1)
    path.unlink()
    migrate(path)
    assert await run(3, keep=1) == ["0104", "0107"]


async def test_a_clock_that_starts_in_the_past_costs_no_copy(run, time):
    await run(2, keep=2)
    time.now -= 400 * DAY
    assert (await run(1, keep=2))[1:] == ["0104", "0105"]


async def test_a_full_disk_is_logged_and_the_backup_is_made_once_there_is_room(run, monkeypatch, caplog):
    await run(1, keep=1)
    with monkeypatch.context() as patched:
        patched.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**6))
        assert await run(2, keep=1, step=HOUR) == ["0104"]
    assert caplog.text.count("too little of the disk") == 2
    assert await run(1, keep=1) == ["0105"]


async def test_it_works_off_the_event_loop_and_outlives_any_fault(run, monkeypatch, caplog):
    threads = []
    monkeypatch.setattr(daily, "back_up", lambda *_: threads.append(threading.get_ident()) or 1 / 0)
    assert await run(2) == []
    assert (len(threads), threading.get_ident() in threads) == (2, False)
    assert caplog.messages == ["Today's backup was not made"] * 2


async def test_a_second_folder_keeps_as_many_for_as_long_and_all_while_the_database_is_gone(path, run, time):
    (second := path.with_name("usb")).mkdir()
    assert await run(3, keep=2, folder=second) == ["0105", "0106"]
    assert [summarise(each).games for each in second.iterdir()] == [11, 11]
    time.now += 30 * DAY
    moved = path.rename(path.with_name("moved.db"))
    assert await run(1, folder=second) == ["0105", "0106"]
    moved.rename(path)
    assert await run(1, keep=0, folder=second) == []
