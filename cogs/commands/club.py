"""`/club`, `/league` and `/daily`. They are commands of their own, since `/canasta` has no room left."""

from dataclasses import replace
from typing import Any, get_args

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.club.club import Club
from bot.club.formats import Partners
from bot.club.season import USUAL_ROUNDS, Calendar
from bot.engine.errors import Refusal
from bot.engine.rules.variants import GAMES
from bot.manager.club import organising
from bot.tables.timing.pace import PACES, PaceName
from bot.tables.timing.zones import read_zone
from cogs.commands.base import GameCog, OptionChoices, catalogued, choices, game_choices, slash
from cogs.commands.house_options import house_options
from cogs.commands.personal import zone_choices
from cogs.interactions import form_actions, members, new_tables
from cogs.interactions.club import daily_actions, league_actions, organiser


class ClubCommands(
    GameCog,
    commands.GroupCog,
    group_name=catalogued("command-club"),
    group_description=catalogued("command-club.about"),
):
    @slash("club-setup")
    @app_commands.choices(game=game_choices(*GAMES), pace=choices(*PACES))
    @house_options()
    async def setup(
        self,
        interaction: discord.Interaction,
        time_zone: str | None = None,
        game: str | None = None,
        pace: PaceName | None = None,
        role: discord.Role | None = None,
        news: bool | None = None,
        talk: bool | None = None,
        rules: str | None = None,
        **house: Any,
    ) -> None:
        def change(club: Club) -> Club:
            return replace(
                club.with_sheet(club.sheet_for(game, sheet, **house)),
                zone=read_zone(time_zone) if time_zone else club.zone,
                pace=pace or club.pace,
                role_id=organiser.role_or_none(club, role.id) if role else club.role_id,
                news=club.news if news is None else news,
                talk=club.talk if talk is None else talk,
            )

        async with self.answering(interaction) as ctx:
            sheet = await form_actions.named_sheet(ctx, rules)
            await organiser.set_up(ctx, change)

    @setup.autocomplete("time_zone")
    async def complete_zone(self, interaction: discord.Interaction, typed: str) -> OptionChoices:
        return zone_choices(typed, self.manager.now())

    @slash("club-table")
    @app_commands.choices(game=game_choices(*GAMES), pace=choices(*PACES))
    async def table(
        self,
        interaction: discord.Interaction,
        player_1: discord.User,
        player_2: discord.User,
        player_3: discord.User | None = None,
        player_4: discord.User | None = None,
        player_5: discord.User | None = None,
        player_6: discord.User | None = None,
        paired: bool = True,
        game: str | None = None,
        pace: PaceName | None = None,
        name: str = "",
        rules: str | None = None,
        target: int | None = None,
        deals: int | None = None,
        at_once: bool = False,
        thread: bool = False,
    ) -> None:
        async with self.answering(interaction) as ctx:
            club = await organising.as_organiser(self.manager, ctx.asker)
            people = [each for each in (player_1, player_2, player_3, player_4, player_5, player_6) if each]
            for person in people:
                if person.bot:
                    raise Refusal("not-a-person")
                members.require_here(person)
            sheet = club.sheet_for(
                game, await form_actions.named_sheet(ctx, rules), target=target, deals=deals
            )
            resolved = new_tables.rules_asked(sheet, len(people), at_once=at_once, target=target, deals=deals)
            await organiser.seat_people(
                ctx,
                [each.id for each in people],
                resolved,
                paired=paired,
                pace=pace,
                name=name,
                thread=thread,
            )

    @slash("club-overview")
    async def overview(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as ctx:
            await organiser.show_overview(ctx)


class LeagueCommands(
    GameCog,
    commands.GroupCog,
    group_name=catalogued("command-league"),
    group_description=catalogued("command-league.about"),
):
    @slash("league-start")
    @app_commands.choices(game=game_choices(*GAMES), partners=choices(*get_args(Partners)))
    @house_options("target", "deals")
    async def start(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        evening: bool = False,
        start: str | None = None,
        partners: Partners = "changing",
        rounds: Range[int, 1, 8] = USUAL_ROUNDS,
        round_days: Range[int, 7, 56] | None = None,
        round_minutes: Range[int, 10, 120] | None = None,
        entry_days: Range[int, 1, 28] | None = None,
        deals: Range[int, 1, 6] | None = None,
        rules: str | None = None,
        **house: Any,
    ) -> None:
        async with self.answering(interaction) as ctx:
            club = await organising.as_organiser(self.manager, ctx.asker)
            sheet = club.sheet_for(game, await form_actions.named_sheet(ctx, rules), **house)
            calendar = Calendar(rounds, round_days, entry_days, deals, partners, minutes=round_minutes)
            if evening:
                await league_actions.start_evening(ctx, sheet, calendar, start)
            elif start:
                raise Refusal("start-needs-evening")
            else:
                await league_actions.start(ctx, sheet, calendar)

    @slash("league-join")
    async def join(self, interaction: discord.Interaction, partner: discord.User | None = None) -> None:
        async with self.answering(interaction) as ctx:
            if partner and partner.bot:
                raise Refusal("own-partner")
            if partner and interaction.guild_id is None:
                raise Refusal("league-in-server")
            if partner:
                members.require_here(partner)
            await league_actions.join_by_command(ctx, partner.id if partner else None)

    @slash("league-leave")
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as ctx:
            await league_actions.leave_by_command(ctx)

    @slash("league-skip")
    async def skip(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as ctx:
            await league_actions.skip_by_command(ctx)

    @slash("league-standings")
    async def standings(
        self, interaction: discord.Interaction, season: Range[int, 1, 9999] | None = None, csv: bool = False
    ) -> None:
        async with self.answering(interaction) as ctx:
            await league_actions.show_standings(ctx, season, as_file=csv)

    @slash("league-stop")
    async def stop(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as ctx:
            await league_actions.stop_by_command(ctx)


class DailyCommand(GameCog):
    @slash("daily")
    async def daily(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as ctx:
            await daily_actions.play(ctx)
