"""What stands between an interaction and the work for it; one for the whole bot."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.manager import GameManager
from cogs.throttle import Throttle
from cogs.visit import Visit

# In a rush the rest queue, so that the loop stays free to acknowledge each of them in time.
_SERVED_AT_ONCE = 4


class Reception:
    def __init__(self, manager: GameManager) -> None:
        self.manager = manager
        self._throttle = Throttle()
        self._desks = asyncio.Semaphore(_SERVED_AT_ONCE)

    @asynccontextmanager
    async def visit(self, interaction: discord.Interaction) -> AsyncIterator[Visit]:
        async with Visit.open(interaction, self.manager) as visit:
            self._throttle.admit(visit.user_id, self.manager.now())
            await visit.wait_for(self._desks)
            await visit.load_person()
            yield visit
