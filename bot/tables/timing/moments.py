"""A day and a time, as people write them in English or Swedish: an evening's start, or a new deadline."""

import re
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.engine.errors import Ambiguous, Refusal
from bot.tables.timing.clocks import NIGHT, NOON, Clock
from bot.tables.timing.days import MOST_DAYS_AHEAD, coming, named_days
from bot.tables.timing.pace import DAY
from bot.tables.timing.phrases import Phrase, read_phrase
from bot.tables.timing.spans import Span
from bot.tables.timing.zone_codes import ABBREVIATIONS

_STAMP = re.compile(r"\s*<t:(\d{1,12})(?::[a-zA-Z])?>\s*")
_EVENING_HOURS = range(60, 9 * 60)  # a bare `7` or `8:30` is in the evening; `10` could be either
_A_DAY = timedelta(1)


def read_moment(typed: str, now: float, zone: str, present: float | None = None) -> float:
    """`19:30`, `friday 7pm`, `in 20 minutes`, `7pm Stockholm` or one of Discord's own timestamps.

    Where a `present` date is being moved, `+3 days` counts from it, and a day alone keeps its time of day.
    """
    if stamp := _STAMP.fullmatch(typed):
        moment = float(stamp[1])
    else:
        phrase = read_phrase(typed, "unreadable-moment")
        clock = phrase.clock
        if clock and clock.is_bare and not phrase.part and clock.readings[0] in _EVENING_HOURS:
            phrase.clock = Clock(clock.minutes, (clock.readings[0] + NOON,))
        moment = moment_of(phrase, now, zone, present)
    if moment <= now:
        raise Refusal("time-has-passed")
    if moment > now + MOST_DAYS_AHEAD * DAY:
        raise Refusal("time-too-far", most=MOST_DAYS_AHEAD)
    return moment


def moment_of(phrase: Phrase, now: float, zone: str, present: float | None = None) -> float:
    """The one moment that the phrase can mean, which may have passed. If there are more, it asks."""
    meant = []
    for place in _places(phrase, ZoneInfo(zone or "UTC")):
        meant += _readings(phrase, datetime.fromtimestamp(now, place), present)
    if len({each.timestamp() for each in meant}) > 1:
        raise _question(phrase, meant)
    return meant[0].timestamp()


def _places(phrase: Phrase, own: ZoneInfo) -> tuple[tzinfo, ...]:
    """A name that fits the usual zone means that one, as `MST` does in Phoenix."""
    if not phrase.zones or own in phrase.zones or own.key in ABBREVIATIONS.get(phrase.words["zones"], ()):
        return (own,)
    return phrase.zones


def _readings(phrase: Phrase, now: datetime, present: float | None) -> list[datetime]:
    """All that the phrase can mean on the clock of `now`."""
    moved = datetime.fromtimestamp(present, now.tzinfo) if present else None
    if phrase.span and phrase.words.keys() <= {"span", "zones"} and not phrase.clock:
        starts = {"now": [now], "present": [moved or now], "either": [now, moved or now]}[phrase.span.start]
        return [each for start in starts for each in _after(phrase.span, start)]
    if phrase.span and phrase.span.seconds:
        raise phrase.conflict("span", next(part for part in phrase.words if part not in ("span", "zones")))
    today = now.date()
    days = named_days(phrase, today, (moved or now).date())
    times = _times(phrase, moved)
    if days == [today] and phrase.days_ahead == 0 and phrase.part == NIGHT:
        return _soonest(phrase, [today - _A_DAY, today], times, now)  # last night may not be over
    if days:
        found = [each for day in days for each in _soonest(phrase, [day], times, now)]
        _check_weekday(phrase, days, found)
        return found
    if phrase.weekday:
        first = coming(phrase.weekday, today)
        return _soonest(phrase, [first, first + 7 * _A_DAY], times, now)
    found = _soonest(phrase, [today - _A_DAY, today, today + _A_DAY], times, now)
    if moved:  # a time alone may be meant for the day that is set
        found += [each for each in _soonest(phrase, [moved.date()], times, now) if _is_ahead(each, now)]
    return found


