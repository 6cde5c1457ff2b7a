"""A season's points, as exact fractions."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from bot.club.outcomes import Outcome, Outcomes
from bot.club.season import Game, Season

_EVEN, _MOST_SWING, _ABSENTEES_MOST = 10, 10, 8
_ROUNDS_TO_DROP_ONE = 3
Played = list[tuple[Outcome, int]]  # each game, with the entrant's seat in it


class Standing(NamedTuple):
    place: int  # shared by those whom nothing parts
    user_id: int | None
    name: str
    rounds: tuple[Fraction, ...]
    score: Fraction
    won: int
    played: int

    @property
    def merit(self) -> tuple[Fraction, Fraction, Fraction]:
        return self.score, min(self.rounds, default=Fraction()), Fraction(self.won, self.played or 1)


def points(margin: int, step: int) -> int:
    """For a side that won by so much, or with a margin below zero, lost."""
    swing = min(_MOST_SWING, -(-abs(margin) // step))
    return _EVEN + swing if margin > 0 else _EVEN - swing


def games_by_entrant(games: Iterable[Game], outcomes: Outcomes) -> dict[int, Played]:
    played: dict[int, Played] = {}
    for game in games:
        for seat, place in enumerate(game.seats if game.number in outcomes else ()):
            played.setdefault(place, []).append((outcomes[game.number], seat))
    return played


def never_moved(games: Played) -> bool:
    """In a round in which a turn came to them, and they can move no more."""
    if any(outcome.awaits_people for outcome, _ in games):
        return False
    seats = [outcome.attendance[seat] for outcome, seat in games if outcome.attendance]
    return any(each.by_computer for each in seats) and not any(each.moved for each in seats)


def _round_score(games: Played, step: int) -> Fraction:
    earned = []
    for outcome, seat in games:
        if (margin := outcome.margin_of(seat)) is not None:
            absent = outcome.attendance[seat].by_computer > outcome.attendance[seat].own
            earned.append(min(points(margin, step), _ABSENTEES_MOST) if absent else points(margin, step))
    return Fraction(sum(earned), len(earned)) if earned and not never_moved(games) else Fraction()


def standings(season: Season, outcomes: Outcomes) -> list[Standing]:
    """Everyone who has played or is to, the best first. A round under way counts as far as it has come."""
    games = list(season.games())
    by_round = [
        games_by_entrant((game for game in games if game.round == number), outcomes)
        for number in range(1, len(season.rounds) + 1)
    ]
    rows = []
    for place, entrant in enumerate(season.entrants):
        own = [played.get(place, []) for played in by_round]
        if not any(own) and not (entrant.entered and season.next_round):
            continue
        rounds = tuple(_round_score(each, season.step) for each in own)
        dropped = min(rounds) if len(rounds) >= _ROUNDS_TO_DROP_ONE else 0
        margins = [
            margin
            for each in own
            for outcome, seat in each
            if (margin := outcome.margin_of(seat)) is not None
        ]
        won = sum(margin > 0 for margin in margins)
        rows.append(
            Standing(
                0, entrant.user_id, entrant.name, rounds, sum(rounds, Fraction()) - dropped, won, len(margins)
            )
        )
    rows.sort(key=lambda row: row.merit, reverse=True)
    places = {row.merit: place for place, row in reversed(list(enumerate(rows, 1)))}
    return [row._replace(place=places[row.merit]) for row in rows]
