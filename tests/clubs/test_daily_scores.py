from dataclasses import replace
from datetime import date
from fractions import Fraction

import pytest

from bot.club.club import Club, one_deal
from bot.club.daily import DailyEntrant, Day, streak_after
from bot.club.daily_scores import results, week_table
from bot.club.outcomes import Outcome
from bot.engine.rules import House

MONDAY = date(2027, 1, 4)
DAY = Day(
    guild_id=1,
    date=MONDAY,
    closes_at=0,
    rules=one_deal("canasta", House()),
    streak=2,
    par=100,
    deck=(),
    key="",
)


def scored(*margins):
    day = replace(DAY, players=tuple(DailyEntrant(n, f"P{n}") for n in range(len(margins))))
    return results(day, {n: Outcome(n, margin=margin) for n, margin in enumerate(margins)})


def test_a_score_counts_those_beaten_and_tied_with_par_among_them():
    assert [each.score for (each,) in map(scored, (105, 100, 95))] == [100, 50, 0]
    rows = scored(-50, 300, None, 300, 100)
    assert [(each.place, each.score) for each in rows] == [(1, 87.5), (1, 87.5), (3, 37.5), (4, 0)]


def test_the_week_sums_each_persons_best_four_days():
    days = [scored(500, 0)] * 3 + [scored(0, 500), scored(0, 500), scored(50, 0)]
    assert [(each.name, each.score, each.days) for each in week_table(days)] == [
        ("P0", 350, 6),
        ("P1", Fraction(200), 6),
    ]


FINISHED, UNFINISHED = {0: Outcome(0, margin=5)}, {0: Outcome(0, ended_at=0)}


@pytest.mark.parametrize(
    ("outcomes", "hours_to_next_close", "outage_hours", "streak"),
    [
        (FINISHED, 24, None, 3),
        (UNFINISHED, 24, None, 0),
        (FINISHED, 48, None, 0),
        (FINISHED, 37, None, 3),  # the club moved to Sydney, and a date was skipped
        (FINISHED, 96, (1, 71), 3),
        (UNFINISHED, 24, (-5, -1), 2),
        (FINISHED, 96, (1, 20), 0),  # two whole days with the bot up, and no deal
    ],
)
def test_the_streak_ends_only_with_a_day_that_could_be_played(
    outcomes, hours_to_next_close, outage_hours, streak
):
    outages = [tuple(3600 * each for each in outage_hours)] if outage_hours else []
    assert streak_after(DAY, outcomes, 3600 * hours_to_next_close, outages) == streak


def test_an_unfinished_deal_neither_scores_nor_is_scored_against():
    day = replace(DAY, players=(DailyEntrant(1, "Ann"), DailyEntrant(2, "Bo"), DailyEntrant(3, "Cy")))
    outcomes = {0: Outcome(0, margin=50), 1: Outcome(1, ended_at=0), 2: Outcome(2, played_out=True, margin=0)}
    assert [(each.name, each.score) for each in results(day, outcomes)] == [("Ann", 0)]


def test_a_day_follows_the_clubs_clock_through_daylight_saving():
    club = Club(1, zone="Europe/Stockholm")
    assert club.end_of(date(2027, 3, 28)) - club.end_of(date(2027, 3, 27)) == 23 * 3600
    assert club.date_at(club.end_of(MONDAY) - 1) == MONDAY
