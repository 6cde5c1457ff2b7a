"""`python -m benchmarks.speed`: `canasta serve` against a bare bot, on loopback. Linux only."""

import argparse
import asyncio
import re
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from aiohttp import web

from benchmarks import crowd
from bot.clock import Clock
from bot.manager import GameManager
from bot.storage.database import Database
from bot.tables.turn.commands import is_verb
from tests.loopback.process import Served, until
from tests.loopback.server import DM_OFFSET, TOKEN, Asked, Loopback

FEW, MANY = 1_000, 10_000
TABLES_PLAYED, ROUNDS, RUSH = 20, 40, 300
PAUSE_SECONDS = 0.01  # between taps, so that each is timed by itself
# The first verb on the panel that wins its chance is tapped, so that most turns meld and some dither.
_HABITS = (
    ("yes", 1),
    ("out", 1),
    ("ask", 1),
    ("offer", 0.6),
    ("draw", 1),
    ("undo", 0.1),
    ("discard", 0.8),
    ("pick", 1),
    ("rank", 0.9),
    ("undo", 1),
    ("rank", 1),
    ("pass", 1),
    ("offer", 1),
)


class Bench:
    """One of our processes, and the people who tap at it."""

    def __init__(self, server: Loopback, served: Served) -> None:
        self.server, self.served = server, served
        self.plain: list[float] = []
        self.pictured: list[float] = []
        self.turns = 0
        self._uploaded: set[int] = set()  # the `id` of each Asked, all of which the server keeps
        server.interference = self._note_upload

    async def _note_upload(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.Response]]
    ) -> web.Response:
        if request.content_type.startswith("multipart/") and (token := request.match_info.get("token")):
            self._uploaded.add(id(self.server.asked[token]))
        return await handler(request)

    def panel(self, table_id: int) -> dict | None:
        channels = {str(user_id + DM_OFFSET) for user_id in crowd.people_of(table_id)}
        for message in reversed(self.server.posted):
            if _over(message, table_id) or (message["channel_id"] in channels and _controls(message)):
                return message
        return None

    async def tap(self, panel: dict, habits: tuple[tuple[str, float], ...] = _HABITS) -> Asked:
        """The chances are seeded by the buttons, so that both databases see the same taps."""
        controls, user_id = _controls(panel), int(panel["channel_id"]) - DM_OFFSET
        rng = Random(str(controls))
        for verb, chance in habits:
            if verb in controls and rng.random() < chance:
                naturals = [each for each in controls[verb] if not each["custom_id"].endswith((":2", ":15"))]
                control = rng.choice(naturals or controls[verb])
                options = control.get("options")
                return await self.server.tap(
                    user_id, panel, control["custom_id"], options and options[0]["value"]
                )
        raise LookupError("nothing to tap")

    async def turn(self, table_id: int) -> None:
        panel = await until(lambda: self.panel(table_id))
        if _over(panel, table_id):
            return
        while _controls(panel):
            asked = await self.tap(panel)
            if await asked.answer is not panel:
                raise RuntimeError(f"a tap was answered with: {asked.answer.result()['content']}")
            times = self.pictured if id(asked) in self._uploaded else self.plain
            times.append(asked.answered_at - asked.sent_at)
            await asyncio.sleep(PAUSE_SECONDS)
        self.turns += 1
        await until(lambda: self.panel(table_id))
        await asyncio.sleep(3 * PAUSE_SECONDS)

    def take_medians(self) -> tuple[float, float]:
        """Of the taps without an upload and with one, since this was last asked."""
        medians = median(self.plain), median(self.pictured)
        self.plain, self.pictured = [], []
        return medians

    async def rush(self, table_ids: range) -> tuple[float, float]:
        """The slowest acknowledgement and the slowest answer, when everyone draws at once."""
        panels = [self.panel(table_id) for table_id in table_ids]
        start = time.perf_counter()
        taps = [await self.tap(panel, (("draw", 1), *_HABITS)) for panel in panels]
        await asyncio.wait_for(asyncio.gather(*(each.answer for each in taps)), 60)
        return max(each.acknowledged_at for each in taps) - start, max(
            each.answered_at for each in taps
        ) - start


def _over(message: dict, table_id: int) -> bool:
    return "Game over" in message["content"] and f"#{table_id}*" in message["content"]


def _controls(message: dict) -> dict[str, list[dict]]:
    """The buttons and menus of a turn, by verb."""
    found: dict[str, list[dict]] = {}
    for row in message["components"]:
        for each in row["components"]:
            if is_verb(verb := each["custom_id"].split(":")[2]) and not each.get("disabled"):
                found.setdefault(verb, []).append(each)
    return found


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


