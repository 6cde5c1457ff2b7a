"""The `/canasta` commands that keep a table moving without one of its people, or hold it for them."""

import discord
from discord import app_commands

from bot.engine.errors import Refusal
from bot.manager import presence, seating, table_lookup
from bot.manager.club import league
from bot.render import names
from bot.render.actions.table import VoteForStandIn
from bot.render.club.league import away_message
from bot.render.table.match_text import title_with_deal
from bot.render.table.timing_text import back_message
from bot.render.words import Words, moment
from bot.tables.sight import Sight
from bot.tables.timing.dates import read_return
from cogs.commands.base import GameCog, OptionChoices, choices, slash
from cogs.interactions import members, table_actions
from cogs.interactions.context import Context
from cogs.layout import choice

_ANSWERS = {"yes": True, "no": False, "none": None}


class AbsenceCommands(GameCog):
    @slash("away")
    async def away(
        self, interaction: discord.Interaction, table: str | None = None, until: str | None = None
    ) -> None:
        async with self.answering(interaction) as ctx:
            manager, words = self.manager, ctx.words
            back_at = read_return(until, manager.now(), ctx.person.zone) if until else None
            if table:
                tables = await presence.go_away(
                    manager, ctx.user_id, await self._one_or_all(ctx, table), back_at
                )
            else:
                tables = await presence.take_holiday(manager, ctx.user_id, back_at)
            said = words("reply-away", count=len(tables))
            if back_at:
                said = words("reply-away-until", count=len(tables), when=moment(back_at, "F"))
            leagues = [
                await league.report(manager, season, ctx.user_id)
                for season in await league.seasons_of(manager, ctx.user_id)
                if season.open
                and (not table or (tables[0].setup.terms and tables[0].setup.terms.sponsor == season.id))
            ]
            await ctx.reply(away_message(words, said, leagues, ctx.user_id))

    @slash("back")
    async def back(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            on_holiday = not table and await presence.end_holiday(self.manager, ctx.user_id)
            try:
                sights = await presence.come_back(
                    self.manager, ctx.user_id, await self._one_or_all(ctx, table)
                )
            except Refusal as refusal:
                if refusal.code != "not-away" or not on_holiday:
                    raise
                await ctx.say("reply-holiday-over")
            else:
                await ctx.reply(back_message(ctx.words, sights))

    @slash("stand-in")
    async def stand_in(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            if found := await self.sure_table(ctx, table, VoteForStandIn):
                await table_actions.vote_for_stand_in(ctx, VoteForStandIn(found.id))

    @slash("replace")
    async def replace(
        self,
        interaction: discord.Interaction,
        person: discord.User,
        seat: str | None = None,
        table: str | None = None,
    ) -> None:
        async with self.answering(interaction) as ctx:
            if person.bot:
                raise Refusal("not-a-person")
            if interaction.guild_id is None:
                raise Refusal("offer-in-channel")
            members.require_here(person)
            table_id = await self._named_table(ctx, table)
            index = _seat_named(ctx.words, await self.manager.glance(table_id), seat) if seat else None
            offered = await seating.offer_seat(self.manager, table_id, ctx.asker, index, person.id)
            await table_actions.tell(ctx, "reply-invited", offered)

    @slash("pause")
    async def pause(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            paused = await presence.pause(self.manager, await self._named_table(ctx, table), ctx.asker)
            await table_actions.tell(ctx, "reply-paused", paused)

    @slash("resume")
    async def resume(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            resumed = await presence.resume(self.manager, await self._named_table(ctx, table), ctx.asker)
            await table_actions.tell(ctx, "reply-resumed", resumed)

    @slash("standing-answer")
    @app_commands.choices(answer=choices(*_ANSWERS))
    async def standing_answer(
        self, interaction: discord.Interaction, answer: str, table: str | None = None
    ) -> None:
        async with self.answering(interaction) as ctx:
            table_id = await self._named_table(ctx, table)
            sight = await presence.leave_answer(self.manager, table_id, ctx.user_id, _ANSWERS[answer])
            await ctx.say(f"reply-standing-{answer}", table=title_with_deal(ctx.words, sight))

    @replace.autocomplete("seat")
    async def complete_seat(self, interaction: discord.Interaction, typed: str) -> OptionChoices:
        ctx = Context(interaction, self.manager)
        table = await self.manager.glance(await self._named_table(ctx, interaction.namespace.table))
        labels = [names.player(ctx.words.plain, table, index) for index in range(len(table.seats))]
        return [
            choice(label, str(n)) for n, label in enumerate(labels, 1) if typed.casefold() in label.casefold()
        ]

    async def _one_or_all(self, ctx: Context, named: str | None) -> list[int]:
        if named:
            return [await table_lookup.own_table(self.manager, ctx.asker, named)]
        return [each.id for each in await self.manager.tables_of(ctx.user_id)]

    async def _named_table(self, ctx: Context, named: str | None) -> int:
        return await table_lookup.any_table(self.manager, ctx.asker, named, guess=False)


def _seat_named(words: Words, table: Sight, typed: str) -> int:
    wanted = typed.strip().casefold()
    indices = range(len(table.seats))
    found = [n for n in indices if str(n + 1) == wanted] or [
        n for n in indices if names.player(words.plain, table, n).casefold() == wanted
    ]
    if len(found) != 1:
        raise Refusal("no-such-seat", text=typed)
    return found[0]
