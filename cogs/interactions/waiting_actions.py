"""Between turns: looking again, planning, talking, nudging, and going on to the next table."""

from bot.engine.errors import Unreadable
from bot.manager import history, seating, waiting
from bot.render import names
from bot.render.actions.home import NextTable
from bot.render.actions.panel import (
    AskForPlan,
    AskWhatToSay,
    LookAtDeal,
    Nudge,
    React,
    Refresh,
    SayQuoted,
    SayTyped,
    SetPlan,
    ShowMatch,
    ShowTalk,
    SwitchTalk,
)
from bot.render.message import Message
from bot.render.table.channel import channel_message, score_message, table_message
from bot.render.table.talk_text import say_form, talk_message
from bot.render.turn.waiting import plan_question
from bot.render.words import unescape
from bot.tables.header import Status
from cogs.interactions import table_actions, turn_actions
from cogs.interactions.context import Context
from cogs.interactions.routing import handles


@handles(Refresh)
async def refresh(ctx: Context, action: Refresh) -> None:
    await turn_actions.redraw_panel(
        ctx, await seating.look(ctx.manager, action.table, ctx.asker, action.deal, ctx.tap)
    )


@handles(LookAtDeal)
async def look_at_deal(ctx: Context, action: LookAtDeal) -> None:
    if action.deal in (await ctx.manager.glance(action.table)).scored_numbers:
        sight, number = await history.open_deal(ctx.manager, action.table, ctx.asker, action.deal)
        await ctx.reply(score_message(ctx.words, sight, number))
        return
    sight = await seating.look(ctx.manager, action.table, ctx.asker, action.deal, ctx.tap)
    if sight.reader is None and sight.status is Status.PLAYING:
        await ctx.redraw(table_message(ctx.words, sight))
    else:
        await turn_actions.redraw_panel(ctx, sight)


@handles(ShowMatch)
async def show_match(ctx: Context, action: ShowMatch) -> None:
    sight = await seating.look(ctx.manager, action.table, ctx.asker, tap=ctx.tap)
    await ctx.redraw(channel_message(ctx.words, sight))


@handles(NextTable)
async def next_table(ctx: Context, _: NextTable) -> None:
    """A DM that a table keeps current stays as it is, and the next panel comes under it."""
    sight = await waiting.next_turn(ctx.manager, ctx.user_id)
    await (ctx.reply if ctx.tapped_dm else ctx.redraw)(await ctx.panel(sight))


@handles(AskForPlan)
async def ask_for_plan(ctx: Context, action: AskForPlan) -> None:
    sight = await waiting.sight_for_plan(ctx.manager, action.table, ctx.user_id, action.deal, ctx.tap)
    assert sight.view
    await ctx.redraw(plan_question(ctx.words.for_game(sight.rules), sight, sight.view))


@handles(SetPlan)
async def set_tapped_plan(ctx: Context, action: SetPlan) -> None:
    await set_plan(ctx, action.table, action.card, action.deal)


async def set_plan(ctx: Context, table_id: int, card: str | None, deal: int | None = None) -> None:
    sight = await waiting.set_plan(ctx.manager, table_id, ctx.user_id, card, deal, ctx.tap)
    await turn_actions.redraw_panel(ctx, sight)


@handles(Nudge)
async def nudge(ctx: Context, action: Nudge) -> None:
    sight = await waiting.nudge(ctx.manager, action.table, ctx.user_id)
    await ctx.say("reply-nudged-player", name=names.player(ctx.words, sight, sight.board.actor))


@handles(ShowTalk)
async def show_talk(ctx: Context, action: ShowTalk) -> None:
    await ctx.reply(talk_message(ctx.words, await ctx.manager.sight(action.table, ctx.user_id)))


@handles(AskWhatToSay)
async def ask_what_to_say(ctx: Context, action: AskWhatToSay) -> None:
    await ctx.ask(say_form(ctx.words, action.table))


@handles(SayTyped)
async def say_typed(ctx: Context, action: SayTyped) -> None:
    await ctx.reply(await say(ctx, action.table, ctx.filled_in.get("text", "")))


@handles(SayQuoted)
async def say_quoted(ctx: Context, action: SayQuoted) -> None:
    offer = ctx.interaction.message
    if not ctx.tapped_dm or offer is None or len(offer.embeds) != 1 or offer.embeds[0].image.url:
        raise Unreadable("unknown-button")
    await ctx.redraw(await say(ctx, action.table, unescape(offer.embeds[0].description or "")))


async def say(ctx: Context, table_id: int, text: str) -> Message:
    """Say it, and give the answer that confirms so."""
    sight = await waiting.say(ctx.manager, table_id, ctx.user_id, text, None, None)
    return Message(ctx.words("reply-said", table=names.table_title(ctx.words, sight)))


@handles(React)
async def react(ctx: Context, action: React) -> None:
    sight = await waiting.say(ctx.manager, action.table, ctx.user_id, "", action.reaction, None)
    await (ctx.reply if ctx.tapped_dm else ctx.redraw)(talk_message(ctx.words, sight))


@handles(SwitchTalk)
async def switch_talk(ctx: Context, action: SwitchTalk) -> None:
    table = await waiting.switch_talk(ctx.manager, action.table, ctx.asker, on=action.on)
    await table_actions.tell(ctx, "reply-talk-on" if action.on else "reply-talk-off", table, anew=True)
