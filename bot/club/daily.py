"""One day's deal: the same deck for everyone in a server, and one try each."""

import hmac
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from bot.club.letters import Letter
from bot.club.outcomes import Outcomes
from bot.club.roster import Roster
from bot.engine.cards import Cards
from bot.engine.errors import Refusal
from bot.engine.rules import Rules
from bot.engine.turn import put

_SECONDS_AFTER_SCORE = 3  # so that the result comes below the game's own last message


@dataclass(frozen=True, slots=True)
class Player:
    user_id: int | None  # None once they are erased
    name: str
    told: bool = False  # of their result


@dataclass(frozen=True, slots=True, kw_only=True)
class Day(Roster):
    kind: Literal["day"] = "day"
    id: int = 0
    guild_id: int
    date: date
    closes_at: float
    rules: Rules
    streak: int  # of the days before this one
    par: int | None = None
    players: tuple[Player, ...] = ()  # in the order of their tables' numbers
    open: bool = True
    # These three are wiped when it closes.
    deck: Cards = field(repr=False)
    key: str = field(repr=False)
    erased: tuple[str, ...] = field(default=(), repr=False)  # keyed hashes of those who had their try

    def _user_ids(self) -> list[int | None]:
        return [each.user_id for each in self.players]


def enter(day: Day, user_id: int, name: str) -> Day:
    if _hashed(day, user_id) in day.erased or day.place_of(user_id) is not None:
        raise Refusal("daily-tried")
    return replace(day, players=(*day.players, Player(user_id, name)))


def rename(day: Day, user_id: int, name: str) -> Day:
    place = day.place_of(user_id)
    return (
        day
        if place is None
        else replace(day, players=put(day.players, place, replace(day.players[place], name=name)))
    )


def forget(day: Day, user_id: int) -> Day:
    """Their result stays, with no name, so that the others' scores do not change."""
    if (place := day.place_of(user_id)) is None:
        return day
    erased = (*day.erased, _hashed(day, user_id)) if day.open else ()
    return replace(day, players=put(day.players, place, Player(None, "", told=True)), erased=erased)


def tell_results(day: Day, outcomes: Outcomes, now: float) -> tuple[Day, tuple[Letter, ...]]:
    """To those whose games have ended since this was last done."""
    ended = [n for n, each in enumerate(day.players) if not each.told and outcomes[n].margin is not None]
    players = tuple(replace(each, told=True) if n in ended else each for n, each in enumerate(day.players))
    letters = tuple(
        Letter("daily-result", now + _SECONDS_AFTER_SCORE + index, day.players[n].user_id, day.id)
        for index, n in enumerate(ended)
    )
    return replace(day, players=players), letters


def close(day: Day) -> Day:
    return replace(day, open=False, deck=(), key="", erased=())


def streak_on(date_: date, last: Day, outcomes: Outcomes) -> int:
    """The days in a row, up to `last` and with none missing before this date, on which someone finished."""
    finished = any(each.margin is not None and not each.played_out for each in outcomes.values())
    if not finished:
        return last.streak if last.open and last.date == date_ else 0
    return last.streak + 1 if (date_ - last.date).days <= 1 else 0


def _hashed(day: Day, user_id: int) -> str:
    return hmac.new(day.key.encode(), str(user_id).encode(), "sha256").hexdigest()
