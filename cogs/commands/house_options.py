"""The house rules as options of a command, without each command having to list them."""

import inspect
from collections.abc import Callable, Coroutine
from dataclasses import fields
from typing import Any

from discord import app_commands
from discord.app_commands import Range

from bot.engine.rules import HOUSE_RANGES, House
from cogs.commands.base import number_choices

Callback = Callable[..., Coroutine[Any, Any, None]]
_NUMBERS: dict[str, Any] = {
    "target": int,
    "deals": int,
    "draw": Range[int, 1, 2],
    "canastas": Range[int, 1, 2],
    "clean": Range[int, 0, 5],
    "dirty": Range[int, 0, 5],
    "hand": int,
}


def house_options(*but: str) -> Callable[[Callback], Callback]:
    """For a callback that ends in `**house`. An option that is not given comes as None."""

    def decorate(callback: Callback) -> Callback:
        signature = inspect.signature(callback)
        *own, _ = signature.parameters.values()
        added = [
            inspect.Parameter(
                each.name,
                inspect.Parameter.KEYWORD_ONLY,
                default=None,
                annotation=_NUMBERS.get(each.name, bool) | None,
            )
            for each in fields(House)
            if each.name not in but
        ]
        callback.__signature__ = signature.replace(parameters=[*own, *added])  # type: ignore[attr-defined]
        return app_commands.choices(hand=number_choices(*HOUSE_RANGES["hand"]))(callback)

    return decorate
