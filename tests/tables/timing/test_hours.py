import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.errors import Refusal
from bot.render.words import Words
from bot.tables.timing.hours import read_hours, write_hours

SAID = {
    "22:00–07:00": [
        *("10 p.m. - 7 a.m.", "10 P.M.–7 A.M.", "10pm-7", "10-7am", "10p-7a", "10pm 7am", "10 p m to 7 a m"),
        *(
            "kl 22-07",
            "kl. 22.00–07.00",
            "klockan 22 till klockan 7",
            "mellan 22 och 7",
            "från kl22 till kl7",
        ),
        *(
            "2200-0700",
            "2200-700",
            "2200 0700",
            "22 7",
            "22 00 - 07 00",
            "22h-7h",
            "22h00 - 7h00",
            "22,00-7,00",
        ),
        *(
            "22 − 7",
            "22‑7",
            "22--7",
            "22\u00a0—\u20097",
            "\u200e22-7",
            "２２～７",
            "22 -> 7",
            "22…7",
            "22/7",
            "`22-7`",
        ),
        *(
            "from 10pm until 7am.",
            "between 10 pm and 7 am",
            "10pm 'til 7",
            "22 t.o.m. 7",
            "22 tills 7",
            "22to7",
        ),
        *("ten at night to seven in the morning", "10 o'clock to 7am", "10pm-07:00", "22-7 every day"),
        *("tio på kvällen till sju på morgonen", "10 em - 7 fm", "från 22 fram till 7", "2200hrs-0700hrs"),
    ],
    "21:00–23:00": ["9-11pm", "9pm-11", "9 to 11 in the evening", "9-11 på kvällen"],
    "09:00–11:00": ["9-11", "9-11am"],
    "23:00–07:00": ["11-7am", "11pm-7", "23-7am"],
    "11:00–19:00": ["11-7pm", "11am-7"],
    "00:00–08:00": [
        "midnight to 8",
        "midnatt till 8",
        "12-8am",
        "12 midnight - 8",
        "12 at night to 8",
        "0-8",
    ],
    "22:00–00:00": ["10 to midnight", "22-midnatt", "10pm-12", "10-12am", "22-24"],
    "12:00–14:00": ["noon to 2", "12-2pm", "12 noon until 2 in the afternoon"],
    "09:00–12:00": ["9 to noon", "9-12pm", "9-12"],
    "00:00–12:00": ["midnight-noon", "midnight to 12"],
    "01:00–08:00": ["1-8", "1-8am", "1 at night to 8", "ett på natten till åtta"],
    "19:00–07:00": ["7-7am", "7pm-7"],
    "22:30–06:30": [
        "10:30-6:30am",
        "22h30-6h30",
        "half past ten pm to 6.30",
        "halv elva på kvällen till halv sju",
    ],
    "23:30–07:00": ["halv tolv på kvällen till 7", "halv tolv på natten till 7", "1130pm-7"],
    "18:00–07:00": ["6 at night to 7am", "18 på kvällen till 7"],
    "09:00–01:00": ["09-01"],
    "21:00–23:30": ["9-11:30 every night"],
    "00:00–07:00": ["12 på kvällen till 7"],
    "22:45–07:00": ["quarter to 11 pm to 7", "kvart i elva på kvällen till sju"],
}


@pytest.mark.parametrize(("text", "hours"), [(text, hours) for hours in SAID for text in SAID[hours]])
def test_hours_are_read_as_people_say_them(text, hours):
    assert write_hours(read_hours(text)) == hours


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("11-7", ("23:00–07:00", "11:00–19:00")),
        ("12 to 8", ("00:00–08:00", "12:00–20:00")),
        ("8pm-9", ("20:00–09:00", "20:00–21:00")),
        ("9-1", ("21:00–01:00", "09:00–13:00")),
    ],
)
def test_hours_that_may_be_night_or_day_are_refused_with_both(text, choices):
    with pytest.raises(Refusal, match="which-hours") as refused:
        read_hours(text)
    assert refused.value.fields["choices"] == choices
    assert " eller ".join(choices) in Words("sv").plain_refusal(refused.value)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "10pm",
        "22 00",
        "2200",
        "22-",
        "22-7-9",
        "22:60-7",
        "15am-7",
        "midnight",
        "10am at night to 7",
        "13-15 nightly",
        "1" * 999,
    ],
)
def test_what_is_not_two_times_is_refused(text):
    with pytest.raises(Refusal, match="unreadable-hours"):
        read_hours(text)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("22-7 CET", "cet"),
        ("22-7 på vardagar", "på"),
        ("weekdays 22-7", "weekdays"),
        ("10pm 8 hours", "hours"),
    ],
)
def test_a_word_that_hours_cannot_hold_is_named(text, word):
    with pytest.raises(Refusal, match="unreadable-hours-word") as refused:
        read_hours(text)
    assert refused.value.fields["word"] == word


@given(st.integers(0, 1439), st.integers(1, 16 * 60))
def test_hours_read_back_as_the_bot_writes_them(start, length):
    hours = start, (start + length) % 1440
    assert read_hours(write_hours(hours)) == hours
