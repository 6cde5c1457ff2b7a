"""A move and why it was chosen: what a hint shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.engine.moves import Move


@dataclass(frozen=True, slots=True)
class Reason:
    """Said by the message `reason-<code>`, with its fields formatted as a refusal's are."""

    code: str
    fields: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Reason
