"""`python -m benchmarks.league`: how fast taps are acknowledged while a round starts for 200. Linux only."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, closing
from fractions import Fraction
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import crowd
from benchmarks.speed import TABLES_PLAYED, Bench, make_database, start_ours
from bot.club.club import Club, one_deal
from bot.club.draw import DrawInput, Pod, draw_pods
from bot.club.pairing import draw_pairs
from bot.club.season import Calendar
from bot.engine.rules import House
from bot.manager import GameManager
from bot.manager.club import league, organising
from bot.manager.table_lookup import Asker
from bot.storage.database import Database
from bot.tables.header import Seat
from bot.tables.timing.pace import DAY
from tests.loopback.server import CHANNEL, GUILD, guild

ENTRANTS, FIRST_ID = 200, 500_000
GAMES = ENTRANTS // 4 * 3
BASELINE_SECONDS = 15


async def open_league(path: Path, begins_at: float) -> None:
    organiser = Asker(1, GUILD, CHANNEL, manages_server=True)
    async with Database.open(path) as database:
        manager = GameManager(database, now=lambda: begins_at - DAY)
        await organising.settle(manager, organiser, lambda _: Club(GUILD, "Club", CHANNEL, news=False))
        season = await league.start(
            manager, organiser, one_deal("canasta", House()), Calendar(1, 7, 1), "Round"
        )
        for user_id in range(FIRST_ID, FIRST_ID + ENTRANTS):
            await league.join(manager, season, Asker(0), Seat(user_id, f"P{user_id}"))
        await database.write(("UPDATE contests SET due_at = ?", (begins_at,)))


def games_begun(path: Path) -> int:
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM outcomes").fetchone()[0]


def slowest_draw(count: int, *, pairs: bool) -> float:
    """Seconds, over a season of eight rounds among so many teams."""
    random, earlier, slowest = Random(count), list[Pod](), 0.0
    teams = [(2 * n, 2 * n + 1) if pairs else (n,) for n in range(count)]
    for rounds_after in reversed(range(8)):
        points, began = {team: Fraction(random.randrange(80)) for team in teams}, time.perf_counter()
        earlier += (draw_pairs if pairs else draw_pods)(
            DrawInput(teams, earlier, points, rounds_after), random
        )
        slowest = max(slowest, time.perf_counter() - began)
    return slowest


async def acknowledgements(bench: Bench, going_on: Callable[[], bool]) -> list[float]:
    """Of a command four times a second, for as long as `going_on` says."""
    times = []
    while going_on():
        asked = await bench.server.command(
            crowd.people_of(1 + len(times) % TABLES_PLAYED)[0], "canasta games"
        )
        await asked.answer
        times.append(asked.acknowledged_at - asked.sent_at)
        await asyncio.sleep(0.25)
    return times


async def measure(folder: Path) -> None:
    await crowd.make_originals(originals := folder / "originals.db", 2)
    path = make_database(folder, originals, TABLES_PLAYED)
    await open_league(path, begins_at := time.time() + 2 * BASELINE_SECONDS)
    async with AsyncExitStack() as stack:
        bench = await start_ours(stack, path, TABLES_PLAYED)
        server = bench.server
        server.guilds[GUILD] = guild(GUILD, CHANNEL)
        await server.announce(GUILD)
        before = await acknowledgements(bench, lambda: time.time() < begins_at)
        during = await acknowledgements(bench, lambda: games_begun(path) < GAMES)
        print(f"{GAMES} games began in {time.time() - begins_at:.0f} s.")
        print(f"{server.over_global_limit} requests went over the global limit.")
    print("| Acknowledgement | Commands | Median | Slowest |\n|---|---|---|---|")
    for name, times in (("Before the round", before), ("While it starts", during)):
        print(f"| {name} | {len(times)} | {1000 * median(times):.0f} ms | {1000 * max(times):.0f} ms |")
    print(f"The median is {median(during) / median(before):.2f} × that before.")


if __name__ == "__main__":
    pairs = max(slowest_draw(count, pairs=True) for count in (*range(2, 20), 50, 199, 200))
    print(f"The slowest draw of 2 to 200 pairs took {pairs:.2f} s,", end=" ")
    print(f"which is {pairs / slowest_draw(400, pairs=False):.1f} × that of 400 people into pods.")
    with TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch)))
