"""The one clock: whatever a table does without being asked."""

import logging

from bot.computer import choose
from bot.manager import GameManager
from bot.manager.pump import Pump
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
        try:
            await self._manager.update(table_id, _computer_move)
        except Exception:
            # One broken game must not stop the others.
            log.exception("Game %s: the clock could not attend to it", table_id)
            await self._manager.games.postpone(table_id, now + _RETRY_SECONDS)


def _computer_move(table: Table, world: World) -> Change:
    if table.actor is None or table.actor_id is not None:
        return Change(table)
    return make_move(table, choose(table.view(table.actor), table.level), world)
