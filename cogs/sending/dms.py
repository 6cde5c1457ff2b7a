"""Opening people's DM channels and sending to them, as the gate allows."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import discord

from bot.manager import GameManager, people
from bot.manager.club import league
from bot.manager.dm_gate import DmsHeld, Request
from bot.render.message import Message
from bot.render.words import Words
from bot.tables.person import Person
from cogs.sending.fallbacks import or_as_text
from cogs.sending.retries import DMS_TOO_FAST, QUARANTINED, UNREACHABLE, describe
from cogs.sending.sender import CHANNEL_GONE, Sender

log = logging.getLogger(__name__)

_WAIT_FOR_OTHERS_SECONDS = 3.0


class Dms:
    """A DM that is `urgent` is for someone who is waited for. Any DM can raise `DmsHeld`."""

    def __init__(self, sender: Sender, manager: GameManager) -> None:
        self._sender, self._manager, self._gate = sender, manager, manager.outbox.dm_gate
        self._opening = asyncio.Lock()
        self._heard_in: dict[int, int] = {}  # by person: their DM channel, until it is stored
        self._visitors: dict[int, None] = {}  # who have no DM channel and may have joined, oldest first

    def note_visit(self, person: Person, dm_channel_id: int | None) -> None:
        """They have just used the bot, in their DM if it is given. `open_for_joiners` does the rest."""
        if dm_channel_id and dm_channel_id != person.dm_channel_id:
            self._heard_in[person.user_id] = dm_channel_id
        elif not person.dm_channel_id:
            self._visitors[person.user_id] = None

    async def open_for_joiners(self) -> None:
        """Get people's channels as they join, so that a round need not open them all at once."""
        await self._gate.forget_old_pause()
        while self._heard_in:
            await people.note_dm_channel(self._manager, *self._heard_in.popitem())
        while self._visitors and self._gate.free_at("open", urgent=False) <= self._manager.now():
            user_id = next(iter(self._visitors))
            del self._visitors[user_id]
            try:
                if await self._has_joined(user_id):
                    await self._channel_of(user_id, urgent=False)
            except DmsHeld:
                self._visitors[user_id] = None
                return
            except UNREACHABLE as error:
                log.info("A DM channel is left until it is needed: %s", describe(error))

    async def send(
        self, person: Person, message: Message, purpose: str, *, silent: bool, urgent: bool
    ) -> tuple[int, int]:
        """The ids of the channel and the message. A stored channel that has gone is opened again."""

        async def send_to(channel_id: int) -> tuple[int, int]:
            send = partial(self._sender.send, channel_id, purpose=purpose, silent=silent)
            async with self._through_gate("send", person.user_id, urgent=urgent):
                return channel_id, await or_as_text(send, message, Words.of(person))

        if stored := person.dm_channel_id:
            try:
                return await send_to(stored)
            except discord.HTTPException as error:
                if error.code not in CHANNEL_GONE:
                    raise
        return await send_to(await self._channel_of(person.user_id, urgent=urgent, gone=stored))

    async def open(self, user_id: int) -> int:
        """The channel of someone who need not be a player, and of whom nothing is stored."""
        async with self._one_at_a_time(), self._through_gate("open", user_id, urgent=True):
            return await self._sender.open_dm(user_id)

    async def _has_joined(self, user_id: int) -> bool:
        if await self._manager.tables_of(user_id):
            return True
        seasons = await league.seasons_of(self._manager, user_id)
        return any(each.open and each.entered_place(user_id) is not None for each in seasons)

    async def _channel_of(self, user_id: int, *, urgent: bool, gone: int | None = None) -> int:
        async with self._one_at_a_time():
            stored = (await people.settings_of(self._manager, user_id)).dm_channel_id
            channel_id = self._heard_in.get(user_id, stored)
            if channel_id is None or channel_id == gone:
                async with self._through_gate("open", user_id, urgent=urgent):
                    channel_id = await self._sender.open_dm(user_id)
                await people.note_dm_channel(self._manager, user_id, channel_id)
            return channel_id

    @asynccontextmanager
    async def _one_at_a_time(self) -> AsyncIterator[None]:
        """So that one refusal stops the rest, and nobody's channel is opened twice."""
        try:
            async with asyncio.timeout(_WAIT_FOR_OTHERS_SECONDS):
                await self._opening.acquire()
        except TimeoutError:
            raise DmsHeld(self._manager.now() + _WAIT_FOR_OTHERS_SECONDS) from None
        try:
            yield
        finally:
            self._opening.release()

    @asynccontextmanager
    async def _through_gate(self, request: Request, user_id: int, *, urgent: bool) -> AsyncIterator[None]:
        try:
            async with self._gate.passing(request, user_id, urgent=urgent):
                yield
        except discord.HTTPException as error:
            if error.code not in (DMS_TOO_FAST, QUARANTINED):
                raise
            await self._gate.note_refusal(request, quarantine=error.code == QUARANTINED)
            raise self._gate.held(request, user_id, urgent=urgent) from None
