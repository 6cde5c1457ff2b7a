"""A season's table: each team's games, rounds and place. Points are exact fractions."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Literal, NamedTuple

from bot.club.draw import COMPUTER, Fixture, Team
from bot.club.outcomes import Member, Outcome, Outcomes
from bot.club.points import NO_FAULT, Points, as_played, as_ruled
from bot.club.season import Season

TieBreak = Literal["head-to-head", "margin", "kept"]
_ROUNDS_TO_DROP_ONE = 3


class Scored(NamedTuple):
    """A game or a bye, as one team had it."""

    round: int
    worth: Points
    game: Fixture | None = None
    seats: tuple[int, ...] = ()  # the team's
    outcome: Outcome | None = None  # unless an organiser's word counts in its place

    @property
    def opponents(self) -> tuple[int, ...]:
        return self.game.seats[1 - self.seats[0] % 2 :: 2] if self.game else ()

    def moved_in(self, place: int) -> bool:
        """Whether whoever held this place made a move in it."""
        seats = (
            zip(self.game.seats, self.outcome.attendance, strict=False) if self.game and self.outcome else ()
        )
        return any(each == place and seat.moved for each, seat in seats)

    @property
    def by_computer(self) -> bool:
        """Whether one played any of it for them. A computer that is their partner does not count."""
        if self.outcome is None or self.worth.margin is None:
            return False
        own = [self.outcome.attendance[seat] for seat in self.seats]
        people = [each for each in own if not each.computer] or own
        return self.outcome.played_out or any(each.by_computer for each in people)


class Standing(NamedTuple):
    place: int  # shared by those whom nothing parts; 0 for the disqualified
    team: Team
    members: tuple[Member, ...]
    games: tuple[Scored, ...]
    rounds: tuple[Fraction, ...]
    dropped: int | None  # the index of the round that does not count
    adjustment: int  # an organiser's, which is in `score`
    score: Fraction
    tie: tuple[TieBreak, Fraction] | None = None  # what parted them from others on the same score

    def has(self, user_id: int | None) -> bool:
        return user_id is not None and any(each.user_id == user_id for each in self.members)

    @property
    def margins(self) -> list[int]:
        return [each.worth.margin for each in self.games if each.worth.margin is not None]

    @property
    def played(self) -> int:
        return len(self.margins)

    def by_computer(self, round_number: int | None = None) -> int:
        """In how many games one played for them: in all, or in this round."""
        return sum(each.by_computer for each in self.games if round_number in (None, each.round))


def scored_games(
    season: Season, outcomes: Outcomes, but_for: Container[int] = ()
) -> defaultdict[Team, list[Scored]]:
    """Each team's byes, and an entry for each of its drawn games that is decided and not in `but_for`."""
    scored, in_force = defaultdict[Team, list[Scored]](list), season.amendments.in_force(outcomes)
    replays, step = {each.game.number: each.game for each in season.amendments.replays}, season.match_step
    for number, pods in enumerate(season.rounds[: season.counted_rounds], 1):
        for pod in (each for each in pods if not season.format.games_of(each)):
            scored[season.team_of(pod[0])].append(Scored(number, Points(NO_FAULT, "bye")))
    for drawn in season.games():
        if drawn.replay_of is not None or drawn.round > season.counted_rounds:
            continue
        decision = in_force.get(drawn.number)
        game = replays[decision.value] if decision and decision.kind == "replay" else drawn
        if game.number in but_for:
            continue
        outcome = outcomes.get(game.number)
        for team in {season.team_of(place) for place in game.seats if place != COMPUTER}:
            seats = tuple(seat for seat, place in enumerate(game.seats) if place in team)
            if decision and decision.kind != "replay":
                scored[team].append(Scored(game.round, as_ruled(decision, seats[0], step), game, seats))
            elif outcome and outcome.ended_at is not None:
                worth = as_played(game, outcome, seats, step)
                scored[team].append(Scored(game.round, worth, game, seats, outcome))
            elif outcome is None and season.ending.stopped:  # before it was dealt
                scored[team].append(Scored(game.round, Points(NO_FAULT, "void"), game, seats))
    return scored


