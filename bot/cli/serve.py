"""`canasta serve`: the client, the clock and the courier, until a signal stops them."""

import asyncio
import ctypes
import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import partial
from queue import SimpleQueue

from bot.cli.afresh import refuse_if_lost
from bot.cli.health import beat, forget_heartbeat
from bot.cli.host import HostError, certificate_steps, explaining_database_faults, say, words
from bot.cli.logs import start_logging
from bot.cli.restarts import Restarts
from bot.cli.watch import set_trouble, watch
from bot.clock import Clock
from bot.manager import GameManager
from bot.settings import Settings
from bot.storage.checks import is_blank
from bot.storage.database import Database
from cogs.client import CanastaBot
from cogs.login import QUOTABLE_ERRORS, TokenRefused, TurnedAway, Unreachable, Untrusted, sorted_failures
from cogs.sending.retries import describe

log = logging.getLogger(__name__)

_M_ARENA_MAX = -8  # glibc's
_LOGIN_SECONDS = 120.0
_FIRST_RETRY_SECONDS = 1.0
_LONGEST_RETRY_SECONDS = 300.0
_GRACE_SECONDS = 8.0  # Docker allows ten


async def serve(settings: Settings) -> int:
    start_logging(settings.discord_token, QUOTABLE_ERRORS, describe)
    forget_heartbeat(settings.canasta_data)
    if sys.platform == "linux":  # where each thread otherwise keeps a heap of its own, for 4 MB in all
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    gc.freeze()  # what the imports made is here to stay, and going through it would stall a tap now and then
    running = asyncio.create_task(_run(settings))
    stop_on_signals(running.cancel)
    try:
        with suppress(asyncio.CancelledError), explaining_database_faults():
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
        watching = asyncio.create_task(watch(settings, database, manager.outbox.alerts))
        try:
            await _stay_connected(settings, manager)
        finally:
            watching.cancel()


async def _stay_connected(settings: Settings, manager: GameManager) -> None:
    seconds, advised = _FIRST_RETRY_SECONDS, False
    while True:
        began = time.monotonic()
        try:
            with sorted_failures():
                await _run_client(settings, manager)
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
    """Open the database and log its path, since a start from the wrong folder looks like lost games."""
    path = settings.database.absolute()
    refuse_if_lost(settings)
    new = is_blank(path)
    async with Database.open(path) as database:
        if new:
            log.warning("%s", words("host-new-database", file=str(path)))
        else:
            log.info("%s", words("host-database", file=str(path)))
        yield database


async def _run_client(settings: Settings, manager: GameManager) -> None:
    """Log in and run until a loop ends. Each try has a new client, since a closed one cannot log in."""
    async with CanastaBot(manager, contact=settings.canasta_contact) as bot:
        async with asyncio.timeout(_LOGIN_SECONDS):
            await bot.login(settings.discord_token)
        say("host-invite", link=bot.invite_link)
        clock = Clock(manager)
        loops = (
            bot.connect(),
            clock.run(lambda: bot.online),
            bot.courier.run(),
            beat(
                settings.canasta_data,
                lambda: bot.online,
                clock=clock.pump,
                courier=bot.courier.pump,
                report=partial(set_trouble, manager.outbox.alerts, "stuck"),
            ),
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


def stop_on_signals(stop: Callable[[], object]) -> None:
    """Call `stop` on the event loop. A thread keeps the time limit, since the loop may be what is stuck."""
    signals: SimpleQueue[int] = SimpleQueue()  # its `put` is safe in a signal handler
    threading.Thread(target=_force_exit, args=(signals,), name="stopping", daemon=True).start()
    with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels the main task instead
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop)
            # The loop hears of signals through a socket, so it does not need the handler that this replaces.
            signal.signal(number, lambda number, _: signals.put(number))


def _force_exit(signals: SimpleQueue[int]) -> None:
    """End the process and its children if they outlast a signal by too long."""
    signals.get()
    time.sleep(_GRACE_SECONDS)
    # In a thread of its own, since the log too may be what is stuck.
    report = threading.Thread(target=log.error, args=("Could not stop in good order, so stopping by force",))
    with suppress(RuntimeError):  # no thread starts once Python is exiting
        report.start()
        report.join(1)
    for child in multiprocessing.active_children():
        child.kill()
    os._exit(1)
