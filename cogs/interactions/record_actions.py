"""Looking back: a game's history and review, and a server's leaders."""

import asyncio

from bot.manager import coaching, history
from bot.render.actions.home import ShowLeaders, ShowOtherHistory, ShowRecord
from bot.render.actions.table import Export, ShowMoves, ShowReview, ShowScores, TurnHistory, TurnReview
from bot.render.message import MENU_LENGTH, File, Message
from bot.render.table.history_text import moves_message, scores_message
from bot.render.table.record_text import leaderboard_message, stats_message, with_other_games
from bot.render.turn.review import review_message
from bot.tables.header import Seat
from cogs.interactions.context import Context
from cogs.interactions.routing import handles


@handles(ShowScores)
async def show_scores(ctx: Context, action: ShowScores) -> None:
    await ctx.reply(scores_message(ctx.words, await history.scores(ctx.manager, action.table, ctx.asker)))


@handles(ShowMoves)
async def show_moves(ctx: Context, action: ShowMoves) -> None:
    sight, number = await history.open_deal(ctx.manager, action.table, ctx.asker, action.deal)
    await ctx.reply(moves_message(ctx.words, sight, number, -1))


@handles(TurnHistory)
async def turn_history(ctx: Context, action: TurnHistory) -> None:
    sight, number = await history.open_deal(ctx.manager, action.table, ctx.asker, action.deal)
    await ctx.redraw(moves_message(ctx.words, sight, number, action.page))


@handles(ShowOtherHistory)
async def show_other_history(ctx: Context, action: ShowOtherHistory) -> None:
    await ctx.redraw(await history_among_others(ctx, action.table))


async def history_among_others(ctx: Context, table_id: int, deal: int | None = None) -> Message:
    """A game's scores, or one deal's moves, with a menu of the asker's other games."""
    if deal is None:
        message = scores_message(ctx.words, await history.scores(ctx.manager, table_id, ctx.asker))
    else:
        message = moves_message(
            ctx.words, *await history.open_deal(ctx.manager, table_id, ctx.asker, deal), 0
        )
    others = await history.past_tables(ctx.manager, ctx.asker, "", MENU_LENGTH)
    return with_other_games(ctx.words, message, [each for each in others if each.id != table_id])


@handles(Export)
async def export(ctx: Context, action: Export) -> None:
    file = File(
        f"canasta-{action.table}.jsonl", await history.export_for(ctx.manager, action.table, ctx.asker)
    )
    await ctx.reply(Message(ctx.words("reply-export", file=file.name), file=file))


@handles(ShowReview)
async def show_review(ctx: Context, action: ShowReview) -> None:
    await ctx.reply(await _review_page(ctx, action.table, action.deal, 0))


@handles(TurnReview)
async def turn_review(ctx: Context, action: TurnReview) -> None:
    await ctx.redraw(await _review_page(ctx, action.table, action.deal, action.page))


async def _review_page(ctx: Context, table_id: int, deal: int, page: int) -> Message:
    """Written in a thread, since the moves of a large hand are slow to put into words."""
    sight, review = await coaching.review(ctx.manager, table_id, ctx.user_id, deal)
    return await asyncio.to_thread(review_message, ctx.words, sight, review, page)


@handles(ShowLeaders)
async def show_leaders(ctx: Context, action: ShowLeaders) -> None:
    await ctx.redraw(await leaderboard(ctx, action.game, action.page))


async def leaderboard(ctx: Context, game: str | None, page: int) -> Message:
    return leaderboard_message(
        ctx.words, await history.leaders(ctx.manager, ctx.asker), game, page, ctx.user_id
    )


@handles(ShowRecord)
async def show_record(ctx: Context, _: ShowRecord) -> None:
    await ctx.reply(await record(ctx, ctx.seat))


async def record(ctx: Context, seat: Seat) -> Message:
    records = await history.records_of(ctx.manager, ctx.asker, seat.holder)
    return stats_message(ctx.words, seat.name, *records, in_dm=ctx.place is None)
