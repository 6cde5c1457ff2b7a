"""Rulings on a season's calendar."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from bot.club.outcomes import Outcomes
from bot.club.rulings.base import SeasonRuling
from bot.club.season import Season, with_next_date
from bot.engine.errors import Refusal
from bot.tables.timing.pace import MINUTE

_CHECK_INS_HOLD = 30 * MINUTE  # for a start that moves by no more


class DateRuling(SeasonRuling):
    def touches(self, season: Season) -> list[int]:
        playing = {place for game in season.present_games() for place in game.seats}
        return [place for place, each in enumerate(season.entrants) if each.entered or place in playing]

    def subjects(self, season: Season) -> set[str]:
        return {"calendar"}


@dataclass(frozen=True, kw_only=True)
class MoveDeadline(DateRuling):
    kind: Literal["deadline"] = "deadline"
    round: int  # whose end moves; 0 moves the start
    until: float
    moved_by: float = 0  # seconds
    checked_in: tuple[int, ...] = ()  # the places whose check-ins it cleared

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        if self.round != len(season.rounds):
            raise Refusal("correction-stale")
        moved = _move(season, self.until, now)
        cleared = tuple(sorted(_checked_in(season) - _checked_in(moved)))
        return moved, replace(self, moved_by=self.until - season.dates.next_at, checked_in=cleared)

    def undo(self, season: Season, now: float) -> Season:
        if self.round != len(season.rounds):
            raise Refusal("undo-too-late")
        season = _move(season, season.dates.next_at - self.moved_by, now)
        for place in self.checked_in:
            season = season.changing(place, checked_in=True).with_dates(checked_in_for=season.dates.next_at)
        return season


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
    began_check_in_anew: bool = False

    def apply(self, season: Season, now: float) -> tuple[Season, Self]:
        anew = _has_stale_check_ins(season)
        return _resume(season, now), replace(self, began_check_in_anew=anew)

    def is_overtaken(self, season: Season, outcomes: Outcomes) -> bool:
        return self.began_check_in_anew

    def undo(self, season: Season, now: float) -> Season:
        return _pause(season, now)


def _move(season: Season, next_at: float, now: float) -> Season:
    _require_running(season, now)
    if next_at < now + MINUTE:
        raise Refusal("time-has-passed")
    season = with_next_date(season, next_at, now)
    return _without_check_ins(season) if _has_stale_check_ins(season) else season


def _checked_in(season: Season) -> set[int]:
    return {place for place, each in enumerate(season.entrants) if each.checked_in}


def _has_stale_check_ins(season: Season) -> bool:
    was = season.dates.checked_in_for
    return bool(was) and not season.rounds and abs(season.dates.next_at - was) > _CHECK_INS_HOLD


def _without_check_ins(season: Season) -> Season:
    entrants = tuple(replace(each, checked_in=False) for each in season.entrants)
    return replace(season, entrants=entrants).with_dates(checked_in_for=0)


def _pause(season: Season, now: float) -> Season:
    _require_running(season, now)
    if season.dates.paused:
        raise Refusal("league-paused")
    return season.with_dates(paused_at=now)


def _resume(season: Season, now: float) -> Season:
    if season.dates.paused_at is None:
        raise Refusal("league-not-paused")
    season = season.with_dates(paused_at=None, pauses=(*season.dates.pauses, (season.dates.paused_at, now)))
    if _has_stale_check_ins(season):  # so check-in begins anew, with all its time
        return _move(season, max(season.dates.next_at, now + season.format.timing.check_in), now)
    return season


def _require_running(season: Season, now: float) -> None:
    if season.ending.begun:
        raise Refusal("league-over")
    if season.dates.next_at <= now:
        raise Refusal("round-turning")
