"""A contest's standings worked out plainly, from its tables and the log, with none of the club's own code."""

from collections import defaultdict
from fractions import Fraction
from math import ceil, sqrt

from bot.club.draw import COMPUTER


def by_margin(margin, step):
    steps = min(10, ceil(abs(margin) / step))
    return 10 + steps if margin > 0 else 10 - steps


def points_at(table, seats, step):
    """For those in these seats of a table that is over."""
    counts = table.tally.attendance
    people = [n for n in range(4) if table.seats[n].user_id or counts[n].had_person]
    ours = [n for n in seats if n in people] or seats
    theirs = [n for n in range(4) if n % 2 != seats[0] % 2]

    def absent(n):
        left = table.seats[n].away or (n in people and table.seats[n].user_id is None)
        return counts[n].by_computer > counts[n].own or bool(left and not counts[n].moved)

    def slow(n):
        waits = [counts[other].waited for other in people if other % 2 != n % 2]
        late = table.result.closed_by in ("deadline", "untouched", "empty", "agreed")
        return late and n in people and (not waits or counts[n].waited * len(waits) > 2 * sum(waits))

    result = 12
    if table.scores and table.tally.touched and table.status == "finished":
        totals = table.scores[-1].totals
        result = by_margin(totals[seats[0] % 2] - totals[theirs[0] % 2], step)
    spoke = any(counts[n].moved or counts[n].excused or table.seats[n].away == "own" for n in ours)
    if not spoke and any(map(absent, ours)):
        return 0
    if all(map(absent, ours)) or any(map(slow, ours)):
        return min(8, result)
    if all(n in people and absent(n) for n in theirs) or any(map(slow, theirs)):
        return max(12, result)
    return result


def scores(season, tables, log):
    """By team. `tables` are by their number in the season, and `log` has the standing rulings in order."""
    step, earned = round(season.step * sqrt(season.rules.deals or 1)), defaultdict(lambda: defaultdict(list))
    fixture_of = {game.number: game.fixture for game in season.games()}
    for game in season.games():
        if game.number < 0 or game.round > season.counted_rounds:
            continue
        counts = None
        for ruling in log:
            if fixture_of.get(getattr(ruling, "game", None)) == game.number:
                replay = tables.get(ruling.new_game) if ruling.kind == "replay" else None
                if ruling.kind != "replay" or (replay and replay.tally.touched):
                    counts = ruling
        kind = counts.kind if counts else None
        table = tables.get(counts.new_game if kind == "replay" else game.number)
        for team in {season.team_of(place) for place in game.seats if place != COMPUTER}:
            seats = [n for n in range(4) if game.seats[n] in team]
            if kind == "result":
                points = by_margin(counts.margin * (-1 if seats[0] % 2 else 1), step)
            elif kind == "walkover":
                points = 12 if seats[0] % 2 == counts.side else 0
            elif kind == "void" or (table is None and season.ending.stopped):
                points = 12
            elif table and not table.open:
                points = points_at(table, seats, step)
            else:
                continue
            earned[team][game.round].append(points)
    for number, pods in enumerate(season.rounds[: season.counted_rounds], 1):
        for pod in pods:
            if len(pod) == 2:
                earned[season.team_of(pod[0])][number].append(12)
    totals = {}
    for team in {season.team_of(place) for place in season.drawn}:
        own = (earned[team][n + 1] for n in range(season.counted_rounds))
        rounds = sorted(Fraction(sum(games), len(games) or 1) for games in own)
        counted = rounds[1:] if season.partners == "changing" and len(rounds) > 2 else rounds
        totals[team] = sum(counted) + sum(
            each.points for each in log if each.kind == "points" and each.place in team
        )
    return totals
