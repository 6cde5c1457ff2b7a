from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.engine.errors import Refusal
from bot.tables.timing.pace import DAY, HOUR
from bot.tables.timing.quiet_hours import Quiet, after, matching_zones, read_hours, read_zone

ZONE = "Europe/Stockholm"
NIGHT = Quiet(ZONE, 22 * 60, 7 * 60)


def at(text, fold=0):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE), fold=fold).timestamp()


@pytest.mark.parametrize(
    ("start", "end", "hours"),
    [
        ("2027-01-09 22:00", "2027-01-10 07:00", 9),
        ("2027-03-27 22:00", "2027-03-28 07:00", 8),
        ("2027-10-30 22:00", "2027-10-31 07:00", 10),
    ],
)
def test_quiet_hours_follow_the_wall_clock_through_daylight_saving(start, end, hours):
    assert not NIGHT.covers(at(start) - 1)
    assert NIGHT.over_at(at(start)) == at(end) == at(start) + hours * HOUR
    assert not NIGHT.covers(at(end))


def test_an_end_in_the_skipped_hour_is_the_jump_and_in_the_repeated_hour_its_second_time():
    quiet = Quiet(ZONE, 0, 150)
    assert quiet.over_at(at("2027-03-28 01:00")) == at("2027-03-28 03:00")
    assert quiet.over_at(at("2027-10-31 01:00")) == at("2027-10-31 02:30", fold=1)


def test_a_daily_limit_runs_only_outside_quiet_hours_and_outages_that_overlap_them_count_once():
    start = at("2027-01-09 20:00")
    assert after(start, DAY, (), NIGHT) == at("2027-01-11 14:00")
    assert after(start, DAY, [(at("2027-01-09 21:00"), at("2027-01-09 23:00"))], NIGHT) == at(
        "2027-01-11 15:00"
    )
    assert after(start, HOUR, [(start - DAY, start - 1), (start + 2 * HOUR, start + DAY)]) == start + HOUR


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("22-7", (1320, 420)),
        ("22:30 – 07.15", (1350, 435)),
        ("10PM to 7am", (1320, 420)),
        ("24-0600", (0, 360)),
        ("12am-12pm", (0, 720)),
        ("Av", None),
    ],
)
def test_hours_are_read_as_people_write_them(text, hours):
    assert read_hours(text) == hours


@pytest.mark.parametrize("text", ["night", "25-7", "13pm-7", "7-7", "10-7", "22"])
def test_hours_that_cannot_be_meant_are_refused(text):
    with pytest.raises(Refusal):
        read_hours(text)


def test_a_zone_is_found_by_its_city():
    assert read_zone(" new york") == matching_zones("new y")[0] == "America/New_York"
    for typed in ("Mars", "../etc/passwd", "XST"):
        with pytest.raises(Refusal, match="unknown-zone"):
            read_zone(typed)
