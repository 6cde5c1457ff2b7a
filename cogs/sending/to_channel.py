"""A table's messages in its channel: each deal's highlights and score, and the table itself."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from weakref import WeakValueDictionary

import discord

from bot.manager import Delivery, GameManager, history, people, placing
from bot.render import names
from bot.render.catalogue import language_of
from bot.render.table.channel import channel_message, highlight_message, score_message
from bot.render.words import Words
from bot.tables.header import Place, Status
from bot.tables.sight import Sight
from bot.tables.table import Table
from cogs.sending.fallbacks import Richness, as_richly_as_allowed, fitted
from cogs.sending.sender import ARCHIVED, Sender, pictured

_WAIT_FOR_NAMESAKE_SECONDS = 5.0


class ToChannel:
    def __init__(self, sender: Sender, manager: GameManager) -> None:
        self._sender = sender
        self._manager = manager
        self._thread_locks: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()
        self._unnoted: dict[int, int | None] = {}  # by table: its thread, until the database has it

    @staticmethod
    def is_lost(refusal: Exception) -> bool:
        """The channel is at fault, and not the message."""
        return isinstance(refusal, discord.HTTPException) and (
            refusal.status in (403, 404) or refusal.code in ARCHIVED
        )

    async def in_own_thread(self, table: Table) -> Table:
        """In a thread of its own, if it wants one and can have it."""
        if (place := table.place) is None or not place.wants_thread or not table.open:
            return table
        name = _thread_name(table, place)
        # Tables of one name take turns, or one could take the other's new thread for a leftover.
        lock = self._thread_locks.setdefault((place.channel_id, name), asyncio.Lock())
        async with asyncio.timeout(_WAIT_FOR_NAMESAKE_SECONDS):
            await lock.acquire()
        try:
            if (table := await self._manager.outbox.table(table.id)).place != place:
                return table
            if table.id not in self._unnoted:
                self._unnoted[table.id] = await self._free_thread(place, name)
            table = await placing.note_thread(self._manager, table.id, self._unnoted[table.id])
            del self._unnoted[table.id]
            return table
        finally:
            lock.release()

    async def _free_thread(self, place: Place, name: str) -> int | None:
        """After a restart, an empty thread can be that of a table which is still to be posted there."""
        taken = await placing.channels_in_use(self._manager, place.guild_id)
        while (thread_id := await self._sender.make_thread(place, name)) in taken:
            continue
        return thread_id

    async def score(self, row: Delivery, sight: Sight) -> Delivery:
        if row.scored < len(sight.scores) and sight.status is Status.PLAYING and not sight.rules.at_once:
            await self._as_allowed(self._send_score, row, sight)
        return replace(row, scored=len(sight.scores))

    async def highlights(self, row: Delivery, sight: Sight) -> Delivery:
        untold = (
            sight.setup.posts_highlights
            and sight.tally.highlights
            and sight.tally.highlights[-1].number > row.highlighted
        )
        return await self._as_allowed(self._send_highlights, row, sight) if untold and sight.open else row

    async def table(self, row: Delivery, sight: Sight) -> Delivery:
        return await self._as_allowed(self._show_table, row, sight)

    async def _as_allowed(
        self,
        show: Callable[[Delivery, Sight, Place, Richness], Awaitable[Delivery]],
        row: Delivery,
        sight: Sight,
    ) -> Delivery:
        if (place := sight.place) is None:
            return row
        return await as_richly_as_allowed(
            lambda richness: show(row, sight, place, richness), self._sender.richness_at(place)
        )

    async def _send_score(self, row: Delivery, sight: Sight, place: Place, richness: Richness) -> Delivery:
        ended, _ = await history.deal_sight(self._manager, sight.id, len(sight.scores))
        message = fitted(
            score_message(await self.words_for(place, richness), ended, len(sight.scores)),
            richness,
        )
        purpose = f"{sight.id} score {len(sight.scores)}"
        await self._sender.send(place.channel_id, message, purpose=purpose, silent=True)
        return row

    async def _send_highlights(
        self, row: Delivery, sight: Sight, place: Place, richness: Richness
    ) -> Delivery:
        untold = [each for each in sight.tally.highlights if each.number > row.highlighted]
        message = highlight_message(await self.words_for(place, richness), sight, untold)
        await self._sender.send(
            place.channel_id, message, purpose=f"{sight.id} at {untold[-1].number}", silent=True
        )
        return replace(row, highlighted=untold[-1].number)

    async def _show_table(self, row: Delivery, sight: Sight, place: Place, richness: Richness) -> Delivery:
        words = await self.words_for(place, richness)
        message, pictures = fitted(channel_message(words, sight), richness), pictured(words, sight)
        stays = row.wanted <= row.called and (row.channel_id == place.channel_id or not sight.open)
        if stays and (edited := await self._sender.update(row, message, pictures)):
            return edited
        if not sight.open and (row.wanted <= row.called or row.refusals):
            return row  # an old result is put right where it stands, or not at all
        purpose = f"{sight.id} table after {row.message_id}"
        silent = sight.status is not Status.LOBBY or row.channel_id == place.channel_id
        message_id = await self._sender.send(place.channel_id, message, purpose=purpose, silent=silent)
        if row.channel_id and row.message_id:
            await self._sender.delete(row.channel_id, row.message_id)
        return replace(row, channel_id=place.channel_id, message_id=message_id, pictured=pictures)

    async def words_for(self, place: Place, richness: Richness) -> Words:
        language = language_of(await people.server_language(self._manager, place.guild_id) or place.locale)
        return Words(language, pictures=richness is Richness.FULL)


def _thread_name(table: Table, place: Place) -> str:
    """A contest's tables share a name, so theirs are numbered."""
    words = Words(language_of(place.locale)).plain
    if table.setup.terms:
        return names.table_title(words, table)
    return table.setup.name or words(f"game-{table.rules.game}")
