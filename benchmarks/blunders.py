"""`python -m benchmarks.blunders`: how often a level makes a play that no club player would forgive."""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import partial

from benchmarks.strength import HELD_OUT, each_move, gather
from bot.computer import LEVELS
from bot.computer.counting import Count
from bot.computer.danger import gift
from bot.computer.lookahead import finish_of, goes_out, is_legal
from bot.computer.melding import finishing_lays, holding_back
from bot.computer.partnership import answer_could_matter, canastas_in_hand, reaches_partner
from bot.computer.safeguards import may_be_last_turn, winning_move
from bot.computer.verdicts import likely_verdict, verdict
from bot.engine.cards import Card
from bot.engine.judge import is_legal_finish
from bot.engine.moves import Answer, Ask, Finish, Move, Pass, Take
from bot.engine.plan import Plan
from bot.engine.rules import House
from bot.engine.rules.variants import rules_for
from bot.engine.suggest import way_out, ways_to_take
from bot.engine.view import Phase, View

TABLES = [("canasta", 4), ("canasta", 4), ("canasta", 3), ("canasta", 6), ("samba", 4), ("samba", 2)]
KINDS = {
    "pile": "Gave away a pile of eight or more for certain, with another card to throw",
    "seventh": "Handed over a visible seventh card, likewise",
    "unmade": "Left a canasta unmade, with an opponent near to going out or the stock ending",
    "lost": "Made a move that certainly lost the game, by choice",
    "unwon": "Passed over a move that certainly won the game",
    "bad yes": "Said yes to a likely loss of the game, or holding a samba's last card",
    "unasked": "Went out unasked when the answer could matter",
    "froze": "Froze the pile (no blunder)",
    "yes": "Said yes (no blunder)",
    "no": "Said no (no blunder)",
}


def kinds_of(view: View, move: Move) -> Iterator[str]:
    count, winning = Count(view), winning_move(Count(view))
    result = verdict(count, move)
    if winning and result != "won" and not (isinstance(winning, Take) and isinstance(move, Take)):
        yield "unwon"
    if result == "lost" and _could_put_off_loss(count):
        yield "lost"
    if isinstance(move, Answer):
        yield "yes" if move.yes else "no"
        samba = reaches_partner(view) and canastas_in_hand(view).bonus >= view.rules.bonuses.samba
        if move.yes and (likely := likely_verdict(count, move)) != "won" and (likely == "lost" or samba):
            yield "bad yes"
    elif goes_out(view, move):
        if not isinstance(move, Ask) and result != "won" and answer_could_matter(count):
            yield "unasked"
    elif (finish := finish_of(move)) and finish.discard and result != "won":
        yield from _kinds_of_ending(count, finish)


def _could_put_off_loss(count: Count) -> bool:
    view = count.view
    if view.board.turn.phase is Phase.PLAY:
        return any(_survives(count, Plan.begin(view), card) for card in view.hand)
    if view.board.turn.phase is Phase.ASKED or view.board.stock_size:
        return True
    moves: list[Move] = [Pass(), *ways_to_take(view)]
    return any(is_legal(view, move) and verdict(count, move) != "lost" for move in moves)


def _survives(count: Count, plan: Plan, card: Card) -> bool:
    """Whether this ending stays in, and is not sure to lose the game."""
    stays_in = len(plan.hand) > 1 and is_legal_finish(plan, card)
    return stays_in and verdict(count, Finish(plan.steps, card)) != "lost"


def _kinds_of_ending(count: Count, finish: Finish) -> Iterator[str]:
    view, card = count.view, finish.discard
    plan = Plan.begin(view, combining=True).extend(finish.steps)
    if (given := gift(count, card)) and any(
        not gift(count, other) and _survives(count, each, other)
        for each in (plan, *holding_back(plan))
        for other in each.hand
    ):
        yield given
    if card.wild and view.rules.pile_freezes and not view.board.frozen:
        yield "froze"
    if may_be_last_turn(count) and (made := [plan.attempt(lay) for lay in finishing_lays(plan)]):
        stays_in = any(each and len(each.hand) > 1 and is_legal_finish(each, each.hand[0]) for each in made)
        if stays_in or ((out := way_out(plan)) and likely_verdict(count, out) != "lost"):
            yield "unmade"


def count_in_deal(level: str, seed: int) -> Counter[str]:
    """Every fifth game is of one deal, and in every other, partners must ask."""
    house = House(deals=1 if seed % 5 == 0 else None, must_ask=seed // len(TABLES) % 2 == 0)
    rules = rules_for(*TABLES[seed % len(TABLES)], house)
    moves = each_move(rules, seed, [level] * rules.players)
    return Counter(
        kind for each in moves for kind in kinds_of(each.before.view(each.before.actor), each.move)
    )


def report(counts: list[Counter[str]]) -> str:
    total = sum(counts, Counter())
    rows = (f"| {text} | {total[kind]} |" for kind, text in KINDS.items())
    return "\n".join([f"| In {len(counts):,} deals | Times |", "|---|---|", *rows])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    options = parser.parse_args()
    seeds = range(HELD_OUT, HELD_OUT + options.deals)
    gather(partial(count_in_deal, options.level), seeds, options.jobs, report)


if __name__ == "__main__":
    main()
