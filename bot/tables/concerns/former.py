"""The people who have had a seat at a table, and no longer do."""

from dataclasses import dataclass
from typing import NamedTuple


class Parting(NamedTuple):
    seat: int
    user_id: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Former:
    leavers: tuple[Parting, ...] = ()  # whose seats computers hold, and whose result it still is
    saw: tuple[Parting, ...] = ()  # who has seen a hand of a deal that is still open
    saw_forgotten: tuple[tuple[int, str], ...] = ()  # the same, by a digest, for those who were erased

    def leaver_of(self, seat: int) -> int | None:
        return next((each.user_id for each in reversed(self.leavers) if each.seat == seat), None)
