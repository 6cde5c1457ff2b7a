"""Quiet hours from what a person types, in English or Swedish."""

import re
from itertools import product

from bot.engine.errors import Ambiguous, Refusal
from bot.tables.timing.clocks import CLOCK, MIDNIGHT, NIGHT, NOON, PART, Clock, clock_of, part_of
from bot.tables.timing.plain import plain

MOST_QUIET_HOURS = 16  # so that a daily limit still runs out
_MOST_TYPED = 100
_OFF = (
    *("off", "none", "no", "never", "clear", "remove", "disable"),
    *("av", "nej", "inga", "ingen", "aldrig", "stäng av", "ta bort"),
)
_DAILY = re.compile(r"\b(?:(?:every|each|varje|alla) (?:day|dag|dagar)|daily)\b")
_NIGHTLY = re.compile(r"\b(?:(?:every|each|varje|alla) (?:night|natt|nätter)|nightly)\b")
_OPENING = re.compile(r"^(?:from|between|från(?: och med)?|fr\.?o\.?m\.?|mellan)")
_JOINT = re.compile(
    r"(?<![a-zåäö])(?:up |fram )?(?:till och med|t\.?o\.?m\.?|until+|['’]?til+s?|through|thru|to|and|och)"
    r"(?![a-zåäö])|(?:[-~→>/&]|\.\.)+\.?"
)
_ONE_TIME = re.compile(rf"{CLOCK.pattern}(?: ?(?P<part>{PART.pattern}))?")


def read_hours(typed: str) -> tuple[int, int] | None:
    """`22-7`, `9-11pm`, `midnight to 8` or `mellan 22 och 7`, in minutes after midnight; None for `off`."""
    if len(typed) > _MOST_TYPED:
        raise Refusal("unreadable-hours", text=typed)
    text = plain(typed).rstrip(".! ")
    if text in _OFF:
        return None
    start, end = _two_clocks(text, typed)
    hours = start.minutes % MIDNIGHT, end.minutes % MIDNIGHT
    shortest = sorted(filter(_length, product(_readings(start), _readings(end))), key=_length)
    if _is_night_or_not(start, end):
        choices = sorted(shortest[:2], key=lambda pair: pair[1])
        raise Ambiguous("which-hours", text=typed, choices=tuple(map(write_hours, choices)))
    if shortest and (start.has_half or end.has_half):
        hours = shortest[0]
    if not 0 < _length(hours) <= MOST_QUIET_HOURS * 60:
        raise Refusal("quiet-too-long", most=MOST_QUIET_HOURS)
    return hours


def write_hours(hours: tuple[int, int]) -> str:
    """As in `22:00–07:00`."""
    return "–".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in hours)


def _readings(clock: Clock) -> list[int]:
    return sorted({minutes % MIDNIGHT for minutes in clock.readings})


def _is_night_or_not(start: Clock, end: Clock) -> bool:
    """`11-7` may be a night or a working day, and `8pm-9` a night or an hour."""
    if start.is_bare:
        return end.is_bare and start.minutes > end.minutes
    return start.has_half and end.is_bare and 6 * 60 <= start.minutes - NOON < end.minutes <= 10 * 60


def _length(hours: tuple[int, int]) -> int:
    return (hours[1] - hours[0]) % MIDNIGHT


def _two_clocks(text: str, typed: str) -> tuple[Clock, Clock]:
    """A dash or a word such as `to` divides them, or else a space, if only one can."""
    text, nightly = _NIGHTLY.subn("", _DAILY.sub("", text))
    text = _OPENING.sub("", text.strip()).strip()
    found = []
    for joint in list(_JOINT.finditer(text)) or re.finditer(" ", text):
        start, end = _clock(text[: joint.start()]), _clock(text[joint.end() :])
        if start and nightly:
            start = start.during(NIGHT)
        if start and end:
            found.append((start, end))
    # `10 30` and `22 00` are as likely to be one time.
    if len(found) == 1 and not _clock(text):
        return found[0]
    for word in re.findall(r"[^\W\d_]{2,}", _JOINT.sub(" ", _ONE_TIME.sub(" ", text))):
        raise Refusal("unreadable-hours-word", text=typed, word=word)
    raise Refusal("unreadable-hours", text=typed)


def _clock(text: str) -> Clock | None:
    match = _ONE_TIME.fullmatch(text.strip())
    clock = clock_of(match) if match else None
    if match and clock and match["part"]:
        return clock.during(part_of(match["part"]))
    return clock
