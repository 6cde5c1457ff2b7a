"""The `/canasta` commands about a person rather than a table."""

import discord
from discord import app_commands

from bot.engine.errors import Refusal
from bot.manager import presence
from bot.render.catalogue import LANGUAGES
from bot.render.message import MENU_LENGTH
from bot.render.settings_text import forget_question, settings_message
from bot.tables.person import Person
from bot.tables.timing.quiet_hours import matching_zones, read_hours, read_zone
from cogs.commands.base import Choices, GameCog, choices, slash
from cogs.layout import choice

_AUTO = "auto"


class PersonalCommands(GameCog):
    @slash("settings")
    @app_commands.choices(language=choices(_AUTO, *LANGUAGES), server_language=choices(_AUTO, *LANGUAGES))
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
            people, guild_id = self.manager.people, interaction.guild_id
            changes = _changes(visit.person, language, text_only, time_zone, quiet_hours)
            if server_language is not None:
                if guild_id is None or not visit.manages_server:
                    raise Refusal("manage-server")
                await people.set_server_language(guild_id, server_language.removeprefix(_AUTO))
            if changes:
                await people.update(visit.user_id, **changes)
                await visit.load_person()
            if time_zone or quiet_hours:
                await presence.spread_quiet(self.manager, visit.user_id, visit.person.quiet)
            of_server = await people.server_language(guild_id) if guild_id else None
            await visit.reply(settings_message(visit.words, visit.person, of_server))

    @settings.autocomplete("time_zone")
    async def complete_zone(self, interaction: discord.Interaction, typed: str) -> Choices:
        return [choice(zone.replace("_", " "), zone) for zone in matching_zones(typed)[:MENU_LENGTH]]

    @slash("forget-me")
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            tables = await self.manager.games.of_person(visit.user_id)
            await visit.reply(forget_question(visit.words, len(tables)))


def _changes(
    person: Person, language: str | None, text_only: bool | None, zone: str | None, hours: str | None
) -> dict[str, object]:
    """All read before any is saved, so that a refusal changes nothing."""
    changes: dict[str, object] = {}
    if language:
        changes["language"] = language.removeprefix(_AUTO)
    if text_only is not None:
        changes["text_only"] = text_only
    if zone:
        changes["zone"] = read_zone(zone)
    if hours:
        changes["quiet_hours"] = read_hours(hours)
        if changes["quiet_hours"] and not (zone or person.zone):
            raise Refusal("zone-first")
    return changes
