"""A move and its answer: the same whether by command or by button."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.engine.errors import Refusal, Unreadable
from bot.manager import Tap, coaching, computers, history, seating, solo, waiting
from bot.render import names
from bot.render.message import Message
from bot.render.table.board_text import turn_line
from bot.render.table.channel import pile_message
from bot.render.table.questions import take_back_question
from bot.render.table.record_text import history_message
from bot.render.turn.panel import details, panel, receipt
from bot.render.turn.review import review_message
from bot.render.turn.teaching import hint_message
from bot.render.turn.waiting import plan_offer
from bot.render.words import moment
from bot.tables.sight import Sight
from bot.tables.stamp import Stamp
from bot.tables.turn.commands import Command
from cogs.interactions.club.ids import numbers_in
from cogs.interactions.context import Context
from cogs.sending.retries import UNREACHABLE

# These come with the panel, since its buttons are the way on.
_ANSWERED_WITH_PANEL = ("which-take", "draft-held", "draft-at-foot")


async def show_hand(ctx: Context, table_id: int, note: str = "") -> None:
    sight = await seating.look(ctx.manager, table_id, ctx.asker)
    spectating = ctx.words("reply-spectator") if sight.reader is None else ""
    whose_turn = turn_line(ctx.words, sight) if sight.view and not sight.acting else ""
    await ctx.reply(panel(ctx.words, sight, note or spectating or whose_turn))


async def show_details(ctx: Context, table_id: int) -> None:
    await ctx.reply(details(ctx.words, await seating.look(ctx.manager, table_id, ctx.asker)))


async def show_scores(ctx: Context, table_id: int) -> None:
    sight, number = await history.open_deal(ctx.manager, table_id, ctx.asker, None)
    await ctx.reply(history_message(ctx.words, sight, number, -1))


async def switch_highlights(ctx: Context, table_id: int, text: str) -> None:
    table = await seating.switch_highlights(ctx.manager, table_id, ctx.asker, on=text == "on")
    title = names.table_title(ctx.words, table.sight(None))
    await ctx.say(
        "reply-highlights-on" if table.setup.posts_highlights else "reply-highlights-off", table=title
    )


async def show_pile(ctx: Context, table_id: int) -> None:
    await ctx.reply(pile_message(ctx.words, await seating.look(ctx.manager, table_id, ctx.asker)))


async def show_hint(ctx: Context, table_id: int) -> None:
    await ctx.reply(hint_message(ctx.words, *await coaching.hint(ctx.manager, table_id, ctx.user_id)))


async def play_hint(ctx: Context, table_id: int, stamp: str) -> None:
    """Worked out again: the same view gives the same move, and the stamp says that it is the same view."""
    _, advice = await coaching.hint(ctx.manager, table_id, ctx.user_id)
    await by_tap(ctx, table_id, coaching.command_for(advice.move), stamp)


async def show_review(ctx: Context, table_id: int, text: str) -> None:
    await ctx.reply(await _review(ctx, table_id, f"{text} 0"))


async def turn_review_page(ctx: Context, table_id: int, text: str) -> None:
    await ctx.redraw(await _review(ctx, table_id, text))


async def _review(ctx: Context, table_id: int, text: str) -> Message:
    if not (match := re.fullmatch(r"([0-9]{1,4}) ([0-9])", text)):
        raise Unreadable("unknown-button")
    sight, review = await coaching.review(ctx.manager, table_id, ctx.user_id, int(match[1]))
    return review_message(ctx.words, sight, review, int(match[2]))


async def by_command(ctx: Context, table_id: int, command: Command) -> None:
    try:
        sight = await computers.command_with_replies(ctx.manager, table_id, ctx.user_id, command)
    except Refusal as refusal:
        if command.verb == "discard" and refusal.code in ("not-your-turn", "awaiting-answer"):
            with suppress(Refusal):
                seen, card = await waiting.card_to_plan(ctx.manager, table_id, ctx.user_id, command.text)
                return await ctx.reply(plan_offer(ctx.words, seen, card))
        if refusal.code not in _ANSWERED_WITH_PANEL:
            raise
        await show_hand(ctx, table_id, ctx.words.refusal(refusal))
    else:
        await ctx.reply(panel(ctx.words, sight))


async def by_tap(ctx: Context, table_id: int, command: Command, stamp: str) -> None:
    if not re.fullmatch(r"\d+(\.\d+){1,2}", stamp):
        raise Unreadable("unknown-button")
    manager, tap = ctx.manager, Tap(ctx.tapped_dm, Stamp.decode(stamp))
    try:
        sight, note = await computers.command_with_replies(manager, table_id, ctx.user_id, command, tap), ""
    except Refusal as refusal:
        sight, note = await manager.sight(table_id, ctx.user_id), ctx.words.refusal(refusal)
    same_move = sight.turn.stamp and Stamp.decode(stamp).is_of_same_move_as(sight.turn.stamp)
    ended = receipt(ctx.words, sight) if ctx.tapped_dm and not note and not same_move else None
    await _redraw(ctx, table_id, ended or panel(ctx.words, sight, note))


async def _next_deal(ctx: Context, table_id: int, text: str) -> None:
    scores, tap = numbers_in(text, 1)[0], Tap(ctx.tapped_dm)
    await redraw_panel(ctx, await solo.next_deal(ctx.manager, table_id, ctx.user_id, scores, tap))


async def _take_back(ctx: Context, table_id: int, text: str) -> None:
    """The first time in a game, it asks."""
    (moves, agreed), sight = numbers_in(text, 2), await ctx.manager.sight(table_id, ctx.user_id)
    if (
        sight.against_computers
        and sight.open
        and moves == sight.tally.moves
        and not (agreed or sight.result.assisted)
    ):
        await ctx.redraw(take_back_question(ctx.words, sight))
        return
    try:
        sight, note = (
            await solo.take_back(ctx.manager, table_id, ctx.user_id, moves, Tap(ctx.tapped_dm)),
            "",
        )
    except Refusal as refusal:
        note = ctx.words.refusal(refusal)
    await _redraw(ctx, table_id, panel(ctx.words, sight, note))


async def redraw_panel(ctx: Context, sight: Sight) -> None:
    """As the table is now. The line on whose turn it is is dated, since nothing will keep it current."""
    waits = sight.view and not sight.acting and sight.open_deals
    name = names.player(ctx.words, sight, sight.board.actor) if waits else ""
    note = ctx.words("waited-for", name=name, since=moment(sight.waiting_since)) if waits else ""
    await _redraw(ctx, sight.id, panel(ctx.words, sight, note))


async def _redraw(ctx: Context, table_id: int, message: Message) -> None:
    try:
        await ctx.redraw(message, same_pictures=_is_pictured(message, ctx))
    except UNREACHABLE:
        await ctx.manager.outbox.answer_lost(table_id, ctx.user_id)
        raise


def _is_pictured(message: Message, ctx: Context) -> bool:
    """Whether the tapped message has these very pictures, which are named after what they show."""
    tapped = ctx.interaction.message
    links = " ".join(embed.image.url or "" for embed in tapped.embeds) if tapped else ""
    return all(each.picture.filename in links for each in message.sections if each.picture)


BUTTONS: dict[str, Callable[[Context, int], Awaitable[None]]] = {
    "hand": show_hand,
    "hint": show_hint,
    "pile": show_pile,
    "details": show_details,
    "scores": show_scores,
}
BUTTONS_WITH_TEXT: dict[str, Callable[[Context, int, str], Awaitable[None]]] = {
    "highlights": switch_highlights,
    "next-deal": _next_deal,
    "take-back": _take_back,
    "review": show_review,
    "review-page": turn_review_page,
}
