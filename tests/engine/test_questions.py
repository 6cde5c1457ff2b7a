"""What heuristics and warnings ask the engine agrees with what it then allows and does."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks.strength import each_move
from bot.engine.cards import USELESS, Card
from bot.engine.effects import after_take
from bot.engine.judge import take_leaves_enough
from bot.engine.moves import Lay, Take
from bot.engine.pile import fits_alone, is_shut_out
from bot.engine.plan import Plan
from bot.engine.rules.variants import GAMES, random_house, rules_for
from bot.engine.view import Turn, View
from tests.positions import KINGS, position

NATURALS = [card for card in Card if card.natural]


def games_played(game):
    for seed in range(4):
        rules = rules_for(game, 4, random_house(game, 4, Random(seed)))
        yield from each_move(rules, seed, ["easy"] * 4)


def before_taking(deal, top, hand, **changes):
    """Seat 0 with this hand, and this card on a pile that nothing freezes."""
    rules = replace(deal.rules, always_frozen=False, **changes)
    return Plan.begin(View(replace(deal.board(), rules=rules, turn=Turn(0), pile=(USELESS, top)), 0, hand))


def last_deals(game):
    return [played.after for played in games_played(game) if played.after.ending and played.after.melds[0]]


@pytest.mark.parametrize("game", GAMES)
def test_a_card_fits_alone_exactly_where_a_take_may_lay_it(game):
    answers = Counter()
    for deal in last_deals(game):
        for top in NATURALS:
            plan = before_taking(deal, top, (USELESS,) * 3, take_needs_pair=False)
            for number, meld in plan.numbered():
                allowed = plan.attempt(Lay((), number)) is not None
                assert fits_alone(plan.view.rules, top, meld) == allowed, (top, meld)
                answers[allowed] += 1
    assert answers[True] and answers[False]


@pytest.mark.parametrize("closed_books", [False, True])
def test_a_side_is_shut_out_exactly_where_a_pair_has_no_place(closed_books):
    answers = set()
    for deal in last_deals("hand-and-foot"):
        for top in NATURALS:
            plan = before_taking(deal, top, (top, top, USELESS), closed_books=closed_books)
            shut_out = is_shut_out(plan.view.rules, plan.view.melds, top.rank)
            assert shut_out == (not plan.destinations((top, top)))
            answers.add(shut_out)
    assert answers == {False, closed_books}


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_foresees_what_its_take_does(game):
    takes = [played for played in games_played(game) if isinstance(played.move, Take)]
    assert takes
    for before, take, after, _ in takes:
        foreseen = after_take(Plan.begin(before.view(before.actor)).extend(take.steps))
        assert not foreseen.hand or foreseen == after.view(before.actor)


@pytest.mark.parametrize(
    ("meld", "last_discard", "least"), [("QS QH QD", False, 2), (KINGS, False, 0), (KINGS, True, 1)]
)
def test_the_fewest_cards_that_a_take_may_leave(meld, last_discard, least):
    board = position("4S 5S", meld).board()
    board = replace(board, rules=replace(board.rules, canastas=1, last_discard=last_discard))
    allowed = [left for left in range(4) if take_leaves_enough(board, 0, left, board.melds[0])]
    assert allowed == list(range(least, 4))
    assert take_leaves_enough(replace(board, feet=(11,) * board.rules.players), 0, 0, board.melds[0])
