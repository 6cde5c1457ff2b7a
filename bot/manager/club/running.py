"""What the clock does for a season. Each step is saved by itself, and is safe to take again after a crash."""

import asyncio
from dataclasses import replace
from random import Random

from bot.club import rounds
from bot.club.letters import Letter
from bot.club.outcomes import Outcomes
from bot.club.rounds import Progress
from bot.club.season import Entrant, Season
from bot.computer import DEFAULT_LEVEL
from bot.manager.club.contests import commit, settle_tables
from bot.manager.core import GameManager
from bot.storage.clubs import saving_contest
from bot.tables.header import Seat, Terms
from bot.tables.table import Table

_LOOK_AGAIN_SECONDS = 3600.0  # in case a table is lost while it is played out


async def attend(manager: GameManager, before: Season, booked: int, now: float) -> None:
    """Under its server's lock."""
    season = rounds.reckoned(before, manager.world(now))
    outcomes = await manager.clubs.outcomes(season.id)
    if (pod := rounds.pod_to_seat(season)) is not None:
        letters: tuple[Letter, ...] = ()
        if season.next_pod_at <= now:  # a result that is booked wakes it sooner
            await _seat_pod(manager, season, pod, outcomes)
            season, letters = rounds.pod_seated(season, now)
    elif season.next_at <= now:
        season, letters = await _past_deadline(manager, season, outcomes, now)
    else:
        season, letters = rounds.give_notice(season, outcomes, now)
    if rounds.pod_to_seat(season) is not None:
        due_at: float | None = max(now, season.next_pod_at)
    elif season.closing and season.open:
        due_at = now + _LOOK_AGAIN_SECONDS
    else:
        due_at = rounds.due_at(season)
    await commit(manager, season.guild_id, saving_contest(before, season, due_at, booked), letters)


async def _past_deadline(manager: GameManager, season: Season, outcomes: Outcomes, now: float) -> Progress:
    await settle_tables(
        manager, season.id, {n: each for n, each in outcomes.items() if each.ended_at is None}, now
    )
    outcomes = await manager.clubs.outcomes(season.id)
    if season.next_round is None:
        return rounds.finish(replace(season, closing=True), outcomes, now)
    # A tangled draw takes long enough to hold up taps.
    return await asyncio.to_thread(
        rounds.turn_round, season, outcomes, Random(f"{season.id} {season.next_at}"), now
    )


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
    on_holiday = person.away_until is not None and person.away_until > manager.now()
    return replace(seat, away="own", back_at=person.away_until) if on_holiday else seat
