"""A message of the club's that is waiting to be sent. Its words are found only then, from the present."""

from dataclasses import dataclass
from typing import Literal

Subject = Literal[
    "home", "news", "entry-open", "wound-back", "replay-offered", "board",  # to the channel
    "checked-in", "partner-asked", "partner-answered", "partner-left", "corrected", "new-champion",
    "round-soon", "round-begun", "round-off", "deadline", "benched", "season-over", "daily-result",
    "players-wanted", "slow", "points-changed",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Letter:
    subject: Subject
    due_at: float
    user_id: int | None = None  # None for the club's channel
    contest_id: int | None = None
    round: int = 0
    since: float = 0  # the news is of what happened after this; a club was wound back to this
    correction_id: int | None = None
    # These are the outbox's.
    id: int = 0
    guild_id: int = 0
    failures: int = 0
