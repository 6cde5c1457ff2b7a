"""Making a thread once, though Discord takes no nonce for one."""

import logging
from collections.abc import Iterable
from typing import Final

import discord

from bot.tables.header import Place
from cogs import private_api
from cogs.sending.retries import UNREACHABLE, describe, in_outage, is_refusal

log = logging.getLogger(__name__)

_A_WEEK_IN_MINUTES: Final = 10080
_PUBLIC: Final = discord.ChannelType.public_thread


class Threads:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._unanswered: set[tuple[int, str]] = set()  # by channel and name: Discord may have made it
        self._handed_out: set[int] = set()

    async def make(self, place: Place, name: str) -> int | None:
        """A thread that an earlier try left empty, or else a new one; None where the bot may make none."""
        try:
            thread_id = await self._left_empty(place, name) or await self._start(place, name)
        except discord.HTTPException as error:
            if not is_refusal(error) or in_outage(self._client, place.guild_id):
                raise
            log.info("A thread was refused: %s", describe(error))
            thread_id = None
        self._unanswered.discard((place.channel_id, name))
        if thread_id:
            self._handed_out.add(thread_id)
        return thread_id

    async def _start(self, place: Place, name: str) -> int | None:
        channel = self._client.get_channel(place.channel_id)
        if channel is not None and not _allows_threads(channel):
            return None
        self._unanswered.add((place.channel_id, name))
        try:
            if isinstance(channel, discord.TextChannel):
                thread = await channel.create_thread(
                    name=name, type=_PUBLIC, auto_archive_duration=_A_WEEK_IN_MINUTES
                )
                return thread.id
            # No channel is in the cache just after a login, so only Discord can say whether the bot may.
            made = await private_api.start_thread(self._client, place.channel_id, name, _A_WEEK_IN_MINUTES)
        except discord.RateLimited:
            self._unanswered.discard((place.channel_id, name))
            raise
        return int(made["id"])

    async def _left_empty(self, place: Place, name: str) -> int | None:
        """Ask Discord unless the cache rules one out. The cache hears of threads, but not of messages."""
        wanted = (self._client.user and self._client.user.id, place.channel_id, name)
        channel = self._client.get_channel(place.channel_id)
        cached = self._first_unused(
            each.id
            for each in (channel.threads if isinstance(channel, discord.TextChannel) else ())
            if (each.owner_id, each.parent_id, each.name) == wanted and not each.last_message_id
        )
        if channel and not cached and (place.channel_id, name) not in self._unanswered:
            return None
        try:
            active = await private_api.active_threads(self._client, place.guild_id)
        except UNREACHABLE as error:
            if channel is None and not is_refusal(error):
                raise
            return cached
        return self._first_unused(
            int(each["id"])
            for each in active["threads"]
            if (int(each["owner_id"]), int(each["parent_id"]), each["name"]) == wanted
            and not each.get("last_message_id")
        )

    def _first_unused(self, thread_ids: Iterable[int]) -> int | None:
        return next((each for each in thread_ids if each not in self._handed_out), None)


def _allows_threads(channel: object) -> bool:
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        return False
    allowed = channel.permissions_for(channel.guild.me)
    return allowed.create_public_threads and allowed.send_messages_in_threads
