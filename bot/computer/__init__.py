"""Computer players: a seat's view in, a move out."""

from collections.abc import Callable

from bot.computer import easy
from bot.engine.errors import Unreadable
from bot.engine.moves import Move
from bot.engine.view import View

__all__ = ["LEVELS", "choose"]

_PLAYERS: dict[str, Callable[[View], Move]] = {"easy": easy.choose}
LEVELS = tuple(_PLAYERS)


def choose(view: View, level: str) -> Move:
    """The move of the seat that must act. The same view always gives the same move."""
    if level not in _PLAYERS:
        raise Unreadable("unknown-level", levels=", ".join(LEVELS))
    return _PLAYERS[level](view)
