"""One time of day, as people write it in English or Swedish: `7`, `7:30pm`, `halv åtta på kvällen`."""

import re
from typing import NamedTuple

# Times are minutes from the start of a day. A night runs on past its end.
NOON, MIDNIGHT = 12 * 60, 24 * 60
MORNING, NIGHT = range(NOON), range(17 * 60, 30 * 60)
_PARTS = {
    "morning|morgon(?:en)?|bitti": MORNING,
    "förmiddag(?:en)?": range(5 * 60, 13 * 60),
    "afternoon|eftermiddag(?:en)?": range(NOON, 20 * 60),
    "evening|eve|kväll(?:en)?": range(14 * 60, 25 * 60),
    "night|nite|natt(?:en)?": NIGHT,
}
PART = re.compile(rf"(?:in the |at |på |om |i ?)?(?:{'|'.join(_PARTS)})")
_MINUTES = {"quarter": 15, "kvart": 15, "half": 30}
CLOCK = re.compile(
    r"(?:(?:at|@|klockan|kl[.:]?|vid) ?)*(?:"
    r"(?:12(?:[:.]00)? ?)?(?:(?P<midnight>mid[- ]?night|midnatt)"
    r"|(?P<noon>noon|mid[- ]?day|mitt på dagen|middagstid|lunch(?:tid|time)?))"
    r"|(?:(?:a )?(?P<past>quarter|kvart|half|5|10|20|25) (?:past|över) |(?P<half>half) "
    r"|(?:a )?(?P<to>quarter(?= to)|(?:kvart|5|10|20)(?= i)) (?:to|i) )?(?P<halv>halv ?)?"
    r"(?P<digits>(?P<hour>\d\d?)(?:(?:[:.,h]| ?: ?| (?=00|15|30|45))?(?P<minute>[0-5]\d)(?::00)?)?)(?!\d)"
    r"(?: ?(?:o['’ ]?clock|uhr|hrs?|h)\b|(?<=\d\d) ?hours)?"
    r"(?: ?(?:(?P<am>a\.? ?m|f\.?m|a)|(?P<pm>p\.? ?m|e\.?m|p))\b(?! quarter)\.?)?)"
)


class Clock(NamedTuple):
    minutes: int  # as it was written
    readings: tuple[int, ...]  # all that it can mean
    has_half: bool = False  # it is on a 12-hour clock, and says which half of the day

    @property
    def is_bare(self) -> bool:
        """As `7` is, and `7pm`, `07`, `19` and `1100` are not."""
        return len({each % MIDNIGHT for each in self.readings}) > 1

    def during(self, part: range) -> "Clock | None":
        """What it means in that part of the day; None if it cannot be then."""
        either_day = {each % MIDNIGHT + day for each in self.readings for day in (0, MIDNIGHT)}
        readings = tuple(sorted(each for each in either_day if each in part))
        return Clock(readings[0], readings, self.has_half or self.is_bare) if readings else None


def part_of(text: str) -> range:
    """The minutes of the part of the day that the text names."""
    return next(part for names, part in _PARTS.items() if re.search(names, text))


def clock_of(match: re.Match[str]) -> Clock | None:
    """From a match of `CLOCK`; None if no clock shows that time."""
    if match["midnight"] or match["noon"]:
        minutes = MIDNIGHT if match["midnight"] else NOON
        return Clock(minutes, (minutes,), has_half=True)
    hour, spoken = int(match["hour"]), _spoken_minutes(match)
    minutes = hour * 60 + int(match["minute"] or 0) + spoken
    if hour > 24 or minutes < 0 or (spoken and match["minute"]):
        return None
    if not 1 <= hour <= 12:
        is_pm = NOON <= minutes < MIDNIGHT
        return None if match["am" if is_pm else "pm"] else Clock(minutes, (minutes,))
    early = minutes % NOON
    if match["pm"]:
        return Clock(early + NOON, (early + NOON,), has_half=True)
    if match["am"]:  # people write `12am` for either end of a day
        return Clock(early, (early,) if early else (0, MIDNIGHT), has_half=True)
    if re.fullmatch(r"0.*|\d{4}", match["digits"]):
        return Clock(minutes, (minutes,))
    first = early if early >= 60 else early + NOON
    return Clock(minutes, (first, first + NOON))


def _spoken_minutes(match: re.Match[str]) -> int:
    """`half seven` is after seven, and `halv sju` before it."""
    past, to = (
        _MINUTES.get(word) or int(word)
        for word in (match["past"] or match["half"] or "0", match["to"] or "0")
    )
    return past - to - (30 if match["halv"] else 0)
