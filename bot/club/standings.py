"""A season's points, as exact fractions."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from bot.club.outcomes import Outcome, Outcomes
from bot.club.season import Entrant, Fixture, Season
from bot.tables.header import Attendance

_EVEN, _MOST_SWING = 10, 10
STAND_INS_MOST = 8  # points for a game that a computer played most of
_ROUNDS_TO_DROP_ONE = 3
SeatedGames = list[tuple[Outcome, int]]  # each game, with the entrant's seat in it


class Standing(NamedTuple):
    place: int  # shared by those whom nothing parts
    user_id: int | None
    name: str
    rounds: tuple[Fraction, ...]
    score: Fraction
    won: int
    played: int
    by_computer: tuple[int, ...]  # for each round, the games in which a computer played for them
    played_out: int  # games that the computer finished for all their players

    @property
    def merit(self) -> tuple[Fraction, Fraction, Fraction]:
        return self.score, min(self.rounds, default=Fraction()), Fraction(self.won, self.played or 1)


def points(margin: int, step: int) -> int:
    """For a side that won by so much, or with a margin below zero, lost."""
    swing = min(_MOST_SWING, -(-abs(margin) // step))
    return _EVEN + swing if margin > 0 else _EVEN - swing


def games_by_entrant(games: Iterable[Fixture], outcomes: Outcomes) -> dict[int, SeatedGames]:
    played: dict[int, SeatedGames] = {}
    for game in games:
        for seat, place in enumerate(game.seats if game.number in outcomes else ()):
            played.setdefault(place, []).append((outcomes[game.number], seat))
    return played


def was_silent(games: SeatedGames) -> bool:
    """Whether turns came to someone in a round that is over, and they neither moved nor were away."""
    if any(outcome.awaits_people for outcome, _ in games):
        return False
    seats = _attendance(games)
    return any(each.by_computer for each in seats) and not any(each.moved or each.excused for each in seats)


def _attendance(games: SeatedGames) -> list[Attendance]:
    return [outcome.attendance[seat] for outcome, seat in games if outcome.attendance]


def _scoring(games: SeatedGames) -> list[tuple[Outcome, Attendance, int]]:
    """The games that score, each with the entrant's attendance and margin."""
    return [
        (outcome, outcome.attendance[seat], margin)
        for outcome, seat in games
        if (margin := outcome.margin_of(seat)) is not None
    ]


def _round_score(games: SeatedGames, step: int) -> Fraction:
    earned = [
        points(margin, step)
        if seat.moved and seat.own >= seat.by_computer
        else min(points(margin, step), STAND_INS_MOST)
        for _, seat, margin in _scoring(games)
    ]
    return Fraction(sum(earned), len(earned)) if earned and not was_silent(games) else Fraction()


def _standing(entrant: Entrant, by_round: list[SeatedGames], step: int) -> Standing:
    rounds = tuple(_round_score(each, step) for each in by_round)
    scoring = [_scoring(each) for each in by_round]
    games = [game for each in scoring for game in each]
    return Standing(
        place=0,
        user_id=entrant.user_id,
        name=entrant.name,
        rounds=rounds,
        score=sum(rounds, Fraction()) - (min(rounds) if len(rounds) >= _ROUNDS_TO_DROP_ONE else 0),
        won=sum(margin > 0 for _, _, margin in games),
        played=len(games),
        by_computer=tuple(
            sum(outcome.played_out or seat.by_computer > 0 for outcome, seat, _ in each) for each in scoring
        ),
        played_out=sum(outcome.played_out for outcome, _, _ in games),
    )


def standings(season: Season, outcomes: Outcomes) -> list[Standing]:
    """Everyone who has been drawn or is to be, the best first. A round under way counts so far."""
    games = list(season.games())
    by_round = [
        games_by_entrant((game for game in games if game.round == number), outcomes)
        for number in range(1, season.counted_rounds + 1)
    ]
    drawn = {place for game in games for place in game.seats}
    rows = [
        _standing(entrant, [played.get(place, []) for played in by_round], season.step)
        for place, entrant in enumerate(season.entrants)
        if place in drawn or (entrant.entered and season.next_round)
    ]
    rows.sort(key=lambda row: row.merit, reverse=True)
    return [
        row._replace(place=place) for place, row in zip(places(row.merit for row in rows), rows, strict=True)
    ]


def places(merits: Iterable[object]) -> Iterator[int]:
    """The place of each, given the best first. Equals share one: 1, 2, 2, 4."""
    for _, equals in groupby(enumerate(merits, 1), key=lambda each: each[1]):
        numbers = [number for number, _ in equals]
        yield from [numbers[0]] * len(numbers)
