"""What the club's messages share."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from bot.club.draw import COMPUTER, Team
from bot.club.outcomes import Member, Outcome
from bot.club.season import Season
from bot.render import names
from bot.render.actions.club import PlayDaily
from bot.render.message import Button
from bot.render.words import Words, shorten

_BRIEF_NAME = 12
_MOST_NAMED = 6


def daily_button(words: Words, guild_id: int) -> Button:
    return Button(words("button-daily"), PlayDaily(guild_id), "primary")


def decimal(words: Words, value: Fraction) -> str:
    """With one decimal, rounded half up, unless that is 0."""
    whole, tenths = divmod(int(10 * abs(value) + Fraction(1, 2)), 10)
    text = words("one-decimal", whole=whole, tenths=tenths) if tenths else words.number(whole)
    return f"-{text}" if value < 0 else text


def margin_text(words: Words, margin: int, sides: tuple[str, str]) -> str:
    """`margin` is the first side's."""
    return words("result-won", side=sides[margin < 0], margin=abs(margin)) if margin else words("result-tied")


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
        return self.in_game(place, None)

    def in_game(self, place: int, outcome: Outcome | None) -> str:
        """Whoever held the place in that game."""
        if place == COMPUTER:
            return self._words("a-computer")
        return self.member(self._entrants[place].who_played(outcome))

    def side(self, places: Iterable[int]) -> str:
        return " & ".join(map(self.of, places))

    def teams(self, teams: Sequence[Team]) -> str:
        """The first few, as a list in a sentence."""
        named = [" & ".join(map(self.with_earlier, each)) for each in teams[:_MOST_NAMED]]
        if len(teams) > _MOST_NAMED:
            named.append(self._words("others", count=len(teams) - _MOST_NAMED))
        return self._words.listing(named)

    def with_earlier(self, place: int) -> str:
        """With those whom they are a substitute for."""
        earlier = [self.member(each.member) for each in self._entrants[place].earlier if each.round]
        if not earlier:
            return self.of(place)
        return self._words("name-substitute", name=self.of(place), earlier=", ".join(earlier))

    def member(self, who: Member) -> str:
        shown = shorten(who.name, _BRIEF_NAME) if self._brief else who.name
        return names.member(self._words, who.user_id, shown, self.numbers)

    def game(self, seats: tuple[int, ...]) -> str:
        return self._words("draw-game", ours=self.side(seats[::2]), theirs=self.side(seats[1::2]))
