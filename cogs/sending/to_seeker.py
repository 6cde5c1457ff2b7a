"""The DM that says that a game needs players, to someone who has asked for it."""

from dataclasses import replace

import discord

from bot.club.letters import Letter
from bot.manager import GameManager, finding, people
from bot.manager.table_lookup import Asker
from bot.render.home.open_seats import players_wanted_message
from bot.render.words import Words
from cogs.sending.dms import Dms
from cogs.viewing import Viewer


class ToSeeker:
    def __init__(self, client: discord.Client, dms: Dms, manager: GameManager) -> None:
        self._client, self._dms, self._manager = client, dms, manager

    async def send(self, letter: Letter, user_id: int) -> Letter | None:
        """The letter again, if it must wait. With no seat left for them, nothing is sent."""
        manager, guild_id = self._manager, letter.guild_id
        if not await finding.is_seeking(manager, guild_id, user_id):
            return None
        asker = Asker(user_id, views=Viewer(self._client, user_id).views)
        tables = [each for each in await finding.open_tables(manager, asker, guild_id) if each.open_seats]
        if not tables:
            return None
        person = await people.settings_of(manager, user_id)
        async with manager.club_locks[user_id, "seeker"]:  # two servers' letters can fall due together
            if (due_at := await finding.next_call_at(manager, user_id)) > manager.now():
                return replace(letter, due_at=due_at)
            message = players_wanted_message(Words.of(person), guild_id, tables)
            await self._dms.send(person, message, f"letter {letter.id}", silent=False, urgent=False)
            await finding.note_called(manager, user_id)
        return None
