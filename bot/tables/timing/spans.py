"""A length of time, as people write it in English or Swedish: `in 20 minutes`, `+1 week`, `om 2 dagar`."""

import re
from calendar import monthrange
from datetime import date, timedelta
from typing import Literal, NamedTuple

from bot.tables.timing.pace import DAY, HOUR, MINUTE

# Each unit as months, days and seconds.
_UNITS = {
    "minutes?|minuter|minut|mins?|m": (0, 0, MINUTE),
    "kvart": (0, 0, 15 * MINUTE),
    "halvtimm[ea]": (0, 0, 30 * MINUTE),
    "hours?|hrs?|h|timmar|timm[ea]|tim|t": (0, 0, HOUR),
    "days?|dagar|dag|dygn|dgr|d": (0, 1, 0),
    "weeks?|wks?|w|veckor|vecka|v": (0, 7, 0),
    "fortnights?": (0, 14, 0),
    "months?|månader|månad": (1, 0, 0),
}
_COUNTS = {"a couple of": 2, "a couple": 2, "couple of": 2, "1 par": 2, "half an": 0.5, "1 halv": 0.5}
_COUNTS |= {"an": 1, "a": 1, "another": 1}
_COUNT = rf"\d{{1,4}}(?:[.,]5)?|(?:{'|'.join(_COUNTS)})(?= )"
_UNIT = rf"(?:{'|'.join(_UNITS)})(?![a-zåäö])"
_AMOUNT = rf"(?:{_COUNT}) ?(?:more |extra )?{_UNIT}"
SPAN = re.compile(
    r"(?!(?:0\d|1[3-9]|2[0-3]) ?h(?![a-z])|\d{4})"  # `19h` and `1900 hrs` are times of day
    r"(?:(?P<ahead>in|om|for|i) "
    r"|(?P<on>\+|plus|add|(?:extend )?by|extend|another(?= \d)|ytterligare|förläng med) ?"
    r"|(?P<back>-|minus) ?)?"
    rf"(?P<amounts>{_AMOUNT}(?:,? ?(?:and |och )?{_AMOUNT})*)"
    r"(?: (?P<from_now>from now|from today|från nu|framåt)| (?P<later>later|more|senare|till$)"
    r"| (?P<earlier>earlier|sooner|tidigare))?"
)

Start = Literal["now", "present", "either"]


class Span(NamedTuple):
    """Months and days are counted on the calendar, and seconds as they pass."""

    months: int = 0
    days: int = 0
    seconds: float = 0
    start: Start = "now"  # `present` is the date that is being moved

    def after(self, day: date) -> date:
        """The day that its months and days lead to. A month from the 31st may end on the 30th."""
        year, month = divmod(day.year * 12 + day.month - 1 + self.months, 12)
        last = monthrange(year, month + 1)[1]
        return date(year, month + 1, min(day.day, last)) + timedelta(self.days)


def span_of(match: re.Match[str]) -> Span | None:
    """From a match of `SPAN`; None if it points two ways, or names a unit twice or a part of a month."""
    amounts = re.findall(rf"({_COUNT}) ?(?:more |extra )?({_UNIT})", match["amounts"])
    counts = {_size(unit): _COUNTS.get(count) or float(count.replace(",", ".")) for count, unit in amounts}
    months, days, seconds = (sum(size[part] * count for size, count in counts.items()) for part in range(3))
    from_now = match["ahead"] or match["from_now"]
    is_later = match["later"] or re.search("more|extra|another", match["amounts"])
    is_back = match["back"] or match["earlier"]
    is_shift = match["on"] or is_later or is_back
    if len(counts) < len(amounts) or months % 1 or (from_now and is_shift):
        return None
    if is_back and (is_later or match["on"]):
        return None
    sign = -1 if is_back else 1
    start: Start = "now" if from_now else "present" if is_shift else "either"
    return Span(sign * int(months), sign * int(days), sign * (seconds + days % 1 * DAY), start)


def _size(unit: str) -> tuple[int, int, int]:
    return next(size for names, size in _UNITS.items() if re.fullmatch(names, unit))
