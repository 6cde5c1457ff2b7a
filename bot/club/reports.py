"""All that a renderer is handed of a club's doings. None of it can hold a card."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from bot.club.club import Club
from bot.club.corrections import Correction
from bot.club.draw import Fixture
from bot.club.outcomes import Member, Outcomes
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
    struck: tuple[Unfinished, ...]  # by an organiser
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
    others: tuple[Season, ...] = ()  # the server's present ones of the other kind
    tables: tuple[Listing, ...] = ()  # the reader's open games in it
    away_for_this_round: bool = False  # the reader has said that they are
    away_for_next_round: bool = False

    @property
    def spoiled_games(self) -> list[Fixture]:
        """Those that still count, though a restore reopened them after their cards had been seen."""
        spoiled = {number for number, each in self.outcomes.items() if each.hands_shown}
        amendments = self.season.amendments
        counting = (spoiled & amendments.wanted_replays) | {
            n for n in spoiled - amendments.latest.keys() if n >= 0
        }
        return [game for game in self.season.games() if game.number in counting]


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
    league: LeagueReport | None  # None for a lobby or a daily deal


class LogPage(NamedTuple):
    entries: list[Correction]  # the latest first
    undoable: list[Correction]  # of those, by the reader
    page: int
    pages: int


class ClubHome(NamedTuple):
    club: Club
    won: tuple[Season, ...]  # the latest that have champions


class DayToRule(NamedTuple):
    """Who has finished a day's deal, with no margin, since the organiser may still have it to play."""

    day_id: int
    day: date
    finishers: dict[int, Member]  # by place
    others: dict[int, date]  # the days beside it, by id


class Waiting(NamedTuple):
    """A table in the organiser's overview."""

    sight: Sight  # the channel's
    since: float
    seat: int | None  # of the person that it waits for
    may_nudge: bool
