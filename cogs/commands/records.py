"""The `/canasta` commands that look back, and the buttons under them."""

import discord
from discord import app_commands

from bot.engine.errors import Refusal, Unreadable
from bot.engine.rules.variants import GAMES
from bot.manager import history, table_lookup, waiting
from bot.render.message import MENU_LENGTH, File, Message
from bot.render.table.record_text import (
    games_message,
    history_message,
    leaderboard_message,
    stats_message,
    with_other_games,
)
from bot.tables.header import seat_for
from cogs.commands.base import GameCog, OptionChoices, game_choices, slash, table_choices
from cogs.interactions.club.ids import numbers_in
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
                await send_export(ctx, table_id)
            else:
                await ctx.reply(await _history(ctx, table_id, deal))

    @slash("stats")
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.answering(interaction) as ctx:
            user = player or interaction.user
            name, records = (
                seat_for(user.id, user.display_name).name,
                history.records_of(self.manager, ctx.asker, user.id),
            )
            await ctx.reply(stats_message(ctx.words, name, *await records, in_dm=ctx.place is None))

    @slash("leaderboard")
    @app_commands.choices(game=game_choices(*GAMES))
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            await ctx.reply(await _leaderboard(ctx, game, 0))

    @history.autocomplete("table")
    async def complete_past(self, interaction: discord.Interaction, typed: str) -> OptionChoices:
        ctx = Context(interaction, self.manager)
        tables = await history.past_tables(self.manager, ctx.asker, typed.strip(), MENU_LENGTH)
        return table_choices(ctx.words, tables, "")


async def _history(ctx: Context, table_id: int, deal: int | None = None) -> Message:
    sight, number = await history.open_deal(ctx.manager, table_id, ctx.asker, deal)
    others = await history.past_tables(ctx.manager, ctx.asker, "", MENU_LENGTH)
    message = history_message(ctx.words, sight, number, 0 if deal else -1)
    return with_other_games(ctx.words, message, [each for each in others if each.id != table_id])


async def show_other_history(ctx: Context, text: str) -> None:
    await ctx.redraw(await _history(ctx, numbers_in(text, 1)[0]))


async def _leaderboard(ctx: Context, game: str | None, page: int) -> Message:
    leaders = await history.leaders(ctx.manager, ctx.asker)
    return leaderboard_message(ctx.words, leaders, game, page, ctx.user_id)


async def show_leaders(ctx: Context, text: str) -> None:
    game, _, page = text.partition(" ")
    if game not in GAMES:
        raise Unreadable("unknown-button")
    await ctx.redraw(await _leaderboard(ctx, game, numbers_in(page, 1)[0]))


async def turn_page(ctx: Context, table_id: int, text: str) -> None:
    try:
        deal, page = map(int, text.split())
    except ValueError:
        raise Unreadable("unknown-button") from None
    sight, number = await history.open_deal(ctx.manager, table_id, ctx.asker, deal)
    await ctx.redraw(history_message(ctx.words, sight, number, page))


async def send_export(ctx: Context, table_id: int) -> None:
    file = File(f"canasta-{table_id}.jsonl", await history.export_for(ctx.manager, table_id, ctx.asker))
    await ctx.reply(Message(ctx.words("reply-export", file=file.name), file=file))
