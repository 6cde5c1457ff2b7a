"""Computer players: a seat's view in, a move out."""

from importlib import import_module

from bot.engine.errors import Unreadable
from bot.engine.moves import Move
from bot.engine.view import View
from bot.tables.concerns.setup import DEFAULT_LEVEL, LEVELS, Level

__all__ = ["DEFAULT_LEVEL", "LEVELS", "Level", "choose"]


def choose(view: View, level: str) -> Move:
    """The move of the seat that must act. The same view always gives the same move."""
    if level not in LEVELS:
        raise Unreadable("unknown-level", levels=", ".join(LEVELS))
    # Imported when first asked for, so that only the worker holds the network that `hard` and `expert` play.
    move: Move = import_module(f"{__name__}.{level}").choose(view)
    return move
