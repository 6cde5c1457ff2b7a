"""A league's season, and who is in it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from bot.club.club import one_deal
from bot.club.draw import Pod, Seating, games_of
from bot.club.outcomes import Roster
from bot.engine.errors import Refusal
from bot.engine.rules import House, Rules
from bot.engine.rules.variants import VARIANTS
from bot.engine.turn import put
from bot.tables.timing.pace import DAY

USUAL_ROUNDS, USUAL_ROUND_DAYS, USUAL_ENTRY_DAYS = 4, 21, 7
RANGES = {"rounds": (1, 8), "round-days": (7, 28), "entry-days": (1, 28)}
MOST_ENTRANTS = 400


@dataclass(frozen=True, slots=True)
class Entrant:
    user_id: int | None  # None once they are erased
    name: str
    entered: bool = True
    skips: int = 0  # the round that they sit out


class Fixture(NamedTuple):
    number: int  # in the season
    round: int
    pod: int
    seats: Seating  # of entrants, by their place in `Season.entrants`


@dataclass(frozen=True, slots=True, kw_only=True)
class Season(Roster):
    kind: Literal["season"] = "season"
    id: int = 0
    guild_id: int
    number: int  # in its server
    rules: Rules
    step: int  # of the margin, for a point; 0 until it has been measured
    table_name: str  # which the round's number follows
    planned: int
    round_days: int
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[tuple[Pod, ...], ...] = ()  # those begun; one with too few entrants has no pods
    seated: int = 0  # how many of the last round's pods have their tables
    next_pod_at: float = 0  # pod by pod, so that no limit of Discord's is met
    next_at: float  # when this round ends and the next begins
    reckoned_at: float  # the downtime before this is in `next_at` already
    told: tuple[int, ...] = ()  # the days before `next_at` for which the notices have gone
    closing: bool = False  # no round is to come, and the last games are being played out
    stopped: bool = False  # by its organiser
    last_round_void: bool = False  # it was stopped in that round, which does not count
    ended_at: float | None = None

    @property
    def open(self) -> bool:
        return self.ended_at is None

    @property
    def next_round(self) -> int | None:
        return len(self.rounds) + 1 if len(self.rounds) < self.planned and not self.closing else None

    @property
    def counted_rounds(self) -> int:
        return len(self.rounds) - self.last_round_void

    @property
    def coming(self) -> list[int]:
        """Those who play the next round, as things stand."""
        return [n for n, each in enumerate(self.entrants) if each.entered and each.skips != self.next_round]

    def _user_ids(self) -> list[int | None]:
        return [each.user_id for each in self.entrants]

    def games(self) -> Iterator[Fixture]:
        number = 0
        for round_number, pods in enumerate(self.rounds, 1):
            for pod_number, pod in enumerate(pods):
                for seats in games_of(pod):
                    yield Fixture(number, round_number, pod_number, seats)
                    number += 1

    def present_games(self) -> list[Fixture]:
        return [game for game in self.games() if game.round == len(self.rounds)]

    def with_entrant(self, place: int, entrant: Entrant) -> "Season":
        return replace(self, entrants=put(self.entrants, place, entrant))


class Calendar(NamedTuple):
    rounds: int = USUAL_ROUNDS
    round_days: int = USUAL_ROUND_DAYS
    entry_days: int = USUAL_ENTRY_DAYS

    def check(self) -> None:
        for (option, (low, high)), value in zip(RANGES.items(), self, strict=True):
            if not low <= value <= high:
                raise Refusal("house-rule-range", option=option, low=low, high=high)


def open_entry(
    guild_id: int, number: int, rules: Rules, calendar: Calendar, table_name: str, now: float
) -> Season:
    calendar.check()
    return Season(
        guild_id=guild_id,
        number=number,
        rules=rules,
        step=_known_step(rules),
        table_name=table_name,
        planned=calendar.rounds,
        round_days=calendar.round_days,
        next_at=now + calendar.entry_days * DAY,
        reckoned_at=now,
    )


def _known_step(rules: Rules) -> int:
    """Sheets change a game's prices, so the step under any but the plain one has to be measured."""
    variant = VARIANTS[rules.game]
    plain = replace(rules, sheet="") == one_deal(rules.game, House())
    return variant.league_step if plain or not variant.sheets else 0


def join(season: Season, user_id: int, name: str) -> Season:
    """It also takes back a skip, or a leaving."""
    _require_next_round(season)
    if is_full(season, user_id):
        raise Refusal("league-full", most=MOST_ENTRANTS)
    if (place := season.place_of(user_id)) is None:
        return replace(season, entrants=(*season.entrants, Entrant(user_id, name)))
    if place in season.coming:
        raise Refusal("league-entered")
    return season.with_entrant(place, Entrant(user_id, name))


def is_full(season: Season, newcomer: int) -> bool:
    """Only those who are still entered hold a place."""
    return sum(each.entered and each.user_id != newcomer for each in season.entrants) >= MOST_ENTRANTS


def withdraw(season: Season, user_ids: Collection[int]) -> Season:
    """Take these people out of the rounds to come, unasked."""
    entrants = (
        replace(each, entered=False) if each.user_id in user_ids else each for each in season.entrants
    )
    return replace(season, entrants=tuple(entrants))


def leave(season: Season, user_id: int) -> Season:
    place = _entered(season, user_id)
    return season.with_entrant(place, replace(season.entrants[place], entered=False, skips=0))


def skip(season: Season, user_id: int, meant: int | None = None) -> Season:
    """`meant` is the round that a button was made for."""
    if meant not in (None, coming := _require_next_round(season)):
        raise Refusal("round-begun")
    place = _entered(season, user_id)
    return season.with_entrant(place, replace(season.entrants[place], skips=coming))


def rename(season: Season, user_id: int, name: str) -> Season:
    place = season.place_of(user_id)
    return season if place is None else season.with_entrant(place, replace(season.entrants[place], name=name))


def forget(season: Season, user_id: int) -> Season:
    """Their games stay, for the others who played them."""
    place = season.place_of(user_id)
    return season if place is None else season.with_entrant(place, Entrant(None, "", entered=False))


def _require_next_round(season: Season) -> int:
    if season.next_round is None:
        raise Refusal("no-round-to-come")
    return season.next_round


def _entered(season: Season, user_id: int) -> int:
    _require_next_round(season)
    if (place := season.place_of(user_id)) is None or not season.entrants[place].entered:
        raise Refusal("league-not-entered")
    return place
