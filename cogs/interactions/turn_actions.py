"""A move and its answer: the same whether by command or by button."""

from contextlib import suppress
from functools import partial

from bot.engine.errors import Refusal
from bot.manager import Tap, coaching, computers, playing, seating, solo, waiting
from bot.manager.large_hands import work_on
from bot.render.actions.panel import (
    InDeal,
    NextDeal,
    Play,
    PlayHint,
    ShowDetails,
    ShowHand,
    ShowHint,
    ShowPile,
    TakeBack,
)
from bot.render.message import Message
from bot.render.table.channel import pile_message
from bot.render.table.questions import take_back_question
from bot.render.turn.panel import details, receipt
from bot.render.turn.teaching import hint_message
from bot.render.turn.waiting import plan_offer
from bot.tables.sight import Sight
from bot.tables.turn.commands import Command
from bot.tables.turn.meaning import LookFirst
from cogs.interactions.context import Context
from cogs.interactions.routing import handles
from cogs.sending.retries import UNREACHABLE

# These come with the panel, since its buttons are the way on.
_ANSWERED_WITH_PANEL = ("which-take", "draft-held", "draft-at-foot")


@handles(ShowHand)
async def show_hand(ctx: Context, action: ShowHand) -> None:
    await _reply_with_panel(ctx, action.table)


async def _reply_with_panel(ctx: Context, table_id: int, note: str = "", deal: int | None = None) -> None:
    sight = await seating.look(ctx.manager, table_id, ctx.asker, deal)
    await ctx.reply(await ctx.panel(sight, ctx.words("reply-spectator") if sight.reader is None else note))


async def _look(ctx: Context, action: InDeal) -> Sight:
    """At the deal that the button was made for, or a refusal if that is over."""
    sight = await seating.look(ctx.manager, action.table, ctx.asker, action.deal)
    if action.deal not in (None, sight.deal_number):
        raise Refusal("deal-over")
    return sight


@handles(ShowDetails)
async def show_details(ctx: Context, action: ShowDetails) -> None:
    await ctx.reply(details(ctx.words, await _look(ctx, action)))


@handles(ShowPile)
async def show_pile(ctx: Context, action: ShowPile) -> None:
    await ctx.reply(pile_message(ctx.words, await _look(ctx, action)))


@handles(ShowHint)
async def show_hint(ctx: Context, action: ShowHint) -> None:
    sight, advice = await coaching.hint(ctx.manager, action.table, ctx.user_id, action.deal)
    await ctx.reply(await work_on(sight, partial(hint_message, ctx.words, sight, advice)))


@handles(PlayHint)
async def play_hint(ctx: Context, action: PlayHint) -> None:
    """Worked out again: the same view gives the same move, and the stamp says that it is the same view."""
    _, advice = await coaching.hint(ctx.manager, action.table, ctx.user_id, action.stamp.deal)
    command = coaching.command_for(advice.move)
    await play(ctx, Play(action.table, action.stamp, command.verb, command.text))


async def by_command(ctx: Context, table_id: int, command: Command) -> None:
    try:
        sight = await playing.typed_command(ctx.manager, table_id, ctx.user_id, command)
    except LookFirst as unseen:
        await _reply_with_panel(ctx, table_id, ctx.words.refusal(unseen), unseen.number)
    except Refusal as refusal:
        if command.verb == "discard" and refusal.code in ("not-your-turn", "awaiting-answer"):
            with suppress(Refusal):
                seen, card = await waiting.card_to_plan(ctx.manager, table_id, ctx.user_id, command.text)
                return await ctx.reply(plan_offer(ctx.words, seen, card))
        if refusal.code not in _ANSWERED_WITH_PANEL:
            raise
        await _reply_with_panel(ctx, table_id, ctx.words.refusal(refusal))
    else:
        await ctx.reply(await ctx.panel(await computers.with_replies(ctx.manager, sight, ctx.user_id)))


@handles(Play)
async def play(ctx: Context, action: Play) -> None:
    manager, command, tap = ctx.manager, Command(action.verb, action.text), Tap(ctx.tapped_dm, action.stamp)
    try:
        sight, note = await playing.command(manager, action.table, ctx.user_id, command, tap), ""
        sight = await computers.with_replies(manager, sight, ctx.user_id, tap)
    except Refusal as refusal:
        sight = await playing.look(manager, action.table, ctx.user_id, action.stamp.deal, ctx.tap)
        note = ctx.words.refusal(refusal)
    same_move = sight.acting and action.stamp.is_of_same_move_as(sight.stamp)
    ended = receipt(ctx.words, sight) if ctx.tapped_dm and not note and not same_move else None
    await _redraw(ctx, action.table, ended or await ctx.panel(sight, note))


@handles(NextDeal)
async def next_deal(ctx: Context, action: NextDeal) -> None:
    await redraw_panel(
        ctx, await solo.next_deal(ctx.manager, action.table, ctx.user_id, action.scores, ctx.tap)
    )


@handles(TakeBack)
async def take_back(ctx: Context, action: TakeBack) -> None:
    sight, note = await playing.look(ctx.manager, action.table, ctx.user_id, action.deal, ctx.tap), ""
    is_offered = sight.against_computers and sight.open and action.moves == sight.tally.moves
    if is_offered and not (action.agreed or sight.result.assisted):
        await ctx.redraw(take_back_question(ctx.words, sight))
        return
    try:
        sight = await solo.take_back(
            ctx.manager, action.table, ctx.user_id, action.moves, ctx.tap, action.deal
        )
    except Refusal as refusal:
        note = ctx.words.refusal(refusal)
    await _redraw(ctx, action.table, await ctx.panel(sight, note))


async def redraw_panel(ctx: Context, sight: Sight) -> None:
    await _redraw(ctx, sight.id, await ctx.panel(sight))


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
