"""The home, where no command asked for it: in answer to a DM, and once in a server that the bot joins."""

import logging
from datetime import timedelta

import discord
from cachetools import TTLCache

from bot.manager import GameManager, people
from bot.render.catalogue import language_of
from bot.render.home.screens import home_message
from bot.render.words import Words
from cogs.sending.retries import UNREACHABLE, describe
from cogs.sending.sender import Sender

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_ANSWERS = 60
_JUST_JOINED = timedelta(minutes=5)
_MOST_REMEMBERED = 10_000


class Greeter:
    def __init__(self, sender: Sender, manager: GameManager) -> None:
        self._sender, self._manager = sender, manager
        self._just_answered = TTLCache[int, bool](_MOST_REMEMBERED, _SECONDS_BETWEEN_ANSWERS, manager.now)

    async def answer(self, message: discord.Message) -> None:
        """Its text is never looked at."""
        author = message.author
        if message.guild or author.bot or message.is_system() or author.id in self._just_answered:
            return
        self._just_answered[author.id] = True
        words = Words.of(await people.settings_of(self._manager, author.id))
        await self._send(message.channel.id, words, f"home after {message.id}")

    async def greet(self, guild: discord.Guild) -> None:
        # discord.py takes for a join any server that Discord sends without `unavailable`.
        joined_at = guild.me.joined_at if guild.me else None
        if joined_at is None or discord.utils.utcnow() - joined_at > _JUST_JOINED:
            return
        for channel in filter(None, (guild.system_channel, *guild.text_channels)):
            if channel.permissions_for(guild.me).send_messages:  # never true where it cannot see
                chosen = await people.server_language(self._manager, guild.id)
                words = Words(language_of(chosen or guild.preferred_locale.value))
                await self._send(channel.id, words, f"home on joining at {joined_at}")
                return

    async def _send(self, channel_id: int, words: Words, purpose: str) -> None:
        try:
            await self._sender.send(channel_id, home_message(words), purpose=purpose, silent=True)
        except UNREACHABLE as error:
            log.info("A greeting was not sent: %s", describe(error))
