"""The default player, which is also the stand-in and the source of hints."""

from bot.computer.advice import Advice
from bot.computer.normal.beginning import begin_turn
from bot.computer.normal.counting import Count
from bot.computer.normal.ending import answer, end_turn
from bot.engine.moves import Move
from bot.engine.view import Phase, View

__all__ = ["advise", "choose"]


def advise(view: View) -> Advice:
    """The move of the seat that must act, and the reason that decided it."""
    match view.board.turn.phase:
        case Phase.ASKED:
            return answer(Count(view))
        case Phase.PLAY:
            return end_turn(Count(view))
        case _:
            return begin_turn(Count(view))


def choose(view: View) -> Move:
    return advise(view).move
