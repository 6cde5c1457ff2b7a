"""How a season runs itself: its dates, its notices, and the turn from one round to the next."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from bot.club.draw import POD, draw
from bot.club.letters import Letter, Subject
from bot.club.outcomes import Outcomes
from bot.club.season import Season
from bot.club.standings import games_by_entrant, was_silent
from bot.engine.errors import Refusal
from bot.tables.table import World
from bot.tables.timing.pace import DAY
from bot.tables.timing.quiet_hours import after

MISSED_TURNS = 2  # in a row, after which a stand-in keeps the seat
_SECONDS_A_LETTER = 1.0  # Discord refuses a bot that opens DMs too fast
_DAYS_BEFORE_ROUND = 2
_NOTICE_DAYS = (3, _DAYS_BEFORE_ROUND, 1)


class SeasonChange(NamedTuple):
    season: Season
    letters: tuple[Letter, ...] = ()


def with_downtime(season: Season, world: World) -> Season:
    """With its next date moved by the downtime since this was last done. Nothing else moves one."""
    if season.reckoned_at >= season.next_at:
        return season
    next_at = after(season.reckoned_at, season.next_at - season.reckoned_at, world.outages)
    return replace(season, next_at=next_at, reckoned_at=max(season.reckoned_at, min(world.now, next_at)))


def due_at(season: Season) -> float:
    return min(
        [season.next_at, *(season.next_at - days * DAY for days in _NOTICE_DAYS if days not in season.told)]
    )


def pod_to_seat(season: Season) -> int | None:
    unseated = season.rounds and season.seated < len(season.rounds[-1])
    return season.seated if unseated and not season.stopped else None


def finished_games(season: Season, outcomes: Outcomes) -> tuple[int, int]:
    """How many games of the present round are over, and how many it has."""
    games = season.present_games()
    return sum(each.number in outcomes and outcomes[each.number].ended_at is not None for each in games), len(
        games
    )


def is_at_its_end(season: Season, outcomes: Outcomes) -> bool:
    """Whether the last round has no game left to wait for."""
    finished, games = finished_games(season, outcomes)
    return season.next_round is None and finished == games


def pod_seated(season: Season, now: float) -> SeasonChange:
    pod = season.rounds[-1][season.seated]
    later = replace(season, seated=season.seated + 1, next_pod_at=now + len(pod) * _SECONDS_A_LETTER)
    return SeasonChange(later, _to(season, pod, "round-begun", now))


def give_notice(season: Season, outcomes: Outcomes, now: float) -> SeasonChange:
    """Those that are due: a warning to the players of open deals, and word of the round to come."""
    due = [days for days in _NOTICE_DAYS if days not in season.told and season.next_at - days * DAY <= now]
    letters: tuple[Letter, ...] = ()
    if _DAYS_BEFORE_ROUND in due and season.next_round:
        letters += _to(season, season.coming, "round-soon", now)
    if set(due) - {_DAYS_BEFORE_ROUND}:
        games = [game for game in season.present_games() if outcomes[game.number].awaits_people]
        letters += _to(season, sorted({place for game in games for place in game.seats}), "deadline", now)
    return SeasonChange(replace(season, told=(*season.told, *due)), letters)


def silent_entrants(season: Season, outcomes: Outcomes) -> list[int]:
    """The places of those who let the present round go by. It is known once no game awaits its people."""
    played = games_by_entrant(season.present_games(), outcomes)
    return [place for place, games in played.items() if was_silent(games) and season.entrants[place].entered]


def turn_round(season: Season, absent: Collection[int], random: Random, now: float) -> SeasonChange:
    """Take the absent out of the season, and draw the next round."""
    for place in absent:
        season = season.with_entrant(place, replace(season.entrants[place], entered=False))
    coming, earlier = season.coming, [pod for pods in season.rounds for pod in pods]
    season = replace(
        season,
        rounds=(*season.rounds, draw(coming, earlier, random)),
        seated=0,
        next_at=season.next_at + season.round_days * DAY,
        reckoned_at=season.next_at,
        told=(),
    )
    called_off = _to(season, coming, "round-off", now) if len(coming) < POD else ()
    return SeasonChange(season, (*_to(season, absent, "benched", now), *called_off))


def finish(season: Season, outcomes: Outcomes, now: float) -> SeasonChange:
    """Once every result is in."""
    if not season.open or any(outcome.ended_at is None for outcome in outcomes.values()):
        return SeasonChange(season)
    took_part = {place for game in season.games() for place in game.seats}
    told = [place for place, each in enumerate(season.entrants) if place in took_part or each.entered]
    return SeasonChange(replace(season, ended_at=now), _to(season, told, "season-over", now))


def stop(season: Season, outcomes: Outcomes, now: float, *, count_round: bool) -> Season:
    """End the season now. A round that is not complete is void, unless it is to be counted."""
    if season.closing or season.stopped:
        raise Refusal("league-over")
    finished, games = finished_games(season, outcomes)
    return replace(
        season,
        stopped=True,
        last_round_void=bool(season.rounds) and (not games or (finished < games and not count_round)),
        planned=len(season.rounds),
        next_at=now,
        reckoned_at=now,
        told=_NOTICE_DAYS,
    )


def _to(season: Season, places: Iterable[int], subject: Subject, now: float) -> tuple[Letter, ...]:
    people = [user_id for place in places if (user_id := season.entrants[place].user_id) is not None]
    return tuple(
        Letter(subject, now + index * _SECONDS_A_LETTER, user_id, season.id, len(season.rounds))
        for index, user_id in enumerate(people)
    )
