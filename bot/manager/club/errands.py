"""A club's timers, for the clock."""

from bot.club.daily import Day
from bot.manager.club import daily, news, running
from bot.manager.core import GameManager
from bot.storage.clubs import Errand


async def run(manager: GameManager, errand: Errand, now: float) -> None:
    if errand.what == "news":
        await news.attend(manager, errand.id, now)
    elif isinstance(contest := await manager.clubs.contest(errand.id), Day):
        await daily.attend(manager, contest, now)
    else:
        await running.attend(manager, contest, now)
