"""A club's timers, for the clock."""

from dataclasses import replace

from bot.club.daily import Day
from bot.manager.club import daily, news, running
from bot.manager.core import GameManager
from bot.storage.clubs import Errand


async def run(manager: GameManager, errand: Errand, now: float) -> None:
    if errand.what == "news":
        await news.attend(manager, errand.id, now)
        return
    contest = await manager.clubs.contest(errand.id)
    # Outside the lock, since it takes a whole deal.
    par = await daily.par_of(contest) if isinstance(contest, Day) and contest.par is None else None
    async with manager.club_locks[contest.guild_id]:
        booked = await manager.clubs.times_booked(errand.id)
        contest = await manager.clubs.contest(errand.id)
        if isinstance(contest, Day):
            await daily.attend(manager, contest if par is None else replace(contest, par=par), booked, now)
        else:
            await running.attend(manager, contest, booked, now)
