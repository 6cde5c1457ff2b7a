"""What the club's messages share."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from bot.club.draw import COMPUTER
from bot.club.season import Season
from bot.render import names
from bot.render.actions.club import PlayDaily
from bot.render.message import Button
from bot.render.words import Words, shorten

_BRIEF_NAME = 12


def daily_button(words: Words, guild_id: int) -> Button:
    return Button(words("button-daily"), PlayDaily(guild_id), "primary")


def decimal(words: Words, value: Fraction) -> str:
    """A whole number as it is, and any other with one decimal, rounded half up."""
    whole, tenths = divmod(int(10 * abs(value) + Fraction(1, 2)), 10)
    text = words("one-decimal", whole=whole, tenths=tenths) if value.denominator > 1 else words.number(whole)
    return f"-{text}" if value < 0 else text


def for_season(words: Words, season: Season) -> Words:
    """An evening has words of its own, wherever the catalogue has `evening-MESSAGE`."""
    return replace(words, dialect=season.kind)


def season_name(words: Words, kind: str, number: int) -> str:
    return words("season-name", kind=kind, number=number)


class EntrantNames:
    """What a season's people are called, with namesakes told apart. `brief` lets four fit in a label."""

    def __init__(self, words: Words, season: Season, *, brief: bool = False) -> None:
        self._words, self._entrants, self._brief = words, season.entrants, brief
        shown = season.drawn
        listed = (each.member for n, each in enumerate(season.entrants) if each.entered or n in shown)
        self.numbers = names.namesake_numbers(listed)

    def of(self, place: int) -> str:
        if place == COMPUTER:
            return self._words("a-computer")
        user_id, name = self._entrants[place].member
        shown = shorten(name, _BRIEF_NAME) if self._brief else name
        return names.member(self._words, user_id, shown, self.numbers)

    def side(self, places: Iterable[int]) -> str:
        return " & ".join(map(self.of, places))

    def game(self, seats: tuple[int, ...]) -> str:
        return self._words("draw-game", ours=self.side(seats[::2]), theirs=self.side(seats[1::2]))
