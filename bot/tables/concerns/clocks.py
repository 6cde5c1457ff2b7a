"""The moments that a table's timers count from. `timing/timers.py` works out what is due."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.tables.timing.quiet_hours import Span

Pause = Literal["", "person", "idle", "overruled"]  # the last: its contest counts something else for it


@dataclass(frozen=True, slots=True)
class Wait:
    """A deal's wait for one turn, or for one answer."""

    since: float = 0  # 0 until the change that began it is committed
    pauses: tuple[Span, ...] = ()
    reminded: int = 0
    reminded_at: float = 0
    overdue: bool = False  # a computer player finishes it
    nudgers: tuple[int, ...] = ()  # seats
    nudged_at: float = 0
    nudge_held: bool = False  # until quiet hours end


@dataclass(frozen=True, slots=True, kw_only=True)
class Clocks:
    started_at: float = 0
    active_at: float = 0  # when a person last did anything here; once it is over, when it ended
    alone_at: float = 0  # when its only person began it, or last moved
    paused: Pause = ""
    paused_at: float = 0
    warned_at: float | None = None  # that it will close, since nobody plays
    set_aside: bool = False  # a lesson left for a day, which commands mean only if there is no other table
    nudged_at: float | None = None  # by an organiser
    had_last_call: bool = False  # the one reminder before its terms end it
    waits_counted_to: float = 0  # in `Attendance.waited`
    # These are worked out at each commit, for the messages to show.
    expected_at: float | None = None  # when the game should finish
    closes_at: float | None = None  # once it has been found abandoned
    ends_at: float | None = None  # that of its terms, with the bot's downtime added

    def after_sign_of_life(self, now: float) -> "Clocks":
        return replace(self, active_at=now, warned_at=None, set_aside=False)
