"""Time that passes only when it is told to."""

from dataclasses import dataclass
from datetime import UTC, datetime

from bot.manager import GameManager


@dataclass
class FakeTime:
    now: float = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()

    def __call__(self) -> float:
        return self.now


async def next_due(manager: GameManager) -> float | None:
    """When the clock or the courier next has anything to do."""
    names = ("games", "deliveries", "contests", "clubs", "letters")
    each = " UNION ALL ".join(f"SELECT min(due_at) AS due_at FROM {name}" for name in names)
    due_at: float | None = (await manager.database.read(f"SELECT min(due_at) FROM ({each})"))[0][0]
    return due_at
