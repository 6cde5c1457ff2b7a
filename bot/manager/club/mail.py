"""The club's daily news, and what each letter has to tell when it is about to be sent."""

from contextlib import suppress
from dataclasses import replace

from bot.club.club import Club
from bot.club.letters import Letter
from bot.club.reports import ClubHome, ClubNews, CorrectionReport, DailyReport, LeagueReport
from bot.engine.errors import Refusal
from bot.manager.club import daily, league
from bot.manager.club.contests import commit
from bot.manager.store import GameManager
from bot.storage.clubs import saving_club
from bot.tables.concerns.setup import Terms

_MOST_GAMES = 8


async def post_news(manager: GameManager, guild_id: int, now: float) -> None:
    async with manager.club_locks[guild_id, "club"]:
        club = await manager.clubs.get(guild_id)
        if (due_at := club.news_at()) is None or due_at > now:
            await manager.database.write(saving_club(club))
        else:
            letter = Letter("news", now, since=club.news_since)
            await commit(manager, guild_id, [saving_club(replace(club, news_since=now))], [letter])


async def news_of(manager: GameManager, club: Club, since: float) -> ClubNews:
    """The news, with only the games of the club's own channel, since the others may be private."""
    finished = []
    table_ids = await manager.games.finished_in(club.guild_id, club.channel_id or 0, since, club.news_since)
    for table_id in table_ids[:_MOST_GAMES]:
        with suppress(Refusal):
            sight = await manager.glance(table_id)
            finished += [] if await _is_overruled(manager, sight.setup.terms) else [sight]
    return ClubNews(
        daily=await _last_daily(manager, club, since),
        finished=tuple(finished),
        more_finished=len(table_ids[_MOST_GAMES:]),
        league=await _league(manager, club, since),
    )


async def _is_overruled(manager: GameManager, terms: Terms | None) -> bool:
    if terms is None or (contest := await manager.clubs.contest(terms.sponsor)).kind == "day":
        return False
    return terms.number in contest.overruled(await manager.clubs.outcomes(contest.id))


async def _last_daily(manager: GameManager, club: Club, since: float) -> DailyReport | None:
    for day in reversed(await manager.clubs.days(club.guild_id, 2)):
        if not day.open and since < (day.closed_at or day.closes_at) <= club.news_since:
            report = await daily.report(manager, day)
            return report if report.results else None
    return None


async def _league(manager: GameManager, club: Club, since: float) -> LeagueReport | None:
    """The season's report, if its standings have changed or it has ended."""
    if (season := await manager.clubs.season(club.guild_id)) is None:
        return None
    outcomes = await manager.clubs.outcomes(season.id)
    if not outcomes:
        return None
    moments = [season.ending.ended_at, *(each.ended_at for each in outcomes.values())]
    changed = any(moment is not None and since <= moment < club.news_since for moment in moments)
    return await league.report(manager, season) if changed else None


_WINNERS_SHOWN, _LOOKED_AT_FOR_WINNERS = 5, 10
Contents = Club | ClubHome | ClubNews | CorrectionReport | DailyReport | LeagueReport


async def contents_of(manager: GameManager, letter: Letter) -> tuple[Club, Contents | None]:
    """The letter's club and what it has to tell, which is None if there is nothing any longer."""
    club = await manager.clubs.get(letter.guild_id)
    if letter.subject == "news":
        return club, (await news_of(manager, club, letter.since) or None) if club.news else None
    if letter.subject == "home":
        finished = await manager.clubs.finished(club.guild_id, _LOOKED_AT_FOR_WINNERS)
        return club, ClubHome(
            club, tuple(each for each in finished if each.ending.champions)[:_WINNERS_SHOWN]
        )
    report = None
    if letter.contest_id and letter.subject == "daily-result":
        return club, await daily.report(manager, await manager.clubs.day(letter.contest_id))
    if letter.contest_id:
        season = await manager.clubs.season_with_id(letter.contest_id)
        # A letter to one entrant of a season under way tells of their own games, and not of the table.
        ranked = letter.user_id is None or not season.open or letter.subject == "points-changed"
        report = await league.report(manager, season, letter.user_id, ranked=ranked)
    if letter.correction_id:
        return club, CorrectionReport(
            await manager.corrections.get(club.guild_id, letter.correction_id), report
        )
    if report is None:
        return club, club
    return club, report if _still_holds(letter, report) else None


def _still_holds(letter: Letter, report: LeagueReport) -> bool:
    season = report.season
    if letter.subject == "points-changed":
        return any(
            each.worth.changed for row in report.standings if row.has(letter.user_id) for each in row.games
        )
    if letter.subject in ("season-over", "new-champion", "board"):
        return True
    if letter.subject == "replay-offered":
        return bool(report.spoiled_games)
    if season.ending.begun:
        return False
    if letter.subject == "partner-asked":
        return any(each.wish == letter.user_id for each in season.entrants)
    place = season.place_of(letter.user_id)
    if letter.round != len(season.rounds) or (place is None) != (letter.user_id is None):
        return False
    if place is None:
        return True
    has_checked_in = season.format.timing.check_in and season.entrants[place].checked_in
    holds = {
        "round-begun": bool(report.tables) or season.has_bye(place),
        "deadline": bool(report.tables),
        "slow": bool(report.tables),
        "benched": place not in season.coming,
        "round-soon": season.is_expected(season.entrants[place]) and not has_checked_in,
        "partner-left": not season.has_partner(place),
    }
    return holds.get(letter.subject, True)
