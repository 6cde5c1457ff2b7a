from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.engine.errors import Refusal
from bot.tables.timing.moments import read_moment

ZONE = "Europe/Stockholm"


def at(text):
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=ZoneInfo(ZONE)).timestamp()


NOW = at("01-04 09:00")  # a Monday
READINGS = {
    "01-04 19:30": "19:30|19.30|1930|7:30pm|7.30 p.m.|7:30|half past seven|halv åtta|kl 19:30|kl. 19.30|19h30"
    "|tonight at 7:30|today 19:30|7:30 tonight|ikväll 19:30|i kväll kl 7:30|Monday 19:30|１９：３０"
    "|4 Jan 19:30|18:30 UTC|1:30pm New York|19:30 CET|at 19:30.",
    "01-04 19:00": "7|7pm|7 PM|19|19h|seven|7 o'clock|7 this evening|idag 19|@7pm",
    "01-04 21:00": "9 tonight|9pm|21|9",
    "01-04 12:00": "noon|in 3 hours|om tre timmar|3 hours",
    "01-04 09:30": "in 30 minutes|in half an hour|om en halvtimme|30 min|+30m|om 30 minuter",
    "01-04 10:30": "in 1 hour and 30 minutes|in 1.5 hours|in 1h 30m|10:30am",
    "01-05 08:00": "8am|08:00|tomorrow 8 am|tomorrow morning at 8",
    "01-05 20:00": "tomorrow 20:00|tomorrow at 8|8pm tomorrow|imorgon kl 20|i morgon 20.00"
    "|tomorrow evening 8",
    "01-08 19:00": "Friday 7pm|fri 19:00|7pm on Friday|fredag 19|på fredag kl 19|8 Jan 19:00|Jan 8, 7pm"
    "|2027-01-08 19:00|2027-01-08T19:00|Friday, 8 January at 7pm|this Friday at 7|Jan 8th 7 pm"
    "|<t:1799431200:F>",
    "01-11 08:00": "Monday 08:00",
}


@pytest.mark.parametrize(
    ("typed", "meant"), [(typed, meant) for meant, ways in READINGS.items() for typed in ways.split("|")]
)
def test_a_start_is_read_as_people_write_it(typed, meant):
    assert read_moment(typed, NOW, ZONE) == at(meant)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("+3 days", "01-23 13:00"),
        ("+ 1 week", "01-27 13:00"),
        ("-2 days", "01-18 13:00"),
        ("25 Jan", "01-25 13:00"),
        ("Jan 25", "01-25 13:00"),
        ("2027-01-25", "01-25 13:00"),
        ("25 jan 20:00", "01-25 20:00"),
        ("in 2 weeks", "01-18 09:00"),
    ],
)
def test_a_deadline_moves_from_where_it_is(typed, meant):
    assert read_moment(typed, NOW, ZONE, at("01-20 13:00")) == at(meant)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("10:30", "which-time"),
        ("Friday", "time-of-day-needed"),
        ("10 Jan", "time-of-day-needed"),
        ("today 8am", "time-has-passed"),
        ("3 Jan 19:00", "time-too-far"),
        ("25:00", "unreadable-moment"),
        ("soonish", "unreadable-moment"),
        ("7pm or so", "unreadable-moment"),
        ("", "unreadable-moment"),
        ("7 " * 500, "unreadable-moment"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(typed, why):
    with pytest.raises(Refusal) as refused:
        read_moment(typed, NOW, ZONE)
    assert refused.value.code == why
