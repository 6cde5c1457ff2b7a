"""The `/canasta` commands that look back, and the buttons under them."""

import discord
from discord import app_commands

from bot.engine.errors import Refusal, Unreadable
from bot.engine.variants import GAMES
from bot.manager import history
from bot.manager.table_lookup import past_table
from bot.render.message import File, Message
from bot.render.table.record_text import games_message, history_message, leaderboard_message, stats_message
from bot.tables.header import seat_for
from cogs.commands.base import Choices, GameCog, choices, slash, table_choices
from cogs.interactions.context import Visit

_LEADERS = 15


class RecordCommands(GameCog):
    @slash("games")
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            if not (tables := await self.manager.games.of_person(visit.user_id)):
                raise Refusal("no-table")
            await visit.reply(games_message(visit.words, tables, visit.user_id))

    @slash("history")
    async def history(
        self,
        interaction: discord.Interaction,
        table: str | None = None,
        deal: int | None = None,
        export: bool = False,
    ) -> None:
        async with self.visit(interaction) as visit:
            table_id = await past_table(self.manager.games, visit.asker, table)
            if export:
                await send_export(visit, table_id)
            else:
                sight, number = await history.deal_sight(self.manager, table_id, deal)
                await visit.reply(history_message(visit.words, sight, number, 0 if deal else -1))

    @slash("stats")
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.visit(interaction) as visit:
            user = player or interaction.user
            standings = await self.manager.results.of_person(_guild_id(interaction), user.id)
            await visit.reply(
                stats_message(visit.words, seat_for(user.id, user.display_name).name, standings)
            )

    @slash("leaderboard")
    @app_commands.choices(game=choices(*GAMES))
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.visit(interaction) as visit:
            guild_id, results = _guild_id(interaction), self.manager.results
            leaders = {
                each: await results.leaders(guild_id, each, _LEADERS) for each in ([game] if game else GAMES)
            }
            await visit.reply(leaderboard_message(visit.words, leaders))

    @history.autocomplete("table")
    async def complete_past(self, interaction: discord.Interaction, typed: str) -> Choices:
        visit = Visit(interaction, self.manager)
        tables = await self.manager.games.played(visit.user_id, interaction.guild_id, interaction.channel_id)
        return table_choices(visit.words, tables, typed)


async def turn_page(visit: Visit, table_id: int, text: str) -> None:
    try:
        deal, page = map(int, text.split())
    except ValueError:
        raise Unreadable("unknown-button") from None
    await past_table(visit.manager.games, visit.asker, str(table_id))
    sight, number = await history.deal_sight(visit.manager, table_id, deal)
    await visit.redraw(history_message(visit.words, sight, number, page))


async def send_export(visit: Visit, table_id: int) -> None:
    await past_table(visit.manager.games, visit.asker, str(table_id))
    file = File(f"canasta-{table_id}.jsonl", await history.export(visit.manager, table_id))
    await visit.reply(Message(visit.words("reply-export", file=file.name), file=file))


def _guild_id(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None:
        raise Refusal("servers-only")
    return interaction.guild_id
