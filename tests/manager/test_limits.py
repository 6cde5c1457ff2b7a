import sqlite3
from contextlib import closing

import pytest

from bot.clock import Clock
from bot.engine.errors import Refusal
from bot.engine.rules.variants import rules_for
from bot.manager import making, seating
from bot.tables.concerns.setup import Setup
from bot.tables.header import Place, Seat, Status
from bot.tables.timing.pace import DAY
from cogs.interactions.admission import BURST, TAPS_A_SECOND, Throttle
from tests.tabletop import PLACE, started

RULES = rules_for("canasta", 4)


async def lobby(manager, user_id, place=PLACE, **options):
    return await making.create(manager, Seat(user_id, "Ann"), place, RULES, Setup(level="easy", **options))


async def test_a_person_sits_at_only_so_many_tables_and_a_closed_one_makes_room(manager):
    for _ in range(making.MAX_TABLES_A_PERSON):
        await lobby(manager, 1)
    other = await lobby(manager, 2)
    for attempt in (lobby(manager, 1, None), seating.take_seat(manager, other.id, Seat(1, "Ann"))):
        with pytest.raises(Refusal, match="too-many-tables"):
            await attempt
    await seating.leave(manager, 1, 1)
    assert (await seating.take_seat(manager, other.id, Seat(1, "Ann"))).people == (2, 1)


async def test_a_server_has_only_so_many_tables(manager, monkeypatch):
    monkeypatch.setattr(making, "MAX_TABLES_A_SERVER", 2)
    await lobby(manager, 1)
    await lobby(manager, 2)
    with pytest.raises(Refusal, match="server-full"):
        await lobby(manager, 3)
    assert (await lobby(manager, 3, Place(101, 201))).id == 3


async def test_a_name_has_a_longest_length(manager):
    assert (await lobby(manager, 1, name=" a\n\u202eb " + "c" * 36)).setup.name == "a b " + "c" * 36
    with pytest.raises(Refusal, match="name-too-long"):
        await lobby(manager, 1, name="x" * 41)


def test_taps_past_the_burst_are_refused_for_that_person_until_time_has_passed():
    throttle = Throttle()
    for _ in range(BURST):
        throttle.admit(1, 1000)
    with pytest.raises(Refusal, match="too-fast"):
        throttle.admit(1, 1000)
    throttle.admit(2, 1000)
    for number in range(1, 200):
        throttle.admit(1, 1000 + number / TAPS_A_SECOND)


async def test_a_lobby_expires_a_week_after_its_last_change_and_is_later_deleted(manager, time):
    table, clock = await lobby(manager, 1), Clock(manager)
    time.now += 6 * DAY
    await seating.take_seat(manager, table.id, Seat(2, "Bo"))
    for days, status in ((6, Status.LOBBY), (1, Status.CLOSED), (6, Status.CLOSED)):
        time.now += days * DAY
        await clock.run_due(time.now)
        assert (await manager.games.load(table.id)).status is status
    time.now += DAY
    await clock.run_due(time.now)
    assert await manager.database.read("SELECT * FROM games") == []
    assert await manager.database.read("SELECT * FROM seats") == []


async def test_an_idle_tick_does_the_same_work_however_many_games_there_are(manager, time, tmp_path):
    queries, read = [], manager.database.read

    async def noting(sql, *parameters):
        queries.append((sql, parameters))
        return await read(sql, *parameters)

    async def steps():
        queries.clear()
        manager.database.read = noting
        await Clock(manager).run_due(time.now)
        await manager.deliveries.due(0, 16)
        manager.database.read, counted = read, []
        with closing(sqlite3.connect(tmp_path / "canasta.db")) as connection:
            connection.execute("SELECT * FROM facts").fetchall()
            connection.set_progress_handler(lambda: counted.append(1), 1)
            for sql, parameters in queries:
                connection.execute(sql, parameters).fetchall()
        return len(counted)

    await started(manager)
    with_one = await steps()
    for _ in range(20):
        await started(manager)
    assert await steps() == with_one > 0
