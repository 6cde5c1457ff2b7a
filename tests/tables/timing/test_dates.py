from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.engine.errors import Refusal
from bot.tables.timing.dates import read_return

ZONE = ZoneInfo("Europe/Stockholm")
NOW = datetime(2026, 12, 25, 0, 30, tzinfo=ZONE).timestamp()  # a Friday, and still Thursday in UTC


@pytest.mark.parametrize(
    ("day", "spellings"),
    [
        (
            "2027-01-10",
            "2027-01-10|2027/1/10|10 Jan|January 10th|den 10 januari|10 jan 2027|10/1|1/10|10.1.27|16 days"
            "|Sunday the 10th|back on the 10th|until Sunday 10 Jan|10.01|söndag den 10:e på morgonen"
            "|2 weeks 2 days",
        ),
        ("2026-12-26", "tomorrow|i morgon|imorgon|Saturday|på lördag|1 day"),
        ("2027-01-01", "friday|next Fri|a week|om en vecka|1 Jan|Fri 1 Jan"),
        ("2027-01-08", "2 weeks|in 2 weeks|2v|2 veckor|two weeks|Två veckor|a fortnight|fourteen days"),
        ("2027-01-08", "om fjorton dagar|a couple of weeks|ett par veckor|for two weeks"),
        ("2026-12-27", "two days|i övermorgon"),
        ("2026-12-28", "three days|tre dagar|om tre dygn"),
        ("2027-01-15", "twenty-one days|twenty one days|tjugoen dagar|tjugoett dygn|three weeks"),
        ("2027-01-25", "a month|one month|om en månad|thirty-one days"),
        ("2027-02-25", "2 months|två månader"),
        ("2027-03-03", "3 March|3 mars|3/3"),
    ],
)
def test_a_day_is_read_as_its_morning_on_the_persons_clock(day, spellings):
    for typed in spellings.split("|"):
        assert (
            datetime.fromtimestamp(read_return(typed, NOW, ZONE.key), ZONE).isoformat()[:16] == f"{day}T08:00"
        ), typed


@pytest.mark.parametrize(
    "typed",
    [
        "soon",
        "",
        "10",
        "10 Jan or Feb",
        "10 Jan maybe",
        "after Friday",
        "t.o.m. söndag",
        "vecka 3",
        "Jan",
        "9" * 30 + " days",
        "two",
        "two or three weeks",
        "two and a half weeks",
        "half a month",
        "Mon 2",
        "a few days",
    ],
)
def test_what_is_no_one_day_is_refused(typed):
    with pytest.raises(Refusal, match="unreadable-date"):
        read_return(typed, NOW, "")


@pytest.mark.parametrize(
    "typed", ["2026-12-24", "25 Dec", "1 June", "14 weeks", "fourteen weeks", "four months", "0 days", "2m"]
)
def test_a_day_out_of_reach_is_refused(typed):
    with pytest.raises(Refusal, match="date-out-of-range"):
        read_return(typed, NOW, ZONE.key)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Monday 6pm", "2026-12-28T18:00"),
        ("måndag kl 18", "2026-12-28T18:00"),
        ("Friday 6pm", "2027-01-01T18:00"),
        ("today 10pm", "2026-12-25T22:00"),
        ("Sunday at midnight", "2026-12-28T00:00"),
        ("48 hours", "2026-12-27T00:30"),
        ("10 Jan 9am New York", "2027-01-10T15:00"),
    ],
)
def test_a_time_that_is_typed_with_the_day_is_kept(typed, meant):
    assert datetime.fromtimestamp(read_return(typed, NOW, ZONE.key), ZONE).isoformat()[:16] == meant


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("2/3", "which-time"),
        ("Monday at 6", "which-time"),
        ("Friday 16 Jan", "which-weekday"),
        ("31 Feb", "no-such-date"),
        ("13/13", "no-such-date"),
        ("10 Jan 12 Jan", "time-conflict"),
        ("Monday evening", "time-of-day-needed"),
    ],
)
def test_a_day_that_is_in_doubt_is_asked_about(typed, why):
    with pytest.raises(Refusal, match=why):
        read_return(typed, NOW, ZONE.key)


def test_a_month_from_a_day_that_the_next_one_lacks_is_its_last_day():
    now = datetime(2027, 1, 31, 12, tzinfo=ZONE).timestamp()
    assert read_return("a month", now, ZONE.key) == read_return("28 Feb", now, ZONE.key)
