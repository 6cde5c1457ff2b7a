"""No typed word is dropped, in phrases put together at random."""

from contextlib import suppress
from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.engine.errors import Refusal
from bot.render.words import Words
from bot.tables.timing.dates import read_return
from bot.tables.timing.hours import read_hours
from bot.tables.timing.moments import read_moment

ZONE = "America/New_York"
NOW = datetime(2027, 2, 20, 9, 10, tzinfo=ZoneInfo(ZONE))  # both continents change their clocks within reach
READERS = {
    "start": lambda typed: read_moment(typed, NOW.timestamp(), ZONE),
    "deadline": lambda typed: read_moment(typed, NOW.timestamp(), ZONE, NOW.timestamp() + 500_000),
    "return": lambda typed: read_return(typed, NOW.timestamp(), ZONE),
}
WEEKDAYS = ["måndag", "Tuesday", "on Wed", "på torsdag", "Friday,", "lör", "Sunday"]
DATES = ["{0:%B} {0.day}", "{0.day} {0:%b}", "{0:%Y-%m-%d}", "den {0.day} {0:%b}", "{0:%b} {0.day}th, 2027"]
CLOCKS = ["{0}pm", "at {0}:00 PM", "kl {1}", "{1}:00", "kl. {1}.00", "at {0} in the evening"]
PLACES = {"": ZONE, "PT": "America/Los_Angeles", "CET": "Europe/Berlin", "London time": "Europe/London"}
STRAY = [
    *(
        "not",
        "maybe",
        "last",
        "every",
        "before",
        "after",
        "or",
        "ago",
        "ish",
        "okay",
        "nice",
        "samba",
        "except",
    ),
    *(
        "inte",
        "kanske",
        "förra",
        "varje",
        "före",
        "efter",
        "eller",
        "och",
        "jul",
        "easter",
        "yesterday",
        "igår",
    ),
    *("morning", "noon", "midnight", "9am", "tomorrow", "tonight", "in 2 hours", "1 June", "the 1st of May"),
]


def phrases(seed):
    """The parts of a phrase in any order, and the moment on the clock of its place."""
    random = Random(seed)
    for _ in range(150):
        place, hour = random.choice(list(PLACES)), random.randint(5, 11)
        day = NOW + timedelta(random.randint(3, 60))
        meant = day.replace(hour=hour + 12, minute=0, tzinfo=ZoneInfo(PLACES[place]))
        parts = [random.choice(DATES).format(day), random.choice(CLOCKS).format(hour, hour + 12), place]
        random.shuffle(parts)
        yield random, [part for part in parts if part], meant


def with_word(random, parts, word):
    cut = random.randint(0, len(parts))
    return " ".join([*parts[:cut], word, *parts[cut:]])


@pytest.mark.parametrize("reader", READERS)
def test_parts_are_read_in_any_order(reader):
    for random, parts, meant in phrases(1):
        for typed in (" ".join(parts), with_word(random, parts, WEEKDAYS[meant.weekday()])):
            assert READERS[reader](typed) == meant.timestamp(), typed


@pytest.mark.parametrize("reader", READERS)
def test_an_extra_or_contradicting_word_never_passes(reader):
    passed = []
    for random, parts, meant in phrases(2):
        other_weekday = WEEKDAYS[(meant.weekday() + random.randint(1, 6)) % 7]
        other_place = ["Tokyo"] if len(parts) == 3 else []
        for word in (other_weekday, *other_place, *random.sample(STRAY, 3)):
            typed = with_word(random, parts, word)
            with suppress(Refusal):
                passed.append((typed, READERS[reader](typed)))
    assert passed == []


@pytest.mark.parametrize("hours", ["22-7", "10pm to 7am", "mellan 22 och 7"])
def test_an_extra_word_never_passes_in_quiet_hours(hours):
    for word in [*STRAY[:-9], *WEEKDAYS, "PT", "tomorrow"]:
        for typed in (f"{word} {hours}", f"{hours} {word}"):
            with pytest.raises(Refusal):
                read_hours(typed)


def test_any_jumble_is_read_or_refused_in_words():
    random, refused = Random(3), 0
    pieces = [
        *STRAY,
        *WEEKDAYS,
        *PLACES,
        "0",
        "24",
        "31",
        "9999",
        "2027",
        "-",
        "+",
        "/",
        ".",
        ":",
        "halv",
        "next",
    ]
    pieces += ["days", "months", "h", "th", "feb", "pm", "night", "utc", "on", "next week", "kvart i", "1.5"]
    for _ in range(500):
        typed = "".join(
            random.choice(pieces) + random.choice(("", " ", " ")) for _ in range(random.randint(1, 4))
        )
        for read in (*READERS.values(), read_hours):
            try:
                read(typed)
            except Refusal as refusal:
                refused += bool(Words(random.choice(("en", "sv"))).refusal(refusal))
    assert 1000 < refused < 2000
