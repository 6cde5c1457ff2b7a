"""Whether a person could open a channel of a server."""

import discord

from bot.tables.header import Place
from cogs.sending.retries import is_refusal


class Viewer:
    """Discord is asked for their roles at most once in each server, and not if they came with a command."""

    def __init__(self, client: discord.Client, user_id: int, known: object = None) -> None:
        self._client, self._user_id = client, user_id
        self._members: dict[int, discord.Member | None] = {}
        if isinstance(known, discord.Member):
            self._members[known.guild.id] = known

    async def views(self, place: Place) -> bool:
        """A private thread never counts, since Discord does not say who is in it."""
        if (guild := self._client.get_guild(place.guild_id)) is None:
            return False
        channel = guild.get_channel_or_thread(place.parent_id or place.channel_id)
        if isinstance(channel, discord.Thread):
            channel = None if channel.is_private() else channel.parent
        if channel is None or (member := await self.member_of(guild)) is None:
            return False
        return channel.permissions_for(member).view_channel

    async def member_of(self, guild: discord.Guild) -> discord.Member | None:
        if guild.id not in self._members:
            try:
                self._members[guild.id] = await guild.fetch_member(self._user_id)
            except discord.HTTPException as error:
                if not is_refusal(error):
                    raise
                self._members[guild.id] = None
        return self._members[guild.id]
