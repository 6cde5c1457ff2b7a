"""The days that a phrase can mean."""

from contextlib import suppress
from datetime import date, timedelta

from bot.engine.errors import Refusal
from bot.tables.timing.phrases import Phrase, TypedDate
from bot.tables.timing.spans import Span

MOST_DAYS_AHEAD = 90
_WEEK = timedelta(7)
_SUNDAY = 7


def named_days(phrase: Phrase, today: date, present: date) -> list[date]:
    """Several if it is in doubt or its parts disagree, and none if it has no day but perhaps a weekday."""
    named = []
    if phrase.days_ahead is not None:
        named.append({today + timedelta(phrase.days_ahead)})
    if phrase.dates:
        named.append(_dates(phrase, today))
    if phrase.span:
        starts = {"now": [today], "present": [present], "either": [today, present]}[phrase.span.start]
        named.append({day for start in starts for day in _after(phrase.span, start, phrase.weekday)})
    if phrase.weeks_ahead is not None:
        named.append(_in_week(phrase, today + phrase.weeks_ahead * _WEEK))
    if phrase.weekday and phrase.which == "next":
        named.append(_next(phrase.weekday, today))
    if phrase.weekday and phrase.which == "this":
        named.append({coming(phrase.weekday, today)})
    if not named:
        return []
    if not (days := set.intersection(*named)):
        return sorted(set.union(*named))
    if not phrase.weekday:
        return sorted(days)
    if agreed := [day for day in days if day.isoweekday() == phrase.weekday]:
        return sorted(agreed)
    if not any(_in_reach(day, today) for day in days):
        return sorted(days)
    nearest = coming(phrase.weekday, max(today, min(days) - timedelta(3)))
    return sorted({*days, nearest})


def coming(weekday: int, day: date) -> date:
    """The first such weekday from that day on."""
    return day + timedelta((weekday - day.isoweekday()) % 7)


def _in_reach(day: date, today: date) -> bool:
    return 0 <= (day - today).days <= MOST_DAYS_AHEAD


def _dates(phrase: Phrase, today: date) -> set[date]:
    """Of `10/1`'s two readings, those within reach."""
    found = [day for typed in phrase.dates if (day := _first_such(typed, today))]
    if not found:
        raise Refusal("no-such-date", text=phrase.words["dates"])
    nearest = min(found, key=lambda day: abs(day - today))
    return {day for day in found if _in_reach(day, today)} or {nearest}


def _first_such(typed: TypedDate, today: date) -> date | None:
    for months in range(13):
        start = Span(months).after(today)
        with suppress(ValueError):  # no such day in that month
            month = start.month if typed.month is None else typed.month
            day = date(typed.year or start.year, month, typed.day)
            if typed.year or day >= today:
                return day
    return None


def _after(span: Span, start: date, weekday: int | None) -> set[date]:
    """`Friday in two weeks` is in the week that those lead to, or two weeks after the coming Friday."""
    if weekday and span.days and not span.days % 7:
        return {_same_week(weekday, span.after(start)), span.after(coming(weekday, start))}
    return {span.after(start)}


def _in_week(phrase: Phrase, day: date) -> set[date]:
    if phrase.weekday:
        return {_same_week(phrase.weekday, day)}
    if phrase.weeks_ahead and not phrase.dates:
        return {day}
    return {_same_week(weekday, day) for weekday in range(1, 8)}


def _same_week(weekday: int, day: date) -> date:
    return day + timedelta(weekday - day.isoweekday())


def _next(weekday: int, today: date) -> set[date]:
    """While this week has a Friday left, `next Friday` is that one to some, and next week's to others."""
    first = coming(weekday, today + timedelta(1))
    is_left = weekday != today.isoweekday() and weekday > today.isoweekday() % _SUNDAY
    return {first, first + _WEEK} if is_left else {first}
