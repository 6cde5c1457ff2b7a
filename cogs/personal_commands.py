"""The `/canasta` commands about a person rather than a table."""

import discord
from discord import app_commands

from bot.engine.errors import Refusal
from bot.render.catalogue import LANGUAGES
from bot.render.settings_text import forget_question, settings_message
from cogs.base import GameCog, choices, slash

_AUTO = "auto"


class PersonalCommands(GameCog):
    @slash("settings")
    @app_commands.choices(language=choices(_AUTO, *LANGUAGES), server_language=choices(_AUTO, *LANGUAGES))
    async def settings(
        self,
        interaction: discord.Interaction,
        language: str | None = None,
        text_only: bool | None = None,
        server_language: str | None = None,
    ) -> None:
        async with self.visit(interaction) as visit:
            people, guild_id = self.manager.people, interaction.guild_id
            given = {"language": language and language.removeprefix(_AUTO), "text_only": text_only}
            if server_language is not None:
                if guild_id is None or not visit.manages_server:
                    raise Refusal("manage-server")
                await people.set_server_language(guild_id, server_language.removeprefix(_AUTO))
            if changes := {name: value for name, value in given.items() if value is not None}:
                await people.update(visit.user_id, **changes)
            person = await visit.load_person()
            of_server = await people.server_language(guild_id) if guild_id else None
            await visit.reply(settings_message(visit.words, person, of_server))

    @slash("forget-me")
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            tables = await self.manager.games.of_person(visit.user_id)
            await visit.reply(forget_question(visit.words, len(tables)))
