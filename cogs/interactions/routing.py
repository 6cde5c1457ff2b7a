"""Which function answers each type of action."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from bot.render.actions import Action
from cogs.interactions.context import Context

SomeAction = TypeVar("SomeAction", bound=Action)
Handler = Callable[[Context, SomeAction], Awaitable[None]]

HANDLERS: dict[type[Action], Handler[Any]] = {}


def handles(kind: type[SomeAction]) -> Callable[[Handler[SomeAction]], Handler[SomeAction]]:
    """Make a function the one handler of this type. A slash command that means the same may call it too."""

    def register(handler: Handler[SomeAction]) -> Handler[SomeAction]:
        if HANDLERS.setdefault(kind, handler) is not handler:
            raise TypeError(f"{kind.__name__} has two handlers")
        return handler

    return register
