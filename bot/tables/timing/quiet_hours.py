"""Quiet hours, on a person's own wall clock, and time that passes only outside them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from heapq import merge
from zoneinfo import ZoneInfo

from bot.tables.timing.hours import MOST_QUIET_HOURS, read_hours
from bot.tables.timing.zones import matching_zones, read_zone

__all__ = [
    "MOST_QUIET_HOURS",
    "Quiet",
    "Span",
    "after",
    "between",
    "matching_zones",
    "read_hours",
    "read_zone",
]

Span = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Quiet:
    zone: str
    start: int  # minutes after midnight
    end: int

    def spans(self, since: float) -> Iterator[Span]:
        """Each night's, without end, from the one that could cover `since`."""
        zone = ZoneInfo(self.zone)
        day = datetime.fromtimestamp(since, zone).date() - timedelta(days=1)
        while True:
            last_day = day + timedelta(days=self.end <= self.start)
            yield _instants(day, self.start, zone)[0], _instants(last_day, self.end, zone)[1]
            day += timedelta(days=1)

    def span_at(self, moment: float) -> Span | None:
        """The quiet hours that cover this moment, if any do."""
        start, end = next(span for span in self.spans(moment) if span[1] > moment)
        return (start, end) if start <= moment else None

    def over_at(self, moment: float) -> float:
        """The moment itself, or the end of the quiet hours that cover it."""
        return span[1] if (span := self.span_at(moment)) else moment

    def covers(self, moment: float) -> bool:
        return self.span_at(moment) is not None


def after(start: float, seconds: float, gaps: Iterable[Span], quiet: Quiet | None = None) -> float:
    """When so many seconds will have passed, not counting the gaps or the quiet hours."""
    for begins, ends in merge(sorted(gaps), quiet.spans(start) if quiet else ()):
        if begins >= start + seconds:
            break
        if ends > start:
            seconds, start = seconds - max(0, begins - start), ends
    return start + seconds


def between(start: float, end: float, gaps: Iterable[Span], quiet: Quiet | None = None) -> float:
    """How many seconds pass from one moment to a later one, not counting the gaps or the quiet hours."""
    seconds = 0.0
    for begins, ends in merge(sorted(gaps), quiet.spans(start) if quiet else ()):
        if begins >= end:
            break
        seconds, start = seconds + max(0, begins - start), max(start, ends)
    return seconds + max(0, end - start)


def _instants(day: date, minutes: int, zone: ZoneInfo) -> Span:
    """When the wall clock first and last reaches this time. It does so twice, or jumps past, once a year."""
    wall = datetime.combine(day, time(*divmod(minutes, 60)), zone)
    first, last = wall.timestamp(), wall.replace(fold=1).timestamp()
    if first <= last:
        return first, last
    jump = next(t for t in range(int(last), int(first) + 1, 60) if datetime.fromtimestamp(t, zone) >= wall)
    return jump, jump
