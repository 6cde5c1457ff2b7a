"""`python -m benchmarks.speed`: `canasta serve` against a bare bot, on loopback. Linux only."""

import asyncio
import re
import sys
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import crowd
from bot.clock import Clock
from bot.manager import GameManager
from bot.storage.database import Database
from tests.loopback.process import Served, until
from tests.loopback.server import DM_OFFSET, TOKEN, Asked, Loopback

FEW, MANY = 1_000, 10_000
TABLES_PLAYED, ROUNDS, RUSH = 20, 40, 300
PAUSE_SECONDS = 0.01  # between taps, so that each is timed by itself


class Bench:
    """One of our processes, and the people who tap at it."""

    def __init__(self, server: Loopback, served: Served) -> None:
        self.server, self.served = server, served
        self.drafting: list[float] = []
        self.moving: list[float] = []
        self.turns = 0

    def panel(self, table_id: int) -> dict | None:
        channels = {str(user_id + DM_OFFSET) for user_id in crowd.people_of(table_id)}
        latest = [
            m for m in reversed(self.server.posted) if m["channel_id"] in channels or _over(m, table_id)
        ]
        return next(
            (message for message in latest if message["components"] or _over(message, table_id)), None
        )

    async def tap(self, panel: dict) -> Asked:
        """Draw, take a ready-made play if there is one, then discard the lowest rank; go out when it can."""
        controls = {each["custom_id"]: each for row in panel["components"] for each in row["components"]}
        user_id = int(panel["channel_id"]) - DM_OFFSET
        for verb in ("yes", "draw", "out", "discard", "offer", "rank", "pass"):
            if ids := [each for each in controls if f":{verb}:" in each]:
                naturals = [each for each in ids if not each.endswith((":2", ":15"))]
                custom_id = (naturals or ids)[-1]
                options = controls[custom_id].get("options")
                return await self.server.tap(user_id, panel, custom_id, options and options[0]["value"])
        raise LookupError("nothing to tap")

    async def turn(self, table_id: int) -> None:
        panel = await until(lambda: self.panel(table_id))
        if _over(panel, table_id):
            return
        while panel["components"]:
            move = _move_number(panel)
            asked = await self.tap(panel)
            await asked.answer
            drafted = panel["components"] and _move_number(panel) == move
            (self.drafting if drafted else self.moving).append(asked.answered_at - asked.sent_at)
            await asyncio.sleep(PAUSE_SECONDS)
        self.turns += 1
        await until(lambda: self.panel(table_id))
        await asyncio.sleep(3 * PAUSE_SECONDS)

    def take_medians(self) -> tuple[float, float]:
        """Of the drafting taps and the moves since this was last asked."""
        medians = median(self.drafting), median(self.moving)
        self.drafting, self.moving = [], []
        return medians

    async def rush(self, table_ids: range) -> tuple[float, float]:
        """The slowest acknowledgement and the slowest answer, when everyone draws at once."""
        panels = [self.panel(table_id) for table_id in table_ids]
        start = time.perf_counter()
        taps = [await self.tap(panel) for panel in panels]
        await asyncio.wait_for(asyncio.gather(*(each.answer for each in taps)), 60)
        return max(each.acknowledged_at for each in taps) - start, max(
            each.answered_at for each in taps
        ) - start


def _over(message: dict, table_id: int) -> bool:
    return "Game over" in message["content"] and f"#{table_id}*" in message["content"]


def _move_number(panel: dict) -> str:
    return panel["components"][0]["components"][0]["custom_id"].split(":")[3].partition(".")[0]


def peak_megabytes(process: asyncio.subprocess.Process) -> float:
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


async def idle_tick_seconds(*paths: Path) -> list[float]:
    """In rotation, since a tick is so short that the machine's mood would otherwise decide."""
    async with AsyncExitStack() as stack:
        clocks = [Clock(GameManager(await stack.enter_async_context(Database.open(path)))) for path in paths]
        times: dict[Clock, list[float]] = {clock: [] for clock in clocks}
        for clock in clocks * 2000:
            start = time.perf_counter()
            await clock.run_due(time.time())
            times[clock].append(time.perf_counter() - start)
    return [median(each) for each in times.values()]


def make_database(folder: Path, originals: Path, games: int) -> Path:
    path = folder / str(games) / "data" / "canasta.db"
    path.parent.mkdir(parents=True)
    crowd.multiply(originals, path, games)
    return path


