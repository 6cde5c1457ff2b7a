"""The default player, which is also the stand-in and the source of hints."""

from bot.computer import easy
from bot.computer.advice import Advice, Reason
from bot.engine.moves import Move
from bot.engine.view import View

__all__ = ["advise", "choose"]


def advise(view: View) -> Advice:
    return Advice(easy.choose(view), Reason("plain"))


def choose(view: View) -> Move:
    return advise(view).move
