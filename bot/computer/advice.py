"""A move and what speaks for and against it: what a hint shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.engine.moves import Move
from bot.engine.view import View

_COSTS = (
    "take-spends-wilds",
    "take-dear-threes",
    "meld-spoils",
    "hold-unopened",
    "out-loses",
    "block-loses",
    "out-partner",
    "answer-forgoes",
    "stay-at-risk",
)


@dataclass(frozen=True, slots=True)
class Reason:
    """One fact about a move. The message `reason-<code>` words it, and formats its fields as a refusal's."""

    code: str
    fields: Mapping[str, object] = field(default_factory=dict)

    @property
    def is_warning(self) -> bool:
        """Whether it speaks against the move."""
        return self.code in _COSTS or (self.code.startswith("risk-") and self.code != "risk-none")


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Reason
    more_reasons: tuple[Reason, ...] = ()

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return self.reason, *self.more_reasons


@dataclass(frozen=True, slots=True)
class Finding:
    """One decision of a review."""

    index: int  # among the decisions that were looked at
    view: View
    played: Advice
    better: Advice


@dataclass(frozen=True, slots=True)
class Review:
    deal_number: int
    turns: tuple[int, ...]  # for each decision that was looked at, which of the player's turns it was in
    findings: tuple[Finding, ...]