def standings(season: Season, outcomes: Outcomes) -> list[Standing]:
    """Everyone who has been drawn or is to be, the best first. A round under way counts so far."""
    drawn, scored, kept = season.drawn, scored_games(season, outcomes), _kept_rounds(season, outcomes)
    awaited = [each.entered and (each.checked_in or not season.rounds) for each in season.entrants]
    listed = (n for n, is_awaited in enumerate(awaited) if n in drawn or (is_awaited and season.next_round))
    adjustments: Counter[Team] = Counter()
    for place, amount in season.amendments.adjustments:
        adjustments[season.team_of(place)] += amount

    def row_of(team: Team) -> Standing:
        games = sorted(scored[team], key=lambda each: each.round)
        rounds = tuple(
            kept.get((team, number), _mean([each.worth.points for each in games if each.round == number]))
            for number in range(1, season.counted_rounds + 1)
        )
        drops = season.format.drops_worst and len(rounds) >= _ROUNDS_TO_DROP_ONE
        return Standing(
            place=0,
            team=team,
            members=tuple(season.entrants[place].member for place in team),
            games=tuple(games),
            rounds=rounds,
            dropped=rounds.index(min(rounds)) if drops else None,
            adjustment=adjustments[team],
            score=sum(rounds, Fraction(adjustments[team])) - (min(rounds) if drops else 0),
        )

    rows = sorted(map(row_of, dict.fromkeys(map(season.team_of, listed))), key=lambda row: -row.score)
    out = [row for row in rows if any(season.entrants[place].disqualified for place in row.team)]
    placed: list[Standing] = []
    for _, equals in groupby((row for row in rows if row not in out), key=lambda row: row.score):
        placed += _parted(season, list(equals), len(placed))
    return placed + out


def _mean(values: Sequence[int]) -> Fraction:
    return Fraction(sum(values), len(values) or 1)


def _kept_rounds(season: Season, outcomes: Outcomes) -> dict[tuple[Team, int], Fraction]:
    kept = season.ending.kept
    rounds = {(row.team, n): points for row in kept.rows for n, points in enumerate(row.rounds, 1)}
    for decision in (
        set(kept.decisions) ^ set(season.amendments.in_force(outcomes).values()) if rounds else ()
    ):
        game = season.game(decision.fixture)
        for place in set(game.seats) - {COMPUTER}:
            rounds.pop((season.team_of(place), game.round), None)
    return rounds


def _parted(season: Season, equals: list[Standing], above: int) -> list[Standing]:
    """Those on one score, with their places."""
    by, values = _tie_break(season, equals)
    ranked = sorted(zip(values, equals, strict=True), key=lambda each: -each[0])
    is_broken = len(set(values)) > 1
    return [
        row._replace(place=above + place, tie=(by, value) if is_broken else None)
        for place, (value, row) in zip(places(value for value, _ in ranked), ranked, strict=True)
    ]


def _tie_break(season: Season, equals: list[Standing]) -> tuple[TieBreak, list[Fraction]]:
    kept = season.ending.kept.rows
    if kept and len(equals) > 1:
        was = {row.team: row.place for row in kept}
        return "kept", [Fraction(-was.get(row.team, len(kept))) for row in equals]
    if len(equals) == 2:
        one, other = equals
        against = [_points_against(one, other), _points_against(other, one)]
        if against[0] != against[1]:
            return "head-to-head", against
    return "margin", [_mean(row.margins) for row in equals]


def _points_against(row: Standing, other: Standing) -> Fraction:
    return Fraction(sum(each.worth.points for each in row.games if set(each.opponents) & set(other.team)))


def champions(rows: Sequence[Standing]) -> list[Standing]:
    """Those in first place. A season in which no game had a result has none."""
    is_decided = any(row.played or any(each.worth.reason == "walkover" for each in row.games) for row in rows)
    return [row for row in rows if row.place == 1] if is_decided else []


def places(merits: Iterable[object]) -> Iterator[int]:
    """The place of each, given the best first. Equals share one: 1, 2, 2, 4."""
    for _, equals in groupby(enumerate(merits, 1), key=lambda each: each[1]):
        numbers = [number for number, _ in equals]
        yield from [numbers[0]] * len(numbers)
