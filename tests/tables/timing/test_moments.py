from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.engine.errors import Refusal
from bot.render.words import Words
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
    "01-11 08:00": "Monday 08:00|next Monday 8am|måndag morgon kl 8",
    "01-15 20:00": "11am PT Jan 15|Jan 15 11am PT|PT 11am Jan 15|11 AM (Pacific Time) on Jan 15"
    "|15 jan 19 UK time"
    "|7pm London on Friday the 15th|15/1 kl 20 svensk tid|2pm NYC 1/15|2pm America/New_York Jan 15"
    "|15.01 20.00"
    "|2027-01-15T19:00:00Z|2027-01-15T11:00-08:00|Jan 15 15:30 GMT-3:30|Jan 15 11am Portland, OR"
    "|15 jan 20 i Malmö"
    "|Friday next week at 8|fredag nästa vecka 20|a week on Friday at 8|Friday 15 January 8pm|15 jan 7pm GMT",
    "01-10 17:00": "Sunday the 10th at 5pm|Sunday 10th 5pm|Sun 10 5pm|5pm on the 10th|the 10th at 5"
    "|söndag den 10 kl 17"
    "|söndagen den 10:e kl. 17.00|Sun, Jan 10 - 5pm|Sunday, January 10, 2027 at 5:00 PM CET|in 6 days at 5pm"
    "|söndag eftermiddag kl 5|10th of January at 5",
    "01-11 00:00": "Sunday at midnight|midnight Sunday|midnatt på söndag|söndag kl 24|10 Jan 24:00"
    "|Monday 00:00"
    "|Sunday night at 12|söndag 12 på kvällen",
    "01-05 00:00": "midnight|tonight at midnight|12am|today at midnight|vid midnatt",
    "01-05 01:00": "tonight at 1|tonight 1am|i natt kl 1|Monday night at 1",
    "01-04 19:45": "a quarter to 8|kvart i åtta|seven forty-five pm|19 45",
    "01-04 11:00": "2h|in a couple of hours|2 hours from now|this morning at 11|in 1h60m",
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
        ("another week", "01-27 13:00"),
        ("en vecka till", "01-27 13:00"),
        ("3 more days", "01-23 13:00"),
        ("2 dagar tidigare", "01-18 13:00"),
        ("+1 week 8pm", "01-27 20:00"),
        ("+14h", "01-21 03:00"),
        ("+1 month", "02-20 13:00"),
        ("Sunday at midnight", "01-11 00:00"),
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
        ("7pm nice", "place-or-word"),
        ("7pm samba", "place-or-word"),
        ("30 Feb 7pm", "no-such-date"),
        ("Friday evening", "time-of-day-needed"),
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


def refusal_of(typed, now=NOW, present=None):
    with pytest.raises(Refusal) as refused:
        read_moment(typed, now, ZONE, present)
    return refused.value


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("last Friday 7pm", ["last"]),
        ("Friday 7pm my time", ["my time"]),
        ("7pm PT please", ["please"]),
        ("7pm +1", ["+1"]),
        ("in 20", ["in 20"]),
        ("20 minutes ago", ["ago"]),
        ("natten till lördag kl 1", ["till"]),
        ("19:00-21:00", ["-21:00"]),
        ("7pm ET / 4pm PT", ["7pm", "4pm"]),
        ("7pm PT ET", ["pt", "et"]),
        ("Friday morning 7pm", ["7pm", "morning"]),
        ("in 2 hours tomorrow", ["in 2 hours", "tomorrow"]),
    ],
)
def test_words_that_are_unknown_or_disagree_are_named(typed, named):
    assert list(refusal_of(typed).fields.values()) == named


@pytest.mark.parametrize(
    ("typed", "why", "meant"),
    [
        ("Friday 16 January 7pm", "which-weekday", ["01-15 19:00", "01-16 19:00"]),
        ("lördag den 10:e kl 17", "which-weekday", ["01-09 17:00", "01-10 17:00"]),
        ("tomorrow Friday 7pm", "which-weekday", ["01-05 19:00", "01-08 19:00"]),
        ("next Friday 7pm", "which-time", ["01-08 19:00", "01-15 19:00"]),
        ("tomorrow at 10", "which-time", ["01-05 10:00", "01-05 22:00"]),
        ("Sunday 12am", "which-time", ["01-10 00:00", "01-11 00:00"]),
        ("2/3 7pm", "which-time", ["02-03 19:00", "03-02 19:00"]),
        ("1 April 7pm GMT", "which-time", ["04-01 20:00", "04-01 21:00"]),
        ("3 days", "which-time", ["01-07 09:00", "01-23 13:00"]),
        ("20:00", "which-time", ["01-04 20:00", "01-20 20:00"]),
        ("28 March 02:30", "time-skipped", ["03-28 01:30", "03-28 03:30"]),
    ],
)
def test_what_has_two_meanings_is_refused_with_choices_that_can_be_sent(typed, why, meant):
    present = at("01-20 13:00")
    refusal = refusal_of(typed, present=present)
    assert refusal.code == why
    assert [read_moment(each, NOW, ZONE, present) for each in refusal.fields["choices"]] == list(
        map(at, meant)
    )
    for language in ("en", "sv"):
        assert refusal.fields["choices"][0] in Words(language).plain_refusal(refusal)


def test_the_refusal_says_what_weekday_the_date_is():
    assert "2027-01-16 is a Saturday" in Words().plain_refusal(refusal_of("Friday 16 January 7pm"))


def test_a_time_that_comes_twice_is_asked_about_unless_its_zone_says_which():
    now, first = at("10-20 09:00"), at("10-31 02:30")
    refusal = refusal_of("31 Oct 02:30", now)
    assert refusal.code == "time-repeated"
    for ways in (refusal.fields["choices"], ("31 Oct 02:30 CEST", "31 Oct 02:30 CET")):
        assert [read_moment(each, now, ZONE) for each in ways] == [first, first + 3600]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("+1 week", "04-03 19:00"),
        ("+1 dygn", "03-28 19:00"),
        ("+24 hours", "03-28 20:00"),
        ("+1 day 30 min", "03-28 19:30"),
        ("in 2 days", "03-28 12:00"),
        ("in 48 hours", "03-28 13:00"),
    ],
)
def test_days_keep_the_wall_clock_and_hours_do_not_when_the_clocks_change(typed, meant):
    assert read_moment(typed, at("03-26 12:00"), ZONE, at("03-27 19:00")) == at(meant)


def test_days_that_lead_to_a_skipped_time_are_asked_about():
    assert refusal_of("+1 week", present=at("03-21 02:30")).code == "time-skipped"


def test_tonight_is_not_over_at_midnight():
    assert read_moment("tonight at 1", at("01-05 00:20"), ZONE) == at("01-05 01:00")


def test_an_abbreviation_that_fits_the_usual_zone_means_it():
    now = at("07-01 09:00")
    assert read_moment("8pm MST", now, "America/Phoenix") == read_moment("8pm", now, "America/Phoenix")
