"""A day's scores and the week's table. Nothing here holds a card."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from fractions import Fraction

from bot.club.daily import Day, streak_on
from bot.club.outcomes import Outcomes
from bot.club.reports import DailyReport, Result, Week

BEST_DAYS = 4


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def results(day: Day, outcomes: Outcomes) -> list[Result]:
    """The best first. Each other result beaten earns 2 and each tie 1, par included."""
    margins = [(day.players[n], each.margin) for n, each in outcomes.items() if each.margin is not None]
    everyone = [margin for _, margin in margins] + ([] if day.par is None else [day.par])
    rows = []
    for player, margin in sorted(margins, key=lambda each: -each[1]):
        earned = sum((margin > other) + (margin >= other) for other in everyone) - 1
        place = 1 + sum(other > margin for _, other in margins)
        rows.append(
            Result(place, player.user_id, player.name, margin, Fraction(50 * earned, len(everyone) - 1 or 1))
        )
    return rows


def week_table(days: Iterable[Sequence[Result]]) -> list[Week]:
    """From each day's results, the earliest first."""
    scores: dict[int, list[Fraction]] = {}
    names = {}
    for result in (each for day in days for each in day):
        if result.user_id is not None:
            scores.setdefault(result.user_id, []).append(result.score)
            names[result.user_id] = result.name
    sums = {user_id: sum(sorted(own)[-BEST_DAYS:], Fraction()) for user_id, own in scores.items()}
    return [
        Week(
            1 + sum(other > total for other in sums.values()),
            user_id,
            names[user_id],
            total,
            len(scores[user_id]),
        )
        for user_id, total in sorted(sums.items(), key=lambda each: -each[1])
    ]


def report(week: Sequence[tuple[Day, Outcomes]], club_name: str) -> DailyReport:
    """Of the last of these days."""
    day, outcomes = week[-1]
    each_day = [results(*each) for each in week]
    return DailyReport(
        day_id=day.id,
        club_name=club_name,
        date=day.date,
        closes_at=day.closes_at if day.open else None,
        par=day.par,
        results=tuple(each_day[-1]),
        week=tuple(week_table(each_day)),
        streak=streak_on(day.date, day, outcomes),
    )
