"""Rulings on a season's calendar."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from bot.club.rulings.base import SeasonRuling
from bot.club.season import Season, with_next_date
from bot.engine.errors import Refusal
from bot.tables.timing.pace import MINUTE


class DateRuling(SeasonRuling):
    def touches(self, season: Season) -> list[int]:
        playing = {place for game in season.present_games() for place in game.seats}
        return [place for place, each in enumerate(season.entrants) if each.entered or place in playing]


@dataclass(frozen=True, kw_only=True)
class MoveDeadline(DateRuling):
    kind: Literal["deadline"] = "deadline"
    round: int  # whose end moves; 0 moves the start
    until: float
    moved_by: int = 0  # seconds

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        if self.round != len(season.rounds):
            raise Refusal("correction-stale")
        noted = replace(self, moved_by=round(self.until - season.dates.next_at))
        return _move(season, self.until, now), noted

    def undo(self, season: Season, now: float) -> Season:
        if self.round != len(season.rounds):
            raise Refusal("undo-too-late")
        return _move(season, season.dates.next_at - self.moved_by, now)


@dataclass(frozen=True, kw_only=True)
class Pause(DateRuling):
    kind: Literal["pause"] = "pause"

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        return _pause(season, now), self

    def undo(self, season: Season, now: float) -> Season:
        return _resume(season, now)


@dataclass(frozen=True, kw_only=True)
class Resume(DateRuling):
    kind: Literal["resume"] = "resume"

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        return _resume(season, now), self

    def undo(self, season: Season, now: float) -> Season:
        return _pause(season, now)


def _move(season: Season, next_at: float, now: float) -> Season:
    _require_running(season, now)
    if next_at < now + MINUTE:
        raise Refusal("time-has-passed")
    return with_next_date(season, next_at, now)


def _pause(season: Season, now: float) -> Season:
    _require_running(season, now)
    if season.dates.paused:
        raise Refusal("league-paused")
    return season.with_dates(paused_at=now)


def _resume(season: Season, now: float) -> Season:
    if season.dates.paused_at is None:
        raise Refusal("league-not-paused")
    return season.with_dates(paused_at=None, pauses=(*season.dates.pauses, (season.dates.paused_at, now)))


def _require_running(season: Season, now: float) -> None:
    if season.ending.begun:
        raise Refusal("league-over")
    if season.dates.next_at <= now:
        raise Refusal("round-turning")
