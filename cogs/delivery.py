"""Bringing each message that is behind up to the present: after an outage, one message and no backlog."""

import logging
from dataclasses import replace

import discord

from bot.manager import GameManager
from bot.manager.pump import Pump
from bot.render.catalogue import language_of
from bot.render.channel import channel_message, mention_message, score_message
from bot.render.message import Message
from bot.render.panel import panel
from bot.render.words import Words
from bot.storage.deliveries import Delivery
from bot.tables.header import Place, Status
from bot.tables.notices import CHANNEL
from bot.tables.person import Person
from bot.tables.sight import Sight
from cogs.post import DMS_CLOSED, Post

log = logging.getLogger(__name__)

_MESSAGES_AT_ONCE = 16
_LONGEST_WAIT_SECONDS = 120.0


class Courier:
    def __init__(self, client: discord.Client, manager: GameManager) -> None:
        self._client = client
        self._manager = manager
        self._post = Post(client)
        self._pump = Pump(manager.deliveries.due, self._deliver, _MESSAGES_AT_ONCE)

    async def deliver_pending(self) -> None:
        await self._pump.drain(self._manager.now())

    async def run(self) -> None:
        await self._pump.run(self._manager.now, self._manager.delivery_work)

    async def _deliver(self, key: tuple[int, int], now: float) -> None:
        row = await self._manager.deliveries.load(*key)
        if row is None or row.due_at is None or row.due_at > now:
            return
        try:
            table = await self._manager.games.load(row.game_id)
            if row.audience == CHANNEL and table.place:
                row = await self._to_channel(row, await self._manager.sight_of(table), table.place)
            elif row.audience in table.people:
                row = await self._to_person(row, await self._manager.sight_of(table, row.audience))
            row = replace(row, called=table.revision, due_at=None, failures=0)
        except Exception:
            log.exception("Game %s: a message was not delivered", row.game_id)
            row = replace(
                row, due_at=now + min(2.0**row.failures, _LONGEST_WAIT_SECONDS), failures=row.failures + 1
            )
        await self._manager.deliveries.record(row)

    async def _to_channel(self, row: Delivery, sight: Sight, place: Place) -> Delivery:
        words = Words(language_of(await self._manager.people.server_language(place.guild_id) or place.locale))
        if row.scored < len(sight.sheet) and sight.status is Status.PLAYING:
            purpose = f"{sight.id} score {len(sight.sheet)}"
            await self._post.send(place.channel_id, score_message(words, sight), purpose=purpose, silent=True)
        row = replace(row, scored=len(sight.sheet))
        message = channel_message(words, sight)
        if row.wanted <= row.called and (edited := await self._edit(row, message, _pictured(words, sight))):
            return edited
        purpose, silent = f"{sight.id} table after {row.message_id}", sight.status is not Status.LOBBY
        message_id = await self._post.send(place.channel_id, message, purpose=purpose, silent=silent)
        if row.channel_id and row.message_id:
            await self._post.delete(row.channel_id, row.message_id)
        return replace(
            row, channel_id=place.channel_id, message_id=message_id, pictured=_pictured(words, sight)
        )

    async def _to_person(self, row: Delivery, sight: Sight) -> Delivery:
        person = await self._manager.people.get(row.audience)
        words = Words.of(person)
        if row.wanted > row.called:
            silent = not sight.acting and row.scored == len(sight.sheet)
            return await self._call(row, sight, person, words, silent=silent)
        if row.mention:
            return row if sight.acting else await self._retire(row)
        if edited := await self._edit(row, panel(words, sight), _pictured(words, sight)):
            return replace(edited, live=sight.acting)
        return await self._call(row, sight, person, words, silent=True) if sight.acting else row

    async def _call(
        self, row: Delivery, sight: Sight, person: Person, words: Words, *, silent: bool
    ) -> Delivery:
        """A new message by DM; or, if that is closed, a mention in the table's channel."""
        message, mention = panel(words, sight), False
        purpose = f"{sight.id} {row.audience} call {row.wanted} after {row.message_id}"
        try:
            channel_id = await self._dm_channel(person)
            message_id = await self._post.send(channel_id, message, purpose=purpose, silent=silent)
        except discord.HTTPException as error:
            if error.code not in DMS_CLOSED or sight.place is None:
                raise
            if not sight.open:
                return await self._retire(row)
            channel_id, mention = sight.place.channel_id, True
            message = mention_message(words, sight, person.user_id, message.content)
            message_id = await self._post.send(
                channel_id, message, purpose=purpose, silent=silent, ping=person.user_id
            )
        await self._retire(row)
        return replace(
            row,
            channel_id=channel_id,
            message_id=message_id,
            mention=mention,
            live=sight.acting,
            pictured=_pictured(words, sight),
            scored=len(sight.sheet),
        )

    async def _edit(self, row: Delivery, message: Message, pictured: str) -> Delivery | None:
        if row.channel_id is None or row.message_id is None:
            return None
        edited = await self._post.edit(
            row.channel_id, row.message_id, message, same_pictures=row.pictured == pictured
        )
        return replace(row, pictured=pictured) if edited else None

    async def _retire(self, row: Delivery) -> Delivery:
        if row.channel_id and row.message_id:
            if row.mention:
                await self._post.delete(row.channel_id, row.message_id)
            elif row.live:
                await self._post.remove_buttons(row.channel_id, row.message_id)
        return replace(row, message_id=None, mention=False, live=False)

    async def _dm_channel(self, person: Person) -> int:
        if person.dm_channel_id:
            return person.dm_channel_id
        channel = await self._client.create_dm(discord.Object(person.user_id))
        await self._manager.people.update(person.user_id, dm_channel_id=channel.id)
        return channel.id


def _pictured(words: Words, sight: Sight) -> str:
    return f"{sight.status} {sight.moves} {words.language} {words.text_only}"
