"""A season: entrants who play rounds that are drawn. An evening is a short one, of another format."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import sqrt
from typing import Any, NamedTuple

from bot.club.concerns.amendments import Amendments
from bot.club.concerns.dates import Dates
from bot.club.concerns.ending import Ending
from bot.club.concerns.present import PresentRound
from bot.club.concerns.schedule import Schedule
from bot.club.draw import COMPUTER, Fixture, Pod, Seating, Team
from bot.club.formats import FORMATS, HALF_TIME, Format, Partners, SeasonKind
from bot.club.lengths import Measures, plain_measures, usual_days, usual_minutes
from bot.club.outcomes import Member, Outcome, Outcomes, Roster
from bot.engine.errors import Refusal
from bot.engine.rules import Rules
from bot.engine.tuples import put
from bot.tables.match import MOST_DEALS, USUAL_DEALS, as_match
from bot.tables.timing.pace import DAY, MINUTE

RANGES = {
    "rounds": (1, 8),
    "round-days": (7, 56),
    "entry-days": (1, 28),
    "deals": (1, MOST_DEALS),
    "round-minutes": (10, 120),
}
USUAL_ROUNDS, _USUAL_ENTRY_DAYS = 4, 7


class Predecessor(NamedTuple):
    """Someone who held a place until a substitute took it over."""

    member: Member
    round: int  # during which that was; 0 if the place had not been in a draw
    at: float
    finishes: bool = False  # they kept the games that were open then

    def played(self, outcome: Outcome) -> bool:
        if self.finishes:
            return outcome.began_at <= self.at
        return outcome.ended_at is not None and outcome.ended_at <= self.at


@dataclass(frozen=True, slots=True)
class Entrant:
    user_id: int | None  # None once they are erased
    name: str
    entered: bool = True
    skips: int = 0  # the round that they sit out
    checked_in: bool = True
    barred: bool = False  # by an organiser
    disqualified: bool = False  # and so barred too
    confirmed: int = 0  # the round that they last asked to be in, which no absence before it keeps them from
    earlier: tuple[Predecessor, ...] = ()
    partner: int | None = None  # a place
    wish: int | None = None  # the id of whom they have asked to be their partner
    wishes_made: int = 0

    @property
    def member(self) -> Member:
        return Member(self.user_id, self.name)

    @property
    def since_round(self) -> int:
        """During which they took this place over from someone else."""
        return self.earlier[-1].round if self.earlier else 0

    def who_played(self, outcome: Outcome | None) -> Member:
        """Of those who have held this place, the one whose game it was."""
        return next((each.member for each in self.earlier if outcome and each.played(outcome)), self.member)

    def without(self, user_id: int) -> "Entrant":
        """Erased, if it is this person; and without any other trace of them."""
        earlier = tuple(each._replace(member=each.member.without(user_id)) for each in self.earlier)
        if self.user_id == user_id:
            return replace(NOBODY, partner=self.partner, disqualified=self.disqualified, earlier=earlier)
        return replace(self, earlier=earlier, wish=None if self.wish == user_id else self.wish)


NOBODY = Entrant(None, "", entered=False)


class Noticeboard(NamedTuple):
    """The message in the club's channel that shows the draw."""

    channel_id: int
    message_id: int
    round: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Season(Roster):
    kind: SeasonKind = "season"
    partners: Partners = "changing"
    id: int = 0
    guild_id: int
    number: int  # among its kind in its server
    rules: Rules
    step: int  # of one deal's margin, for a point; 0 until it has been measured
    table_name: str  # which the round's number follows
    planned: int
    round_days: int
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[tuple[Pod, ...], ...] = ()  # those begun; one with too few entrants has no pods
    dates: Dates
    schedule: Schedule = field(default_factory=Schedule)
    explained: frozenset[int] = frozenset()  # games whose players have been told of any cap or raise
    present: PresentRound = field(default_factory=PresentRound)
    ending: Ending = field(default_factory=Ending)
    amendments: Amendments = field(default_factory=Amendments)
    noticeboard: Noticeboard | None = None

    @property
    def format(self) -> Format:
        return FORMATS[self.kind, self.partners]

    @property
    def open(self) -> bool:
        return self.ending.ended_at is None

    @property
    def is_being_stopped(self) -> bool:
        return self.ending.stopped and self.open

    @property
    def is_being_measured(self) -> bool:
        return not self.step

    @property
    def round_seconds(self) -> float:
        return self.schedule.minutes * MINUTE if self.kind == "evening" else self.round_days * DAY

    @property
    def notices(self) -> dict[int, float]:
        """How long before the next date each goes, by its key."""
        return {**self.format.timing.notices, **({HALF_TIME: self.round_seconds / 2} if self.rounds else {})}

    def rules_in(self, round_number: int) -> Rules:
        """Where minimums go by deals, an evening's rounds are those deals."""
        if self.kind != "evening" or not self.rules.minimums_by_deal:
            return self.rules
        return replace(self.rules, minimums_by_deal=(self.rules.minimum(0, round_number),))

    @property
    def match_step(self) -> int:
        return round(self.step * sqrt(self.rules.deals or 1))

    @property
    def next_round(self) -> int | None:
        if self.ending.closing or len(self.rounds) >= self.planned:
            return None
        return len(self.rounds) + 1

    @property
    def counted_rounds(self) -> int:
        return len(self.rounds) - 1 if self.ending.last_round_void else len(self.rounds)

    @property
    def coming(self) -> list[int]:
        """Those who play the next round, as things stand."""
        return [n for n, each in enumerate(self.entrants) if self.is_expected(each) and each.checked_in]

    def entrant(self, place: int) -> Entrant:
        """The holder of a place that a button names, or a refusal."""
        if not 0 <= place < len(self.entrants):
            raise Refusal("correction-stale")
        return self.entrants[place]

    def entered_place(self, user_id: int | None) -> int | None:
        """Their place, unless they have none or have left."""
        place = self.place_of(user_id)
        return place if place is not None and self.entrants[place].entered else None

    def bars(self, user_id: int | None) -> bool:
        """Whether an organiser has taken them out."""
        return (place := self.place_of(user_id)) is not None and self.entrants[place].barred

    def as_seated(self, places: Iterable[int]) -> tuple[int, ...]:
        """These places, with a computer for whoever sits the present round out."""
        return tuple(COMPUTER if place in self.present.sitting_out else place for place in places)

    def is_expected(self, entrant: Entrant) -> bool:
        return entrant.entered and entrant.skips != self.next_round

    def takes_check_ins(self, now: float) -> bool:
        check_in = self.format.timing.check_in
        return bool(check_in and (self.rounds or now >= self.dates.next_at - check_in))

    @property
    def drawn(self) -> set[int]:
        """The places that have been in a draw."""
        return {place for pods in self.rounds for pod in pods for place in pod} - {COMPUTER}

    def team_of(self, place: int) -> Team:
        partner = self.entrant(place).partner
        return (place,) if partner is None else (min(place, partner), max(place, partner))

    def has_partner(self, place: int) -> bool:
        """Whether they have a partner who is still in the season."""
        return (partner := self.entrants[place].partner) is not None and self.entrants[partner].entered

    def has_bye(self, place: int) -> bool:
        """Whether they have a bye in the present round."""
        return any(place in pod and not self.format.games_of(pod) for pod in (self.rounds or [()])[-1])

    def games(self) -> Iterator[Fixture]:
        """Those of every draw, and then the replays."""
        yield from self._drawn_games
        yield from (replay.game for replay in self.amendments.replays)

    @property
    def _drawn_games(self) -> tuple[Fixture, ...]:
        return _numbered(self.rounds, self.format.games_of)

    def game(self, number: int) -> Fixture:
        """The game with this number, or a refusal."""
        if 0 <= number < len(drawn := self._drawn_games):
            return drawn[number]
        for replay in self.amendments.replays:
            if replay.game.number == number:
                return replay.game
        raise Refusal("correction-stale")

    def latest_game(self, fixture: int) -> Fixture:
        """A drawn game's replay, if that is the last that was ruled on it; or else the game itself."""
        last = self.amendments.latest.get(fixture)
        return self.game(last.value if last and last.kind == "replay" else fixture)

    def overruled(self, outcomes: Outcomes) -> set[int]:
        """The games and replays in whose place a ruling has put something else."""
        in_force = self.amendments.in_force(outcomes)
        replays = (each.game.number for each in self.amendments.replays if each.game.fixture in in_force)
        counting = {each.value for each in in_force.values() if each.kind == "replay"}
        return {*in_force, *replays} - counting - self.amendments.wanted_replays

    def present_games(self) -> list[Fixture]:
        """Those of the last draw, without any replay."""
        return [game for game in self._drawn_games if game.round == len(self.rounds)]

    def with_entrant(self, place: int, entrant: Entrant) -> "Season":
        return replace(self, entrants=put(self.entrants, place, entrant))

    def changing(self, place: int, **changes: Any) -> "Season":
        return self.with_entrant(place, replace(self.entrants[place], **changes))

    def with_dates(self, **changes: Any) -> "Season":
        return replace(self, dates=replace(self.dates, **changes))

    def with_ending(self, **changes: Any) -> "Season":
        return replace(self, ending=replace(self.ending, **changes))

    def amended(self, **changes: Any) -> "Season":
        return replace(self, amendments=replace(self.amendments, **changes))

    def _user_ids(self) -> list[int | None]:
        return [each.user_id for each in self.entrants]

    @property
    def mentioned(self) -> set[int]:
        return {*self.people, *(each.wish for each in self.entrants if each.wish)}

    def renamed(self, user_id: int, name: str) -> "Season":
        return self if (place := self.place_of(user_id)) is None else self.changing(place, name=name)

    def without(self, user_id: int) -> "Season":
        return replace(self, entrants=tuple(each.without(user_id) for each in self.entrants))


