"""`python -m benchmarks.review`: what the moves that a review flags cost, by playing both moves on."""

import argparse
from functools import partial
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.strength import HELD_OUT, Z_95, each_move, gather, moves_from
from bot.computer import LEVELS
from bot.computer.review.judging import review
from bot.engine.moves import Move
from bot.engine.rules.variants import GAMES, rules_for
from bot.engine.state import Deal
from bot.engine.turn import apply

LARGE = 100


def lead_after(deal: Deal, move: Move, level: str) -> float:
    side = deal.rules.side_of(deal.actor)
    deal, _ = apply(deal, move)
    for played in moves_from(deal, [level] * deal.rules.players):
        deal = played.after
    points = [each.points for each in deal.score().sides]
    return points.pop(side) - fmean(points)


class Flag(NamedTuple):
    said: int | None  # the cost that the review shows
    cost: float  # how much more `expert`'s move brings, with the same cards


def flags_in_deal(game: str, level: str, playing_on: str, seed: int) -> list[Flag]:
    """The moves flagged in seat 0."""
    own = [each for each in each_move(rules_for(game, 4), seed, [level] * 4) if each.before.actor == 0]
    flags = []
    for finding in review([(each.before.view(0), each.move) for each in own]).findings:
        deal = own[finding.index].before
        better, played = (
            lead_after(deal, each.move, playing_on) for each in (finding.better, finding.played)
        )
        flags.append(Flag(finding.cost, better - played))
    return flags


def rows(deals: list[list[Flag]]) -> str:
    large = [[flag for flag in flags if flag.said and flag.said >= LARGE] for flags in deals]
    return f"{row('All', deals)}\n{row(f'Said to cost {LARGE} or more', large)}"


def row(name: str, flags: list[list[Flag]]) -> str:
    """The moves of one deal share its cards, so the interval counts deals."""
    deals = [[flag.cost for flag in each] for each in flags]
    said = fmean([flag.said for each in flags for flag in each if flag.said] or [0])
    flagged = sum(map(len, deals))
    if flagged < 2 or len(deals) < 2:
        return f"| {name} | {len(deals):,} | {flagged} | ? | ? | ? |"
    mean = sum(map(sum, deals)) / flagged
    margin = Z_95 * stdev(sum(costs) - mean * len(costs) for costs in deals) * sqrt(len(deals)) / flagged
    counts = f"{len(deals):,} | {flagged:,} | {flagged / len(deals):.2f}"
    return f"| {name} | {counts} | {said:.0f} | {mean:+.0f} ± {margin:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default=GAMES[0])
    parser.add_argument("--level", choices=LEVELS, default="normal", help="whose deals are reviewed")
    parser.add_argument("--playing-on", choices=LEVELS, help="in every seat; default: the same level")
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--seed", type=int, default=HELD_OUT, help="the first; tune only below the default")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    options = parser.parse_args()
    print("| Moves | Deals | Flagged | A deal | Mean cost shown | Mean cost, 95% interval |")
    print("|---|---|---|---|---|---|")
    task = partial(flags_in_deal, options.game, options.level, options.playing_on or options.level)
    gather(task, range(options.seed, options.seed + options.deals), options.jobs, rows)


if __name__ == "__main__":
    main()
