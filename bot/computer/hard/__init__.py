"""The strongest player: it plays out `normal`'s move and its rivals, and keeps the best."""

from bot.computer import normal
from bot.computer.hard.candidates import candidates
from bot.computer.hard.search import best_move
from bot.engine.moves import Move
from bot.engine.view import View

__all__ = ["choose"]


def choose(view: View) -> Move:
    return best_move(view, candidates(view, normal.choose(view)))
