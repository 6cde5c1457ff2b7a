"""The one clock: whatever a table does without being asked."""

import logging

from bot.computer import choose
from bot.manager import GameManager
from bot.manager.pump import Pump
from bot.storage.database import StorageFailed
from bot.storage.games import UnreadableTable
from bot.tables import lobby, timers
from bot.tables.moving import make_move
from bot.tables.table import Change, Table, World

log = logging.getLogger(__name__)

_GAMES_AT_ONCE = 8
_RETRY_SECONDS = 60.0


class Clock:
    def __init__(self, manager: GameManager) -> None:
        self._manager = manager
        self._pump = Pump(manager.games.due, self._attend, _GAMES_AT_ONCE)

    async def run_due(self, now: float) -> None:
        await self._pump.drain(now)

    async def run(self) -> None:
        await self._pump.run(self._manager.now, self._manager.clock_work)

    async def _attend(self, table_id: int, now: float) -> None:
        games = self._manager.games
        try:
            table = await games.load(table_id)
            due_at = timers.due_at(table, now)
            if not table.open and due_at is not None and due_at <= now:
                await games.delete(table_id)
            else:
                await self._manager.update(table_id, _tick, unasked=True)
        except UnreadableTable:
            await games.postpone(table_id, now + timers.DAY)
        except StorageFailed:
            raise
        except Exception:
            # One broken game must not stop the others.
            log.exception("Game %s: the clock could not attend to it", table_id)
            await games.postpone(table_id, now + _RETRY_SECONDS)


def _tick(table: Table, world: World) -> Change:
    due_at = timers.due_at(table, world.now)
    if due_at is None or due_at > world.now or not table.open:
        return Change(table)
    if table.actor is None:
        return lobby.close(table, "expired")
    return make_move(table, choose(table.view(table.actor), table.level), world)
