"""A season: entrants who play rounds that are drawn. An evening is a short one, of another format."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from math import sqrt
from typing import Any, NamedTuple

from bot.club.club import one_deal
from bot.club.concerns.amendments import Amendments
from bot.club.concerns.dates import Dates
from bot.club.concerns.ending import Ending
from bot.club.concerns.present import PresentRound
from bot.club.draw import COMPUTER, Fixture, Pod, Team
from bot.club.formats import FORMATS, Format, Partners, SeasonKind
from bot.club.outcomes import Member, Roster
from bot.engine.errors import Refusal
from bot.engine.rules import House, Rules
from bot.engine.rules.variants import VARIANTS
from bot.engine.tuples import put
from bot.tables.match import MOST_DEALS, USUAL_DEALS, as_match
from bot.tables.timing.pace import DAY

_RANGES = {"rounds": (1, 8), "round-days": (7, 28), "entry-days": (1, 28), "deals": (1, MOST_DEALS)}
USUAL_ROUNDS, _USUAL_ROUND_DAYS, _USUAL_ENTRY_DAYS = 4, 21, 7


@dataclass(frozen=True, slots=True)
class Entrant:
    user_id: int | None  # None once they are erased
    name: str
    entered: bool = True
    skips: int = 0  # the round that they sit out
    checked_in: bool = True
    barred: bool = False  # by an organiser
    since_round: int = 0  # during which they took this place over from someone else
    partner: int | None = None  # a place
    wish: int | None = None  # the id of whom they have asked to be their partner
    wishes_made: int = 0

    @property
    def member(self) -> Member:
        return Member(self.user_id, self.name)

    def without(self, user_id: int) -> "Entrant":
        """Erased, if it is this person; and without a wish for them."""
        if self.user_id == user_id:
            return replace(NOBODY, partner=self.partner)
        return replace(self, wish=None) if self.wish == user_id else self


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
        return self.format.timing.round_seconds or self.round_days * DAY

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
        partner = self.entrants[place].partner
        return (place,) if partner is None else (min(place, partner), max(place, partner))

    def has_partner(self, place: int) -> bool:
        """Whether they have a partner who is still in the season."""
        return (partner := self.entrants[place].partner) is not None and self.entrants[partner].entered

    def has_bye(self, place: int) -> bool:
        """Whether they have a bye in the present round."""
        return any(place in pod and not self.format.games_of(pod) for pod in (self.rounds or [()])[-1])

    def games(self) -> Iterator[Fixture]:
        """Those of every draw, and then the replays."""
        number = 0
        for round_number, pods in enumerate(self.rounds, 1):
            for pod_number, pod in enumerate(pods):
                for seats in self.format.games_of(pod):
                    yield Fixture(number, round_number, pod_number, seats)
                    number += 1
        yield from (replay.game for replay in self.amendments.replays)

    def game(self, number: int) -> Fixture:
        """The game with this number, or a refusal."""
        if (game := next((each for each in self.games() if each.number == number), None)) is None:
            raise Refusal("correction-stale")
        return game

    def present_games(self) -> list[Fixture]:
        """Those of the last draw, without any replay."""
        return [game for game in self.games() if game.round == len(self.rounds) and game.replay_of is None]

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


class Calendar(NamedTuple):
    """What an organiser chooses. None is the usual value."""

    rounds: int = USUAL_ROUNDS
    round_days: int | None = None
    entry_days: int | None = None
    deals: int | None = None
    partners: Partners = "changing"
    evening_at: float | None = None

    @property
    def kind(self) -> SeasonKind:
        return "season" if self.evening_at is None else "evening"

    def check(self) -> None:
        chosen = self.rounds, self.round_days, self.entry_days, self.deals
        for (option, (low, high)), value in zip(_RANGES.items(), chosen, strict=True):
            if value is not None and not low <= value <= high:
                raise Refusal("house-rule-range", option=option, low=low, high=high)
        if self.evening_at is not None and (self.round_days or self.entry_days or (self.deals or 1) > 1):
            raise Refusal("evening-has-no-days")
        if (self.deals or 1) > 1 and self.partners != "fixed":
            raise Refusal("deals-need-pairs")


def open_entry(
    guild_id: int, number: int, rules: Rules, calendar: Calendar, table_name: str, now: float
) -> Season:
    """A new season, open for entry. `rules` are those of one deal."""
    calendar.check()
    deals = calendar.deals or (
        USUAL_DEALS if (calendar.kind, calendar.partners) == ("season", "fixed") else 1
    )
    season = Season(
        kind=calendar.kind,
        partners=calendar.partners,
        guild_id=guild_id,
        number=number,
        rules=as_match(rules, deals) if deals > 1 else rules,
        step=_known_step(rules),
        table_name=table_name,
        planned=calendar.rounds,
        round_days=calendar.round_days or _USUAL_ROUND_DAYS,
        dates=Dates(next_at=now, reckoned_at=now),
    )
    starts_at = calendar.evening_at or now + (calendar.entry_days or _USUAL_ENTRY_DAYS) * DAY
    return with_next_date(season, starts_at, now)


def with_next_date(season: Season, next_at: float, now: float) -> Season:
    """Downtime before check-in opens does not move a start, since people have planned their day by it."""
    timing = season.format.timing
    counts_from = next_at - timing.check_in if timing.check_in and not season.rounds else now
    told = tuple(key for key in season.dates.told if next_at - timing.notices.get(key, 0) <= now)
    return season.with_dates(next_at=next_at, reckoned_at=max(now, counts_from), told=told)


def _known_step(rules: Rules) -> int:
    """Sheets change a game's prices, so the step under any but the plain one has to be measured."""
    variant = VARIANTS[rules.game]
    plain = replace(rules, sheet="") == one_deal(rules.game, House())
    return variant.league_step if plain or not variant.sheets else 0
