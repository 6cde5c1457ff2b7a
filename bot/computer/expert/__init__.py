"""The learned player.

Training compiles the functions that work on counts, so those keep to the Python that numba has: numbers,
tuples, and the fields of a `Position` and its `Workings`. `training/compiling.py` lists their modules.
"""

from functools import partial

from bot.computer import normal
from bot.computer.advice import Advice
from bot.computer.expert.network import network_for
from bot.computer.expert.reading import is_readable
from bot.computer.expert.stepping import best_move
from bot.computer.reasons import explained
from bot.computer.safeguards import safeguarded
from bot.engine.moves import Move
from bot.engine.view import View

__all__ = ["advise", "choose"]


def choose(view: View) -> Move:
    """A game that has no weights yet is played as `normal` plays it."""
    network = network_for(view.rules.game)
    if not network or not is_readable(view):
        return normal.choose(view)
    return safeguarded(view, partial(best_move, network))


def advise(view: View) -> Advice:
    return explained(view, choose(view))
