"""When someone is back, as people write it in English or Swedish."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.engine.errors import Refusal, Unreadable
from bot.tables.timing.clocks import MORNING, Clock
from bot.tables.timing.days import MOST_DAYS_AHEAD
from bot.tables.timing.moments import moment_of
from bot.tables.timing.pace import HOUR
from bot.tables.timing.phrases import read_phrase

_USUAL_TIME = Clock(8 * 60, (8 * 60,))


def read_return(typed: str, now: float, zone: str) -> float:
    """The morning of the day that was typed, on the person's own clock, unless a time was typed too."""
    # Here `15.10` is a day, and `10` is neither a day nor a time.
    phrase = read_phrase(re.sub(r"^ *(\d+)\.(\d+)\.? *$", r"\1/\2", typed), "unreadable-date")
    clock = phrase.words.get("clock", "")
    if clock.isdecimal() and not phrase.part and not (phrase.dates and len(clock) == 4):
        raise Unreadable("unreadable-date", text=clock)
    place = ZoneInfo(zone or "UTC")
    today = datetime.fromtimestamp(now, place).replace(hour=0, minute=0, second=0, microsecond=0)
    if phrase.weekday == today.isoweekday() and phrase.words.keys() <= {"weekday", "clock", "part", "zones"}:
        phrase.which = "next"
    earliest = now
    if phrase.span and phrase.span.seconds:
        earliest = now + HOUR - 1  # `2m` is more likely months than minutes
    elif not phrase.clock and phrase.part in (None, MORNING):
        phrase.clock = _USUAL_TIME
        earliest = (today + timedelta(1)).timestamp()
    moment = moment_of(phrase, now, zone)
    if not earliest < moment < (today + timedelta(MOST_DAYS_AHEAD + 1)).timestamp():
        raise Refusal("date-out-of-range", most=MOST_DAYS_AHEAD)
    return moment
