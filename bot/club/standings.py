"""A season's points, as exact fractions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from typing import NamedTuple

from bot.club.draw import COMPUTER, Fixture, Team
from bot.club.formats import TieBreak
from bot.club.outcomes import Member, Outcome, Outcomes
from bot.club.season import Season
from bot.tables.concerns.tally import Attendance

_EVEN, _MOST_SWING = 10, 10
STAND_INS_MOST = 8  # points for a game that a computer played most of
BYE_POINTS = 12
_ROUNDS_TO_DROP_ONE = 3


class Played(NamedTuple):
    """A game, as one team had it."""

    game: Fixture
    outcome: Outcome
    seats: tuple[int, ...]  # the team's

    @property
    def attendance(self) -> list[Attendance]:
        return [self.outcome.attendance[seat] for seat in self.seats if self.outcome.attendance]

    @property
    def margin(self) -> int | None:
        return self.outcome.margin_of(self.seats[0])


class Standing(NamedTuple):
    place: int  # shared by those whom nothing parts
    team: Team
    members: tuple[Member, ...]
    rounds: tuple[Fraction, ...]
    score: Fraction
    won: int
    played: int
    margin: int
    by_computer: tuple[int, ...]  # for each round, the games in which a computer played for them
    played_out: int  # games that the computer finished for all their players
    adjustment: int  # an organiser's, which is in `score`
    has_substitute: bool
    dropped: int | None  # the index of the round that does not count
    tie: tuple[TieBreak, Fraction] | None = None  # what parted them from a neighbour on the same score

    def has(self, user_id: int | None) -> bool:
        return user_id is not None and any(each.user_id == user_id for each in self.members)


def points(margin: int, step: int) -> int:
    """The points of a side with this margin, which is below zero if it lost."""
    swing = min(_MOST_SWING, -(-abs(margin) // step))
    return _EVEN + swing if margin > 0 else _EVEN - swing


def games_by_entrant(games: Iterable[Fixture], outcomes: Outcomes) -> dict[int, list[Played]]:
    """The games that have begun, by the place of each of their people."""
    played: dict[int, list[Played]] = {}
    for game in games:
        for seat, place in enumerate(game.seats if game.number in outcomes else ()):
            if place != COMPUTER:
                played.setdefault(place, []).append(Played(game, outcomes[game.number], (seat,)))
    return played


def was_silent(games: Sequence[Played]) -> bool:
    """Whether turns came to someone in a round that is over, and they neither moved nor were away."""
    if any(each.outcome.awaits_people for each in games):
        return False
    seats = [seat for each in games for seat in each.attendance]
    return any(each.by_computer for each in seats) and not any(each.moved or each.excused for each in seats)


def _round_score(games: Sequence[Played], step: int) -> Fraction:
    earned = [
        points(each.margin, step)
        if all(seat.moved and seat.own >= seat.by_computer for seat in each.attendance)
        else min(points(each.margin, step), STAND_INS_MOST)
        for each in games
        if each.margin is not None
    ]
    return Fraction(sum(earned), len(earned)) if earned and not was_silent(games) else Fraction()


def _standing(season: Season, team: Team, games: list[Played], byes: set[int], adjustment: int) -> Standing:
    by_round = [[each for each in games if each.game.round == n + 1] for n in range(season.counted_rounds)]
    rounds = tuple(
        Fraction(BYE_POINTS) if number in byes else _round_score(each, season.match_step)
        for number, each in enumerate(by_round, 1)
    )
    drops = season.format.drops_worst and len(rounds) >= _ROUNDS_TO_DROP_ONE
    scoring = [[each for each in played if each.margin is not None] for played in by_round]
    margins = [each.margin or 0 for played in scoring for each in played]
    return Standing(
        place=0,
        team=team,
        members=tuple(season.entrants[place].member for place in team),
        rounds=rounds,
        score=sum(rounds, Fraction(adjustment)) - (min(rounds) if drops else 0),
        won=sum(margin > 0 for margin in margins),
        played=len(margins),
        margin=sum(margins),
        by_computer=tuple(
            sum(each.outcome.played_out or any(s.by_computer for s in each.attendance) for each in played)
            for played in scoring
        ),
        played_out=sum(each.outcome.played_out for played in scoring for each in played),
        adjustment=adjustment,
        dropped=rounds.index(min(rounds)) if drops else None,
        has_substitute=any(season.entrants[place].since_round for place in team),
    )


def standings(season: Season, outcomes: Outcomes) -> list[Standing]:
    """Everyone who has been drawn or is to be, the best first. A round under way counts so far."""
    drawn, void = season.drawn, season.amendments.void
    awaited = [each.entered and (each.checked_in or not season.rounds) for each in season.entrants]
    listed = (n for n, is_awaited in enumerate(awaited) if n in drawn or (is_awaited and season.next_round))
    teams = {place: season.team_of(place) for place in listed}
    games: defaultdict[Team, list[Played]] = defaultdict(list)
    for game in season.games():
        if game.number in outcomes and game.number not in void and game.round <= season.counted_rounds:
            for team in {teams[place] for place in game.seats if place != COMPUTER}:
                seats = tuple(seat for seat, place in enumerate(game.seats) if place in team)
                games[team].append(Played(game, outcomes[game.number], seats))
    byes: defaultdict[Team, set[int]] = defaultdict(set)
    for number, pods in enumerate(season.rounds, 1):
        for pod in (each for each in pods if not season.format.games_of(each)):
            byes[teams[pod[0]]].add(number)
    adjustments: Counter[Team] = Counter()
    for place, amount in season.amendments.adjustments:
        adjustments[season.team_of(place)] += amount
    rows = {
        team: _standing(season, team, games[team], byes[team], adjustments[team])
        for team in dict.fromkeys(teams.values())
    }

    def merit(row: Standing) -> tuple[Fraction, ...]:
        met = (
            {teams[place] for place in each.game.seats[1 - each.seats[0] % 2 :: 2] if place != COMPUTER}
            for each in games[row.team]
            if each.margin is not None
        )
        values: dict[TieBreak, Fraction] = {
            "worst-round": min(row.rounds, default=Fraction()),
            "games-won": Fraction(100 * row.won, row.played or 1),
            "opponents": sum((rows[team].score for each in met for team in each), Fraction()),
            "margin": Fraction(row.margin),
        }
        return row.score, *(values[name] for name in season.format.tie_breaks)

    ranked = sorted(((merit(row), row) for row in rows.values()), key=lambda each: each[0], reverse=True)
    return _placed(ranked, season.format.tie_breaks)


def _placed(ranked: list[tuple[tuple[Fraction, ...], Standing]], ties: Sequence[TieBreak]) -> list[Standing]:
    depths = [0] * len(ranked)  # how far into its merit one must look to part a row from its neighbours
    for index, ((above, _), (below, _)) in enumerate(pairwise(ranked)):
        depth = next((n for n, pair in enumerate(zip(above, below, strict=True)) if pair[0] != pair[1]), 0)
        if above == below:
            depth = depths[index]
        depths[index], depths[index + 1] = max(depths[index], depth), depth
    return [
        row._replace(place=place, tie=(ties[depth - 1], merit[depth]) if depth else None)
        for place, depth, (merit, row) in zip(places(each for each, _ in ranked), depths, ranked, strict=True)
    ]


def champions(rows: Iterable[Standing]) -> list[Standing]:
    """Those in first place. A season in which no game counts has none."""
    rows = list(rows)
    return [row for row in rows if row.place == 1] if any(row.played for row in rows) else []


def places(merits: Iterable[object]) -> Iterator[int]:
    """The place of each, given the best first. Equals share one: 1, 2, 2, 4."""
    for _, equals in groupby(enumerate(merits, 1), key=lambda each: each[1]):
        numbers = [number for number, _ in equals]
        yield from [numbers[0]] * len(numbers)
