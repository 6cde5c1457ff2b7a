"""The `/canasta` commands that look back, and the buttons under them."""

import discord
from discord import app_commands

from bot.engine.errors import Refusal, Unreadable
from bot.engine.variants import GAMES
from bot.manager import history
from bot.render.message import MENU_LENGTH, File, Message
from bot.render.table.record_text import games_message, history_message, leaderboard_message, stats_message
from bot.tables.header import seat_for
from cogs.commands.base import Choices, GameCog, game_choices, slash, table_choices
from cogs.interactions.context import Visit
from cogs.interactions.departures import departed


class RecordCommands(GameCog):
    @slash("games")
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            if not (tables := await self.manager.tables_of(visit.user_id)):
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
            table_id = await self.manager.find.past_table(visit.asker, table)
            if export:
                await send_export(visit, table_id)
            else:
                sight, number = await history.open_deal(self.manager, table_id, visit.asker, deal)
                await visit.reply(history_message(visit.words, sight, number, 0 if deal else -1))

    @slash("stats")
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.visit(interaction) as visit:
            user = player or interaction.user
            standings = await history.standings_of(self.manager, visit.asker, user.id)
            await visit.reply(
                stats_message(visit.words, seat_for(user.id, user.display_name).name, standings)
            )

    @slash("leaderboard")
    @app_commands.choices(game=game_choices(*GAMES))
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.visit(interaction) as visit:
            leaders = {
                each: await history.leaders(self.manager, visit.asker, each)
                for each in ([game] if game else GAMES)
            }
            gone = await departed(
                interaction.guild, (row.user_id for rows in leaders.values() for row in rows)
            )
            here = {each: [row for row in rows if row.user_id not in gone] for each, rows in leaders.items()}
            await visit.reply(leaderboard_message(visit.words, here))

    @history.autocomplete("table")
    async def complete_past(self, interaction: discord.Interaction, typed: str) -> Choices:
        visit = Visit(interaction, self.manager)
        tables = await history.past_tables(self.manager, visit.asker, typed.strip(), MENU_LENGTH)
        return table_choices(visit.words, tables, "")


async def turn_page(visit: Visit, table_id: int, text: str) -> None:
    try:
        deal, page = map(int, text.split())
    except ValueError:
        raise Unreadable("unknown-button") from None
    sight, number = await history.open_deal(visit.manager, table_id, visit.asker, deal)
    await visit.redraw(history_message(visit.words, sight, number, page))


async def send_export(visit: Visit, table_id: int) -> None:
    file = File(f"canasta-{table_id}.jsonl", await history.export_for(visit.manager, table_id, visit.asker))
    await visit.reply(Message(visit.words("reply-export", file=file.name), file=file))
