"""`canasta serve`: the client, the clock and the courier, until a signal stops them."""

import asyncio
import logging
import signal
from contextlib import suppress

from bot.cli.host import HostError, say
from bot.clock import Clock
from bot.manager import GameManager
from bot.render.words import Words
from bot.settings import Settings
from bot.storage.database import Database
from cogs.client import CanastaBot

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    running = asyncio.create_task(_run(settings))
    with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels this task instead
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, running.cancel)
    with suppress(asyncio.CancelledError):
        await running
    log.info("Stopped")


async def _run(settings: Settings) -> None:
    async with Database.open(settings.database) as database, CanastaBot(GameManager(database)) as bot:
        if not await bot.try_login(settings.token):
            raise HostError(Words()("host-bad-token"), Words()("host-token-steps"))
        say("host-invite", link=bot.invite_link)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(Clock(bot.manager).run())
            tasks.create_task(bot.courier.run())
            tasks.create_task(bot.connect())
