"""`canasta serve`: the client, the clock and the courier, until a signal stops them."""

import asyncio
import gc
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress

from bot.cli.health import beat, forget_heartbeat
from bot.cli.host import HostError, certificate_steps, database_steps, say, using_folder, words
from bot.cli.logs import start_logging
from bot.cli.restarts import Restarts
from bot.cli.stopping import stop_on_signals
from bot.clock import Clock
from bot.manager import GameManager
from bot.settings import Settings
from bot.storage.backups.daily import run_daily_backups
from bot.storage.database import Database
from cogs.client import CanastaBot
from cogs.login import QUOTABLE_ERRORS, TokenRefused, TurnedAway, Unreachable, Untrusted, sorted_failures
from cogs.sending.retries import describe

log = logging.getLogger(__name__)

_LOGIN_SECONDS = 120.0
_FIRST_RETRY_SECONDS = 1.0
_LONGEST_RETRY_SECONDS = 300.0


async def serve(settings: Settings) -> int:
    start_logging(settings.token, QUOTABLE_ERRORS, describe)
    forget_heartbeat(settings.canasta_data)
    gc.freeze()  # what the imports made is here to stay, and going through it would stall a tap now and then
    running = asyncio.create_task(_run(settings))
    stop_on_signals(running.cancel)
    try:
        with suppress(asyncio.CancelledError), database_steps():
            await running
    except HostError:
        raise
    except Exception:
        log.exception("Stopped by an error")  # Python's own report would print the exception's message
        return 1
    finally:
        forget_heartbeat(settings.canasta_data)
    log.info("Stopped")
    return 0


async def _run(settings: Settings) -> None:
    pacing = Restarts(settings.canasta_data).paced() if settings.canasta_restart_backoff else nullcontext()
    async with _announced_database(settings) as database, pacing:
        manager = GameManager(database)
        backups = asyncio.create_task(run_daily_backups(settings.database, settings.canasta_daily_backups))
        try:
            await _stay_connected(settings, manager)
        finally:
            backups.cancel()


async def _stay_connected(settings: Settings, manager: GameManager) -> None:
    seconds, advised = _FIRST_RETRY_SECONDS, False
    while True:
        began = time.monotonic()
        try:
            with sorted_failures():
                await _attend(settings, manager)
        except TokenRefused:
            raise HostError(words("host-bad-token"), words("host-token-steps")) from None
        except TurnedAway as error:
            raise HostError(words("host-turned-away", reason=str(error))) from None
        except Unreachable as error:
            if time.monotonic() - began > _LONGEST_RETRY_SECONDS:
                seconds = _FIRST_RETRY_SECONDS
            # As text, since the log cuts an exception down to its type.
            log.warning("Discord cannot be reached (%s); trying again in %.0f s", str(error), seconds)
            if isinstance(error, Untrusted) and not advised:
                log.error("%s", certificate_steps())
                advised = True
        await asyncio.sleep(seconds)
        seconds = min(2 * seconds, _LONGEST_RETRY_SECONDS)


@asynccontextmanager
async def _announced_database(settings: Settings) -> AsyncIterator[Database]:
    """A start from the wrong folder would otherwise look like the loss of every game."""
    path = settings.database.absolute()
    with using_folder(path.parent):
        new = not path.is_file() or not path.stat().st_size
    async with Database.open(path) as database:
        if new:
            log.warning("%s", words("host-new-database", file=str(path)))
        else:
            log.info("%s", words("host-database", file=str(path)))
        if settings.data_is_unexpanded:
            log.warning("%s", words("host-unexpanded-folder", folder=str(path.parent)))
        yield database


async def _attend(settings: Settings, manager: GameManager) -> None:
    """One client's life, since a client that has closed cannot log in again."""
    async with CanastaBot(manager, contact=settings.canasta_contact) as bot:
        async with asyncio.timeout(_LOGIN_SECONDS):
            await bot.login(settings.token)
        say("host-invite", link=bot.invite_link)
        clock = Clock(manager)
        loops = (
            bot.connect(),
            clock.run(lambda: bot.online),
            bot.courier.run(),
            beat(settings.canasta_data, lambda: bot.online, clock=clock.pump, courier=bot.courier.pump),
        )
        tasks = [asyncio.create_task(each) for each in loops]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            # A shard that is reconnecting swallows its cancellation, and ends only when the client closes.
            await bot.close()
            await asyncio.gather(*tasks, return_exceptions=True)
        for task in ended:
            task.result()
