"""The `/canasta` commands that make, fill and end tables."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.computer import DEFAULT_LEVEL, LEVELS, Level
from bot.engine.errors import Refusal
from bot.engine.rules import House
from bot.engine.rules.variants import DEFAULT_GAME, GAMES, rules_for
from bot.manager import placing, table_lookup
from bot.manager.club import organising
from bot.render.actions.home import FindGame
from bot.render.actions.table import AskToEnd, AskToLeave, Start
from bot.render.home.choices import TableChoices
from bot.render.home.screens import home_message
from bot.render.table.rules_text import rules_message
from bot.tables.concerns.setup import Setup
from bot.tables.header import Status
from bot.tables.lessons import LESSONS
from bot.tables.timing.pace import PACES, PaceName
from cogs.commands.base import GameCog, choices, game_choices, slash
from cogs.commands.house_options import house_options
from cogs.interactions import finding_actions, form_actions, members, new_tables, table_actions


class TableCommands(GameCog):
    @slash("new")
    @app_commands.choices(game=game_choices(*GAMES), pace=choices(*PACES), level=choices(*LEVELS))
    @house_options()
    async def new(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        players: Range[int, 2, 6] = 4,
        name: str = "",
        pace: PaceName | None = None,
        thread: bool = False,
        level: Level = DEFAULT_LEVEL,
        hints: bool | None = None,
        rules: str | None = None,
        at_once: bool = False,
        talk: bool = True,
        **chosen: Any,
    ) -> None:
        async with self.answering(interaction) as ctx:
            club = await organising.defaults_for(self.manager, ctx.asker)
            named = await form_actions.named_sheet(ctx, rules)
            sheet, pace = club.sheet_for(game, named, **chosen), pace or club.pace
            resolved = new_tables.rules_asked(
                sheet, players, at_once=at_once, target=chosen["target"], deals=chosen["deals"]
            )
            table = await new_tables.make_table(
                ctx,
                resolved,
                Setup(name=name, level=level, pace=pace, hints=hints, talk_on=talk),
                thread=thread,
            )
            if table.place:
                house = House(**{name: value for name, value in chosen.items() if value is not None})
                used = named or (club.default_sheet if sheet.name else None)
                await form_actions.remember_rules(ctx, TableChoices(sheet.game, house=house, sheet=used))
            await new_tables.tell_made(ctx, table)

    @slash("join")
    async def join(
        self, interaction: discord.Interaction, partner: discord.User | None = None, table: str | None = None
    ) -> None:
        async with self.answering(interaction) as ctx:
            if partner and partner.bot:
                raise Refusal("own-partner")
            if partner and interaction.guild_id:
                members.require_here(partner)
            if ctx.place and not await table_lookup.lobbies_here(self.manager, ctx.asker):
                await finding_actions.find_game(ctx, FindGame())
                return
            partner_id = partner.id if partner else None
            await table_actions.join(
                ctx, await table_lookup.lobby_here(self.manager, ctx.asker, table, partner_id), partner_id
            )

    @slash("leave")
    async def leave(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            if found := await self.sure_table(ctx, table, AskToLeave, seated=True):
                here = ctx.asker.is_at(found.channel_id, found.parent_id)
                await table_actions.leave(ctx, found.id, sure=bool(table) or here)

    @slash("start")
    @app_commands.choices(level=choices(*LEVELS))
    async def start(
        self, interaction: discord.Interaction, level: Level | None = None, table: str | None = None
    ) -> None:
        async with self.answering(interaction) as ctx:
            table_id = await table_lookup.own_table(self.manager, ctx.asker, table, Status.LOBBY)
            if table or ctx.asker.sees((await self.manager.glance(table_id)).place):
                await table_actions.start(ctx, table_id, level)
            else:
                await table_actions.ask_to_start(ctx, Start(table_id, level=level))

    @slash("end")
    async def end(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            if found := await self.sure_table(ctx, table, AskToEnd):
                await table_actions.ask_to_end(ctx, AskToEnd(found.id))

    @slash("move")
    async def move(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            if ctx.place is None:
                raise Refusal("servers-only")
            ctx.check_permissions()
            table_id = await table_lookup.table_to_bring(self.manager, ctx.asker, table)
            await members.enter_thread(ctx)
            before = await self.manager.glance(table_id)
            stays = before.place is not None and before.place.channel_id == ctx.place.channel_id
            moved = await placing.move(self.manager, table_id, ctx.asker, ctx.place)
            await table_actions.tell(ctx, "reply-brought-down" if stays else "reply-moved", moved)

    @slash("rules")
    @app_commands.choices(game=game_choices(*GAMES))
    async def rules(
        self, interaction: discord.Interaction, game: str | None = None, table: str | None = None
    ) -> None:
        async with self.answering(interaction) as ctx:
            rules = rules_for(game or DEFAULT_GAME, 4)
            try:
                if table or not game:
                    table_id = await table_lookup.any_table(self.manager, ctx.asker, table)
                    rules = (await self.manager.glance(table_id)).rules
            except Refusal as refusal:
                if refusal.code != "no-table":
                    raise
            await ctx.reply(rules_message(ctx.words, rules))

    @slash("learn")
    @app_commands.choices(game=game_choices(*LESSONS))
    async def learn(self, interaction: discord.Interaction, game: str = DEFAULT_GAME) -> None:
        async with self.answering(interaction) as ctx:
            await ctx.reply(await new_tables.lesson_panel(ctx, game))

    @slash("help")
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as ctx:
            await ctx.reply(home_message(ctx.words))