@lru_cache(maxsize=4)
def _numbered(
    rounds: tuple[tuple[Pod, ...], ...], games_of: Callable[[Pod], list[Seating]]
) -> tuple[Fixture, ...]:
    """Kept, since one screen or one step of the clock asks for them dozens of times."""
    games: list[Fixture] = []
    for round_number, pods in enumerate(rounds, 1):
        for pod_number, pod in enumerate(pods):
            for seats in games_of(pod):
                games.append(Fixture(len(games), round_number, pod_number, seats))
    return tuple(games)


class Calendar(NamedTuple):
    """What an organiser chooses. None is the usual value."""

    rounds: int = USUAL_ROUNDS
    round_days: int | None = None
    entry_days: int | None = None
    deals: int | None = None
    partners: Partners = "changing"
    evening_at: float | None = None
    minutes: int | None = None

    @property
    def kind(self) -> SeasonKind:
        return "season" if self.evening_at is None else "evening"

    def check(self) -> None:
        chosen = self.rounds, self.round_days, self.entry_days, self.deals, self.minutes
        for (option, (low, high)), value in zip(RANGES.items(), chosen, strict=True):
            if value is not None and not low <= value <= high:
                raise Refusal("house-rule-range", option=option, low=low, high=high)
        if self.evening_at is not None and (self.round_days or self.entry_days or (self.deals or 1) > 1):
            raise Refusal("evening-has-no-days")
        if self.evening_at is None and self.minutes:
            raise Refusal("start-needs-evening")
        if (self.deals or 1) > 1 and self.partners != "fixed":
            raise Refusal("deals-need-pairs")