async def start_ours(stack: AsyncExitStack, path: Path, tables: int = TABLES_PLAYED + RUSH) -> Bench:
    called = range(1, tables + 1)
    crowd.call_actors(path, called)
    server = await stack.enter_async_context(Loopback.open())
    served = Served(server, path.parent.parent, LOOPBACK_QUICK_FINGERS="1")
    stack.push_async_callback(served.kill)
    await served.start()
    await until(lambda: len(server.posted) >= 2 * len(called) and crowd.is_idle(path), 120)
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


async def _play(benches: list[Bench], bare: Loopback, rounds: int) -> float:
    """The bare bot's median. Interleaved, so that a slow minute on the machine slows all alike."""
    bare_times = []
    for _ in range(rounds):
        for table_id in range(1, TABLES_PLAYED + 1):
            bare_times.append(await bare_tap(bare, benches[0].server.posted[0]))
            for bench in benches:
                await bench.turn(table_id)
    await asyncio.sleep(5)  # for the edits that wait
    return median(bare_times)


def _ratio(
    name: str, ours: float, baseline: float, target: str, unit: str = "ms", scale: float = 1000
) -> None:
    figures = f"{ours * scale:.2f} / {baseline * scale:.2f} {unit}"
    print(f"| {name} | {target} | {ours / baseline:.2f} × ({figures}) |")


def _report_play(bench: Bench, bare: float) -> None:
    print("| Measure | Target | Measured |\n|---|---|---|")
    _ratio("Tap that uploads nothing, against the bare bot", median(bench.plain), bare, "2 ×")
    _ratio("Tap with a picture, against the bare bot", median(bench.pictured), bare, "6 ×")
    tails = (
        f"{quantiles(times, n=20)[-1] * 1000:.2f} ms ({len(times)} taps)"
        for times in (bench.plain, bench.pictured)
    )
    print(f"| The same two, 95th percentile | | {'; '.join(tails)} |")
    requests = len(bench.server.requests) / bench.turns
    print(f"| Rate-limited requests a turn, mean | 3 | {requests:.2f} ({bench.turns} turns) |")


async def _measure_briefly(folder: Path, rounds: int) -> None:
    await crowd.make_originals(originals := folder / "originals.db", TABLES_PLAYED)
    async with AsyncExitStack() as stack:
        ours = await start_ours(stack, make_database(folder, originals, FEW), TABLES_PLAYED)
        bare_server, bare_process = await start_bare(stack)
        _report_play(ours, await _play([ours], bare_server, rounds))
        memory = peak_megabytes(ours.served.process), peak_megabytes(bare_process)
        _ratio("Peak memory with 1,000 games, against the bare bot", *memory, "2.3 ×", "MB", 1)


async def measure(folder: Path, rounds: int = ROUNDS) -> None:
    await crowd.make_originals(originals := folder / "originals.db")
    few_path, many_path = (make_database(folder, originals, games) for games in (FEW, MANY))
    few_tick, many_tick = await idle_tick_seconds(few_path, many_path)
    async with AsyncExitStack() as stack:
        few, many = await start_ours(stack, few_path), await start_ours(stack, many_path)
        bare_server, bare_process = await start_bare(stack)
        _report_play(few, await _play([few, many], bare_server, rounds))
        ours_memory, bare_memory = peak_megabytes(many.served.process), peak_megabytes(bare_process)
        (few_plain, few_pictured), (many_plain, many_pictured) = few.take_medians(), many.take_medians()
        await few.served.kill()
        acknowledged, answered = await many.rush(range(TABLES_PLAYED + 1, TABLES_PLAYED + RUSH + 1))
        rush_memory = peak_megabytes(many.served.process)

    _ratio("Tap that uploads nothing, 10,000 games against 1,000", many_plain, few_plain, "1.2 ×")
    _ratio("Tap with a picture, 10,000 games against 1,000", many_pictured, few_pictured, "1.2 ×")
    _ratio("Peak memory with 10,000 games, against the bare bot", ours_memory, bare_memory, "2.3 ×", "MB", 1)
    print(f"| {RUSH} moves at once, slowest acknowledgement | 3 s | {acknowledged:.2f} s |")
    print(f"| The same, last answer | 4 s | {answered:.2f} s (peak memory {rush_memory:.0f} MB) |")
    _ratio("Idle clock tick, 10,000 games against 1,000", many_tick, few_tick, "no growth")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="only the taps and requests, on 1,000 games")
    parser.add_argument("--rounds", type=int, help=f"turns at each table: {ROUNDS}, or 5 with --short")
    given = parser.parse_args()
    run, usual_rounds = (_measure_briefly, 5) if given.short else (measure, ROUNDS)
    with TemporaryDirectory() as scratch:
        asyncio.run(run(Path(scratch), given.rounds or usual_rounds))
