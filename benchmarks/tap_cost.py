"""`python -m benchmarks.tap_cost`: the event loop's CPU for the dearest tap of each six-player turn."""

import argparse
import asyncio
import gc
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import thread_time

from bot.computer import choose
from bot.engine.game import shuffler
from bot.engine.moves import Finish
from bot.engine.rules import House
from bot.engine.rules.variants import GAMES
from bot.manager import GameManager, playing
from bot.manager.coaching import command_for
from bot.render.turn.panel import panel, receipt
from bot.render.words import Words
from bot.storage.database import Database
from bot.tables.table import Table
from bot.tables.turn.commands import Command
from bot.tables.turn.offers import offers
from cogs.layout import arguments, uploads
from tests.tabletop import actor_of, awaited, started

PLAYERS = 6


class Tapper:
    """Does what the bot does to answer a tap: judges it, stores it, and lays out and draws the panel."""

    def __init__(self, manager: GameManager) -> None:
        self._manager = manager
        self._shown: list[str] = []

    async def milliseconds(self, table: Table, command: Command) -> float:
        start = thread_time()
        sight = await playing.command(self._manager, table.id, awaited(table), command)
        message = receipt(Words(), sight) or panel(Words(), sight)
        arguments(message)
        pictures = [section.picture.filename for section in message.sections if section.picture]
        if pictures != self._shown:
            await uploads(message)
        self._shown = pictures
        return (thread_time() - start) * 1000


async def dearest_taps(manager: GameManager, game: str) -> list[float]:
    """For each turn of a deal of `normal` players, who also try and undo a rank and a ready-made play."""
    table_id, tapper = await started(manager, game, PLAYERS, house=House(deals=1)), Tapper(manager)
    turns: dict[int, float] = {}
    while (table := await manager.games.load(table_id)).open:
        view = table.deals[0].state.view(actor_of(table))
        move, tries = choose(view, "normal"), []
        if isinstance(move, Finish) and len(view.hand) > 2:
            plays = [each for each in offers(table.deals[0].draft.plan(view)) if each.purpose != "out"]
            tries = [
                Command("rank", str(view.hand[0].rank)),
                *(Command("offer", each.key) for each in plays[:1]),
            ]
        for command in [
            *(each for tried in tries for each in (tried, Command("undo"))),
            command_for(move),
        ]:
            turns[table.tally.turns] = max(
                turns.get(table.tally.turns, 0), await tapper.milliseconds(table, command)
            )
            if (await manager.games.load(table_id)).tally.moves > table.tally.moves:
                break
    return list(turns.values())


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10)
    deals, baseline = parser.parse_args().deals, 0.0
    print("| Game | Turns | Median | 99 in 100 | Against Canasta | Most |\n|---|---|---|---|---|---|")
    gc.freeze()  # as `canasta serve` does
    with TemporaryDirectory() as folder:
        for game in GAMES:
            async with Database.open(Path(folder) / f"{game}.db") as database:
                manager = GameManager(database, shuffle=shuffler(Random(1)))
                await dearest_taps(manager, game)  # a bot that has been running has its sprites drawn
                costs = sorted([cost for _ in range(deals) for cost in await dearest_taps(manager, game)])
            high = costs[len(costs) * 99 // 100]
            baseline = baseline or high
            figures = f"{median(costs):.0f} ms | {high:.0f} ms | {high / baseline:.2f} × | {costs[-1]:.0f} ms"
            print(f"| {game} | {len(costs)} | {figures} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
