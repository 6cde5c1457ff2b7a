"""The default player, which is also the stand-in."""

from bot.computer.counting import Count
from bot.computer.normal.beginning import choose_beginning
from bot.computer.normal.ending import choose_answer, choose_ending
from bot.computer.safeguards import safeguarded
from bot.engine.moves import Move
from bot.engine.view import Phase, View

__all__ = ["choose"]


def choose(view: View) -> Move:
    return safeguarded(view, _own_choice)


def _own_choice(view: View) -> Move:
    match view.board.turn.phase:
        case Phase.ASKED:
            return choose_answer(Count(view))
        case Phase.PLAY:
            return choose_ending(Count(view))
        case _:
            return choose_beginning(Count(view))
