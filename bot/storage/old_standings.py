"""The points and places of a season that ended under release 1.1 or 1.2, which stored only its results."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction

from bot.club.concerns.ending import Kept, KeptRow
from bot.club.draw import COMPUTER, Fixture, Team
from bot.club.outcomes import Outcome, Outcomes
from bot.club.points import MOST_AT_FAULT, NO_FAULT, for_margin
from bot.club.rounds import leaders
from bot.club.season import Season
from bot.club.standings import places

_Played = tuple[Fixture, Outcome, list[int]]  # with the team's seats


def kept(season: Season, outcomes: Outcomes, stored: str) -> Season:
    """The season, with its table as it was shown then."""
    old = json.loads(stored)
    games = _games(season, outcomes, set(old.get("void", ())))
    teams = sorted({season.team_of(place) for place in season.drawn})
    rounds = {
        team: [_round(season, team, n + 1, games[team]) for n in range(season.counted_rounds)]
        for team in teams
    }
    totals = Counter[Team]()
    for place, amount in season.amendments.adjustments:
        totals[season.team_of(place)] += amount
    drops = season.format.drops_worst and season.counted_rounds >= 3
    scores = {
        team: totals[team] + sum(own, Fraction()) - (min(own) if drops else 0) for team, own in rounds.items()
    }

    def merit(team: Team) -> tuple[Fraction | int, ...]:
        scoring = [each for each in games[team] if each[1].margin_of(0) is not None]
        margins = [outcome.margin_of(seats[0]) or 0 for _, outcome, seats in scoring]
        if season.format.in_pairs:
            met = (
                {season.team_of(n) for n in game.seats if n != COMPUTER} - {team} for game, _, _ in scoring
            )
            return scores[team], sum(scores[other] for each in met for other in each), sum(margins)
        won = Fraction(sum(each > 0 for each in margins), len(margins) or 1)
        return (
            scores[team],
            min(rounds[team], default=0),
            won,
            sum(margins) if season.kind == "evening" else 0,
        )

    ranked = sorted(teams, key=merit, reverse=True)
    rows = (
        KeptRow(team, n, tuple(rounds[team]))
        for team, n in zip(ranked, places(map(merit, ranked)), strict=True)
    )
    season = season.with_ending(kept=Kept(tuple(rows), tuple(season.amendments.in_force(outcomes).values())))
    season = replace(season, explained=frozenset(n for n, each in outcomes.items() if each.ended_at))
    return (
        season
        if old.get("champions") is not None
        else season.with_ending(champions=leaders(season, outcomes))
    )


def _games(season: Season, outcomes: Outcomes, void: Collection[int]) -> defaultdict[Team, list[_Played]]:
    games = defaultdict[Team, list[_Played]](list)
    for game in season.games():
        if game.number in outcomes and game.number not in void and game.round <= season.counted_rounds:
            for team in {season.team_of(place) for place in game.seats if place != COMPUTER}:
                seats = [seat for seat, place in enumerate(game.seats) if place in team]
                games[team].append((game, outcomes[game.number], seats))
    return games


def _round(season: Season, team: Team, number: int, games: list[_Played]) -> Fraction:
    if any(pod[0] in team and not season.format.games_of(pod) for pod in season.rounds[number - 1]):
        return Fraction(NO_FAULT)
    earned, everywhere = [], []
    for _, outcome, seats in (each for each in games if each[0].round == number):
        own = [outcome.attendance[seat] for seat in seats if outcome.attendance]
        everywhere += own
        if (margin := outcome.margin_of(seats[0])) is not None:
            was_there = all(each.moved and each.own >= each.by_computer for each in own)
            points = for_margin(margin, season.match_step)
            earned.append(points if was_there else min(points, MOST_AT_FAULT))
    if any(each.by_computer for each in everywhere) and not any(
        each.moved or each.excused for each in everywhere
    ):
        return Fraction()
    return Fraction(sum(earned), len(earned) or 1)