async def start_ours(stack: AsyncExitStack, path: Path) -> Bench:
    called = range(1, TABLES_PLAYED + RUSH + 1)
    crowd.call_actors(path, called)
    server = await stack.enter_async_context(Loopback.open())
    served = Served(server, path.parent.parent)
    stack.push_async_callback(served.kill)
    await served.start()
    await until(lambda: len(server.posted) == 2 * len(called), 60)
    server.requests.clear()
    return Bench(server, served)


async def start_bare(stack: AsyncExitStack) -> tuple[Loopback, asyncio.subprocess.Process]:
    server = await stack.enter_async_context(Loopback.open())
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "benchmarks.bare_bot", str(server.port), TOKEN
    )
    stack.push_async_callback(process.wait)
    stack.callback(process.kill)
    await asyncio.wait_for(server.connected.wait(), 30)
    return server, process


async def bare_tap(server: Loopback, like: dict) -> float:
    """On a message with no embeds or buttons, which is the least that discord.py can be asked to parse."""
    asked = await server.tap(
        1, like | {"content": "ok", "embeds": [], "components": [], "attachments": []}, "tap"
    )
    await asked.answer
    await asyncio.sleep(PAUSE_SECONDS)
    return asked.answered_at - asked.sent_at


async def measure(folder: Path) -> None:
    await crowd.make_originals(originals := folder / "originals.db")
    few_path, many_path = (make_database(folder, originals, games) for games in (FEW, MANY))
    few_tick, many_tick = await idle_tick_seconds(few_path, many_path)
    async with AsyncExitStack() as stack:
        few, many = await start_ours(stack, few_path), await start_ours(stack, many_path)
        bare_server, bare_process = await start_bare(stack)
        bare_times = []
        # Interleaved, so that a slow minute on the machine slows all three alike.
        for _ in range(ROUNDS):
            for table_id in range(1, TABLES_PLAYED + 1):
                bare_times.append(await bare_tap(bare_server, few.server.posted[0]))
                await few.turn(table_id)
                await many.turn(table_id)
        await asyncio.sleep(5)  # for the edits that wait
        requests = len(many.server.requests) / many.turns
        ours_memory, bare_memory = peak_megabytes(many.served.process), peak_megabytes(bare_process)
        (few_draft, few_move), (many_draft, many_move) = few.take_medians(), many.take_medians()
        await crowd.start_searching(few_path)
        await asyncio.sleep(3)  # for the pool to start
        for _ in range(ROUNDS // 4):
            for table_id in range(1, TABLES_PLAYED + 1):
                await few.turn(table_id)
        await few.served.kill()
        acknowledged, answered = await many.rush(range(TABLES_PLAYED + 1, TABLES_PLAYED + RUSH + 1))
        rush_memory = peak_megabytes(many.served.process)

    def ratio(
        name: str, ours: float, baseline: float, target: str, unit: str = "ms", scale: float = 1000
    ) -> None:
        figures = f"{ours * scale:.2f} / {baseline * scale:.2f} {unit}"
        print(f"| {name} | {target} | {ours / baseline:.2f} × ({figures}) |")

    bare = median(bare_times)
    print("| Measure | Target | Measured |\n|---|---|---|")
    ratio("Drafting tap, commit included, against the bare bot", few_draft, bare, "4 ×")
    ratio("Move with new pictures, against the bare bot", few_move, bare, "15 ×")
    ratio("Drafting tap, 10,000 games against 1,000", many_draft, few_draft, "1.2 ×")
    ratio("Move, 10,000 games against 1,000", many_move, few_move, "1.2 ×")
    ratio(
        "Drafting tap while `hard` searches, against none searching",
        few.take_medians()[0],
        few_draft,
        "no slower",
    )
    ratio("Peak memory with 10,000 games, against the bare bot", ours_memory, bare_memory, "2.5 ×", "MB", 1)
    rush = f"{acknowledged:.2f} s (last answer {answered:.2f} s; peak memory {rush_memory:.0f} MB)"
    print(f"| {RUSH} moves at once, slowest acknowledgement | 3 s | {rush} |")
    print(f"| Rate-limited requests a turn, mean | 3 | {requests:.2f} ({many.turns} turns) |")
    ratio("Idle clock tick, 10,000 games against 1,000", many_tick, few_tick, "no growth")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch)))
