"""Between turns: looking again, planning, talking, nudging, and going on to the next table."""

from collections.abc import Awaitable, Callable
from typing import get_args

from bot.engine.errors import Unreadable
from bot.manager import Tap, waiting
from bot.render import names
from bot.render.message import Message
from bot.render.table.talk_text import say_form
from bot.render.turn.panel import panel
from bot.render.turn.waiting import plan_question
from bot.render.words import unescape
from bot.tables.concerns.remarks import Reaction
from bot.tables.sight import Sight
from cogs.interactions import turn_actions
from cogs.interactions.club.ids import numbers_in
from cogs.interactions.context import Context


async def refresh(ctx: Context, table_id: int, _: str = "") -> None:
    await turn_actions.redraw_panel(ctx, await ctx.manager.sight(table_id, ctx.user_id))


async def _look_at_deal(ctx: Context, table_id: int, text: str) -> None:
    sight = await waiting.look_at_deal(ctx.manager, table_id, ctx.user_id, numbers_in(text, 1)[0], _tap(ctx))
    await turn_actions.redraw_panel(ctx, sight)


async def next_table(ctx: Context) -> None:
    """A DM that a table keeps current stays as it is, and the next panel comes under it."""
    sight = await ctx.manager.sight(await waiting.next_table(ctx.manager, ctx.user_id), ctx.user_id)
    await (ctx.reply if ctx.tapped_dm else ctx.redraw)(panel(ctx.words, sight))


async def ask_for_plan(ctx: Context, table_id: int, text: str = "") -> None:
    deal = numbers_in(text, 1)[0] if text else None
    sight = await waiting.sight_for_plan(ctx.manager, table_id, ctx.user_id, deal)
    assert sight.view
    await ctx.redraw(plan_question(ctx.words.for_game(sight.rules), sight, sight.view))


async def set_plan(ctx: Context, table_id: int, card: str | None, deal: int | None = None) -> None:
    sight = await waiting.set_plan(ctx.manager, table_id, ctx.user_id, card, deal, _tap(ctx))
    await turn_actions.redraw_panel(ctx, sight)


async def _set_tapped_plan(ctx: Context, table_id: int, text: str) -> None:
    deal, _, card = text.partition(" ")
    await set_plan(ctx, table_id, card or None, numbers_in(deal, 1)[0])


async def _nudge(ctx: Context, table_id: int, _: str) -> None:
    sight = await waiting.nudge(ctx.manager, table_id, ctx.user_id)
    await ctx.say("reply-nudged-player", name=names.player(ctx.words, sight, sight.board.actor))


async def _ask_what_to_say(ctx: Context, table_id: int, _: str) -> None:
    await ctx.ask(say_form(ctx.words, table_id))


async def say(ctx: Context, table_id: int, text: str) -> None:
    sight = await waiting.say(ctx.manager, table_id, ctx.user_id, text, None, None)
    await ctx.reply(_said(ctx, sight))


async def _say_typed(ctx: Context, table_id: int, _: str) -> None:
    await say(ctx, table_id, ctx.filled_in.get("text", ""))


async def _say_quoted(ctx: Context, table_id: int, _: str) -> None:
    """The text is the one that the tapped offer quotes."""
    offer = ctx.interaction.message
    if not ctx.tapped_dm or offer is None or len(offer.embeds) != 1 or offer.embeds[0].image.url:
        raise Unreadable("unknown-button")
    text = unescape(offer.embeds[0].description or "")
    await ctx.redraw(_said(ctx, await waiting.say(ctx.manager, table_id, ctx.user_id, text, None, None)))


async def _react(ctx: Context, table_id: int, text: str) -> None:
    reactions: tuple[Reaction, ...] = get_args(Reaction)
    if (reaction := next((each for each in reactions if each == text), None)) is None:
        raise Unreadable("unknown-button")
    await turn_actions.redraw_panel(
        ctx, await waiting.say(ctx.manager, table_id, ctx.user_id, "", reaction, _tap(ctx))
    )


async def _switch_talk(ctx: Context, table_id: int, text: str) -> None:
    table = await waiting.switch_talk(ctx.manager, table_id, ctx.asker, on=text == "on")
    title = names.table_title(ctx.words, table.sight(None))
    await ctx.say("reply-talk-on" if table.setup.talk_on else "reply-talk-off", table=title)


def _said(ctx: Context, sight: Sight) -> Message:
    return Message(ctx.words("reply-said", table=names.table_title(ctx.words, sight)))


def _tap(ctx: Context) -> Tap:
    return Tap(ctx.tapped_dm)


BUTTONS: dict[str, Callable[[Context, int, str], Awaitable[None]]] = {
    "refresh": refresh,
    "look": _look_at_deal,
    "ask-plan": ask_for_plan,
    "plan": _set_tapped_plan,
    "nudge": _nudge,
    "ask-say": _ask_what_to_say,
    "say": _say_typed,
    "say-this": _say_quoted,
    "react": _react,
    "talk": _switch_talk,
}
