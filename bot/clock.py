"""The one clock: whatever a table or a club does without being asked."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from bot.manager import GameManager, computers
from bot.manager.club import daily, mail, running
from bot.manager.pump import Pump
from bot.storage.clubs import ClubTimer
from bot.storage.database import StorageFailed
from bot.storage.games import UnreadableTable
from bot.tables.timing import timers
from bot.tables.timing.pace import DAY

log = logging.getLogger(__name__)

_GAMES_AT_ONCE = 8
_RETRY_SECONDS = 60.0
_STORAGE_RETRY_SECONDS = 2.0
_ATTEND: dict[str, Callable[[GameManager, Any, float], Awaitable[None]]] = {
    "day": daily.attend,
    "season": running.attend,
    "evening": running.attend,
}


class Clock:
    def __init__(self, manager: GameManager) -> None:
        self._manager = manager
        self._online: Callable[[], bool] = lambda: False
        self.pump = Pump(self._due_if_online, self._attend_to, _GAMES_AT_ONCE, self._lane_of)

    async def run_due(self, now: float) -> None:
        await Pump(self._due, self._attend_to, _GAMES_AT_ONCE).drain(now)

    async def run(self, online: Callable[[], bool]) -> None:
        """No timer rings while players could not move, and that time is later left out of every wait."""
        self._online = online
        await self.pump.run(self._manager.now, self._manager.clock_work)

    async def _due_if_online(self, now: float, most: int) -> list[int | ClubTimer]:
        if not self._online():
            return []
        try:
            await self._manager.uptime.beat(now)
        except StorageFailed:
            await asyncio.sleep(_STORAGE_RETRY_SECONDS)
            raise
        return await self._due(now, most)

    async def _due(self, now: float, most: int) -> list[int | ClubTimer]:
        return [*await self._manager.clubs.due(now, most), *await self._manager.games.due(now, most)]

    async def _lane_of(self, key: int | ClubTimer) -> str | None:
        """Keeps apart work that waits for the worker or a lock, and work that comes by the hundred."""
        with suppress(Exception):  # the work itself meets the same fault, and reports it
            if isinstance(key, ClubTimer):
                contest = await self._manager.clubs.contest(key.id) if key.what == "contest" else None
                return "measuring" if contest and contest.is_being_measured else "club"
            table = await self._manager.games.load(key)
            if computers.needs_worker(table):
                return "worker, playing out" if table.result.playing_out else "worker"
            if table.computers_deal and table.result.playing_out:
                return "playing out"
        return None

    async def _attend_to(self, key: int | ClubTimer, now: float) -> None:
        if isinstance(key, int):
            await self._attend(key, now)
            return
        try:
            if key.what == "news":
                await mail.post_news(self._manager, key.id, now)
            else:
                contest = await self._manager.clubs.contest(key.id)
                await _ATTEND[contest.kind](self._manager, contest, now)
        except StorageFailed:
            raise
        except Exception:
            log.exception("A club's %s %s: the clock could not attend to it", *key)
            self.pump.note_failure(key)
            await self._manager.clubs.postpone(key, self._retry_at(now))

    async def _attend(self, table_id: int, now: float) -> None:
        manager = self._manager
        try:
            table = await manager.games.load(table_id)
            if table_id in manager.replying_at:
                await manager.games.postpone(table_id, now + 1)
            elif deal := table.computers_deal:
                await computers.move_once(manager, table, deal)
            elif not table.open and timers.due_at(table, manager.world(now)) <= now:
                await manager.games.delete(table_id)
            else:
                await manager.update(table_id, timers.ring, unasked=True, at=now)
        except UnreadableTable:
            await manager.games.postpone(table_id, now + DAY)
        except StorageFailed:
            raise
        except Exception:
            # One broken game must not stop the others.
            log.exception("Game %s: the clock could not attend to it", table_id)
            self.pump.note_failure(table_id)
            await manager.games.postpone(table_id, self._retry_at(now))

    def _retry_at(self, began: float) -> float:
        return max(began, self._manager.now()) + _RETRY_SECONDS
