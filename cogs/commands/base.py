"""What every cog shares: the manager, and commands whose words come from the catalogue."""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.errors import Refusal
from bot.manager import table_lookup
from bot.manager.club import sheets
from bot.manager.table_lookup import WhichTable
from bot.render import names
from bot.render.actions import Action
from bot.render.catalogue import DEFAULT_LANGUAGE, LANGUAGES, language_of, translate
from bot.render.home.table_form import sheet_label
from bot.render.message import Option
from bot.render.table.questions import which_table
from bot.render.turn.completion import first_choices
from bot.render.words import Words
from bot.tables.listings import Listing
from cogs.interactions.admission import Admission, Throttle
from cogs.interactions.context import Context
from cogs.layout import choice

OptionChoices = list[app_commands.Choice[str]]
Completer = Callable[[Any, discord.Interaction, str], Coroutine[Any, Any, OptionChoices]]


class SlashCommand(app_commands.Command[Any, ..., None]):
    def autocomplete(self, name: str) -> Callable[[Completer], Completer]:  # type: ignore[override]
        """Every autocomplete is throttled, and one that is refused offers nothing."""
        register = super().autocomplete(name)

        def decorate(complete: Completer) -> Completer:
            @wraps(complete)
            async def throttled(
                cog: "GameCog", interaction: discord.Interaction, typed: str
            ) -> OptionChoices:
                try:
                    cog.typing.admit(interaction.user.id, cog.manager.now())
                    return await complete(cog, interaction, typed)
                except Refusal:
                    return []

            register(throttled)
            return complete

        return decorate


def catalogued(message_id: str) -> app_commands.locale_str:
    return app_commands.locale_str(translate(DEFAULT_LANGUAGE, message_id), id=message_id)


def choices(*values: str) -> OptionChoices:
    return [app_commands.Choice(name=catalogued(f"choice-{value}"), value=value) for value in values]


def game_choices(*games: str) -> OptionChoices:
    return [app_commands.Choice(name=catalogued(f"game-{game}"), value=game) for game in games]


def language_choices() -> OptionChoices:
    """Each in its own language, whoever reads it."""
    own_names = {
        each: app_commands.locale_str(translate(each, "language-name"), id="language-name", language=each)
        for each in LANGUAGES
    }
    return [app_commands.Choice(name=name, value=each) for each, name in own_names.items()]


def slash(name: str) -> Callable[[Callable[..., Coroutine[Any, Any, None]]], SlashCommand]:
    """A command named and described by `command-NAME`, with each parameter by `option-PARAMETER`."""

    def decorate(callback: Callable[..., Coroutine[Any, Any, None]]) -> SlashCommand:
        command = SlashCommand(
            name=catalogued(f"command-{name}"),
            description=catalogued(f"command-{name}.about"),
            callback=callback,
        )
        ids = {each.name: f"option-{each.name.replace('_', '-')}" for each in command.parameters}
        app_commands.describe(**{name: catalogued(f"{id_}.about") for name, id_ in ids.items()})(command)
        app_commands.rename(**{name: catalogued(id_) for name, id_ in ids.items()})(command)
        if "table" in ids:
            command.autocomplete("table")(GameCog.complete_table)
        if "rules" in ids:
            command.autocomplete("rules")(GameCog.complete_rules)
        return command

    return decorate


class GameCog(commands.Cog):
    def __init__(self, admission: Admission) -> None:
        self.manager = admission.manager
        self.answering = admission.admit
        self.typing = Throttle()  # apart from that of taps, so that typing a command never bars sending it

    async def sure_table(
        self, ctx: Context, named: str | None, action: Callable[[int], Action], *, seated: bool = False
    ) -> Listing | None:
        """None if several could be meant: the person is then given a button with this action for each."""
        try:
            return await table_lookup.sure_table(self.manager, ctx.asker, named, seated=seated)
        except WhichTable as several:
            await ctx.reply(which_table(ctx.words, several.tables, action))
            return None

    async def complete_table(self, interaction: discord.Interaction, typed: str) -> OptionChoices:
        ctx = Context(interaction, self.manager)
        tables = [
            *await table_lookup.tables_here(self.manager, ctx.asker),
            *await self.manager.tables_of(ctx.user_id),
        ]
        return table_choices(ctx.words, tables, typed)

    async def complete_rules(self, interaction: discord.Interaction, typed: str) -> OptionChoices:
        ctx = Context(interaction, self.manager)
        labels = {
            each.key: sheet_label(ctx.words, each) for each in await sheets.available(self.manager, ctx.asker)
        }
        return [
            choice(label, f"sheet:{key}")
            for key, label in labels.items()
            if typed.casefold() in label.casefold()
        ]


def table_choices(words: Words, tables: list[Listing], typed: str) -> OptionChoices:
    titles = {each.id: names.title(words.plain, each.id, each.name, each.game) for each in tables}
    matching = [
        Option(title, str(id_)) for id_, title in titles.items() if typed.casefold() in title.casefold()
    ]
    return [choice(each.label, each.value) for each in first_choices(words, matching)]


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
