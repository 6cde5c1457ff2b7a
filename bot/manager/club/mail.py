"""What a letter has to tell, now that it is about to be sent."""

from bot.club.club import Club
from bot.club.daily import Day
from bot.club.letters import Letter
from bot.club.reports import DailyReport, LeagueReport, News
from bot.manager.club import daily, league, news
from bot.manager.core import GameManager

Contents = Club | News | DailyReport | LeagueReport


async def contents_of(manager: GameManager, letter: Letter) -> tuple[Club, Contents | None]:
    """None if there is nothing to tell, or no longer."""
    club = await manager.clubs.get(letter.guild_id)
    if letter.subject == "news":
        return club, (await news.news_of(manager, club, letter.since) or None) if club.news else None
    if letter.contest_id is None:
        return club, club
    contest = await manager.clubs.contest(letter.contest_id)
    if isinstance(contest, Day):
        return club, await daily.report(manager, contest)
    report = await league.report(manager, contest, letter.user_id)
    return club, report if _still_holds(letter, report) else None


def _still_holds(letter: Letter, report: LeagueReport) -> bool:
    season = report.season
    if letter.subject == "season-over":
        return True
    if season.closing or season.stopped or letter.round != len(season.rounds):
        return False
    place = season.place_of(letter.user_id)
    if letter.subject in ("round-begun", "deadline"):
        return bool(report.tables)
    if letter.subject == "benched":
        return place not in season.coming
    return letter.subject != "round-soon" or place in season.coming
