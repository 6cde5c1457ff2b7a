"""Quiet hours, on a person's own wall clock, and time that passes only outside them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from heapq import merge
from zoneinfo import ZoneInfo, available_timezones

from bot.engine.errors import Refusal

Span = tuple[float, float]

MOST_QUIET_HOURS = 16  # so that a daily limit still runs out
_MINUTES_A_DAY = 24 * 60
_CLOCK = r"([0-9]{1,2})(?:[:.]?([0-5][0-9]))? ?(am|pm)?"
_HOURS = re.compile(rf"{_CLOCK} ?(?:-|–|—|to|till) ?{_CLOCK}")
_OFF = ("off", "none", "no", "av", "nej", "inga")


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

    def over_at(self, moment: float) -> float:
        """The moment itself, or the end of the quiet hours that cover it."""
        start, end = next(span for span in self.spans(moment) if span[1] > moment)
        return end if start <= moment else moment

    def covers(self, moment: float) -> bool:
        return self.over_at(moment) != moment


def after(start: float, seconds: float, gaps: Iterable[Span], quiet: Quiet | None = None) -> float:
    """When so many seconds will have passed, not counting the gaps or the quiet hours."""
    for begins, ends in merge(sorted(gaps), quiet.spans(start) if quiet else ()):
        if begins >= start + seconds:
            break
        if ends > start:
            seconds, start = seconds - max(0, begins - start), ends
    return start + seconds


def read_hours(text: str) -> tuple[int, int] | None:
    """`22-7`, `22:30–07:00` or `10pm to 7am`; None for `off`."""
    text = " ".join(text.casefold().split())
    if text in _OFF:
        return None
    if not (match := _HOURS.fullmatch(text)):
        raise Refusal("unreadable-hours", text=text)
    start, end = _minutes(match.groups()[:3], text), _minutes(match.groups()[3:], text)
    if not 0 < (end - start) % _MINUTES_A_DAY <= MOST_QUIET_HOURS * 60:
        raise Refusal("quiet-too-long", most=MOST_QUIET_HOURS)
    return start, end


def matching_zones(typed: str) -> list[str]:
    """The best first: the whole name, then the city, then any that hold the text."""
    wanted = "_".join(typed.casefold().split())
    found = [zone for zone in _zones() if wanted in zone.casefold()]
    return sorted(found, key=lambda zone: (zone.casefold() != wanted, not _city(zone).startswith(wanted)))


def read_zone(typed: str) -> str:
    wanted = "_".join(typed.casefold().split())
    exact = [zone for zone in _zones() if zone.casefold() == wanted]
    cities = [zone for zone in _zones() if _city(zone) == wanted]
    if not exact and len(cities) != 1:
        raise Refusal("unknown-zone", text=typed)
    return (exact or cities)[0]


@cache
def _zones() -> list[str]:
    """Places only: a fixed offset such as EST would get daylight saving wrong."""
    return sorted(z for z in available_timezones() if z == "UTC" or ("/" in z and not z.startswith("Etc/")))


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].casefold()


def _minutes(parts: tuple[str | None, ...], text: str) -> int:
    hour, minute, half = int(parts[0] or 0), int(parts[1] or 0), parts[2]
    if hour > (12 if half else 24):
        raise Refusal("unreadable-hours", text=text)
    hour = hour % 12 + 12 * (half == "pm") if half else hour % 24
    return hour * 60 + minute


def _instants(day: date, minutes: int, zone: ZoneInfo) -> Span:
    """When the wall clock first and last reaches this time. It does so twice, or jumps past, once a year."""
    wall = datetime.combine(day, time(*divmod(minutes, 60)), zone)
    first, last = wall.timestamp(), wall.replace(fold=1).timestamp()
    if first <= last:
        return first, last
    jump = next(t for t in range(int(last), int(first) + 1, 60) if datetime.fromtimestamp(t, zone) >= wall)
    return jump, jump
