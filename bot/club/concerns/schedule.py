"""What a season was set up with, besides its rules: enough to say what to expect, and to hold it again."""

from dataclasses import dataclass

from bot.engine.rules.variants.variant import Turns


@dataclass(frozen=True, slots=True, kw_only=True)
class Schedule:
    starts_at: float = 0  # as the organiser last set it; 0 if that is not known
    rounds: int = 0  # as chosen, though it may end sooner
    minutes: int = 30  # of an evening's round
    turns: Turns | None = None
