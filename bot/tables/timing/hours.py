"""Quiet hours from what a person types, in English or Swedish."""

import re
import unicodedata
from itertools import product
from typing import NamedTuple

from bot.engine.errors import Ambiguous, Refusal

MOST_QUIET_HOURS = 16  # so that a daily limit still runs out
_MOST_TYPED = 100
_DAY = 24 * 60
_HALF_DAY = _DAY // 2
_OFF = (
    *("off", "none", "no", "never", "clear", "remove", "disable"),
    *("av", "nej", "inga", "ingen", "aldrig", "stäng av", "ta bort"),
)
_ONES = {
    word: number
    for words in (
        "one two three four five six seven eight nine ten eleven twelve "
        "thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
        "ett två tre fyra fem sex sju åtta nio tio elva tolv "
        "tretton fjorton femton sexton sjutton arton nitton",
        "en",
    )
    for number, word in enumerate(words.split(), 1)
}
_TENS = {
    word: 10 * number
    for words in (
        "twenty thirty forty fifty sixty seventy eighty ninety",
        "tjugo trettio fyrtio femtio sextio sjuttio åttio nittio",
    )
    for number, word in enumerate(words.split(), 2)
}
_DIGITS = "|".join(word for word, number in _ONES.items() if number < 10)
_NUMBER = re.compile(
    rf"(?<![a-zåäö])(?:({'|'.join(_TENS)})(?:[- ]?({_DIGITS}))?|({'|'.join(_ONES)}))(?![a-zåäö])"
)
# A pattern, and what it becomes. They leave two clocks with a dash or a space between.
_PLAINER = (
    (r"(?<![a-zåäö])([ap])\.? ?m\b\.?", r"\1m"),
    (r"(?<![a-zåäö])([fe])\.?m\b\.?", r"\1m"),
    (r"\b(?:every|each|varje|alla) (?:day|night|dag|natt|dagar|nätter)\b|\b(?:daily|nightly)\b", " "),
    (r"(?<![a-zåäö])(?:klockan|kl[.:]?|o['’ ]?clock|hours|hrs?|uhr)(?![a-zåäö])", " "),
    (r"(?:in the |på |om |i ?)?(?:morning|morgon(?:en)?|förmiddag(?:en)?)|(?<![a-z])fm\b", "am"),
    (r"(?:in the |på |om |i ?)?(?:afternoon|evening|eftermiddag(?:en)?|kväll(?:en)?)|(?<![a-z])em\b", "pm"),
    (r"(?:12(?:[:.]00)? ?)?(?:mid[- ]?night|midnatt)", "12am"),
    (r"(?:12(?:[:.]00)? ?)?(?:noon|mid[- ]?day|mitt på dagen|middag(?:stid)?|lunch(?:tid)?)", "12pm"),
    (r"(?:at |in the |to|på |om |i ?)?(?:night|natt(?:en)?)", "night"),
    (r"^ *(?:from|between|från(?: och med)?|fr\.?o\.?m\.?|mellan)|[.! ]+$", ""),
    (r"(?:up |fram )?(?:till och med|t\.?o\.?m\.?|until+|['’]?til+s?|through|thru|to|and|och)", "-"),
    (r"(?: *(?:[-−~→>/&]|\.\.+))+ *", "-"),
    (r" +", " "),
)
_CLOCK = re.compile(
    r"(?:(?P<half>half past|half|halv) ?)?(?P<hour>[0-9]{1,2}?)(?:(?: ?[:.,h] ?| )?(?P<minute>[0-5][0-9]))?"
    r" ?h? ?(?P<part>am?|pm?|night)?(?: ?(?:(?P=part)|night))?"
)


class _Clock(NamedTuple):
    minutes: int  # as on a 24-hour clock
    has_half: bool = False  # am or pm was said
    is_bare: bool = False  # as `7` is, and `07`, `19` and `1100` are not

    @property
    def readings(self) -> list[int]:
        return [self.minutes, (self.minutes + _HALF_DAY) % _DAY] if self.is_bare else [self.minutes]


