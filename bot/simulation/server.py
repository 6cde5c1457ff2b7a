"""A server in simcord, with the real client, clock and courier."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from typing import Any, Self
from unittest.mock import patch

import simcord
from simcord import interactions

from bot.clock import Clock
from bot.engine.game import shuffler
from bot.manager import GameManager
from bot.simulation.timeline import FakeTime, next_due
from bot.storage.database import Database
from cogs.client import CanastaBot

SETTLING_SECONDS = 6


class SimulatedServer:
    """Its database is at `path`, and its cards are shuffled from `seed`."""

    def __init__(self, path: Path, time: FakeTime, seed: int = 1) -> None:
        self.path, self.time, self.seed = path, time, seed
        self.resources = AsyncExitStack()
        self.locales: dict[int, str] = {}  # by person or server

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        """With the bot logged in, and a member of the server."""
        base_payload = interactions.base_payload

        def with_locales(backend: Any, **keys: Any) -> Any:
            record, payload = base_payload(backend, **keys)
            payload["locale"] = self.locales.get(keys["user_id"], "en-US")
            if "guild_locale" in payload:
                payload["guild_locale"] = self.locales.get(keys["guild_id"], "en-US")
            return record, payload

        # simcord speaks only en-US, and while anything runs it looks up only every 50 ms.
        with (
            patch.object(interactions, "base_payload", with_locales),
            patch.object(simcord.Env, "_validate_idle", lambda *_: 0.002),
        ):
            async with self.resources:
                self.env = simcord.Env(await self.boot(), shard_count=1, settle_timeout=120)
                self.env.backend.bot_user.name = "Canasta"
                try:
                    await self.env.start()
                    self.furnish()
                    await self.env.settle()  # the bot is still hearing of the new server
                    yield self
                finally:
                    await self.env.shutdown()

    async def boot(self) -> CanastaBot:
        """A new run of the bot, on the same database."""
        database = await self.resources.enter_async_context(Database.open(self.path))
        self.manager = GameManager(database, now=self.time, shuffle=shuffler(Random(self.seed)))
        self.clock = Clock(self.manager)
        self.bot = CanastaBot(self.manager)
        self.seed += 1
        return self.bot

    def furnish(self, owner: simcord.UserHandle | None = None) -> None:
        """Make the server and its channel. A subclass adds the people."""
        self.guild = self.env.create_guild("Sunday club", owner=owner)
        self.channel = self.guild.create_text_channel("cards")

    async def advance(self, seconds: float) -> None:
        """Move the time on. The bot's heart is not started here, so it sees no outage in a leap."""
        self.time.now += seconds

    async def settle(self, seconds: float = SETTLING_SECONDS) -> None:
        """What the clock's and the courier's loops do now, and once so many seconds have passed."""
        for step in (0, seconds):
            await self.advance(step)
            await self.clock.run_due(self.time.now)
            await self.bot.courier.deliver_pending()

    async def wait(self, seconds: float) -> None:
        """Let time pass, stopping wherever the clock or the courier has something due."""
        end = self.time.now + seconds
        while self.time.now < end:
            await self.wait_for_next(end)

    async def wait_for_next(self, end: float) -> None:
        """Let time pass until something is due, or until `end`."""
        due_at = await next_due(self.manager)
        await self.settle(max(0, min(due_at or end, end) - self.time.now))
