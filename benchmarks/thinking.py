"""`python -m benchmarks.thinking`: `expert`'s time for a move beside `normal`'s, and its memory."""

import resource
import time
from statistics import median, quantiles

from benchmarks.strength import HELD_OUT, TABLES, each_move
from bot.computer import choose
from bot.engine.rules.variants import GAMES, rules_for
from bot.engine.view import View

DEALS_A_TABLE = 2


def milliseconds(view: View, level: str) -> float:
    began = time.process_time()
    choose(view, level)
    return 1000 * (time.process_time() - began)


def main() -> None:
    print("| Game | Moves | Median, ms | 99 in 100 | Against `normal` |\n|---|---|---|---|---|")
    for game in GAMES:
        views = [
            each.before.view(each.before.actor)
            for players in (players for name, players in TABLES if name == game)
            for seed in range(HELD_OUT, HELD_OUT + DEALS_A_TABLE)
            for each in each_move(rules_for(game, players), seed, ["expert"] * players)
        ]
        pairs = [(milliseconds(view, "expert"), milliseconds(view, "normal")) for view in views]
        expert, normal = zip(*pairs, strict=True)
        times = f"{median(expert):.1f} | {quantiles(expert, n=100)[-1]:.0f}"
        print(f"| {game} | {len(views):,} | {times} | {median(expert) / median(normal):.1f} × |", flush=True)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Peak memory with every game loaded: {peak:.0f} MB")


if __name__ == "__main__":
    main()