def _check_weekday(phrase: Phrase, days: list[date], meant: list[datetime]) -> None:
    others = [day for day in days if day.isoweekday() != phrase.weekday]
    if phrase.weekday and others and len(days) > 1:
        raise Ambiguous(
            "which-weekday",
            text=phrase.typed,
            date=others[0].isoformat(),
            weekday=others[0].isoweekday(),
            choices=_ways_to_say(phrase, meant),
        )


def _after(span: Span, start: datetime) -> list[datetime]:
    """Days keep the time on the wall across a change of clocks, and hours do not."""
    walls = [start]
    if span.months or span.days:
        walls = _both_times(datetime.combine(span.after(start.date()), start.timetz()))
    if not span.seconds:
        return walls
    return [datetime.fromtimestamp(wall.timestamp() + span.seconds, start.tzinfo) for wall in walls]


def _times(phrase: Phrase, moved: datetime | None) -> list[timedelta]:
    """From the start of the day."""
    clock = phrase.clock
    if clock is None:
        if moved is None or phrase.part:
            raise Refusal("time-of-day-needed", text=phrase.typed)
        kept = timedelta(hours=moved.hour, minutes=moved.minute, seconds=moved.second)
        return [kept] if kept else [kept, _A_DAY]  # a midnight may have been the end of a day
    if phrase.part and not (clock := clock.during(phrase.part)):
        raise phrase.conflict("clock", "part")
    return [timedelta(minutes=minutes) for minutes in clock.readings]


def _soonest(phrase: Phrase, days: list[date], times: list[timedelta], now: datetime) -> list[datetime]:
    """The times still to come on the first of these days that has any; or else one that has passed."""
    for day in days:
        start = datetime.combine(day, time(), now.tzinfo)
        found = [each for since in times for each in _both_times(start + since)]
        if ahead := [each for each in found if _is_ahead(each, now)]:
            # `EDT` or `CET` says which of a repeated time is meant.
            code = phrase.words.get("zones", "").upper()
            coded = [each for each in ahead if each.tzname() == code and len(times) == 1]
            return coded or ahead
    return found[:1]


def _is_ahead(moment: datetime, now: datetime) -> bool:
    return moment.timestamp() > now.timestamp()  # datetimes in one zone compare by the wall


def _both_times(wall: datetime) -> list[datetime]:
    """They are different moments only where the clocks change."""
    return [wall.replace(fold=0), wall.replace(fold=1)]


def _is_skipped(wall: datetime) -> bool:
    return wall.replace(fold=0).timestamp() > wall.replace(fold=1).timestamp()


def _question(phrase: Phrase, meant: list[datetime]) -> Ambiguous:
    choices, text = _ways_to_say(phrase, meant), phrase.typed
    if any(map(_is_skipped, meant)):
        return Ambiguous("time-skipped", text=text, choices=choices)
    if len({(each.replace(tzinfo=None), each.tzinfo) for each in meant}) == 1:
        return Ambiguous("time-repeated", text=text, choices=choices)
    return Ambiguous("which-time", text=text, choices=choices)


def _ways_to_say(phrase: Phrase, meant: list[datetime]) -> tuple[str, ...]:
    """Each moment once and in order, written so that it can be sent as it stands."""
    zones = {each.timestamp(): each.tzinfo for each in meant}
    ways = []
    for moment in sorted(zones):
        real = datetime.fromtimestamp(moment, zones[moment])
        place: tzinfo | str | None = real.tzinfo if phrase.zones else ""
        if real.replace(fold=0).utcoffset() != real.replace(fold=1).utcoffset():
            place = timezone(real.utcoffset() or timedelta())
        ways.append(f"{real:%Y-%m-%d %H:%M} {place}".strip())
    return tuple(ways)
