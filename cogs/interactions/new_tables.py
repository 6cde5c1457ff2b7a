"""Making a table: the same whether by command or by the form."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import discord

from bot.club.sheets import Sheet
from bot.engine.errors import Refusal
from bot.engine.rules import Rules
from bot.engine.rules.variants import rules_for
from bot.manager import making
from bot.render import names
from bot.render.message import Message
from bot.render.turn.lessons import with_way_to_start_over
from bot.tables.concerns.setup import Setup
from bot.tables.guests import Guests
from bot.tables.header import Place
from bot.tables.match import as_match
from bot.tables.table import Table
from cogs.interactions import members, table_actions
from cogs.interactions.context import Context

_WAIT_FOR_THREAD_SECONDS = 5.0


def rules_asked(sheet: Sheet, players: int, *, at_once: bool, target: int | None, deals: int | None) -> Rules:
    """`target` and `deals` are as the command gave them, and are in the sheet already."""
    rules = rules_for(sheet.game, players, sheet.house, sheet.name)
    if at_once and target:
        raise Refusal("match-has-no-target")
    return as_match(rules, deals) if at_once else rules


async def make_table(
    ctx: Context,
    rules: Rules,
    setup: Setup,
    *,
    thread: bool = False,
    solo: bool = False,
    guests: Guests | None = None,
) -> Table:
    """A `solo` game is played in the DM, wherever it was asked for."""
    place = None if solo else ctx.place
    if place:
        ctx.check_permissions()
        await members.enter_thread(ctx)
    await ctx.remember_person()
    if thread:
        place = wanting_thread(ctx)
    # The table comes first, so that no failure leaves a thread without one.
    table = await making.create(ctx.manager, ctx.seat, place, rules, setup, guests)
    if thread:
        ctx.give_way()
        making_thread = ctx.bot.courier.give_thread(table)
        with suppress(TimeoutError):  # it goes on without the answer
            table = await asyncio.wait_for(asyncio.shield(making_thread), _WAIT_FOR_THREAD_SECONDS)
    return table


async def lesson_panel(ctx: Context, game: str, *, afresh: bool = False) -> Message:
    """Begin the lesson, or go on with it."""
    table = await making.learn(ctx.manager, ctx.seat, game, ctx.words("lesson-name"), afresh=afresh)
    sight = await ctx.manager.sight(table.id, ctx.user_id)
    return with_way_to_start_over(ctx.words, sight, await ctx.panel(sight))


async def tell_made(ctx: Context, table: Table) -> None:
    if table.place and table.place.parent_id:
        title = names.table_title(ctx.words, table)
        await ctx.say("reply-created-thread", table=title, thread=f"<#{table.place.channel_id}>")
    elif table.place and table.place.wants_thread:
        await table_actions.tell(ctx, "reply-created-thread-later", table)
    elif table.place and getattr(ctx.interaction.namespace, "thread", False):
        await table_actions.tell(ctx, "reply-created-no-thread", table)
    elif table.lobby.holds:
        await table_actions.tell(ctx, "reply-guests-invited", table)
    elif table.place:
        await table_actions.tell(ctx, "reply-created", table)
    else:
        await table_actions.tell(ctx, "reply-solo", table)


def wanting_thread(ctx: Context) -> Place:
    channel, place = ctx.interaction.channel, ctx.place
    if place is None or not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refusal("no-thread-here")
    ctx.check_permissions("create_public_threads", "send_messages_in_threads")
    return replace(place, wants_thread=True)
