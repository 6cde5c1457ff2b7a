"""A day and a time, as people write them in English or Swedish: an evening's start, or a new deadline."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.engine.errors import Ambiguous, Refusal, Unreadable
from bot.tables.timing.dates import MOST_DAYS_AWAY, read_day
from bot.tables.timing.hours import clock_readings, in_digits
from bot.tables.timing.pace import DAY, HOUR, MINUTE
from bot.tables.timing.zones import read_zone

_MOST_TYPED, _MOST_WORDS = 80, 10
_LAST_EVENING_HOUR = 8  # a bare `7` or `8:30` is in the evening; `10` could be either
_UNITS = {
    MINUTE: "m min mins minute minutes minut minuter",
    HOUR: "h hr hrs hour hours t tim timme timmar",
    DAY: "d day days dag dagar dygn",
    7 * DAY: "w week weeks v vecka veckor",
}
_SECONDS = {word: seconds for seconds, words in _UNITS.items() for word in words.split()}
_SPAN = re.compile(r"(\d{1,4}(?:[.,]5)?) ?([a-z]+)")
_AS_SPANS = (
    (r"half an hour|1 halvtimme", "30 min"),
    (r"1 kvart", "15 min"),
    (r"\ban? (?=hour|minute|day|week)", "1 "),
)
_AS_DAYS = (
    (r"\b(?:tonight|this (?:evening|afternoon)|i ?kväll|i eftermiddag)\b", "today EVENING"),
    (r"\b(?:in the |på )?(?:evening|night|afternoon|kväll(?:en)?)\b", "EVENING"),
    (r"\b(morning|morgon bitti)(?: at| kl)? (\d[\d:.]*)$", r"\2 am"),
    (r"\bi ?dag\b", "today"),
    (r"\bi morgon\b", "imorgon"),
    (r"(?<=\d)t(?=\d)|,|@|\b(?:at|kl|klockan)\b\.?|\bthis\b", " "),
    (r"(?<=[a-z])\.(?= )", ""),
)


def read_moment(typed: str, now: float, zone: str, present: float | None = None) -> float:
    """`19:30`, `friday 7pm`, `in 20 minutes`, `7pm Stockholm` or one of Discord's own timestamps.

    Where a `present` date is being moved, `+3 days` counts from it, and a day alone keeps its time of day.
    """
    text = in_digits(" ".join(unicodedata.normalize("NFKC", typed[: _MOST_TYPED + 1]).casefold().split()))
    if len(typed) > _MOST_TYPED or len(text.split()) > _MOST_WORDS:
        raise Unreadable("unreadable-moment", text=typed)
    if stamp := re.fullmatch(r"<t:(\d{1,12})(?::[a-z])?>", text):
        moment = float(stamp[1])
    elif (seconds := _span(text)) is not None:
        moment = (present if present and text[0] in "+-" else now) + seconds
    else:
        moment = _on_the_clock(text.rstrip("!."), typed, now, zone, present)
    if moment <= now:
        raise Refusal("time-has-passed")
    if moment > now + MOST_DAYS_AWAY * DAY:
        raise Refusal("time-too-far", most=MOST_DAYS_AWAY)
    return moment


def _span(text: str) -> float | None:
    for pattern, plainer in _AS_SPANS:
        text = re.sub(pattern, plainer, text)
    body = re.sub(r"^(?:in |om |[+-] ?)|\b(?:and|och|from now)\b", "", text)
    spans = _SPAN.findall(body)
    # `19h` is a time of day.
    if not spans or _SPAN.sub("", body).strip() or (body == text and re.fullmatch(r"\d+ ?h", text)):
        return None
    if not all(unit in _SECONDS for _, unit in spans):
        return None
    seconds = sum(float(count.replace(",", ".")) * _SECONDS[unit] for count, unit in spans)
    return -seconds if text[0] == "-" else seconds


def _on_the_clock(text: str, typed: str, now: float, zone: str, present: float | None) -> float:
    for pattern, plainer in _AS_DAYS:
        text = re.sub(pattern, plainer, text)
    words, in_the_evening = text.replace("EVENING", "").split(), "EVENING" in text
    for rest, place in _with_zones(words, zone):
        today = datetime.fromtimestamp(now, place).date()
        if present and (day := _named_day(rest, today)):
            return datetime.combine(day, datetime.fromtimestamp(present, place).time(), place).timestamp()
        if _named_day(rest, today) and not clock_readings(" ".join(rest)):
            raise Refusal("time-of-day-needed", text=typed)
        for clock, others in _with_clocks(rest):
            if not others or (day := _named_day(others, today)):
                if clock[1:] and (in_the_evening or 60 <= clock[0] < (_LAST_EVENING_HOUR + 1) * 60):
                    clock = clock[1:]
                days = [today, today + timedelta(1)]
                if others and day:
                    days = [day, day + timedelta(7)] if _is_weekday(others) else [day]
                return _only_reading(clock, days, now, place, typed)
    raise Unreadable("unreadable-moment", text=typed)


def _with_zones(words: list[str], zone: str) -> Iterator[tuple[list[str], ZoneInfo]]:
    """The words in the usual zone, and then without any last ones that name another."""
    yield words, ZoneInfo(zone or "UTC")
    for count in range(min(3, len(words) - 1), 0, -1):
        with suppress(Refusal):
            if not re.search(r"^\d", name := " ".join(words[-count:]).strip("()")):
                yield words[:-count], ZoneInfo(read_zone(name))


def _with_clocks(words: list[str]) -> Iterator[tuple[list[int], list[str]]]:
    """Each way to take a time of day from either end, with the words that are left."""
    for count in range(len(words), 0, -1):
        for taken, left in ((words[-count:], words[:-count]), (words[:count], words[count:])):
            if readings := clock_readings(" ".join(taken)):
                yield readings, left


def _named_day(words: list[str], today: date) -> date | None:
    if words == ["today"]:
        return today
    text = " ".join(words)
    if re.search(r"\d:\d|\d ?[ap]m\b|^\d+\.\d\d$|\d \d+$", text) and not re.search(r" 20\d\d$", text):
        return None  # it has a time in it
    with suppress(ValueError, OverflowError):
        day = read_day(text, today)
        return today if day == today + timedelta(7) and _is_weekday(words) else day
    return None


def _is_weekday(words: list[str]) -> bool:
    """On a Friday, "Friday" is today, or else a week on."""
    return bool(
        re.fullmatch(
            r"(?:on |på )?(?:mon|tue|wed|thu|fri|sat|sun|mån|tis|ons|tor|fre|lör|sön)\w*", " ".join(words)
        )
    )


def _only_reading(clock: list[int], days: list[date], now: float, place: ZoneInfo, typed: str) -> float:
    """On the first of these days on which the time is still to come."""
    for each in days:
        moments = [datetime.combine(each, time(*divmod(minutes, 60)), place).timestamp() for minutes in clock]
        if len(ahead := [moment for moment in moments if moment > now]) > 1:
            choices = tuple(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in clock)
            raise Ambiguous("which-time", text=typed, choices=choices)
        if ahead:
            return ahead[0]
    raise Refusal("time-has-passed")
