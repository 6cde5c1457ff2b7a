"""When a season's next round begins, and what has held that up."""

from dataclasses import dataclass

from bot.tables.timing.quiet_hours import Span


@dataclass(frozen=True, slots=True, kw_only=True)
class Dates:
    next_at: float  # when this round ends and the next begins
    reckoned_at: float  # the downtime before this is in `next_at` already
    told: tuple[int, ...] = ()  # the notices of `next_at` that have gone
    checked_in_for: float = 0  # the start as it was when the first of those who have checked in did so
    paused_at: float | None = None
    pauses: tuple[Span, ...] = ()  # those that are over

    @property
    def paused(self) -> bool:
        return self.paused_at is not None
