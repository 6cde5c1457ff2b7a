"""Positions that the tests of several computer players begin from, and the moves chosen in them."""

import pytest

from bot.computer import choose
from bot.computer.safeguards import safeguarded
from bot.engine.notation import read_move, write_move
from bot.engine.turn import apply
from tests.positions import KINGS, position

STOCK = "4C 5C 6C 7C " * 5
LONG_STOCK = STOCK * 3
PILE = "5H 6H 7H 5D 6D 7D JH"
BIG_HAND = "4S 4H 5S 5H 6S 6H 7S 7H 8S 8H 10S 10H JS JH"

every_level = pytest.mark.parametrize("level", ["normal", "hard", "expert"])


def turn(hand, *melds, **keys):
    return position(hand, *melds, **{"drawn": True, "stock": STOCK} | keys)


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
