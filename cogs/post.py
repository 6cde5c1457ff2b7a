"""Sending, editing and removing one message, by ids alone: nothing is taken from discord.py's cache."""

import hashlib
from contextlib import suppress

import discord

from bot.render.message import Message
from cogs.layout import arguments, uploads
from cogs.visit import UNREACHABLE

UNKNOWN_CHANNEL = 10003
DMS_CLOSED = (50007, 50278)
DMS_TOO_FAST = 40003
# The message is deleted, too old to edit, or in an archived thread, which a new message reopens.
_POST_ANEW = (10008, 30046, 50083)


class Post:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def send(
        self, channel_id: int, message: Message, *, purpose: str, silent: bool, ping: int | None = None
    ) -> int:
        """Discord drops a repeat with the same `purpose` for some minutes, and returns the first."""
        sent = await self._client.get_partial_messageable(channel_id).send(
            **arguments(message),
            files=uploads(message),
            nonce=hashlib.sha256(f"{channel_id}:{purpose}".encode()).hexdigest()[:25],
            silent=silent,
            allowed_mentions=discord.AllowedMentions(
                everyone=False, roles=False, users=[discord.Object(ping)] if ping else False
            ),
        )
        shown = [sent.content, *(embed.description or "" for embed in sent.embeds)]
        if shown != [text.strip() for text in (message.content, *(each.text for each in message.sections))]:
            await self.edit(channel_id, sent.id, message)  # that first one, from before the game moved on
        return sent.id

    async def edit(
        self, channel_id: int, message_id: int, message: Message, *, same_pictures: bool = False
    ) -> bool:
        """False if the message can no longer be edited."""
        given = arguments(message)
        if not same_pictures:
            given["attachments"] = uploads(message)
        try:
            await self._message(channel_id, message_id).edit(**given)
        except discord.HTTPException as error:
            if error.code not in _POST_ANEW:
                raise
            return False
        return True

    async def delete(self, channel_id: int, message_id: int) -> None:
        """Tidying is not worth a retry: an old button changes nothing."""
        with suppress(*UNREACHABLE):
            await self._message(channel_id, message_id).delete()

    async def remove_buttons(self, channel_id: int, message_id: int) -> None:
        with suppress(*UNREACHABLE):
            await self._message(channel_id, message_id).edit(view=None)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
