"""Seasons as plain values. Person 1 has place 0, and so on."""

from dataclasses import replace

from bot.club.club import one_deal
from bot.club.season import Calendar, Entrant, open_entry
from bot.engine.rules import House


def entered(people, **calendar):
    """Open for entry since time 0."""
    season = open_entry(1, 1, one_deal("canasta", House()), Calendar(**calendar), "Round", 0)
    return replace(season, entrants=tuple(Entrant(number, f"P{number}") for number in range(1, people + 1)))


def in_round_one(people=5, **calendar):
    """The first four are drawn. As fixed pairs, 1 plays with 2, and 3 with 4."""
    season = entered(people, **calendar)
    if not season.format.in_pairs:
        return replace(season, rounds=(((0, 1, 2, 3),),))
    for place, partner in enumerate((1, 0, 3, 2)):
        season = season.changing(place, partner=partner)
    return replace(season, rounds=(((0, 2, 1, 3),),))
