"""The club's one post a day."""

from contextlib import suppress
from dataclasses import replace

from bot.club.club import Club
from bot.club.letters import Letter
from bot.club.reports import DailyReport, LeagueReport, News
from bot.engine.errors import Refusal
from bot.manager.club import daily, league
from bot.manager.club.contests import commit
from bot.manager.core import GameManager
from bot.storage.clubs import saving_club

_MOST_GAMES = 8


async def attend(manager: GameManager, guild_id: int, now: float) -> None:
    async with manager.club_locks[guild_id, "club"]:
        club = await manager.clubs.get(guild_id)
        if (due_at := club.news_at()) is None or due_at > now:
            await manager.database.write(saving_club(club))
        else:
            letter = Letter("news", now, since=club.news_since)
            await commit(manager, guild_id, [saving_club(replace(club, news_since=now))], [letter])


async def news_of(manager: GameManager, club: Club, since: float) -> News:
    """Only games in the club's own channel, since its readers may not be allowed to see the others."""
    finished = []
    table_ids = await manager.games.finished_in(club.guild_id, club.channel_id or 0, since, club.news_since)
    for table_id in table_ids[:_MOST_GAMES]:
        with suppress(Refusal):
            finished.append(await manager.glance(table_id))
    return News(
        daily=await _last_daily(manager, club, since),
        finished=tuple(finished),
        more_finished=len(table_ids[_MOST_GAMES:]),
        league=await _league(manager, club, since),
    )


async def _last_daily(manager: GameManager, club: Club, since: float) -> DailyReport | None:
    for day in reversed(await manager.clubs.days(club.guild_id, 2)):
        if not day.open and since < (day.closed_at or day.closes_at) <= club.news_since:
            report = await daily.report(manager, day)
            return report if report.results else None
    return None


async def _league(manager: GameManager, club: Club, since: float) -> LeagueReport | None:
    """If its table has changed, or it has ended."""
    if (season := await manager.clubs.season(club.guild_id)) is None:
        return None
    outcomes = await manager.clubs.outcomes(season.id)
    moments = [each.ended_at for each in outcomes.values()] + [season.ended_at] * bool(outcomes)
    changed = any(moment is not None and since <= moment < club.news_since for moment in moments)
    return await league.report(manager, season) if changed else None
