"""One try each at the day's deal."""

from dataclasses import replace

import pytest

from bot.club import daily
from bot.club.outcomes import Outcome
from bot.engine.cards import cards_of
from bot.engine.errors import Refusal
from bot.tables.timing.pace import HOUR
from tests.clubs.test_daily_scores import DAY

TRIED = daily.enter(daily.enter(replace(DAY, deck=cards_of("KS 4C"), key="key"), 1, "Ann"), 2, "Bo")


@pytest.mark.parametrize("day", [TRIED, TRIED.without(1)], ids=["known", "erased"])
def test_nobody_has_a_second_try(day):
    with pytest.raises(Refusal, match="daily-tried"):
        daily.enter(day, 1, "Ann")
    assert daily.enter(day, 3, "Cy").place_of(3) == 2


def test_a_closed_day_keeps_neither_its_cards_nor_a_trace_of_the_erased():
    day = daily.close(TRIED.without(1), 5).without(2)
    assert (day.open, day.deck, day.key, day.erased, day.people) == (False, (), "", (), [])


def test_each_who_has_finished_is_told_once():
    day = daily.enter(TRIED, 3, "Cy").without(3)
    outcomes = {0: Outcome(1), 1: Outcome(2, margin=50), 2: Outcome(3, margin=50)}
    day, letters = daily.tell_results(day, outcomes, 0)
    assert [each.user_id for each in letters] == [2]
    assert daily.tell_results(day, outcomes, 0) == (day, ())


def test_a_try_lasts_until_the_day_closes_and_at_least_an_hour():
    day = replace(DAY, closes_at=24 * HOUR)
    assert [daily.try_ends_at(day, hour * HOUR) / HOUR for hour in (12, 23.5)] == [24, 24.5]
