"""The house rules as options of a command, without each command having to list them."""

import inspect
from collections.abc import Callable, Coroutine
from typing import Any

from discord.app_commands import Range

from bot.engine.rules.options import OPTIONS, HouseRule

Callback = Callable[..., Coroutine[Any, Any, None]]


def house_options(*but: str) -> Callable[[Callback], Callback]:
    """For a callback that ends in `**house`. An option that is not given comes as None."""

    def decorate(callback: Callback) -> Callback:
        signature = inspect.signature(callback)
        *own, _ = signature.parameters.values()
        added = [
            inspect.Parameter(
                rule.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=_type(rule) | None
            )
            for rule in OPTIONS.values()
            if rule.offer and rule.name not in but
        ]
        callback.__signature__ = signature.replace(parameters=[*own, *added])  # type: ignore[attr-defined]
        return callback

    return decorate


def _type(rule: HouseRule) -> Any:
    high = rule.high_in_books or rule.high
    # The bot's own refusal of a large number says more than Discord's.
    return bool if rule.kind == "switch" else int if high > 20 else Range[int, rule.low, high]
