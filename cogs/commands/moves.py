"""The slash commands of a turn."""

import asyncio
from collections.abc import Callable
from functools import partial

import discord
from cachetools import LRUCache
from discord import app_commands

from bot.manager import playing, seating, table_lookup
from bot.manager.locks import TimedLock
from bot.render.actions.panel import AskForPlan, ShowHand, ShowHint
from bot.render.message import Option
from bot.render.table.channel import table_message
from bot.render.turn.completion import discard_choices, meld_choices
from bot.render.words import Words
from bot.tables.sight import Sight
from bot.tables.turn.commands import Command
from cogs.commands.base import GameCog, OptionChoices, choices, slash
from cogs.interactions import turn_actions, waiting_actions
from cogs.interactions.admission import Admission
from cogs.interactions.context import Context
from cogs.layout import choice

_MOST_TYPING = 1000  # people at once


class MoveCommands(GameCog):
    def __init__(self, admission: Admission) -> None:
        super().__init__(admission)
        self._completing = TimedLock("autocomplete")  # more threads would only starve the event loop
        self._last_typed: LRUCache[int, int] = LRUCache(_MOST_TYPING)  # each person's newest interaction

    @slash("draw")
    async def draw(self, interaction: discord.Interaction, table: str | None = None) -> None:
        await self._move(interaction, table, Command("draw"))

    @slash("take")
    async def take(self, interaction: discord.Interaction, cards: str = "", table: str | None = None) -> None:
        await self._move(interaction, table, Command("take", cards))

    @slash("meld")
    async def meld(self, interaction: discord.Interaction, cards: str, table: str | None = None) -> None:
        await self._move(interaction, table, Command("meld", cards))

    @slash("undo")
    async def undo(self, interaction: discord.Interaction, table: str | None = None) -> None:
        await self._move(interaction, table, Command("undo"))

    @slash("discard")
    async def discard(self, interaction: discord.Interaction, card: str, table: str | None = None) -> None:
        await self._move(interaction, table, Command("discard", card))

    @slash("pass")
    async def pass_(self, interaction: discord.Interaction, table: str | None = None) -> None:
        await self._move(interaction, table, Command("pass"))

    @slash("out")
    async def out(self, interaction: discord.Interaction, table: str | None = None) -> None:
        await self._move(interaction, table, Command("out"))

    @slash("ask")
    async def ask(self, interaction: discord.Interaction, table: str | None = None) -> None:
        await self._move(interaction, table, Command("ask"))

    @slash("answer")
    @app_commands.choices(answer=choices("yes", "no"))
    async def answer(self, interaction: discord.Interaction, answer: str, table: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            asked_at = await playing.tables_with_a_question(self.manager, ctx.user_id)
            named = table or (str(asked_at[0]) if len(asked_at) == 1 else None)
            table_id = await table_lookup.own_table(self.manager, ctx.asker, named)
            await turn_actions.by_command(ctx, table_id, Command("yes" if answer == "yes" else "no"))

    @slash("hand")
    async def hand(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            await turn_actions.show_hand(
                ctx, ShowHand(await table_lookup.own_table(self.manager, ctx.asker, table))
            )

    @slash("hint")
    async def hint(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            await turn_actions.show_hint(
                ctx, ShowHint(await table_lookup.own_table(self.manager, ctx.asker, table))
            )

    @slash("plan")
    async def plan(self, interaction: discord.Interaction, card: str = "", table: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            table_id = await table_lookup.own_table(self.manager, ctx.asker, table, guess=False)
            await (
                waiting_actions.set_plan(ctx, table_id, card)
                if card
                else waiting_actions.ask_for_plan(ctx, AskForPlan(table_id))
            )

    @slash("say")
    async def say(self, interaction: discord.Interaction, text: str, table: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            table_id = await table_lookup.table_to_talk_at(self.manager, ctx.asker, table)
            await ctx.reply(await waiting_actions.say(ctx, table_id, text))

    @slash("table")
    async def table(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.answering(interaction) as ctx:
            table_id = await table_lookup.any_table(self.manager, ctx.asker, table)
            sight = await seating.public_sight(self.manager, table_id, ctx.user_id)
            await ctx.reply(table_message(ctx.words, sight, with_pile=True))

    @take.autocomplete("cards")
    async def complete_take(self, interaction: discord.Interaction, typed: str) -> OptionChoices:
        return await self._complete(interaction, typed, partial(meld_choices, taking=True))

    @meld.autocomplete("cards")
    async def complete_meld(self, interaction: discord.Interaction, typed: str) -> OptionChoices:
        return await self._complete(interaction, typed, partial(meld_choices, taking=False))

    @plan.autocomplete("card")
    @discard.autocomplete("card")
    async def complete_discard(self, interaction: discord.Interaction, typed: str) -> OptionChoices:
        return await self._complete(interaction, typed, discard_choices)

    async def _move(self, interaction: discord.Interaction, named: str | None, command: Command) -> None:
        async with self.answering(interaction) as ctx:
            await turn_actions.by_command(
                ctx, await table_lookup.own_table(self.manager, ctx.asker, named), command
            )

    async def _complete(
        self, interaction: discord.Interaction, typed: str, find: Callable[[Words, Sight, str], list[Option]]
    ) -> OptionChoices:
        """In a thread, since a large hand is slow, and only for the last thing that a person has typed."""
        ctx = Context(interaction, self.manager)
        self._last_typed[ctx.user_id] = interaction.id
        await ctx.load_person()
        table_id = await table_lookup.own_table(self.manager, ctx.asker, interaction.namespace.table)
        sight = await self.manager.sight(table_id, ctx.user_id)
        async with self._completing:
            if self._last_typed.get(ctx.user_id) != interaction.id:
                return []
            options = await asyncio.to_thread(find, ctx.words, sight, typed)
        return [choice(option.label, option.value) for option in options]
