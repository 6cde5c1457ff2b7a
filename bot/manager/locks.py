"""A lock that nobody waits for without limit."""

import asyncio
import logging

from bot.engine.errors import Refusal

log = logging.getLogger(__name__)

WAIT_SECONDS = 15.0


class Busy(Refusal):
    """A wait ran out before the work began, so that work changed nothing."""

    def __init__(self) -> None:
        super().__init__("busy")


class TimedLock:
    """Use it with `async with`, which raises `Busy` if the lock does not come free in time."""

    def __init__(self, name: str) -> None:
        self._name = name  # for the log
        self._lock = asyncio.Lock()

    async def __aenter__(self) -> None:
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                await self._lock.acquire()
        except TimeoutError:
            log.warning("Gave up waiting for the %s lock after %.0f s", self._name, WAIT_SECONDS)
            raise Busy from None

    async def __aexit__(self, *_: object) -> None:
        self._lock.release()
