"""What people do with a league: start it, enter it, read it and stop it."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import replace

from bot.club import rounds
from bot.club import season as seasons
from bot.club.letters import Letter
from bot.club.reports import LeagueReport
from bot.club.season import Calendar, Season
from bot.club.standings import standings
from bot.engine.errors import Refusal
from bot.engine.rules import Rules
from bot.manager.club.contests import save
from bot.manager.club.organising import as_organiser
from bot.manager.core import GameManager
from bot.manager.table_lookup import Asker
from bot.tables.header import Seat


async def start(
    manager: GameManager, asker: Asker, rules: Rules, calendar: Calendar, table_name: str
) -> Season:
    club, now = await as_organiser(manager, asker), manager.now()
    async with manager.club_locks[club.guild_id, "season"]:
        if (last := await manager.clubs.season(club.guild_id)) and last.open:
            raise Refusal("league-running")
        season = seasons.open_entry(
            club.guild_id, last.number + 1 if last else 1, rules, calendar, table_name, now
        )
        season = replace(season, id=await manager.clubs.next_id())
        await save(manager, None, season, Letter("entry-open", now, contest_id=season.id))
        return season


async def latest(manager: GameManager, guild_id: int) -> Season | None:
    return await manager.clubs.season(guild_id)


async def find(manager: GameManager, asker: Asker, season_id: int | None = None) -> Season:
    """The one that a button names; or else the latest here, or in a DM the asker's own."""
    if season_id is not None:
        season = await manager.clubs.contest(season_id)
        if isinstance(season, Season) and (
            asker.guild_id == season.guild_id or asker.user_id in season.people
        ):
            return season
    elif asker.guild_id is not None:
        if here := await latest(manager, asker.guild_id):
            return here
    else:
        own = await seasons_of(manager, asker.user_id)
        if len(own := [each for each in own if each.open] or own) != 1:
            raise Refusal("league-in-server")
        return own[0]
    raise Refusal("no-league")


async def seasons_of(manager: GameManager, user_id: int) -> list[Season]:
    """Each server's latest, where the person has entered it."""
    guild_ids = dict.fromkeys(guild_id for _, guild_id in await manager.clubs.entered_by(user_id))
    latest_ones = [await manager.clubs.season(guild_id) for guild_id in guild_ids]
    return [each for each in latest_ones if each and user_id in each.people]


async def numbered(manager: GameManager, season: Season, number: int) -> Season:
    """Another of the same server's."""
    if (other := await manager.clubs.season(season.guild_id, number)) is None:
        raise Refusal("no-such-season", number=number)
    return other


async def join(manager: GameManager, season: Season, asker: Asker, seat: Seat) -> Season:
    await asker.require_member_of(season.guild_id)
    return await _change(manager, season, lambda each: seasons.join(each, seat.holder, seat.name))


async def leave(manager: GameManager, season: Season, user_id: int) -> Season:
    return await _change(manager, season, lambda each: seasons.leave(each, user_id))


async def skip(manager: GameManager, season: Season, user_id: int, meant: int | None) -> Season:
    return await _change(manager, season, lambda each: seasons.skip(each, user_id, meant))


async def withdraw(manager: GameManager, season: Season, user_ids: Collection[int]) -> Season:
    """For those who have left the server."""
    return await _change(manager, season, lambda each: seasons.withdraw(each, user_ids))


async def progress(manager: GameManager, season: Season, asker: Asker) -> tuple[int, int]:
    """For an organiser who may stop it: how many games of the present round are over, and how many it has."""
    if (await as_organiser(manager, asker)).guild_id != season.guild_id:
        raise Refusal("organisers-only")
    if season.closing or season.stopped:
        raise Refusal("league-over")
    return rounds.finished_games(season, await manager.clubs.outcomes(season.id))


async def stop(manager: GameManager, season: Season, asker: Asker, *, count_round: bool = False) -> Season:
    """`season` is as the organiser was shown it, so a round that has begun since then is not counted."""
    await progress(manager, season, asker)
    async with manager.club_locks[season.guild_id, "season"]:
        before = await numbered(manager, season, season.number)
        count_round = count_round and len(before.rounds) == len(season.rounds)
        stopped = rounds.stop(
            before, await manager.clubs.outcomes(season.id), manager.now(), count_round=count_round
        )
        await save(manager, before, stopped)
        return stopped


async def _change(manager: GameManager, season: Season, change: Callable[[Season], Season]) -> Season:
    async with manager.club_locks[season.guild_id, "season"]:
        before = await numbered(manager, season, season.number)
        await save(manager, before, changed := change(rounds.with_downtime(before, manager.world())))
        return changed


async def report(manager: GameManager, season: Season, user_id: int | None = None) -> LeagueReport:
    outcomes = await manager.clubs.outcomes(season.id)
    open_ids = {each.table_id for each in outcomes.values() if each.awaits_people}
    own = await manager.tables_of(user_id) if user_id else []
    back_at = (await manager.people.get(user_id)).back_at if user_id else 0
    season = rounds.with_downtime(season, manager.world())
    return LeagueReport(
        season=season,
        away_for_this_round=back_at > manager.now(),
        away_for_next_round=back_at > season.next_at,
        club_name=(await manager.clubs.get(season.guild_id)).name,
        standings=tuple(await asyncio.to_thread(standings, season, outcomes)),
        seasons=(await latest(manager, season.guild_id) or season).number,
        tables=tuple(each for each in own if each.id in open_ids),
    )
