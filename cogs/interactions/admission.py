"""Letting interactions in: only so fast from one person, and only a few at a time."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import discord
from cachetools import LRUCache

from bot.engine.errors import Refusal
from bot.manager import GameManager, people
from bot.manager.locks import Busy
from bot.tables.person import Person
from cogs.interactions.context import Context

# In a rush the rest queue, so that the loop stays free to acknowledge each of them in time.
_STARTED_AT_ONCE = 4
TAPS_A_SECOND = 10
BURST = 60
_MOST_REMEMBERED = 10_000


class Throttle:
    """How fast one person may tap."""

    def __init__(self) -> None:
        # When each person's taps so far will have been paid for.
        self._paid_up_at: LRUCache[int, float] = LRUCache(_MOST_REMEMBERED)
        self._last_now = 0.0

    def admit(self, user_id: int, now: float) -> None:
        if now < self._last_now:  # the host's clock has stepped back, which is nobody's debt
            self._paid_up_at.clear()
        self._last_now = now
        paid_up_at = max(self._paid_up_at.get(user_id, now), now)
        if paid_up_at - now > (BURST - 0.5) / TAPS_A_SECOND:
            raise Refusal("too-fast")
        self._paid_up_at[user_id] = paid_up_at + 1 / TAPS_A_SECOND


class Admission:
    def __init__(
        self, manager: GameManager, note_visit: Callable[[Person, int | None], None] = lambda *_: None
    ) -> None:
        """`note_visit` hears of each interaction once it is handled, with its channel if that is a DM."""
        self.manager = manager
        self._note_visit = note_visit
        self._throttle = Throttle()
        self._names: LRUCache[tuple[int, int | None], str] = LRUCache(
            _MOST_REMEMBERED
        )  # by person and server
        self._slots = asyncio.Semaphore(_STARTED_AT_ONCE)

    @asynccontextmanager
    async def admit(self, interaction: discord.Interaction) -> AsyncIterator[Context]:
        admitted = False
        async with Context.open(interaction, self.manager) as ctx:
            self._throttle.admit(ctx.user_id, self.manager.now())
            await ctx.take_slot(self._slots)
            await ctx.load_person()
            with suppress(Busy):  # the name can follow at their next tap
                await self._follow_name(ctx)
            admitted = True
            yield ctx
        if not admitted:
            # They have been told why. This skips the caller's body without discord.py logging an error.
            raise asyncio.CancelledError
        self._note_visit(ctx.person, None if interaction.guild_id else interaction.channel_id)

    async def _follow_name(self, ctx: Context) -> None:
        """Discord tells a bot of a new name only when its owner next does something."""
        key, seat = (ctx.user_id, ctx.interaction.guild_id), ctx.seat
        if self._names.get(key) != seat.name:
            await people.follow_name(self.manager, ctx.interaction.guild_id, seat)
            self._names[key] = seat.name
