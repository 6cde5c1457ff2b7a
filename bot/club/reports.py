"""All that a renderer is handed of a club's doings. None of it can hold a card."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from bot.club.corrections import Correction
from bot.club.draw import Fixture
from bot.club.outcomes import Outcomes
from bot.club.season import Season
from bot.club.standings import Standing
from bot.tables.listings import Listing
from bot.tables.sight import Sight


class DailyResult(NamedTuple):
    place: int
    user_id: int | None
    name: str
    margin: int
    score: Fraction  # a percentage


class Unfinished(NamedTuple):
    user_id: int | None
    name: str


class Week(NamedTuple):
    place: int
    user_id: int
    name: str
    score: Fraction
    days: int


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyReport:
    day_id: int
    club_name: str
    date: date
    closes_at: float | None  # None once it has
    par: int | None
    results: tuple[DailyResult, ...]
    unfinished: tuple[Unfinished, ...]
    week: tuple[Week, ...]
    streak: int


@dataclass(frozen=True, slots=True, kw_only=True)
class LeagueReport:
    season: Season
    club_name: str
    standings: tuple[Standing, ...]
    outcomes: Outcomes
    now: float
    seasons: int  # how many of its kind the server has had
    other: Season | None = None  # the server's latest of the other kind
    tables: tuple[Listing, ...] = ()  # the reader's open games in it
    away_for_this_round: bool = False  # the reader has said that they are
    away_for_next_round: bool = False

    @property
    def spoiled_games(self) -> list[Fixture]:
        """Those that still count, though a restore reopened them after their cards had been seen."""
        spoiled = {number for number, each in self.outcomes.items() if each.hands_shown}
        return [game for game in self.season.games() if game.number in spoiled - self.season.amendments.void]


@dataclass(frozen=True, slots=True)
class ClubNews:
    daily: DailyReport | None
    finished: tuple[Sight, ...]
    more_finished: int  # than there is room for
    league: LeagueReport | None

    def __bool__(self) -> bool:
        return bool(self.daily or self.finished or self.league)


class CorrectionReport(NamedTuple):
    correction: Correction
    league: LeagueReport | None  # None for a lobby


class Waiting(NamedTuple):
    """A table in the organiser's overview."""

    sight: Sight  # the channel's
    since: float
    seat: int | None  # of the person that it waits for
    may_nudge: bool
