"""The moves that the levels choose, and that the safeguards put in their place."""

import pytest

from bot.computer import choose
from bot.computer.safeguards import safeguarded
from bot.engine.notation import read_move, write_move
from bot.engine.turn import apply

every_level = pytest.mark.parametrize("level", ["normal", "hard", "expert"])


def chosen(deal, level):
    move = choose(deal.view(deal.actor), level)
    apply(deal, move)
    return move


def overruled(deal, text):
    """What the safeguards make of a player who would always make this move."""
    view = deal.view(deal.actor)
    return write_move(safeguarded(view, lambda _: read_move(text, view)))
