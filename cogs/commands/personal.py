"""The `/canasta` commands about a person rather than a table."""

from itertools import islice

import discord
from discord import app_commands

from bot.manager import people
from bot.render.actions.home import AUTO_LANGUAGE
from bot.render.message import MENU_LENGTH
from bot.render.settings_text import forget_question, zone_label
from bot.tables.timing.zones import matching_places
from cogs.commands.base import GameCog, OptionChoices, choices, language_choices, slash
from cogs.interactions import personal_actions
from cogs.layout import choice

_LANGUAGES = [*choices(AUTO_LANGUAGE), *language_choices()]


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
        talk: bool | None = None,
    ) -> None:
        async with self.answering(interaction) as ctx:
            wishes = people.Wishes(
                _chosen(language), text_only, time_zone, quiet_hours, _chosen(server_language), talk
            )
            await personal_actions.change_settings(ctx, wishes)

    @settings.autocomplete("time_zone")
    async def complete_zone(self, interaction: discord.Interaction, typed: str) -> OptionChoices:
        return zone_choices(typed, self.manager.now())

    @slash("forget-me")
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as ctx:
            tables = await self.manager.tables_of(ctx.user_id)
            await ctx.reply(forget_question(ctx.words, len(tables)))


def zone_choices(typed: str, now: float) -> OptionChoices:
    found = islice(matching_places(typed, now), MENU_LENGTH)
    return [choice(zone_label(place, now), place.zone) for place in found]


def _chosen(language: str | None) -> str | None:
    return "" if language == AUTO_LANGUAGE else language
