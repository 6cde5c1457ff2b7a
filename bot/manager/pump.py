"""Work that is due, done a few pieces at a time, so that a slow one holds up no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import Generic, TypeVar

from bot.storage.database import StorageFailed

log = logging.getLogger(__name__)
Key = TypeVar("Key", bound=Hashable)

_POLL_SECONDS = 1.0
REST_SECONDS = 5.0


class Pump(Generic[Key]):
    """A key is a game's id, or starts with one. `work` must leave it no longer due, or make progress."""

    def __init__(
        self,
        due: Callable[[float, int], Awaitable[list[Key]]],
        work: Callable[[Key, float], Awaitable[None]],
        width: int,
    ) -> None:
        self._due, self._work, self._width = due, work, width

    async def drain(self, now: float) -> None:
        while keys := await self._due(now, self._width):
            for key in keys:
                await self._work(key, now)

    async def run(self, now: Callable[[], float], wake: asyncio.Event) -> None:
        busy: set[Key] = set()

        async def work_on(key: Key) -> None:
            try:
                await self._work(key, now())
            except Exception as error:
                game = key[0] if isinstance(key, tuple) else key
                if isinstance(error, StorageFailed):
                    log.warning("Game %s: work waits until the database can be written", game)
                else:
                    log.exception("Game %s: work on it failed", game)
                # Not even a postponement could be saved, so only resting keeps this from spinning.
                await asyncio.sleep(REST_SECONDS)
            busy.remove(key)
            wake.set()

        async with asyncio.TaskGroup() as tasks:
            while True:
                wake.clear()
                try:
                    keys = await self._due(now(), self._width)
                except Exception:
                    log.exception("Could not look for work")
                    keys = []
                for key in keys:
                    if key not in busy and len(busy) < self._width:
                        busy.add(key)
                        tasks.create_task(work_on(key))
                with suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS):
                        await wake.wait()
