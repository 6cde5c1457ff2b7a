"""One day's deal: the same deck for everyone in a server, and one try each."""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from bot.club.letters import Letter
from bot.club.outcomes import Outcomes, Roster
from bot.engine.cards import Cards
from bot.engine.errors import Refusal
from bot.engine.rules import Rules
from bot.engine.tuples import put
from bot.tables.timing.pace import DAY, HOUR, MINUTE
from bot.tables.timing.quiet_hours import Span

_SECONDS_AFTER_SCORE = 3  # so that the result comes below the game's own last message
_SHORTEST_TRY = HOUR
_SHORTEST_DAY = 23 * HOUR  # when daylight saving begins
_OUTAGE_THAT_EXCUSES = 10 * MINUTE  # longer than a restart


@dataclass(frozen=True, slots=True)
class DailyEntrant:
    user_id: int | None  # None once they are erased
    name: str
    told: bool = False  # of their result


@dataclass(frozen=True, slots=True, kw_only=True)
class Day(Roster):
    kind: Literal["day"] = "day"
    id: int = 0
    guild_id: int
    date: date
    closes_at: float  # no try begins after this
    rules: Rules
    streak: int = 0  # of the days before this one
    par: int | None = None
    players: tuple[DailyEntrant, ...] = ()  # in the order of their tables' numbers
    struck: frozenset[int] = frozenset()  # the places whose results an organiser has struck
    open: bool = True  # until its last try is over too
    cards_known: bool = False  # a restore has lost track of who has seen them
    closed_at: float | None = None
    unsealing: bool = False  # it has closed, and its tables are still to show their cards
    # These three are wiped when it closes.
    deck: Cards = field(repr=False)
    key: str = field(repr=False)
    erased: tuple[str, ...] = field(default=(), repr=False)  # keyed hashes of those who had their try

    @property
    def is_being_measured(self) -> bool:
        return self.par is None

    def _user_ids(self) -> list[int | None]:
        return [each.user_id for each in self.players]

    def renamed(self, user_id: int, name: str) -> "Day":
        if (place := self.place_of(user_id)) is None:
            return self
        return replace(self, players=put(self.players, place, replace(self.players[place], name=name)))

    def without(self, user_id: int) -> "Day":
        if (place := self.place_of(user_id)) is None:
            return self
        erased = (*self.erased, _hashed(self, user_id)) if self.open else ()
        nobody = DailyEntrant(None, "", told=True)
        return replace(self, players=put(self.players, place, nobody), erased=erased)


def enter(day: Day, user_id: int, name: str) -> Day:
    """With this person's try noted, or a refusal if they may not have one."""
    if _hashed(day, user_id) in day.erased or day.place_of(user_id) is not None:
        raise Refusal("daily-tried")
    if day.cards_known:
        raise Refusal("daily-cards-known")
    return replace(day, players=(*day.players, DailyEntrant(user_id, name)))


def try_ends_at(day: Day, begun_at: float) -> float:
    return max(day.closes_at, begun_at + _SHORTEST_TRY)


def tell_results(day: Day, outcomes: Outcomes, now: float) -> tuple[Day, tuple[Letter, ...]]:
    """Write to those who have finished since this was last done."""
    players, letters = list(day.players), list[Letter]()
    for number, player in enumerate(day.players):
        if not player.told and outcomes[number].finished_by_people:
            players[number] = replace(player, told=True)
            letters.append(
                Letter("daily-result", now + _SECONDS_AFTER_SCORE + len(letters), player.user_id, day.id)
            )
    return replace(day, players=tuple(players)), tuple(letters)


def close(day: Day, now: float) -> Day:
    """Close the day and wipe its secrets."""
    return replace(day, open=False, closed_at=now, unsealing=True, deck=(), key="", erased=())


def streak_after(last: Day, outcomes: Outcomes, next_closes_at: float, outages: Iterable[Span]) -> int:
    """The streak that the next day with a deal starts from.

    It ends with a whole day on which nobody finished, unless the bot was down on that day. Days are counted
    by time and not by date, since a change of zone can skip a date.
    """
    finished = any(each.finished_by_people for each in outcomes.values())
    missed = [] if finished else [last.closes_at]  # by their ends
    end = next_closes_at - DAY
    while end - last.closes_at >= _SHORTEST_DAY:
        missed.append(end)
        end -= DAY
    spans = list(outages)
    excused = all(_downtime(end - DAY, end, spans) >= _OUTAGE_THAT_EXCUSES for end in missed)
    if not excused:
        return 0
    return last.streak + 1 if finished else last.streak


def _downtime(start: float, end: float, outages: Iterable[Span]) -> float:
    return sum(max(0, min(end, ended) - max(start, began)) for began, ended in outages)


def _hashed(day: Day, user_id: int) -> str:
    return hmac.new(day.key.encode(), str(user_id).encode(), "sha256").hexdigest()
