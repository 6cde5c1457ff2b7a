"""Bringing each message that is behind up to the present: after an outage, one message and no backlog."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

import discord

from bot.engine.errors import Refusal
from bot.manager import Delivery, GameManager, StorageFailed, placing
from bot.manager.dm_gate import DmsHeld
from bot.manager.outbox import NO_GAME
from bot.manager.pump import Pump
from bot.tables.notices import CHANNEL
from bot.tables.sight import Sight
from bot.tables.table import Table
from cogs.sending import retries
from cogs.sending.dms import Dms
from cogs.sending.letters import LetterSender
from cogs.sending.retries import UNREACHABLE
from cogs.sending.sender import Sender
from cogs.sending.to_channel import ToChannel
from cogs.sending.to_host import ToHost
from cogs.sending.to_person import ToPerson
from cogs.sending.to_seeker import ToSeeker

log = logging.getLogger(__name__)

DeliveryKey = tuple[int, int]  # game and audience, or NO_GAME and a letter
DeliveryStep = Callable[[Delivery, Sight], Awaitable[Delivery]]

_MESSAGES_AT_ONCE = 16
_SECONDS_BETWEEN_ERRANDS, _SECONDS_AFTER_AN_ERROR = 1.0, 60.0
_TRIES_FOR_A_THREAD = 3  # before the table is shown in its channel meanwhile


class Courier:
    def __init__(self, client: discord.Client, manager: GameManager) -> None:
        self._manager = manager
        self._sender = sender = Sender(client, manager.outbox)
        self.dms = Dms(sender, manager)
        self.host = ToHost(sender, self.dms, manager)
        self._channel = ToChannel(sender, manager)
        self._person = ToPerson(sender, self.dms, manager)
        self._letters = LetterSender(
            sender, manager, self._channel, self.dms, ToSeeker(client, self.dms, manager)
        )
        self.pump = Pump(manager.outbox.due, self._deliver, _MESSAGES_AT_ONCE)
        self._unrecorded: dict[DeliveryKey, Delivery] = {}

    async def deliver_pending(self) -> None:
        """What `run` would do now."""
        await self.pump.drain(self._manager.now())
        await self.dms.open_for_joiners()
        await self.host.tell()

    async def run(self) -> None:
        """The errands have loops of their own, so that the host can be told that the pump is stuck."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.pump.run(self._manager.now, self._manager.delivery_work))
            tasks.create_task(_repeat(self.dms.open_for_joiners))
            tasks.create_task(_repeat(self.host.tell))

    async def try_again(self, guild_id: int | None = None) -> None:
        """Discord is back, or this server is: what is waiting need wait no longer."""
        try:
            await self._manager.outbox.try_again(guild_id)
        except StorageFailed:
            log.warning("Waiting messages were not hurried, since the database cannot be written")

    async def give_thread(self, table: Table) -> Table:
        """Give a new table its thread now, if Discord will. Otherwise that is left to its delivery."""
        try:
            return await self._channel.in_own_thread(table)
        except (*UNREACHABLE, Refusal) as error:
            log.warning("Game %s: its thread will be tried again: %s", table.id, retries.describe(error))
            return table

    async def _deliver(self, key: DeliveryKey, now: float) -> None:
        """If the record fails, the row stays due, and only the record is tried again."""
        if key[0] == NO_GAME:
            await self._letters.deliver(key[1], now)
            return
        if key not in self._unrecorded:
            row = await self._manager.outbox.load(*key)
            if row is None or row.due_at is None or row.due_at > now:
                return
            self._unrecorded[key] = await self._attempt(row, now)
        await self._manager.outbox.record(self._unrecorded[key])
        del self._unrecorded[key]

    async def _attempt(self, row: Delivery, now: float) -> Delivery:
        """What a step has sent is kept even if the next one fails."""
        table, thread_at = None, None
        try:
            table = await self._manager.outbox.table(row.game_id)
            if row.audience == CHANNEL:
                table, thread_at = await self._in_own_thread(row, table)
            sight = await self._manager.sight_of(
                table, row.audience if row.audience in table.people else None
            )
            sight = replace(sight, inbox=replace(sight.inbox, news=self._manager.outbox.news_for(row, table)))
            for step in self._steps(row, table):
                row = await step(row, sight)
        except DmsHeld as held:
            return replace(row, due_at=max(held.until, now + 1))
        except Exception as error:
            if table and retries.is_refusal(error) and not self._in_outage(table):
                return await self._refused(row, table, error, now)
            return self._failed(row, error, max(now, self._manager.now()))
        row = replace(retries.after_success(row, table.revision), due_at=thread_at)
        if row.audience == CHANNEL and table.posting.channel_lost:
            return await self._noted(row, now, lost=False)
        return row

    async def _in_own_thread(self, row: Delivery, table: Table) -> tuple[Table, float | None]:
        """The table, and when to try again if its thread cannot be had yet. No game waits long for one."""
        try:
            return await self._channel.in_own_thread(table), None
        except UNREACHABLE as error:
            if isinstance(error, retries.Banned):
                raise
            if isinstance(error, discord.RateLimited):
                wait = error.retry_after
            elif row.message_id or row.failures + 1 >= _TRIES_FOR_A_THREAD:
                wait = retries.LONGEST_WAIT_SECONDS
            else:
                raise
            log.warning("Game %s: its thread will be tried again: %s", table.id, retries.describe(error))
            return table, self._manager.now() + wait

    def _steps(self, row: Delivery, table: Table) -> Sequence[DeliveryStep]:
        if row.audience == CHANNEL:
            return (self._channel.score, self._channel.highlights, self._channel.table) if table.place else ()
        if row.audience not in table.people:
            return (self._person.outsider,)
        endings = [self._person.ending for _ in table.scores[row.scored :]]
        return (*endings, self._person.old_mention, self._person.panel)

    def _in_outage(self, table: Table) -> bool:
        return table.place is not None and self._sender.in_outage(table.place.guild_id)

    def _failed(self, row: Delivery, error: Exception, now: float) -> Delivery:
        if isinstance(error, Refusal) and not isinstance(error, StorageFailed):
            log.error("Game %s: %s waits: %s", row.game_id, _what(row), error.code)
            return retries.while_unreadable(row, now)
        if isinstance(error, (*UNREACHABLE, StorageFailed)):
            log.warning(
                "Game %s: %s will be tried again: %s", row.game_id, _what(row), retries.describe(error)
            )
        else:
            log.error("Game %s: %s could not be made", row.game_id, _what(row), exc_info=error)
        later = retries.after_failure(row, error, now)
        if retries.is_discords_trouble(error):
            self._manager.outbox.note_failed_send(now, later.due_at or now, first_try=not row.failures)
        return later

    async def _refused(self, row: Delivery, table: Table, error: Exception, now: float) -> Delivery:
        log.warning("Game %s: %s was refused: %s", row.game_id, _what(row), retries.describe(error))
        row = retries.after_refusal(row, now, awaited=row.audience in table.actor_ids)
        if row.audience == CHANNEL and table.open and self._channel.is_lost(error):
            return await self._noted(row, now, lost=True)
        return row

    async def _noted(self, row: Delivery, now: float, *, lost: bool) -> Delivery:
        """Have the players' panels say whether the channel can be reached."""
        try:
            await placing.note_channel(self._manager, row.game_id, lost=lost)
        except Exception as error:
            return self._failed(row, error, now)
        return row


async def _repeat(errand: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await errand()
        except Exception:
            log.exception("An errand of the courier's failed")
            await asyncio.sleep(_SECONDS_AFTER_AN_ERROR)
        await asyncio.sleep(_SECONDS_BETWEEN_ERRANDS)


def _what(row: Delivery) -> str:
    return "the channel's message" if row.audience == CHANNEL else "a player's message"
