"""How fast one person may tap."""

from bot.engine.errors import Refusal

TAPS_A_SECOND = 10
BURST = 60
_MOST_REMEMBERED = 10_000


class Throttle:
    def __init__(self) -> None:
        self._paid_up_at: dict[int, float] = {}  # when each person's taps so far will have been paid for

    def admit(self, user_id: int, now: float) -> None:
        paid_up_at = max(self._paid_up_at.get(user_id, now), now)
        if paid_up_at - now > (BURST - 0.5) / TAPS_A_SECOND:
            raise Refusal("too-fast")
        self._paid_up_at.pop(user_id, None)
        self._paid_up_at[user_id] = paid_up_at + 1 / TAPS_A_SECOND
        if len(self._paid_up_at) > _MOST_REMEMBERED:
            del self._paid_up_at[next(iter(self._paid_up_at))]
