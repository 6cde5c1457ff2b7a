"""`python -m benchmarks.review`: what the moves that a review flags cost, by playing both moves on."""

import argparse
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from benchmarks.strength import HELD_OUT, Z_95, each_move, gather, moves_from
from bot.computer import LEVELS
from bot.computer.expert.review import review
from bot.engine.moves import Move
from bot.engine.rules.variants import GAMES, rules_for
from bot.engine.state import Deal
from bot.engine.turn import apply


def lead_after(deal: Deal, move: Move, level: str) -> float:
    side = deal.rules.side_of(deal.actor)
    deal, _ = apply(deal, move)
    for played in moves_from(deal, [level] * deal.rules.players):
        deal = played.after
    points = [each.points for each in deal.score().sides]
    return points.pop(side) - fmean(points)


def costs_in_deal(game: str, level: str, playing_on: str, seed: int) -> list[float]:
    """For each move flagged in seat 0, how much more `expert`'s brings, with the same cards."""
    own = [each for each in each_move(rules_for(game, 4), seed, [level] * 4) if each.before.actor == 0]
    costs = []
    for finding in review([(each.before.view(0), each.move) for each in own]):
        deal = own[finding.index].before
        better, played = (
            lead_after(deal, each.move, playing_on) for each in (finding.better, finding.played)
        )
        costs.append(better - played)
    return costs


def row(game: str, deals: list[list[float]]) -> str:
    """The moves of one deal share its cards, so the interval counts deals."""
    flagged = sum(map(len, deals))
    if flagged < 2 or len(deals) < 2:
        return f"| {game} | {len(deals):,} | {flagged} | ? |"
    mean = sum(map(sum, deals)) / flagged
    margin = Z_95 * stdev(sum(costs) - mean * len(costs) for costs in deals) * sqrt(len(deals)) / flagged
    return f"| {game} | {len(deals):,} | {flagged:,} | {mean:+.0f} ± {margin:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default=GAMES[0])
    parser.add_argument("--level", choices=LEVELS, default="normal", help="whose deals are reviewed")
    parser.add_argument("--playing-on", choices=LEVELS, help="in every seat; default: the same level")
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--seed", type=int, default=HELD_OUT, help="the first; tune only below the default")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    options = parser.parse_args()
    print("| Game | Deals | Moves flagged | Points that each costs, 95% interval |\n|---|---|---|---|")
    task = partial(costs_in_deal, options.game, options.level, options.playing_on or options.level)
    gather(task, range(options.seed, options.seed + options.deals), options.jobs, partial(row, options.game))


if __name__ == "__main__":
    main()
