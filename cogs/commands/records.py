"""The `/canasta` commands that look back."""

import discord
from discord import app_commands

from bot.engine.errors import Refusal
from bot.engine.rules.variants import GAMES
from bot.manager import history, table_lookup, waiting
from bot.render.actions.table import Export
from bot.render.message import MENU_LENGTH
from bot.render.table.record_text import (
    games_message,
)
from bot.tables.header import seat_for
from cogs.commands.base import GameCog, OptionChoices, game_choices, slash, table_choices
from cogs.interactions import record_actions
from cogs.interactions.context import Context


class RecordCommands(GameCog):
    @slash("games")
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as ctx:
            if not (tables := await waiting.sights_of(self.manager, ctx.user_id)):
                raise Refusal("no-table")
            await ctx.reply(games_message(ctx.words, tables, ctx.user_id))

    @slash("history")
    async def history(
        self,
        interaction: discord.Interaction,
        table: str | None = None,
        deal: int | None = None,
        export: bool = False,
    ) -> None:
        async with self.answering(interaction) as ctx:
            table_id = await table_lookup.past_table(self.manager, ctx.asker, table)
            if export:
                await record_actions.export(ctx, Export(table_id))
            else:
                await ctx.reply(await record_actions.history_among_others(ctx, table_id, deal))

    @slash("stats")
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.answering(interaction) as ctx:
            user = player or interaction.user
            await ctx.reply(await record_actions.record(ctx, seat_for(user.id, user.display_name)))

    @slash("leaderboard")
    @app_commands.choices(game=game_choices(*GAMES))
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            await ctx.reply(await record_actions.leaderboard(ctx, game, 0))

    @history.autocomplete("table")
    async def complete_past(self, interaction: discord.Interaction, typed: str) -> OptionChoices:
        ctx = Context(interaction, self.manager)
        tables = await history.past_tables(self.manager, ctx.asker, typed.strip(), MENU_LENGTH)
        return table_choices(ctx.words, tables, "")
