"""What seasons and daily deals share: a roster of people, and the outcome of each table."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bot.tables.concerns.result import ClosedBy
from bot.tables.concerns.tally import Attendance
from bot.tables.header import Status
from bot.tables.table import Table


@dataclass(frozen=True, slots=True)
class Outcome:
    """It names no person, so it outlives both the table and anyone's erasure."""

    table_id: int
    attendance: tuple[Attendance, ...] = ()  # known once no person will move again
    played_out: bool = False
    margin: int | None = None  # of seats 0 and 2
    ended_at: float | None = None  # with no margin, the table was closed or lost
    hands_shown: bool = False  # a restore reopened it after its cards had been seen
    began_at: float = 0
    moved_in: bool = False  # by a person; known before `attendance` is
    closed_by: ClosedBy = ""  # why its people did not finish it

    @property
    def touched(self) -> bool:
        return self.moved_in or any(each.moved for each in self.attendance)

    @property
    def left_unfinished(self) -> bool:
        """By its people, and not through a moderator's or an organiser's doing."""
        return self.closed_by not in ("", "moderator", "season-stopped", "called-off")

    @property
    def awaits_people(self) -> bool:
        return not self.attendance and self.ended_at is None

    @property
    def finished_by_people(self) -> bool:
        return self.margin is not None and not self.played_out

    def margin_of(self, seat: int) -> int | None:
        """None if the game has no result, or no person made a move in it."""
        if self.margin is None or not self.touched:
            return None
        return -self.margin if seat % 2 else self.margin


Outcomes = dict[int, Outcome]  # by the table's number in its contest


def attendance_at(table: Table) -> tuple[Attendance, ...]:
    """As things stand."""
    counted = table.tally.attendance or [Attendance()] * len(table.seats)
    return tuple(
        replace(
            each,
            excused=each.excused or seat.away == "own",
            gone=bool(seat.away) or (each.had_person and seat.user_id is None),
            computer=seat.user_id is None and not each.had_person,
        )
        for each, seat in zip(counted, table.seats, strict=True)
    )


def outcome_of(table: Table, now: float) -> Outcome:
    outcome = Outcome(
        table.id,
        hands_shown=table.result.hands_shown,
        began_at=table.clocks.started_at,
        moved_in=table.tally.touched,
        closed_by=table.result.closed_by,
    )
    if table.open and not table.result.playing_out:
        return outcome
    outcome = replace(outcome, attendance=attendance_at(table), ended_at=None if table.open else now)
    if table.status is not Status.FINISHED:
        return replace(outcome, played_out=table.open)
    ours, theirs = table.scores[-1].totals
    return replace(outcome, played_out=table.result.playing_out, margin=ours - theirs)


class Member(NamedTuple):
    user_id: int | None  # None once they are erased
    name: str

    def without(self, user_id: int) -> "Member":
        """Erased, if it is this person."""
        return Member(None, "") if self.user_id == user_id else self


class Roster(ABC):
    """The people of a contest of any kind."""

    __slots__ = ()

    @abstractmethod
    def _user_ids(self) -> list[int | None]:
        """By place, with None for the erased."""

    @abstractmethod
    def renamed(self, user_id: int, name: str) -> Self: ...

    @abstractmethod
    def without(self, user_id: int) -> Self:
        """With this person erased. Their results stay, so that the others' do not change."""

    @property
    def people(self) -> list[int]:
        return [user_id for user_id in self._user_ids() if user_id is not None]

    @property
    def mentioned(self) -> set[int]:
        """Everyone whose id is stored here."""
        return set(self.people)

    def place_of(self, user_id: int | None) -> int | None:
        user_ids = self._user_ids()
        return user_ids.index(user_id) if user_id is not None and user_id in user_ids else None
