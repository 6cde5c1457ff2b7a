"""`python -m benchmarks.strength`: the points a deal by which one level beats another."""

import argparse
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple, TypeVar

from bot.computer import LEVELS, choose
from bot.engine.game import deal_cards, shuffler
from bot.engine.replay import Played
from bot.engine.rules import House, Rules
from bot.engine.rules.variants import GAMES, VARIANTS, options_of, rules_for
from bot.engine.state import Deal
from bot.engine.turn import apply

T = TypeVar("T")

HELD_OUT = 1_000_000  # seeds from here up are never used for tuning
TABLES = [(game, rules.players) for game, variant in VARIANTS.items() for rules in variant.tables]
MATCHUPS = [("normal", "easy"), ("hard", "normal"), ("expert", "hard"), ("expert", "normal")]
DEALS = 2000
MOST_MOVES = 2000  # many times the longest deal
PROGRESS_SECONDS = 10
Z_95 = 1.96
LOWEST_TOTAL = -300
HIGHEST_WITHOUT_TARGET = 5000
HOUSE_CHOICES: dict[str, list[Any]] = {
    "draw": [None, 1, 2],
    "canastas": [None, 1, 2],
    "always_frozen": [False, False, True],
    "must_ask": [False, True],
    "all_red_threes": [False, True],
    "clean": [None, None, 0, 1, 2, 5],
    "dirty": [None, None, 0, 1, 2, 5],
    "unopened_freeze": [None, False],
    "take_onto_canasta": [None, False],
    "hand": [None, 13],
    "whole_pile": [None, True],
}


class Matchup(NamedTuple):
    game: str
    players: int
    level: str
    against: str


def seeded_deal(rules: Rules, seed: int) -> Deal:
    """The seed fixes the cards, the totals and the lead."""
    random = Random(seed)
    highest = rules.target or HIGHEST_WITHOUT_TARGET
    totals = tuple(random.randrange(LOWEST_TOTAL, highest, 5) for _ in range(rules.sides))
    deck = shuffler(random)(rules)
    number = 1 + random.randrange(len(rules.minimums_by_deal) or rules.players)
    return deal_cards(rules, deck, totals, number)[0]


def moves_from(deal: Deal, levels: Sequence[str]) -> Iterator[Played]:
    """To the end of the deal, with one level a seat."""
    for _ in range(MOST_MOVES):
        if deal.ending:
            return
        move = choose(deal.view(deal.actor), levels[deal.actor])
        yield (played := Played(deal, move, *apply(deal, move)))
        deal = played.after
    raise RuntimeError("the deal is stuck")


def each_move(rules: Rules, seed: int, levels: Sequence[str]) -> Iterator[Played]:
    return moves_from(seeded_deal(rules, seed), levels)


def play_out(rules: Rules, seed: int, levels: Sequence[str]) -> Deal:
    *_, last = each_move(rules, seed, levels)
    return last.after


def play_deal(rules: Rules, seed: int, levels: Sequence[str]) -> list[int]:
    """Each side's points."""
    return [side.points for side in play_out(rules, seed, levels).score().sides]


def play_pair(matchup: Matchup, seed: int) -> float:
    """The lead a deal over two plays of one deal, the second with every seat's level swapped."""
    rules = rules_for(matchup.game, matchup.players)
    lead = 0.0
    for parity in (0, 1):
        ours = [side % 2 == parity for side in range(rules.sides)]
        seats = [
            matchup.level if ours[rules.side_of(seat)] else matchup.against for seat in range(rules.players)
        ]
        points = list(zip(play_deal(rules, seed, seats), ours, strict=True))
        lead += fmean(each for each, own in points if own) - fmean(each for each, own in points if not own)
    return lead / 2


def play_mixed(seed: int) -> None:
    """One deal of `easy` and `normal` under random house rules, which raises on any fault."""
    random = Random(f"table {seed}")
    game, players = TABLES[seed % len(TABLES)]
    takes = [rule.name for rule in options_of(game)]
    house = House(**{name: random.choice(values) for name, values in HOUSE_CHOICES.items() if name in takes})
    rules = rules_for(game, players, house)
    try:
        play_deal(rules, seed, random.choices(["easy", "normal"], k=rules.players))
    except Exception as fault:
        raise RuntimeError(f"seed {seed}: {fault!r}") from fault


def gather(task: Callable[[int], T], seeds: range, jobs: int, show: Callable[[list[T]], str]) -> None:
    """Print the result, and the result so far on standard error now and then."""
    results: list[T] = []
    shown = time.monotonic()
    for result in _each(task, seeds, jobs):
        results.append(result)
        if time.monotonic() - shown > PROGRESS_SECONDS:
            print("so far:", show(results), file=sys.stderr, flush=True)
            shown = time.monotonic()
    print(show(results), flush=True)


def _each(task: Callable[[int], T], seeds: range, jobs: int) -> Iterator[T]:
    if jobs == 1:
        yield from map(task, seeds)
        return
    with Pool(jobs) as pool:
        yield from pool.imap(task, seeds)


def row(matchup: Matchup, leads: list[float]) -> str:
    margin = f"{Z_95 * stdev(leads) / sqrt(len(leads)):.0f}" if len(leads) > 1 else "?"
    game = matchup.game.replace("-", " ").title().replace(" And ", " and ")
    name = f"{game}, `{matchup.level}` over `{matchup.against}`"
    return f"| {name} | {matchup.players} | {2 * len(leads):,} | {fmean(leads):+.0f} ± {margin} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="default: all")
    parser.add_argument("--players", type=int, default=4, choices=range(2, 7))
    parser.add_argument(
        "--levels", nargs=2, choices=LEVELS, help="default: each over the one below, and expert over normal"
    )
    parser.add_argument(
        "--deals", type=int, default=DEALS, help=f"a row, counting both plays; default {DEALS}"
    )
    parser.add_argument("--seed", type=int, default=HELD_OUT, help="the first; tune only below the default")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--legality", type=int, metavar="N", help="only check N deals for illegal moves")
    options = parser.parse_args()
    if any(count is not None and count < 1 for count in (options.deals, options.jobs, options.legality)):
        parser.error("--deals, --jobs and --legality must be at least 1")
    if options.legality:
        seeds = range(options.seed, options.seed + options.legality)
        gather(play_mixed, seeds, options.jobs, lambda done: f"{len(done):,} deals: none illegal or stuck")
        return
    games = [game for game in GAMES if options.game in (None, game) and (game, options.players) in TABLES]
    if not games:
        parser.error("Canasta is not played by five")
    print("| Match | Players | Deals | Points a deal, 95% interval |\n|---|---|---|---|", flush=True)
    seeds = range(options.seed, options.seed + (options.deals + 1) // 2)
    for levels in [options.levels] if options.levels else MATCHUPS:
        for game in games:
            matchup = Matchup(game, options.players, *levels)
            gather(partial(play_pair, matchup), seeds, options.jobs, partial(row, matchup))


if __name__ == "__main__":
    main()
