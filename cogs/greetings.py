"""What no command asked for: the answer to a DM, and the home in a server that the bot joins."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta

import discord
from cachetools import TTLCache

from bot.engine.errors import Refusal
from bot.manager import GameManager, people, waiting
from bot.manager.dm_gate import DmsHeld
from bot.render.catalogue import language_of
from bot.render.home.screens import home_message
from bot.render.message import Message
from bot.render.table.talk_text import offer_to_say
from bot.render.words import Words
from bot.tables.talk import checked_text
from cogs.sending.dms import Dms
from cogs.sending.retries import UNREACHABLE, describe
from cogs.sending.sender import Sender

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_ANSWERS, _SECONDS_BETWEEN_OFFERS = 60, 2
_JUST_JOINED = timedelta(minutes=5)
_MOST_REMEMBERED = 10_000


class Greeter:
    def __init__(self, sender: Sender, dms: Dms, manager: GameManager) -> None:
        self._sender, self._dms, self._manager = sender, dms, manager
        self._just_answered = TTLCache[int, bool](_MOST_REMEMBERED, _SECONDS_BETWEEN_ANSWERS, manager.now)
        self._just_offered = TTLCache[int, bool](_MOST_REMEMBERED, _SECONDS_BETWEEN_OFFERS, manager.now)

    async def answer(self, message: discord.Message) -> None:
        """Offer to say its text at one of the author's tables; or if they have none, give them the home."""
        author = message.author
        if message.guild or author.bot or message.is_system() or author.id in self._just_offered:
            return
        self._just_offered[author.id] = True
        person = await people.settings_of(self._manager, author.id)
        self._dms.note_visit(person, message.channel.id)
        words = Words.of(person)
        if message.content and (tables := await waiting.tables_to_talk_at(self._manager, author.id)):
            try:
                answer = offer_to_say(words, checked_text(message.content), tables)
            except Refusal as refusal:
                answer = Message(words.refusal(refusal))
        elif author.id in self._just_answered:
            return
        else:
            answer, self._just_answered[author.id] = home_message(words), True
        here = replace(person, dm_channel_id=message.channel.id)
        with _tried_once():
            await self._dms.send(here, answer, f"answer to {message.id}", silent=True, urgent=True)

    async def greet(self, guild: discord.Guild) -> None:
        # discord.py takes for a join any server that Discord sends without `unavailable`.
        joined_at = guild.me.joined_at if guild.me else None
        if joined_at is None or discord.utils.utcnow() - joined_at > _JUST_JOINED:
            return
        for channel in filter(None, (guild.system_channel, *guild.text_channels)):
            if channel.permissions_for(guild.me).send_messages:  # never true where it cannot see
                chosen = await people.server_language(self._manager, guild.id)
                words = Words(language_of(chosen or guild.preferred_locale.value))
                purpose = f"home on joining at {joined_at}"
                with _tried_once():
                    await self._sender.send(channel.id, home_message(words), purpose=purpose, silent=True)
                return


@contextmanager
def _tried_once() -> Iterator[None]:
    try:
        yield
    except (*UNREACHABLE, DmsHeld) as error:
        log.info("A greeting was not sent: %s", describe(error))