def open_entry(
    guild_id: int,
    number: int,
    rules: Rules,
    calendar: Calendar,
    table_name: str,
    now: float,
    measured: Measures | None = None,
) -> Season:
    """A new season, open for entry. `rules` are those of one deal, and need to be `measured` unless plain."""
    calendar.check()
    step, turns = measured or plain_measures(rules)
    is_of_matches = (calendar.kind, calendar.partners) == ("season", "fixed")
    deals = calendar.deals or (USUAL_DEALS if is_of_matches else 1)
    season = Season(
        kind=calendar.kind,
        partners=calendar.partners,
        guild_id=guild_id,
        number=number,
        rules=as_match(rules, deals) if deals > 1 else rules,
        step=step,
        table_name=table_name,
        planned=calendar.rounds,
        round_days=calendar.round_days or usual_days(turns, deals),
        schedule=Schedule(
            rounds=calendar.rounds, minutes=calendar.minutes or usual_minutes(turns), turns=turns
        ),
        dates=Dates(next_at=now, reckoned_at=now),
    )
    starts_at = calendar.evening_at or now + (calendar.entry_days or _USUAL_ENTRY_DAYS) * DAY
    return with_next_date(season, starts_at, now)


def has_room_for(kind: SeasonKind, current: Iterable[Season]) -> bool:
    """A server has one of a kind at a time, but its next evening can be announced while one is played."""
    running = [each for each in current if each.kind == kind and each.open]
    return not running or (kind == "evening" and len(running) == 1 and bool(running[0].rounds))


def with_next_date(season: Season, next_at: float, now: float) -> Season:
    """Downtime before check-in opens does not move a start, since people have planned their day by it."""
    timing = season.format.timing
    counts_from = next_at - timing.check_in if timing.check_in and not season.rounds else now
    told = tuple(key for key in season.dates.told if next_at - season.notices.get(key, 0) <= now)
    if not season.rounds:
        season = replace(season, schedule=replace(season.schedule, starts_at=next_at))
    return season.with_dates(next_at=next_at, reckoned_at=max(now, counts_from), told=told)
