"""What the clock does for a season. Each step is saved by itself, and is safe to take again after a crash."""

import asyncio
from dataclasses import replace
from functools import partial
from random import Random

from bot.club import rounds
from bot.club.outcomes import Outcomes
from bot.club.rounds import SeasonChange
from bot.club.season import Entrant, Season
from bot.computer import DEFAULT_LEVEL
from bot.manager.club.contests import change_tables, commit
from bot.manager.club.league_step import measure_step
from bot.manager.core import GameManager
from bot.storage.clubs import saving_contest
from bot.tables import ending, lobby
from bot.tables.header import Seat, Terms
from bot.tables.table import Change, Table

_LOOK_AGAIN_SECONDS = 3600.0  # in case a table is lost while it is played out


async def attend(manager: GameManager, seen: Season, now: float) -> None:
    """Do what is due for a season. Its tables are ended first, so that this holds nobody's command."""
    step = seen.step or await measure_step(seen.rules)
    if rounds.pod_to_seat(seen) is None and rounds.with_downtime(seen, manager.world(now)).next_at <= now:
        outcomes = await manager.clubs.outcomes(seen.id)
        void = {game.number for game in seen.games() if game.round > seen.counted_rounds}
        unended = {number: each for number, each in outcomes.items() if each.ended_at is None}
        await change_tables(manager, seen.id, unended, partial(_ended, seen, void), now)
    async with manager.club_locks[seen.guild_id, "season"]:
        booked = await manager.clubs.times_booked(seen.id)
        before = await manager.clubs.season(seen.guild_id, seen.number) or seen
        season = rounds.with_downtime(replace(before, step=step), manager.world(now))
        season, letters = await _step(manager, season, now)
        await commit(
            manager, season.guild_id, saving_contest(before, season, _due_at(season, now), booked), letters
        )


def _ended(season: Season, void: set[int], table: Table) -> Change:
    if table.open and table.terms and table.terms.number in void:
        return lobby.close(replace(table, playing_out=False), "season-stopped")
    if table.open and not table.playing_out:
        return ending.give_up(table, "season-stopped" if season.stopped else "deadline")
    return Change(table)


async def _step(manager: GameManager, season: Season, now: float) -> SeasonChange:
    outcomes = await manager.clubs.outcomes(season.id)
    if (pod := rounds.pod_to_seat(season)) is not None:
        if now < season.next_pod_at:  # a result that is booked wakes it sooner
            return SeasonChange(season)
        await _seat_pod(manager, season, pod, outcomes)
        return rounds.pod_seated(season, now)
    if now < season.next_at and not rounds.is_at_its_end(season, outcomes):
        return rounds.give_notice(season, outcomes, now)
    if any(each.awaits_people for each in outcomes.values()):
        return SeasonChange(season)  # it was stopped just now, and is due again
    if season.next_round is None:
        return rounds.finish(replace(season, closing=True), outcomes, now)
    absent = [
        place
        for place in rounds.silent_entrants(season, outcomes)
        if not (await _seat_of(manager, season.entrants[place])).away
    ]
    # A tangled draw takes long enough to hold up taps.
    return await asyncio.to_thread(
        rounds.turn_round, season, absent, Random(f"{season.id} {season.next_at}"), now
    )


def _due_at(season: Season, now: float) -> float | None:
    if rounds.pod_to_seat(season) is not None:
        return max(now, season.next_pod_at)
    if season.closing:
        return now + _LOOK_AGAIN_SECONDS if season.open else None
    if season.next_round is None and not season.present_games():
        return now  # a last round that is called off has nothing to wait for
    return rounds.due_at(season)


async def _seat_pod(manager: GameManager, season: Season, pod: int, outcomes: Outcomes) -> None:
    place = (await manager.clubs.get(season.guild_id)).place
    for game in season.present_games():
        if game.pod == pod and game.number not in outcomes:
            table = Table(
                name=f"{season.table_name} {game.round}",
                rules=season.rules,
                place=place and replace(place, wants_thread=True),
                seats=tuple([await _seat_of(manager, season.entrants[each]) for each in game.seats]),
                level=DEFAULT_LEVEL,
                pace="daily",
                posts_highlights=False,
                terms=Terms(season.id, game.number, stand_in_after=rounds.MISSED_TURNS, announced=True),
            )
            await manager.begin_seated(table, manager.world().shuffle(season.rules))


async def _seat_of(manager: GameManager, entrant: Entrant) -> Seat:
    if entrant.user_id is None:
        return Seat()
    person = await manager.people.get(entrant.user_id)
    seat = Seat(entrant.user_id, entrant.name, quiet=person.quiet)
    return replace(seat, away="own", back_at=person.away_until) if person.back_at > manager.now() else seat
