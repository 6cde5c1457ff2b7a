"""The day on which someone is back, as people write it in English or Swedish."""

import re
import unicodedata
from calendar import monthrange
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.engine.errors import Refusal, Unreadable
from bot.tables.timing.hours import in_digits

MOST_DAYS_AWAY = 90
_MORNING = time(8)
_MONTHS = (
    "january januari", "february februari", "march mars", "april", "may maj", "june juni", "july juli",
    "august augusti", "september", "october oktober", "november", "december",
)  # fmt: skip
_WEEKDAYS = (
    "monday måndag", "tuesday tisdag", "wednesday onsdag", "thursday torsdag", "friday fredag",
    "saturday lördag", "sunday söndag",
)  # fmt: skip
_UNITS = {1: "days dagar dygn", 7: "weeks veckor vecka"}
_FORTNIGHTS = ("fortnight", "fortnights")
_WHOLE_MONTHS = ("month", "months", "månad", "månader")
_DAYS_AHEAD = {"tomorrow": 1, "imorgon": 1, "morgon": 1, "övermorgon": 2, "iövermorgon": 2}
_COUPLE = re.compile(r"\b(?:couple|ett par)\b")
_FILLERS = (
    *("a", "in", "for", "on", "until", "till", "the", "of", "next", "st", "nd", "rd", "th"),
    *("om", "på", "den", "i", "nästa", "e"),
)


def read_return(typed: str, now: float, zone: str) -> float:
    """The morning of the day that was typed, on the person's own clock."""
    place = ZoneInfo(zone or "UTC")
    today = datetime.fromtimestamp(now, place).date()
    try:
        day = read_day(typed, today)
    except (ValueError, OverflowError):
        raise Unreadable("unreadable-date", text=typed) from None
    if not 0 < (day - today).days <= MOST_DAYS_AWAY:
        raise Refusal("date-out-of-range", most=MOST_DAYS_AWAY)
    return datetime.combine(day, _MORNING, place).timestamp()


def read_day(typed: str, today: date) -> date:
    text = in_digits(_COUPLE.sub("2", unicodedata.normalize("NFKC", typed).casefold()))
    parts = re.findall(r"\d+|[^\W\d_]+", text)
    words = [each for each in parts if not each.isdecimal() and each not in _FILLERS]
    numbers = [int(each) for each in parts if each.isdecimal()]
    if not words:
        return _from_numbers(numbers, today)
    for month in filter(None, (_index(word, _MONTHS) for word in words)):
        years, days = [n for n in numbers if n > 31], [n for n in numbers if n <= 31]
        (day,), (year,) = days, years or [0]
        return date(year, month, day) if year else _next(month, day, today)
    (word,) = words
    if word in _DAYS_AHEAD and not numbers:
        return today + timedelta(_DAYS_AHEAD[word])
    if (weekday := _index(word, _WEEKDAYS)) and not numbers:
        return today + timedelta((weekday - today.isoweekday() - 1) % 7 + 1)
    (count,) = numbers or [1]
    return _later(today, count, word)


def _later(today: date, count: int, word: str) -> date:
    """So many days, weeks, fortnights or months from today. Days and weeks may be shortened: `2v`."""
    if word in _WHOLE_MONTHS:
        year, month = divmod(today.year * 12 + today.month - 1 + count, 12)
        return date(year, month + 1, min(today.day, monthrange(year, month + 1)[1]))
    if word in _FORTNIGHTS:
        return today + timedelta(weeks=2 * count)
    (size,) = (size for size, names in _UNITS.items() if any(name.startswith(word) for name in names.split()))
    return today + timedelta(size * count)


def _from_numbers(numbers: list[int], today: date) -> date:
    """Day and month in either order, where only one of the two is a day within reach."""
    if len(numbers) == 3 and numbers[0] > 31:
        return date(*numbers)
    first, second, *year = numbers
    readings = set()
    for month, day in ((first, second), (second, first)):
        if month <= 12 and len(year) <= 1:
            readings.add(date(2000 + year[0] % 2000, month, day) if year else _next(month, day, today))
    (day_meant,) = {each for each in readings if 0 < (each - today).days <= MOST_DAYS_AWAY} or sorted(
        readings
    )[:1]
    return day_meant


def _next(month: int, day: int, today: date) -> date:
    return date(today.year + ((month, day) < (today.month, today.day)), month, day)


def _index(word: str, names: tuple[str, ...]) -> int | None:
    """The place, from 1, of the name that begins with this word of three letters or more."""
    found = (n for n, each in enumerate(names, 1) if any(name.startswith(word) for name in each.split()))
    return next(found, None) if len(word) >= 3 else None