def read_hours(text: str) -> tuple[int, int] | None:
    """`22-7`, `9-11pm`, `midnight to 8` or `mellan 22 och 7`, in minutes after midnight; None for `off`."""
    text = " ".join(text.casefold().split())
    if text.rstrip(".!") in _OFF:
        return None
    if len(text) > _MOST_TYPED or not (clocks := _two_clocks(_plain(text))):
        raise Refusal("unreadable-hours", text=text)
    start, end = clocks
    hours = start.minutes, end.minutes
    shortest = sorted(filter(_length, product(start.readings, end.readings)), key=_length)
    if _is_night_or_not(start, end):
        choices = sorted(shortest[:2], key=lambda pair: pair[1])
        raise Ambiguous("which-hours", text=text, choices=tuple(map(write_hours, choices)))
    if shortest and (start.has_half or end.has_half):
        hours = shortest[0]
    if not 0 < _length(hours) <= MOST_QUIET_HOURS * 60:
        raise Refusal("quiet-too-long", most=MOST_QUIET_HOURS)
    return hours


def write_hours(hours: tuple[int, int]) -> str:
    return "–".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in hours)


def clock_readings(text: str) -> list[int]:
    """The minutes after midnight that one typed time can mean: two for `7`, and none if it is no time."""
    clock = _clock(_plain(text.casefold()))
    return sorted(clock.readings) if clock else []


def in_digits(text: str) -> str:
    """Write the English and Swedish number words from 1 to 99 as digits. The text is in lower case."""
    return _NUMBER.sub(lambda match: str(_TENS.get(match[1], 0) + _ONES.get(match[2] or match[3], 0)), text)


def _is_night_or_not(start: _Clock, end: _Clock) -> bool:
    """`11-7` may be a night or a working day, and `8pm-9` a night or an hour."""
    if start.is_bare:
        return end.is_bare and start.minutes > end.minutes
    return start.has_half and end.is_bare and 6 * 60 <= start.minutes - _HALF_DAY < end.minutes <= 10 * 60


def _length(hours: tuple[int, int]) -> int:
    return (hours[1] - hours[0]) % _DAY


def _plain(text: str) -> str:
    odd = {"Pd": "-", "Cf": ""}  # any dash, and marks that cannot be seen
    text = "".join(odd.get(unicodedata.category(c), c) for c in unicodedata.normalize("NFKC", text))
    text = in_digits(text.strip('`"“”'))
    for pattern, plainer in _PLAINER:
        text = re.sub(pattern, plainer, text)
    return text.strip()


def _two_clocks(text: str) -> tuple[_Clock, _Clock] | None:
    """With no dash, a space divides them, if only one can."""
    found = []
    for joint in re.finditer("-" if "-" in text else " ", text):
        if (start := _clock(text[: joint.start()])) and (end := _clock(text[joint.end() :])):
            found.append((start, end))
    # `10 30` and `22 00` are as likely to be one time.
    return found[0] if len(found) == 1 and not _clock(text) else None


def _clock(text: str) -> _Clock | None:
    if not (match := _CLOCK.fullmatch(text)) or (match["half"] and match["minute"]):
        return None
    hour, part = int(match["hour"]), match["part"]
    minute = {None: int(match["minute"] or 0), "halv": -30}.get(match["half"], 30)
    if hour > 24:
        return None
    if not part:
        is_bare = 1 <= hour <= 12 and match["hour"][0] != "0" and not re.search("[0-9]{4}", text)
        return _Clock((hour * 60 + minute) % _DAY, is_bare=is_bare)
    is_pm = 6 <= hour < 12 or 12 < hour < 24 if part == "night" else part[0] == "p"
    if not 1 <= hour <= 12:  # `22 på kvällen` is on a 24-hour clock all the same
        return _Clock((hour * 60 + minute) % _DAY) if is_pm == (12 < hour < 24) else None
    if match["half"] == "halv" and part != "night":  # `halv tolv på kvällen` is before midnight
        return _Clock(((hour * 60 + minute) % _HALF_DAY) + _HALF_DAY * is_pm, has_half=True)
    return _Clock((hour % 12 * 60 + minute + _HALF_DAY * is_pm) % _DAY, has_half=True)
