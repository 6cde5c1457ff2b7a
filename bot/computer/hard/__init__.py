"""The strongest player: it plays out `normal`'s move and its rivals, and keeps the best."""

from bot.computer import normal
from bot.computer.hard.candidates import candidates
from bot.computer.hard.search import best_move
from bot.computer.support import supports
from bot.engine.moves import Move
from bot.engine.view import View

__all__ = ["choose"]

# The search counts the points of one deal, so it must not overrule what decides the whole game.
_DECIDES_THE_GAME = ("out-wins", "stay-loses")


def choose(view: View) -> Move:
    advice = normal.advise(view)
    if advice.reason.code in _DECIDES_THE_GAME or not supports(view.rules):
        return advice.move
    return best_move(view, candidates(view, advice.move))
