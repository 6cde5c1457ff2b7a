"""The slash commands in every language that has a catalogue."""

import discord
from discord import app_commands

from bot.render.catalogue import DEFAULT_LANGUAGE, language_of, translate


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        """None leaves the default, which is what a language without a catalogue gets too."""
        language, message_id = language_of(locale.value), string.extras.get("id")
        if language == DEFAULT_LANGUAGE or message_id is None:
            return None
        return translate(string.extras.get("language", language), message_id)
