"""Sending, editing and removing one message, by ids alone, so that none need be in discord.py's cache."""

import hashlib
import logging
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from zlib import crc32

import discord

from bot.manager import Delivery
from bot.manager.outbox import Outbox
from bot.render.message import Message
from bot.render.words import Words
from bot.tables.header import Place
from bot.tables.sight import Sight
from cogs import private_api
from cogs.layout import arguments, has_pictures_of, uploads
from cogs.mentions import mentions_of
from cogs.sending.fallbacks import Richness, richness_for
from cogs.sending.retries import (
    QUARANTINED,
    UNKNOWN_MEMBER,
    UNREACHABLE,
    Banned,
    describe,
    in_outage,
    is_refusal,
)
from cogs.sending.threads import Threads

log = logging.getLogger(__name__)

CHANNEL_GONE = (10003, 50001)  # unknown, or hidden from the bot
NO_SHARED_SERVER = 50278
ARCHIVED = (50083, 160005)  # a new message reopens a thread, unless it is also locked
_DELETED, _TOO_OLD_TO_EDIT = 10008, 30046
_POST_ANEW = (_DELETED, _TOO_OLD_TO_EDIT, *ARCHIVED)
_WAIT_TO_EDIT_SECONDS = 30.0


def pictured(words: Words, sight: Sight) -> str:
    """What a message's pictures show, so that the same ones are not uploaded twice.

    `Delivery.shows_turn` looks for the stamp in it.
    """
    seats = crc32("\n".join(seat.name for seat in sight.seats).encode())
    moment = (
        f"{sight.turn.stamp} {len(sight.scores)}"
        if sight.turn.stamp
        else f"{sight.tally.moves} {sight.deal_number}"
    )
    return f"{sight.status} {moment} {seats} {words.language} {not words.drawn}"


def _texts(content: str | None, embeds: list[discord.Embed]) -> list[str]:
    return [(text or "").strip() for text in (content, *(embed.description for embed in embeds))]


@contextmanager
def tidying() -> Iterator[None]:
    """Not worth a retry: an old button changes nothing."""
    try:
        yield
    except UNREACHABLE as error:
        log.info("An old message was left as it is: %s", describe(error))


class Sender:
    def __init__(self, client: discord.Client, outbox: Outbox | None = None) -> None:
        """The outbox hears whenever Discord takes a message, refuses one for good, or tells of quarantine."""
        self._client = client
        self._threads = Threads(client)
        self._outbox = outbox

    def in_outage(self, guild_id: int) -> bool:
        return in_outage(self._client, guild_id)

    def richness_at(self, place: Place) -> Richness | None:
        """None if the gateway has not told of the channel, as for an archived thread."""
        guild = self._client.get_guild(place.guild_id)
        channel = guild.get_channel_or_thread(place.channel_id) if guild and guild.me else None
        if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
            return None
        return richness_for(channel.permissions_for(channel.guild.me))

    async def open_dm(self, user_id: int) -> int:
        return await private_api.open_dm(self._client, user_id)

    async def make_thread(self, place: Place, name: str) -> int | None:
        return await self._threads.make(place, name)

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        """Only on Discord's word that they have."""
        try:
            await private_api.fetch_member(self._client, guild_id, user_id)
        except UNREACHABLE as error:
            return isinstance(error, discord.HTTPException) and error.code == UNKNOWN_MEMBER
        return False

    async def send(
        self, channel_id: int, message: Message, *, purpose: str, silent: bool, ping: int | None = None
    ) -> int:
        """Discord drops a repeat with the same `purpose` for some minutes, and returns the first."""
        given = arguments(message, mentions_of(self._client))
        sending = self._client.get_partial_messageable(channel_id).send(
            **given,
            files=await uploads(message),
            nonce=hashlib.sha256(f"{channel_id}:{purpose}".encode()).hexdigest()[:25],
            silent=silent,
            allowed_mentions=discord.AllowedMentions(
                everyone=False, roles=False, users=[discord.Object(ping)] if ping else False
            ),
        )
        sent = await self._watched(sending)
        if _texts(sent.content, sent.embeds) != _texts(given["content"], given["embeds"]):
            await self.edit(channel_id, sent.id, message)  # Discord gave us an earlier send, now out of date
        return sent.id

    async def update(self, row: Delivery, message: Message, pictures: str) -> Delivery | None:
        """Edit the row's message; None if a new one is needed."""
        if row.channel_id is None or row.message_id is None:
            return None
        edited = await self.edit(
            row.channel_id, row.message_id, message, same_pictures=row.pictured == pictures
        )
        return replace(row, pictured=pictures) if edited else None

    async def edit(
        self, channel_id: int, message_id: int, message: Message, *, same_pictures: bool = False
    ) -> bool:
        """False if the message can no longer be edited."""
        given = arguments(message, mentions_of(self._client))
        if not same_pictures:
            given["attachments"] = await uploads(message)
        try:
            shown = await self._watched(self._message(channel_id, message_id).edit(**given))
        except discord.RateLimited as error:
            if isinstance(error, Banned) or error.retry_after <= _WAIT_TO_EDIT_SECONDS:
                raise
            return False  # the cap on edits to old messages can come as a long 429
        except discord.HTTPException as error:
            if error.code not in _POST_ANEW:
                raise
            return False
        if same_pictures and not has_pictures_of(message, shown):
            log.info("An edit came back without its pictures, so they are uploaded again")
            return await self.edit(channel_id, message_id, message)
        return True

    async def delete(self, channel_id: int, message_id: int) -> None:
        with tidying():
            await self._message(channel_id, message_id).delete()

    async def _watched(self, request: Awaitable[discord.Message]) -> discord.Message:
        if self._outbox is None:
            return await request
        try:
            message = await request
        except discord.HTTPException as error:
            if is_refusal(error):
                self._outbox.note_answered_send()
            elif error.code == QUARANTINED:
                await self._outbox.dm_gate.note_quarantine()
            raise
        self._outbox.note_answered_send()
        return message

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
