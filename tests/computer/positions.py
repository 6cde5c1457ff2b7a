"""Positions that the tests of several computer players begin from, and the moves chosen in them."""

from random import Random

import pytest

from bot.computer import choose
from bot.computer.safeguards import safeguarded
from bot.engine.notation import read_move, write_move
from bot.engine.rules.variants import VARIANTS, random_house, rules_for
from bot.engine.turn import apply
from tests.positions import KINGS, position

STOCK = "4C 5C 6C 7C " * 5
LONG_STOCK = STOCK * 3
PILE = "5H 6H 7H 5D 6D 7D JH"
BIG_HAND = "4S 4H 5S 5H 6S 6H 7S 7H 8S 8H 10S 10H JS JH"

every_level = pytest.mark.parametrize("level", ["normal", "hard", "expert"])


def turn(hand, *melds, **keys):
    return position(hand, *melds, **{"drawn": True, "stock": STOCK} | keys)


def on_sheet(**house):
    """The keys of a position of Hand and Foot with these house rules."""
    return {"game": "hand-and-foot", "house": {name.replace("_", "-"): each for name, each in house.items()}}


def sheet_tables(count):
    """Each ready-made sheet for four, then so many random ones at every size of table."""
    game, sizes = "hand-and-foot", [2 + seed % 5 for seed in range(count)]
    return [
        *(rules_for(game, 4, house) for house in VARIANTS[game].sheets.values()),
        *(rules_for(game, size, random_house(game, size, Random(seed))) for seed, size in enumerate(sizes)),
    ]


def two_cards_from_out(partner="6H 6D", theirs="QS QH QD", **keys):
    return turn("", hands=["KD 4C", "4S", partner, "5S"], melds=[[KINGS], [theirs]], **keys)


def chosen(deal, level):
    move = choose(deal.view(deal.actor), level)
    apply(deal, move)
    return move


def overruled(deal, text):
    """What the safeguards make of a player who would always make this move."""
    view = deal.view(deal.actor)
    return write_move(safeguarded(view, lambda _: read_move(text, view)))
