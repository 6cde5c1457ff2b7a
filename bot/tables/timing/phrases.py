"""What each word of a typed time says. Every word is read, or else the refusal names it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import timedelta, timezone, tzinfo
from typing import Literal, NamedTuple

from bot.engine.errors import Ambiguous, Unreadable
from bot.tables.timing.clocks import CLOCK, PART, Clock, clock_of, part_of
from bot.tables.timing.plain import plain
from bot.tables.timing.spans import SPAN, Span, span_of
from bot.tables.timing.zone_codes import offset_minutes
from bot.tables.timing.zones import zones_of_time

_MOST_TYPED = 80
_MOST_ZONE_WORDS = 4


def _by_beginning(*names: str) -> dict[str, int]:
    """The place, from 1, of each name and of each of its beginnings of three letters or more."""
    return {
        word[:length]: place
        for place, words in enumerate(names, 1)
        for word in words.split()
        for length in range(len(word), 2, -1)
    }


_MONTHS = _by_beginning(
    "january januari", "february februari", "march mars", "april", "may maj", "june juni", "july juli",
    "august augusti", "september", "october oktober", "november", "december",
)  # fmt: skip
_WEEKDAYS = _by_beginning(
    "monday måndagen", "tuesday tisdagen", "wednesday weds onsdagen", "thursday torsdagen", "friday fredagen",
    "saturday lördagen", "sunday söndagen",
)  # fmt: skip
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})(?![a-zåäö])"
_WEEKDAY = rf"(?:{'|'.join(_WEEKDAYS)})(?![a-zåäö])"
_THE, _DAY = "(?:the |den )", r"(?P<day>\d\d?)"
_TH = r"(?:st|nd|rd|th|:?e|:a)\b"
_NO_CLOCK = r"(?![:.]?\d| ?(?:[ap]\.?m|[fe]m|o['’ ]?clock)\b)"
_A_CLOCK_FOLLOWS = r"(?=,? (?:(?:at|@|kl\.?|klockan) ?\d|(?!00|15|30|45)\d|\d\d[:.]\d))"
_YEAR = rf"(?:\.?,? ?(?P<year>20\d\d){_NO_CLOCK})?"

# A pattern, and the plainer words that say the same.
_PLAINER = (
    (r"^(?:(?:back|tillbaka)(?! (?:\d+|an?) ?[dwvht]) )?(?:(?:until|till?s?|fram till|to) )?", ""),
    (r"^(?:senast|start(?:s|ing|ar)?|börjar|by(?! (?:\d+|an?) ?[dwh])) ", ""),
    (r"(?<=\d)t(\d\d:[\d:]+)(?=[-+])", r" \1 utc"),
    (r"(\d{4}-\d\d-\d\d)[ t](\d\d):(\d\d)", r"\1 \2\3"),  # this form is on a 24-hour clock
    (r"\bto ?ni(?:ght|te)\b", "today night"),
    (r"\b(?:this |i ?)(?=morning|afternoon|evening|förmiddag\b|eftermiddag\b|kväll\b|natt\b)", "today "),
    (r"(?<=dag)s?(?=kväll|morgon|natt|eftermiddag|förmiddag)", " "),
    (r"\b(?:an|1) hour and a half\b", "1.5 hours"),
    (r"\b(\d+) (?:and a half hours|och 1 halv timm[ea])\b", r"\1.5 hours"),
    (r"\b(?:a )?quarter of an hour\b", "15 minutes"),
    (r"(?:^|(?<=in )|(?<=om )|(?<=\+))(\d ?h) ?([0-5]\d)$", r"\1 \2m"),
    (rf"\b(weeks?) from (?={_WEEKDAY})", r"\1 "),
    (rf"\b({_WEEKDAY},? \d\d?){_A_CLOCK_FOLLOWS}", r"\1th"),
)


class TypedDate(NamedTuple):
    day: int
    month: int | None = None
    year: int | None = None


@dataclass(slots=True)
class Phrase:
    """The parts of a typed time. Each is said at most once."""

    typed: str
    days_ahead: int | None = None  # 1 for `tomorrow`
    dates: tuple[TypedDate, ...] = ()  # each way to read the date
    weekday: int | None = None  # 1 for Monday
    which: Literal["this", "next"] | None = None  # of those weekdays
    weeks_ahead: int | None = None  # 1 for `next week`
    span: Span | None = None
    clock: Clock | None = None
    part: range | None = None  # of the day
    zones: tuple[tzinfo, ...] = ()  # each that the place can mean
    words: dict[str, str] = field(default_factory=dict)  # what said each part

    def conflict(self, first: str, second: str) -> Ambiguous:
        """The refusal for two parts that cannot both hold."""
        return Ambiguous("time-conflict", first=self.words[first], second=self.words[second])


def _named_date(match: re.Match[str]) -> tuple[TypedDate, ...]:
    year = int(match["year"]) if match["year"] else None
    return (TypedDate(int(match["day"]), _MONTHS[match["month"]], year),)


def _day_of_month(match: re.Match[str]) -> tuple[TypedDate, ...]:
    return (TypedDate(int(match["day"])),)


def _numeric_date(match: re.Match[str]) -> tuple[TypedDate, ...]:
    """Day and month come in either order, unless the year is first."""
    first, second, *last = map(int, re.findall(r"\d+", match[0]))
    year = 2000 + last[0] % 2000 if last else None
    year_first = [TypedDate(last[0], second, 2000 + first % 2000)] if last else []
    return TypedDate(first, second, year), TypedDate(second, first, year), *year_first


def _offset(match: re.Match[str]) -> tuple[tzinfo, ...] | None:
    minutes = offset_minutes(match[0])
    return None if minutes is None else (timezone(timedelta(minutes=minutes)),)


# A part of a phrase, its pattern, and its value or None if that is impossible. The first to fit is taken.
_PATTERNS: tuple[tuple[str, str, Callable[[re.Match[str]], object]], ...] = (
    ("days_ahead", r"(?:the )?day after tomorrow|(?:i ?)?övermorgon", lambda _: 2),
    ("days_ahead", r"tomm?orr?ow|tmrw?|i ?mor(?:gon|ron|r?n)", lambda _: 1),
    ("days_ahead", r"today|i ?dag", lambda _: 0),
    ("weeks_ahead", r"(?:next|nästa) (?:week|vecka)", lambda _: 1),
    ("weeks_ahead", r"this week|denna vecka|den här veckan", lambda _: 0),
    ("span", r"next month|nästa månad", lambda _: Span(months=1)),
    ("which", rf"(?:next|nästa)(?= {_WEEKDAY})", lambda _: "next"),
    ("which", rf"(?:this coming|this|coming|nu på|denna|kommande)(?= {_WEEKDAY})", lambda _: "this"),
    ("weekday", _WEEKDAY, lambda m: _WEEKDAYS[m[0]]),
    ("span", SPAN.pattern, span_of),
    ("zones", r"(?:utc|gmt) ?[-+] ?\d[\d:.]*(?<=\d)|\+\d\d:?\d\d(?! ?[a-z])", _offset),
    ("dates", rf"{_THE}?{_DAY}(?:{_TH}|\.)?(?: of |[- ])?{_MONTH}{_YEAR}", _named_date),
    ("dates", rf"{_MONTH}\.?[- ]?{_THE}?{_DAY}(?:{_TH}|{_NO_CLOCK}){_YEAR}", _named_date),
    ("dates", r"(?:den )?(?:20\d\d|\d\d?)([-/.])\d\d?\1(?:20\d\d|\d\d?)", _numeric_date),
    ("dates", rf"(?:den )?\d\d?[-/]\d\d?(?:[- ]20\d\d)?{_NO_CLOCK}", _numeric_date),
    # `19.05` and `19.10` are times of day, unless another follows.
    ("dates", rf"(?:den )?\d\d?\.(?:0[1-46-9]|1[12]|[1-9]){_NO_CLOCK}", _numeric_date),
    ("dates", rf"(?:den )?\d\d?\.(?:05|10)\.?{_A_CLOCK_FOLLOWS}", _numeric_date),
    ("dates", rf"{_THE}?{_DAY}{_TH}", _day_of_month),
    ("dates", rf"{_THE}{_DAY}{_NO_CLOCK}", _day_of_month),
    ("clock", CLOCK.pattern, clock_of),
    ("part", PART.pattern, lambda m: part_of(m[0])),
)  # fmt: skip
_WORD_END = r"(?!(?<=[^\W\d])[^\W\d]|(?<=\d)\d)"
_TOKENS = [(part, re.compile(f"(?:{pattern}){_WORD_END}"), value) for part, pattern, value in _PATTERNS]
# A dash before a length of time is a minus.
_GAP = re.compile(rf"(?:[ ,.!?;()]|: |(?<= )(?!{SPAN.pattern})[-/|] )*")
_LINK = re.compile(r"(?:on|at|in|på|i) (?=\S)")  # says nothing by itself, but something must follow
_WORD = re.compile(r"[^ ,;!?()]+")


def read_phrase(typed: str, unreadable: str) -> Phrase:
    """`unreadable` is the code of the refusal for words that say nothing of a time."""
    phrase = Phrase(typed)
    if len(typed) > _MOST_TYPED:
        raise Unreadable(unreadable, text=typed)
    text = plain(typed)
    for pattern, plainer in _PLAINER:
        text = re.sub(pattern, plainer, text)
    for part, words, value in _tokens(text):
        if value is None:
            raise Unreadable(unreadable, text=words)
        if part in phrase.words:
            raise Ambiguous("time-conflict", first=phrase.words[part], second=words)
        setattr(phrase, part, value)
        phrase.words[part] = words
    if not phrase.words.keys() - {"zones"}:
        raise Unreadable(unreadable, text=typed)
    return phrase


def _tokens(text: str) -> Iterator[tuple[str, str, object]]:
    """Each part with its words and its value, from left to right. What is no other part may be a place."""
    at = _after_gap(text, 0)
    while at < len(text):
        token = _token_at(text, at)
        if not token and (link := _LINK.match(text, at)):
            at = link.end()
            token = _token_at(text, at)
            if token and token[0] == "clock":  # `in 20` and `on 15` lack a word
                token = "clock", link[0] + token[1], None
        part, words, value = token or _place_at(text, at)
        yield part, words, value
        at = _after_gap(text, at + len(words))


def _after_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _token_at(text: str, at: int) -> tuple[str, str, object] | None:
    for part, pattern, value in _TOKENS:
        if match := pattern.match(text, at):
            return part, match[0], value(match)
    return None


def _place_at(text: str, at: int) -> tuple[str, str, object]:
    """The most words that name a place. They stop at a known word: `London on Friday` is not in Ontario."""
    ends: list[int] = []
    for word in _WORD.finditer(text, at):
        if ends and (_token_at(text, word.start()) or _LINK.match(text, word.start())):
            break
        ends.append(word.end())
    for end in reversed(ends[:_MOST_ZONE_WORDS]):
        if zones := zones_of_time(" ".join(_WORD.findall(text[at:end])).rstrip(".")):
            return "zones", text[at:end], zones
    return "zones", text[at : max(ends, default=None)], None
