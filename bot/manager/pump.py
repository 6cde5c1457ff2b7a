"""Work that is due, done a few pieces at a time, so that a slow one holds up no other."""

import asyncio
import logging
import sys
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from time import monotonic
from typing import Generic, Literal, TypeVar

from bot.storage.database import StorageFailed

log = logging.getLogger(__name__)
Key = TypeVar("Key", bound=Hashable)
Trouble = Literal["stopped", "cannot-look", "hung", "failing"]

_POLL_SECONDS = 1.0
REST_SECONDS = 5.0
_STUCK_SECONDS = 60.0
_FAILING_SECONDS = 30.0  # between the first and the latest of a key's failures in a row
_FORGOTTEN_SECONDS = 300.0  # work that has not been tried for this long is no longer wanted
_LANE_WIDTH = 4
_SOON_SECONDS = 10.0


class Pump(Generic[Key]):
    """A key is a game's id, or starts with one. `work` must leave it no longer due, or make progress.

    Work for which `lane_of` names a lane queues there with its own kind, and takes up none of the `width`.
    """

    def __init__(
        self,
        due: Callable[[float, int], Awaitable[list[Key]]],
        work: Callable[[Key, float], Awaitable[None]],
        width: int,
        lane_of: Callable[[Key], Awaitable[str | None]] | None = None,
    ) -> None:
        self._due, self._work, self._width, self._lane_of = due, work, width, lane_of
        self._lanes: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(_LANE_WIDTH))
        self._taken: set[Key] = set()
        self._in_lanes: set[Key] = set()
        self._owed: dict[Key, float] = {}  # due when the host's clock stepped back, and the time then
        self._last_now = 0.0
        self._began_at: dict[Key, float] = {}
        self._failures: dict[Key, tuple[float, float]] = {}  # the first and the latest in a row
        self._turned_at = self._looked_at = monotonic()

    async def drain(self, now: float) -> None:
        while keys := await self._due(now, self._width):
            for key in keys:
                await self._work(key, now)

    async def run(self, now: Callable[[], float], wake: asyncio.Event) -> None:
        self._turned_at = self._looked_at = monotonic()
        async with asyncio.TaskGroup() as tasks:
            while True:
                wake.clear()
                for key in await self._look(now()):
                    if key not in self._taken and len(self._taken) - len(self._in_lanes) < self._width:
                        self._taken.add(key)
                        tasks.create_task(self._take(key, now, wake))
                self._turned_at = monotonic()
                with suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS):
                        await wake.wait()

    def trouble(self, longest_work: float) -> Trouble | None:
        """How the pump is stuck, if it is. Time spent in a lane's queue is not work."""
        now = monotonic()
        if now - self._turned_at > _STUCK_SECONDS:
            return "stopped"
        if now - self._looked_at > _STUCK_SECONDS:
            return "cannot-look"
        if now - min(self._began_at.values(), default=now) > longest_work:
            return "hung"
        self._failures = {key: at for key, at in self._failures.items() if now - at[1] < _FORGOTTEN_SECONDS}
        if any(latest - first > _FAILING_SECONDS for first, latest in self._failures.values()):
            return "failing"
        return None

    def note_failure(self, key: Key) -> None:
        """For work that deals with its own failure. It is trouble if the next tries fail too."""
        now = monotonic()
        first, _ = self._failures.get(key, (now, now))
        self._failures[key] = first, now

    async def _look(self, now: float) -> list[Key]:
        taken = set(self._taken)  # one that ends during the query would be listed as still due
        try:
            if now < self._last_now - _SOON_SECONDS:
                # What was due, or about to be, would otherwise wait until the clock had caught up.
                log.warning("The host's clock has stepped back %.0f s", self._last_now - now)
                then = self._last_now + _SOON_SECONDS
                self._owed |= dict.fromkeys(await self._due(then, sys.maxsize), then)
            self._last_now = now
            keys = await self._due(now, self._width + len(self._in_lanes))
        except StorageFailed:
            return []  # the database has logged it
        except Exception:
            log.exception("Could not look for work")
            return []
        self._looked_at = monotonic()
        return [key for key in (*self._owed, *keys) if key not in taken]

    async def _take(self, key: Key, now: Callable[[], float], wake: asyncio.Event) -> None:
        try:
            self._began_at[key] = monotonic()
            if self._lane_of and (lane := await self._lane_of(key)):
                del self._began_at[key]
                self._in_lanes.add(key)
                wake.set()
                async with self._lanes[lane]:
                    self._began_at[key] = monotonic()
                    await self._work_on(key, now())
            else:
                await self._work_on(key, now())
        finally:
            self._began_at.pop(key, None)
            self._in_lanes.discard(key)
            self._taken.remove(key)
            wake.set()

    async def _work_on(self, key: Key, now: float) -> None:
        failures = self._failures.get(key)
        try:
            await self._work(key, max(now, self._owed.pop(key, now)))
            if self._failures.get(key) is failures:  # the work has noted no new one
                self._failures.pop(key, None)
        except Exception as error:
            self.note_failure(key)
            game = key[0] if isinstance(key, tuple) else key
            if isinstance(error, StorageFailed):
                log.warning("Game %s: work waits until the database can be written", game)
            else:
                log.exception("Game %s: work on it failed", game)
            # Not even a postponement could be saved, so only resting keeps this from spinning.
            await asyncio.sleep(REST_SECONDS)
