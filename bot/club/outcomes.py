"""What a league or a daily deal is told of one of its tables."""

from dataclasses import dataclass

from bot.tables.header import Status
from bot.tables.table import Attendance, Table


@dataclass(frozen=True, slots=True)
class Outcome:
    """It names no person, so it outlives both the table and anyone's erasure."""

    table_id: int
    attendance: tuple[Attendance, ...] = ()  # known once no person will move again
    played_out: bool = False
    margin: int | None = None  # of seats 0 and 2
    ended_at: float | None = None  # with no margin, the table was lost

    @property
    def awaits_people(self) -> bool:
        return not self.attendance and self.ended_at is None

    def margin_of(self, seat: int) -> int | None:
        return self.margin if self.margin is None or seat % 2 == 0 else -self.margin


Outcomes = dict[int, Outcome]  # by the table's number among its sponsor's


def outcome_of(table: Table, now: float) -> Outcome:
    if table.open and not table.playing_out:
        return Outcome(table.id)
    if table.game is None or table.status is not Status.FINISHED:
        return Outcome(table.id, table.attendance, played_out=True)
    ours, theirs = table.game.sheet[-1].totals
    return Outcome(table.id, table.attendance, table.playing_out, ours - theirs, now)
