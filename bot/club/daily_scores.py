"""A day's scores and the week's table. Nothing here holds a card."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from fractions import Fraction

from bot.club.daily import Day
from bot.club.outcomes import Outcomes
from bot.club.reports import DailyReport, DailyResult, Unfinished, Week
from bot.club.standings import places

BEST_DAYS = 4


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def results(day: Day, outcomes: Outcomes) -> list[DailyResult]:
    """Those who finished, the best first. Each other result beaten earns 2 and each tie 1, par included."""
    finished = [
        (day.players[n], each.margin or 0)
        for n, each in outcomes.items()
        if each.finished_by_people and n not in day.struck
    ]
    finished.sort(key=lambda each: -each[1])
    margins = [margin for _, margin in finished]
    everyone = sorted(margins + ([] if day.par is None else [day.par]))

    def score(margin: int) -> Fraction:
        earned = bisect_left(everyone, margin) + bisect_right(everyone, margin) - 1
        return Fraction(50 * earned, len(everyone) - 1 or 1)

    scores = {margin: score(margin) for margin in set(margins)}
    return [
        DailyResult(place, player.user_id, player.name, margin, scores[margin])
        for place, (player, margin) in zip(places(margins), finished, strict=True)
    ]


def week_table(days: Iterable[Sequence[DailyResult]]) -> list[Week]:
    """The week's ranking from each day's results, the earliest first."""
    scores: dict[int, list[Fraction]] = {}
    names = {}
    for result in (each for day in days for each in day):
        if result.user_id is not None:
            scores.setdefault(result.user_id, []).append(result.score)
            names[result.user_id] = result.name
    sums = {user_id: sum(sorted(own, key=float)[-BEST_DAYS:], Fraction()) for user_id, own in scores.items()}
    ranked = sorted(sums, key=lambda user_id: -float(sums[user_id]))
    return [
        Week(place, user_id, names[user_id], sums[user_id], len(scores[user_id]))
        for place, user_id in zip(places(map(sums.get, ranked)), ranked, strict=True)
    ]


def report(week: Sequence[tuple[Day, Outcomes]], club_name: str) -> DailyReport:
    """The report of the last of these days."""
    day, outcomes = week[-1]
    each_day = [results(*each) for each in week]
    unbroken = day.streak if day.open else 0  # while nobody has finished
    return DailyReport(
        day_id=day.id,
        club_name=club_name,
        date=day.date,
        closes_at=day.closes_at if day.open else None,
        par=day.par,
        results=tuple(each_day[-1]),
        unfinished=tuple(
            Unfinished(day.players[n].user_id, day.players[n].name)
            for n, each in outcomes.items()
            if not each.awaits_people and not each.finished_by_people
        ),
        struck=tuple(Unfinished(day.players[n].user_id, day.players[n].name) for n in sorted(day.struck)),
        week=tuple(week_table(each_day)),
        streak=day.streak + 1 if each_day[-1] or day.struck else unbroken,
    )
