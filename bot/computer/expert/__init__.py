"""The learned player.

Training compiles the functions that work on counts, so those keep to the Python that numba has: numbers,
tuples, and the fields of a `Position` and its `Scratch`. `training/compiling.py` lists their modules.
"""

from collections.abc import Callable

from bot.computer import normal
from bot.computer.advice import Advice
from bot.computer.expert.building import StepPicker, best_step, network_move
from bot.computer.expert.network import network_for
from bot.computer.expert.reading import is_readable
from bot.computer.reasons import explained
from bot.computer.safeguards import safeguarded
from bot.engine.moves import Move
from bot.engine.view import View

__all__ = ["advise", "choose", "play"]


def choose(view: View) -> Move:
    return play(view, lambda: best_step)


def play(view: View, new_picker: Callable[[], StepPicker]) -> Move:
    """The network's move under the safeguards, or `normal`'s in a game that has no weights yet."""
    network = network_for(view.rules.game)
    if not network or not is_readable(view):
        return normal.choose(view)
    return safeguarded(view, lambda seen: network_move(network, seen, new_picker()))


def advise(view: View) -> Advice:
    return explained(view, choose(view))
