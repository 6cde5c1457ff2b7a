"""The searching player: it plays out `normal`'s move and its rivals, and keeps the best."""

from bot.computer import normal
from bot.computer.counting import Count
from bot.computer.hard.candidates import candidates
from bot.computer.hard.search import best_move
from bot.computer.safeguards import safeguarded
from bot.computer.support import supports
from bot.computer.verdicts import likely_verdict
from bot.engine.moves import Move
from bot.engine.view import View

__all__ = ["choose"]


def choose(view: View) -> Move:
    return safeguarded(view, _searched) if supports(view.rules) else normal.choose(view)


def _searched(view: View) -> Move:
    """The search counts the points of one deal, so it must not overrule what decides the whole game."""
    count, usual = Count(view), normal.choose(view)
    if likely_verdict(count, usual) == "won":
        return usual
    others = [move for move in candidates(view, usual)[1:] if likely_verdict(count, move) != "lost"]
    return best_move(view, [usual, *others])
