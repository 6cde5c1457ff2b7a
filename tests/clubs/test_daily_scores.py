from dataclasses import replace
from datetime import date
from fractions import Fraction

from bot.club.club import Club, one_deal
from bot.club.daily import Day, Player, streak_after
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
    day = replace(DAY, players=tuple(Player(n, f"P{n}") for n in range(len(margins))))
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


def test_the_streak_needs_someone_to_finish_every_day():
    finished, played_out = {0: Outcome(0, margin=5)}, {0: Outcome(0, played_out=True, margin=5)}
    assert streak_on(date(2027, 1, 5), DAY, finished) == 3
    assert streak_on(date(2027, 1, 5), DAY, played_out) == 0
    assert streak_on(date(2027, 1, 6), DAY, finished) == 0


def test_a_day_follows_the_clubs_clock_through_daylight_saving():
    club = Club(1, zone="Europe/Stockholm")
    assert club.end_of(date(2027, 3, 28)) - club.end_of(date(2027, 3, 27)) == 23 * 3600
    assert club.date_at(club.end_of(MONDAY) - 1) == MONDAY
