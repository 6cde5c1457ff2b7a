"""What the clock does for a season. Each step is saved by itself, and is safe to take again after a crash."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from bot.club import rounds
from bot.club.draw import COMPUTER, Fixture
from bot.club.outcomes import Outcomes, attendance_at
from bot.club.points import slow_seats
from bot.club.rounds import SeasonChange
from bot.club.season import Season
from bot.engine.errors import Refusal
from bot.manager import making
from bot.manager.club import league
from bot.manager.club.contests import change_tables, commit
from bot.manager.club.measuring import measures_of
from bot.manager.store import GameManager
from bot.storage.clubs import saving_contest
from bot.tables import absence, ending, seats
from bot.tables.concerns.setup import Setup, Terms
from bot.tables.header import Seat
from bot.tables.table import Change, Table, World
from bot.tables.timing import kept_waiting

_LOOK_AGAIN_SECONDS = 300.0  # in case a table is lost while it is played out


async def attend(manager: GameManager, seen: Season, now: float) -> None:
    """Do what is due for a season. The slow parts come first, so that they hold nobody's command."""
    step = seen.step or (await measures_of(seen.rules)).step
    # A ruling that is saved later is made later than `now`, so it cannot pause a round that is ended here.
    async with manager.club_locks[seen.guild_id, seen.kind]:
        seen = await manager.clubs.season_with_id(seen.id)
    await _see_to_tables(manager, rounds.with_downtime(seen, manager.world(now)), now)
    async with manager.club_locks[seen.guild_id, seen.kind]:
        booked = await manager.clubs.times_booked(seen.id)
        before, world = await manager.clubs.season_with_id(seen.id), manager.world(now)
        caught_up = before.amendments.count == seen.amendments.count
        season = replace(before, step=step)
        if caught_up:
            season = season.amended(tables_behind=False, handovers=())
        outcomes = await manager.clubs.outcomes(season.id)
        season, of_points = await asyncio.to_thread(rounds.explain_points, season, outcomes, now)
        season, letters = await _step(manager, rounds.with_downtime(season, world), now)
        letters += of_points
        if season.format.timing.check_in:
            letters += (rounds.board_letter(season, now),)
        due_at = _due_at(season, await manager.clubs.outcomes(season.id), world)
        await commit(manager, season.guild_id, saving_contest(before, season, due_at, booked), letters)


async def _see_to_tables(manager: GameManager, season: Season, now: float) -> None:
    """Make the open tables follow any correction, and end those whose time is up."""
    outcomes, world = await manager.clubs.outcomes(season.id), manager.world(now)
    overruled = season.overruled(outcomes)  # the first move in a replay adds to them, with no ruling
    behind = outcomes.keys() if season.amendments.tables_behind else overruled & outcomes.keys()
    in_play = {number: outcomes[number] for number in behind if outcomes[number].awaits_people}
    holders = {place: await _seat_of(manager, season, place) for place in season.amendments.handovers}
    follow = partial(_corrected, season, overruled, holders, world)
    await change_tables(manager, season.id, in_play, follow, now)
    void = {game.number for game in season.games() if game.round > season.counted_rounds}
    overdue = rounds.overdue_games(season, outcomes, world)
    await change_tables(manager, season.id, overdue, partial(_ended, season, void), now)
    if season.next_round and season.dates.next_at <= now and not overdue and not season.dates.paused:
        await league.withdraw_departed(manager, season)


def _corrected(
    season: Season, overruled: set[int], holders: dict[int, Seat], world: World, table: Table
) -> Change:
    change = Change(table)
    if not table.open or table.result.playing_out or table.setup.terms is None:
        return change
    game = season.game(table.setup.terms.number)
    if (
        game.replay_of is not None
        and game.number not in season.amendments.wanted_replays
        and not table.tally.touched
    ):
        return ending.close(table, "called-off")
    if game.number in overruled:  # it stays open, since the ruling can be undone
        change = absence.paused_since(table, world.now, "overruled")
    elif season.dates.paused_at is not None:
        change = absence.paused_since(table, season.dates.paused_at, "person")
    elif table.clocks.paused:
        change = absence.resume(table, 0, world)
    for index, place in enumerate(game.seats):
        if place in holders:
            change = change.then(seats.hand_over(change.table, index, holders[place]))
    return change


def _ended(season: Season, void: set[int], table: Table) -> Change:
    if table.open and table.setup.terms and table.setup.terms.number in void:
        return ending.close(table, "season-stopped")
    if table.open and not table.result.playing_out:
        return ending.give_up(table, "season-stopped" if season.is_being_stopped else "deadline")
    return Change(table)


