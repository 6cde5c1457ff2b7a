"""`python -m benchmarks.strength`: the points a deal by which one level beats another."""

import argparse
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple, TypeVar

from bot.computer import LEVELS, choose
from bot.engine.game import deal_cards, shuffler
from bot.engine.melds import CanastaKind
from bot.engine.replay import Played
from bot.engine.rules import House, Rules
from bot.engine.rules.options import OPTIONS
from bot.engine.rules.variants import GAMES, VARIANTS, random_house, rules_for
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
SHEET_GAME = "hand-and-foot"
RANDOM_SHEETS = "random"


class Matchup(NamedTuple):
    game: str
    players: int
    level: str
    against: str
    sheet: str = ""  # a ready-made one, or RANDOM_SHEETS for another in each pair of deals
    wild_bonus: int | None = None  # in place of the sheet's

    def rules(self, seed: int) -> Rules:
        if self.sheet == RANDOM_SHEETS:
            house = random_house(self.game, self.players, Random(f"sheet {seed}"))
        else:
            house = VARIANTS[self.game].sheets[self.sheet] if self.sheet else House()
        if self.wild_bonus is not None:
            house = replace(house, wild_bonus=self.wild_bonus)
        return rules_for(self.game, self.players, house)

    @property
    def table(self) -> str:
        game = self.game.replace("-", " ").title().replace(" And ", " and ")
        sheet = "random sheets" if self.sheet == RANDOM_SHEETS else self.sheet.title()
        price = f"wild book {self.wild_bonus:,}" if self.wild_bonus else ""
        return ", ".join(filter(None, [game, sheet, price]))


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
    rules = matchup.rules(seed)
    lead = 0.0
    for parity in (0, 1):
        ours = [side % 2 == parity for side in range(rules.sides)]
        seats = [
            matchup.level if ours[rules.side_of(seat)] else matchup.against for seat in range(rules.players)
        ]
        points = list(zip(play_deal(rules, seed, seats), ours, strict=True))
        lead += fmean(each for each, own in points if own) - fmean(each for each, own in points if not own)
    return lead / 2


def count_wild_books(matchup: Matchup, seed: int) -> float:
    """How many a side makes in one deal, with the first level in every seat."""
    rules = matchup.rules(seed)
    sides = play_out(rules, seed, [matchup.level] * rules.players).melds
    return fmean(sum(meld.canasta_kind is CanastaKind.BOLIVIA for meld in melds) for melds in sides)


def play_mixed(levels: Sequence[str], tables: Sequence[tuple[str, int]], seed: int) -> None:
    """One deal of these levels under random house rules, which raises on any fault."""
    random = Random(f"table {seed}")
    game, players = tables[seed % len(tables)]
    rules = rules_for(game, players, random_house(game, players, random))
    try:
        play_deal(rules, seed, random.choices(levels, k=rules.players))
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


def _margin(values: list[float], decimals: int) -> str:
    return f"{Z_95 * stdev(values) / sqrt(len(values)):.{decimals}f}" if len(values) > 1 else "?"


def row(matchup: Matchup, leads: list[float]) -> str:
    name = f"{matchup.table}, `{matchup.level}` over `{matchup.against}`"
    return f"| {name} | {matchup.players} | {2 * len(leads):,} | {fmean(leads):+.0f} ± {_margin(leads, 0)} |"


def wild_books_row(matchup: Matchup, books: list[float]) -> str:
    name = f"{matchup.table}, `{matchup.level}`"
    return f"| {name} | {matchup.players} | {len(books):,} | {fmean(books):.2f} ± {_margin(books, 2)} |"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="default: all")
    parser.add_argument("--players", type=int, default=4, choices=range(2, 7))
    parser.add_argument(
        "--sheet", default="", choices=[*VARIANTS[SHEET_GAME].sheets, RANDOM_SHEETS], help="of Hand and Foot"
    )
    parser.add_argument(
        "--levels", nargs=2, choices=LEVELS, help="default: each over the one below, and expert over normal"
    )
    parser.add_argument(
        "--deals", type=int, default=DEALS, help=f"a row, counting both plays; default {DEALS}"
    )
    parser.add_argument("--seed", type=int, default=HELD_OUT, help="the first; tune only below the default")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--legality",
        type=int,
        metavar="N",
        help="only check N deals for illegal moves, under random house rules",
    )
    instead.add_argument(
        "--wild-books",
        type=int,
        nargs="+",
        metavar="BONUS",
        help="only count expert's wild books at each bonus",
    )
    return parser


def _check_legality(options: argparse.Namespace) -> None:
    tables = [table for table in TABLES if options.game in (None, table[0])]
    task = partial(play_mixed, options.levels or ["easy", "normal"], tables)
    seeds = range(options.seed, options.seed + options.legality)
    gather(task, seeds, options.jobs, lambda done: f"{len(done):,} deals: none illegal or stuck")


def _show_wild_books(options: argparse.Namespace) -> None:
    seeds = range(options.seed, options.seed + options.deals)
    print("| Table | Players | Deals | Wild books a side, 95% interval |\n|---|---|---|---|", flush=True)
    for bonus in options.wild_books:
        matchup = Matchup(SHEET_GAME, options.players, "expert", "expert", options.sheet, bonus)
        gather(partial(count_wild_books, matchup), seeds, options.jobs, partial(wild_books_row, matchup))


def _show_leads(options: argparse.Namespace, games: list[str]) -> None:
    print("| Match | Players | Deals | Points a deal, 95% interval |\n|---|---|---|---|", flush=True)
    seeds = range(options.seed, options.seed + (options.deals + 1) // 2)
    for level, against in [options.levels] if options.levels else MATCHUPS:
        for game in games:
            matchup = Matchup(game, options.players, level, against, options.sheet)
            gather(partial(play_pair, matchup), seeds, options.jobs, partial(row, matchup))


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    if any(count is not None and count < 1 for count in (options.deals, options.jobs, options.legality)):
        parser.error("--deals, --jobs and --legality must be at least 1")
    if options.sheet or options.wild_books:
        if options.game not in (None, SHEET_GAME):
            parser.error("--sheet and --wild-books are for Hand and Foot alone")
        options.game = SHEET_GAME
    low, high = OPTIONS["wild_bonus"].limits(SHEET_GAME)
    if not all(low <= bonus <= high for bonus in options.wild_books or ()):
        parser.error(f"--wild-books takes bonuses from {low} to {high}")
    games = [game for game in GAMES if options.game in (None, game) and (game, options.players) in TABLES]
    if options.legality:
        _check_legality(options)
    elif not games:
        parser.error("Canasta is not played by five")
    elif options.wild_books:
        _show_wild_books(options)
    else:
        _show_leads(options, games)


if __name__ == "__main__":
    main()
