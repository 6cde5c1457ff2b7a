"""An erasure outlives the restoring of any backup."""

import sqlite3
from contextlib import asynccontextmanager, closing
from random import Random

import pytest

from bot.engine.rules.variants import rules_for
from bot.manager import making, people, restoring, seating
from bot.storage.backups import restore as steps
from bot.storage.backups.copying import back_up
from bot.storage.backups.own_copies import daily_path
from bot.storage.database import Database
from bot.tables.concerns.setup import Setup
from bot.tables.header import Seat
from bot.tables.timing.pace import DAY
from tests.cli.running import FIXTURES, sql
from tests.tabletop import PLACE, seats, seeded_manager

ZED = Seat(876543210987654321, "Zedekiah")


class Host:
    def __init__(self, folder, time):
        self.folder, self.time, self.path = folder, time, folder / "canasta.db"

    @asynccontextmanager
    async def serving(self):
        async with Database.open(self.path) as database:
            manager = seeded_manager(database, self.time)
            self.time.now += DAY
            await manager.uptime.beat(self.time.now)
            yield manager

    async def play(self):
        async with self.serving() as manager:
            table = await making.create(manager, seats(1)[0], PLACE, rules_for("canasta", 2), Setup())
            await seating.take_seat(manager, table.id, ZED)
            await people.remember(manager, ZED.user_id, "sv-SE")

    async def forget(self, user_id=ZED.user_id):
        async with self.serving() as manager:
            await people.forget(manager, user_id)

    def back_up(self, name):
        back_up(self.path, self.folder / name, self.time.now)

    async def restore(self, name, *, alone=True):
        """`alone` first deletes the copies that earlier restores left, as time would."""
        for path in self.folder.glob("*-replaced-*") if alone else ():
            path.unlink()
        self.time.now += 1
        return await restoring.restore(self.folder / name, self.path, self.time)

    def stores_zed(self):
        stored = b"".join(path.read_bytes() for path in self.folder.glob("canasta.db*"))
        return any(each in stored for each in (b"%d" % ZED.user_id, ZED.user_id.to_bytes(8), b"Zedekiah"))


@pytest.fixture
async def host(tmp_path, time):
    host = Host(tmp_path, time)
    await host.play()
    host.back_up("first.db")
    return host


async def test_an_erasure_is_applied_to_a_backup_and_then_to_an_older_one(host):
    await host.play()
    host.back_up("second.db")
    await host.forget()
    assert not host.stores_zed()
    for name in ("second.db", "first.db"):
        restored = await host.restore(name)
        assert (restored.erased, restored.all_erasures, host.stores_zed()) == (1, True, False)
    async with host.serving() as manager:
        assert (await manager.games.load(1)).people == (1,)


async def test_someone_who_came_back_before_the_backup_stays_until_they_erase_again(host):
    await host.forget()
    await host.play()
    host.back_up("returned.db")
    for name, stored in (("returned.db", True), ("first.db", False), ("returned.db", True)):
        await host.restore(name, alone=False)
        assert host.stores_zed() == stored
    host.time.now -= 100 * DAY  # whatever the clock says
    await host.forget()
    await host.restore("returned.db")
    assert not host.stores_zed()


async def test_an_erasure_reaches_the_club_of_a_backup_by_an_old_release(host):
    await host.restore(FIXTURES[1])
    await host.forget(11)
    restored = await host.restore(FIXTURES[1])
    async with host.serving() as manager:
        assert {11, 12} & set(await manager.people.everyone()) == {12}
    assert (restored.erased, restored.all_erasures) == (1, True)


async def test_an_erasure_made_in_a_stopgap_database_is_applied_too(host):
    host.path.unlink()
    await host.forget()
    restored = await host.restore("first.db")
    assert (restored.erased, restored.all_erasures, host.stores_zed()) == (1, False, False)


async def test_another_databases_erasure_from_before_the_backup_is_not(host):
    own = host.path.rename(host.folder / "own.db")
    await host.forget()
    other = host.path.rename(host.folder / "other.db")
    own.rename(host.path)
    await host.play()
    host.back_up("later.db")
    other.replace(host.path)
    assert (await host.restore("later.db")).erased == 0


@pytest.mark.parametrize("daily", [False, True])
@pytest.mark.parametrize("left", [None, b"", b"not a database" * 99], ids=["missing", "empty", "damaged"])
async def test_a_lost_database_blocks_nothing_and_the_daily_backups_stand_in(host, left, daily):
    await host.forget()
    if daily:
        back_up(host.path, daily_path(host.path, host.time.now))
    host.path.unlink() if left is None else host.path.write_bytes(left)
    restored = await host.restore("first.db")
    assert (restored.backup.games, restored.all_erasures, host.stores_zed()) == (1, False, not daily)


async def test_no_damage_to_the_database_blocks_a_restore(host):
    await host.forget()
    sound, random = host.path.read_bytes(), Random(1)
    sql_pages = "SELECT rootpage FROM sqlite_master WHERE name IN ('facts', 'erasures', 'sqlite_sequence')"
    for page in [1, *(page for (page,) in sql(host.path, sql_pages))] * 4:
        damaged = bytearray(sound)
        for _ in range(4):
            damaged[page * 4096 - random.randrange(1, 90)] = random.randrange(256)
        host.path.write_bytes(damaged)
        assert (await host.restore("first.db")).aside.exists()
        assert sql(host.path, "SELECT count(*) FROM games") == [(1,)]


@pytest.mark.parametrize(
    ("module", "step"), [(people, "remove_traces"), (restoring, "_tell_wound_back"), (steps, "install")]
)
async def test_a_restore_that_is_cut_short_loses_nothing(host, monkeypatch, module, step):
    await host.play()
    await host.forget()
    with monkeypatch.context() as patched, pytest.raises(ZeroDivisionError):
        patched.setattr(module, step, lambda *_: 1 / 0)
        await host.restore("first.db")
    assert (sql(host.path, "SELECT count(*) FROM games"), host.stores_zed()) == ([(2,)], False)
    assert list(host.folder.glob(".canasta*")) == []
    assert (await host.restore("first.db")).erased == 1


async def test_a_damaged_database_is_kept_with_its_log(host):
    with closing(sqlite3.connect(host.path, isolation_level=None)) as serving:
        serving.execute("DROP TABLE games")
        crashed = {path: path.read_bytes() for path in host.folder.glob("canasta.db*")}
    for path, data in crashed.items():
        path.write_bytes(data)
    aside = (await host.restore("first.db")).aside
    assert aside.with_name(f"{aside.name}-wal").read_bytes() == crashed[host.folder / "canasta.db-wal"]


async def test_no_contests_number_is_given_out_twice(host):
    sql(host.path, "INSERT INTO sqlite_sequence VALUES ('contests', 8)")
    await host.restore("first.db")
    async with host.serving() as manager:
        assert await manager.clubs.next_id() == 9
