"""The `/canasta` commands about a person rather than a table."""

from itertools import islice

import discord
from discord import app_commands

from bot.manager import people
from bot.render.message import MENU_LENGTH
from bot.render.settings_text import forget_question, settings_message, zone_label
from bot.tables.timing.zones import matching_places
from cogs.commands.base import Choices, GameCog, choices, language_choices, slash
from cogs.layout import choice

_AUTO = "auto"
_LANGUAGES = [*choices(_AUTO), *language_choices()]


class PersonalCommands(GameCog):
    @slash("settings")
    @app_commands.choices(language=_LANGUAGES, server_language=_LANGUAGES)
    async def settings(
        self,
        interaction: discord.Interaction,
        language: str | None = None,
        text_only: bool | None = None,
        time_zone: str | None = None,
        quiet_hours: str | None = None,
        server_language: str | None = None,
    ) -> None:
        async with self.visit(interaction) as visit:
            wishes = people.Wishes(
                _chosen(language), text_only, time_zone, quiet_hours, _chosen(server_language)
            )
            await people.change_settings(self.manager, visit.asker, wishes)
            await visit.load_person()
            guild_id = interaction.guild_id
            of_server = await people.server_language(self.manager, guild_id) if guild_id else None
            await visit.reply(settings_message(visit.words, visit.person, of_server, self.manager.now()))

    @settings.autocomplete("time_zone")
    async def complete_zone(self, interaction: discord.Interaction, typed: str) -> Choices:
        now = self.manager.now()
        found = islice(matching_places(typed, now), MENU_LENGTH)
        return [choice(zone_label(place, now), place.zone) for place in found]

    @slash("forget-me")
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            tables = await self.manager.tables_of(visit.user_id)
            await visit.reply(forget_question(visit.words, len(tables)))


def _chosen(language: str | None) -> str | None:
    return "" if language == _AUTO else language
