"""What can truly be said of any legal move, from the view alone: what it gains, and what it risks.

No reason claims to be why a player chose the move, since a learned player cannot say.
"""

from bot.computer.advice import Advice
from bot.computer.counting import Count
from bot.computer.lookahead import finish_of
from bot.computer.reasons.beginning import draw_reasons, pass_reasons, take_reasons
from bot.computer.reasons.ending import answer_reasons, finish_reasons
from bot.engine.moves import Answer, Ask, Move, Pass, Take
from bot.engine.view import View

__all__ = ["explained"]


def explained(view: View, move: Move) -> Advice:
    count = Count(view)
    if finish := finish_of(move):
        reasons = finish_reasons(count, finish, asks=isinstance(move, Ask))
    elif isinstance(move, Take):
        reasons = take_reasons(count, move)
    elif isinstance(move, Answer):
        reasons = answer_reasons(count, move)
    else:
        reasons = pass_reasons(count) if isinstance(move, Pass) else draw_reasons(count)
    first, *more = reasons
    return Advice(move, first, tuple(more))