async def _step(manager: GameManager, season: Season, now: float) -> SeasonChange:
    """Whatever ranks the whole field is done in a thread."""
    if season.dates.paused:
        return SeasonChange(season)
    outcomes = await manager.clubs.outcomes(season.id)
    if replays := rounds.replays_to_deal(season, outcomes):
        await _seat(manager, season, replays, announced=False)
        outcomes = await manager.clubs.outcomes(season.id)
    if not season.open:
        return await asyncio.to_thread(rounds.announce_champions, season, outcomes, now)
    if (pod := rounds.pod_to_seat(season)) is not None:
        if now < season.present.next_pod_at:  # a result that is booked wakes it sooner
            return SeasonChange(season)
        games = [each for each in season.present_games() if each.pod == pod and each.number not in outcomes]
        await _seat(manager, season, games, announced=not season.format.timing.check_in)
        return rounds.pod_seated(season, now)
    season = rounds.with_rest(season, outcomes, now)
    if now < season.dates.next_at and not rounds.is_at_its_end(season, outcomes):
        slow = (
            await _slow_so_far(manager, season, outcomes, now) if rounds.notices_due(season, now) else set()
        )
        return rounds.give_notice(season, outcomes, slow, now)
    if season.next_round is None:
        season = season.with_ending(closing=True).with_dates(next_at=min(now, season.dates.next_at))
        return await asyncio.to_thread(rounds.finish, season, outcomes, now)
    return await _turn_round(manager, season, outcomes, now)


async def _slow_so_far(manager: GameManager, season: Season, outcomes: Outcomes, now: float) -> set[int]:
    """The places that would be slow if the round ended now, with their fixed partners."""
    slow = set[int]()
    for game in rounds.games_at_stake(season, outcomes):
        with suppress(Refusal):  # a table that is lost
            table = await manager.games.load(outcomes[game.number].table_id)
            everyone = attendance_at(kept_waiting.counted(table, table, manager.world(now)))
            slow.update(place for seat in slow_seats(everyone) for place in season.team_of(game.seats[seat]))
        await asyncio.sleep(0)  # there may be hundreds
    return slow


async def _turn_round(manager: GameManager, season: Season, outcomes: Outcomes, now: float) -> SeasonChange:
    """Draw the next round once this one's results are in, since the draw can depend on them."""
    finished, games = rounds.finished_games(season, outcomes)
    if finished < games:
        return SeasonChange(season)
    absent = [
        place
        for place in rounds.absent_entrants(season, outcomes)
        if not (await _seat_of(manager, season, place)).away
    ]
    # A tangled draw takes long enough to hold up taps.
    random = Random(f"{season.id} {season.dates.next_at}")
    return await asyncio.to_thread(rounds.turn_round, season, outcomes, absent, random, now)


def _due_at(season: Season, outcomes: Outcomes, world: World) -> float | None:
    now, overdue = world.now, rounds.overdue_games(season, outcomes, world)
    if season.amendments.tables_behind or any(each.awaits_people for each in overdue.values()):
        return now
    if season.dates.paused:
        return None
    if rounds.replays_to_deal(season, outcomes):
        return now
    if rounds.pod_to_seat(season) is not None:
        return max(now, season.present.next_pod_at)
    if overdue:
        return now + _LOOK_AGAIN_SECONDS  # each result that is booked wakes it
    moments = [*rounds.replay_ends(season, outcomes, world).values()]
    if not season.ending.closing:
        moments.append(now if rounds.is_at_its_end(season, outcomes) else rounds.due_at(season))
    return min(moments, default=None)


async def _seat(manager: GameManager, season: Season, games: list[Fixture], *, announced: bool) -> None:
    place, timing = (await manager.clubs.get(season.guild_id)).place, season.format.timing
    for game in games:
        places = season.as_seated(game.seats) if game.round == len(season.rounds) else game.seats
        seated = [await _seat_of(manager, season, each) for each in places]
        terms = Terms(season.id, game.number, stand_in_after=timing.missed_turns, announced=announced)
        setup = Setup(
            name=f"{season.table_name} {game.round}", pace=timing.pace, posts_highlights=False, terms=terms
        )
        table = Table(
            rules=season.rules_in(game.round),
            place=place and replace(place, unposted=True),
            seats=tuple(seated),
            setup=setup,
        )
        await making.begin_seated(manager, table, manager.world().shuffle(season.rules))


async def _seat_of(manager: GameManager, season: Season, place: int) -> Seat:
    if place == COMPUTER or (entrant := season.entrants[place]).user_id is None or entrant.barred:
        return Seat()
    person = await manager.people.get(entrant.user_id)
    seat = Seat(entrant.user_id, entrant.name, quiet=person.quiet)
    away = person.back_at > manager.now() and not season.format.timing.check_in
    return replace(seat, away="own", back_at=person.away_until) if away else seat
