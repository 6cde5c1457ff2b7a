"""Sitting down, getting up, starting and ending: the same whether by command or by button."""

from contextlib import suppress
from dataclasses import replace

from bot.computer import LEVELS
from bot.engine.errors import Refusal, Unreadable
from bot.manager import UnreadableTable, computers, people, presence, seating
from bot.render import names
from bot.render.message import Message
from bot.render.table import questions
from bot.render.turn.panel import panel
from bot.tables.concerns.setup import Level
from bot.tables.header import Status
from bot.tables.table import Table
from cogs.interactions.context import Context
from cogs.interactions.members import picked_partner


async def tell(ctx: Context, message_id: str, table: Table) -> None:
    title = names.table_title(ctx.words, table.sight(None))
    await answer(ctx, Message(ctx.words(message_id, table=title)))


async def answer(ctx: Context, message: Message) -> None:
    """In place of the question that was tapped, if it was one. A panel or a table stays."""
    tapped = ctx.interaction.message
    await (ctx.redraw(message) if tapped and not tapped.embeds else ctx.reply(message))


async def join(ctx: Context, table_id: int, partner_id: int | None = None) -> None:
    await ctx.remember_person()
    table = await seating.join(ctx.manager, table_id, ctx.asker, replace(ctx.seat, partner_id=partner_id))
    if partner_id is None or table.deals or table.lobby.unready:
        await _tell_progress(ctx, table, "reply-joined")
    else:
        title = names.table_title(ctx.words, table.sight(None))
        await ctx.say("reply-partner-named", table=title, partner=f"<@{partner_id}>")


async def join_with_picked(ctx: Context, table_id: int) -> None:
    await join(ctx, table_id, picked_partner(ctx))


async def say_ready(ctx: Context, table_id: int) -> None:
    await _tell_progress(ctx, await seating.say_ready(ctx.manager, table_id, ctx.user_id))


async def leave(ctx: Context, table_id: int, *, sure: bool = True) -> None:
    """It asks first, unless the table is `sure` and is a lobby that could be joined again."""
    listing = next((each for each in await ctx.manager.tables_of(ctx.user_id) if each.id == table_id), None)
    if listing is None:
        (await ctx.manager.glance(table_id)).require_open()
        raise Refusal("not-seated")
    if sure and listing.status == Status.LOBBY and await _has_company(ctx, table_id):
        await leave_lobby(ctx, table_id)
    elif listing.status == Status.PLAYING and await _is_alone(ctx, table_id):
        await ask_to_end(ctx, table_id)  # with nobody else there, leaving ends the game
    else:
        stays = await seating.result_stays(ctx.manager, table_id)
        await answer(ctx, questions.leave_question(ctx.words, listing, result_stays=stays))


async def leave_lobby(ctx: Context, table_id: int) -> None:
    await _tell_left(ctx, table_id, await seating.leave(ctx.manager, table_id, ctx.user_id, only_lobby=True))


async def quit_table(ctx: Context, table_id: int) -> None:
    await _tell_left(ctx, table_id, await seating.leave(ctx.manager, table_id, ctx.user_id))


async def start(ctx: Context, table_id: int, level: Level | None = None) -> None:
    await seating.lobby_of_maker(ctx.manager, table_id, ctx.asker, "maker-starts")
    await _tell_progress(ctx, await seating.start(ctx.manager, table_id, ctx.user_id, level))


async def ask_to_start(ctx: Context, table_id: int, agreed: str = "") -> None:
    """`agreed` is from the confirming button: how many computer players it named, and their level."""
    sight = await seating.lobby_of_maker(ctx.manager, table_id, ctx.asker, "maker-starts")
    level = next((each for each in LEVELS if each in agreed.split()), None)
    if any(word.isdecimal() and int(word) >= sight.free_seats for word in agreed.split()):
        await start(ctx, table_id, level)
    else:
        await answer(ctx, questions.start_question(ctx.words, sight, level or ""))


async def ask_to_end(ctx: Context, table_id: int) -> None:
    sight, seated, by_force = await seating.authority_to_end(ctx.manager, table_id, ctx.asker)
    voter = ctx.user_id if seated else None
    await answer(ctx, questions.end_question(ctx.words, sight, voter, by_force=by_force))


async def end(ctx: Context, table_id: int) -> None:
    """A vote, whoever casts it."""
    table = await seating.vote_to_end(ctx.manager, table_id, ctx.user_id)
    await tell(
        ctx,
        "reply-playing-out" if table.result.playing_out else "reply-voted" if table.open else "reply-ended",
        table,
    )


async def play_on(ctx: Context, table_id: int) -> None:
    await tell(ctx, "reply-plays-on", await seating.play_on(ctx.manager, table_id, ctx.user_id))


async def close_lobby(ctx: Context, table_id: int) -> None:
    await tell(ctx, "reply-ended", await seating.close_lobby(ctx.manager, table_id, ctx.asker, ctx.seat.name))


async def close_by_force(ctx: Context, table_id: int) -> None:
    table = await seating.close_by_force(ctx.manager, table_id, ctx.asker, ctx.seat.name)
    await tell(ctx, "reply-playing-out" if table.result.playing_out else "reply-ended", table)


async def set_deals(deals: int | None, ctx: Context, table_id: int) -> None:
    await seating.lobby_of_maker(ctx.manager, table_id, ctx.asker, "maker-sets")
    table = await seating.set_deals(ctx.manager, table_id, ctx.user_id, deals)
    await tell(ctx, "reply-one-deal" if deals else "reply-full-game", table)


async def rematch(ctx: Context, table_id: int, *, harder: bool = False) -> None:
    table = await seating.rematch(ctx.manager, table_id, ctx.asker, ctx.seat, harder=harder)
    if table.deals and not table.has_company and ctx.place:  # a DM may never arrive
        await computers.reply_at_once(ctx.manager, table.id)
        await ctx.reply(panel(ctx.words, await ctx.manager.sight(table.id, ctx.user_id)))
    else:
        await _tell_progress(ctx, table, "reply-rematch")


async def vote_for_stand_in(ctx: Context, table_id: int, meant: str = "") -> None:
    """A player votes. A moderator needs no vote. `meant` is the seat that a button was made for."""
    sight, seated, by_force = await seating.authority_at(ctx.manager, table_id, ctx.asker)
    sight.require(Status.PLAYING)
    if meant and meant != str(sight.votes.silent_seat):
        raise Refusal("not-awaited")
    seat = sight.board.actor if sight.votes.silent_seat is None else sight.votes.silent_seat
    by_force = by_force and sight.seats[seat].user_id != ctx.user_id
    if by_force and sight.votes.silent_seat is None:
        await answer(ctx, questions.stand_in_question(ctx.words, sight, seat))
    elif not seated:
        await seat_stand_in(ctx, table_id, str(seat))
    elif (
        table := await presence.vote_for_stand_in(ctx.manager, table_id, ctx.user_id)
    ).votes.silent_seat is None:
        await tell(ctx, "reply-stand-in", table)
    elif by_force:
        voted = ctx.words("reply-stand-in-vote", table=names.table_title(ctx.words, sight))
        await answer(ctx, questions.stand_in_question(ctx.words, sight, seat, voted))
    else:
        await tell(ctx, "reply-stand-in-vote", table)


async def seat_stand_in(ctx: Context, table_id: int, seat: str) -> None:
    if not seat.isdecimal():
        raise Unreadable("unknown-button")
    await tell(
        ctx, "reply-stand-in", await presence.seat_stand_in(ctx.manager, table_id, ctx.asker, int(seat))
    )


async def accept(ctx: Context, table_id: int) -> None:
    table = await seating.accept_seat(ctx.manager, table_id, ctx.seat)
    await ctx.remember_person()
    await tell(ctx, "reply-joined", table)


async def decline(ctx: Context, table_id: int) -> None:
    await tell(ctx, "reply-declined", await seating.decline_seat(ctx.manager, table_id, ctx.user_id))


async def withdraw(ctx: Context, table_id: int) -> None:
    await tell(ctx, "reply-withdrawn", await seating.withdraw_offer(ctx.manager, table_id, ctx.asker))


async def forget(ctx: Context, table_id: int) -> None:
    await people.forget(ctx.manager, ctx.user_id)
    await ctx.redraw(Message(ctx.words("reply-forgotten")))


async def _tell_progress(ctx: Context, table: Table, waiting: str = "reply-joined") -> None:
    await tell(
        ctx, "reply-started" if table.deals else "reply-roll-call" if table.lobby.unready else waiting, table
    )


async def _tell_left(ctx: Context, table_id: int, table: Table | None) -> None:
    if table and table.open and ctx.user_id in table.people:
        await tell(ctx, "reply-playing-out" if table.result.playing_out else "reply-stands-in", table)
    elif table:
        await tell(ctx, "reply-ended" if ctx.user_id in table.people else "reply-left", table)
    else:
        await answer(ctx, Message(ctx.words("reply-left", table=f"#{table_id}")))


async def _is_alone(ctx: Context, table_id: int) -> bool:
    with suppress(UnreadableTable):
        return len((await ctx.manager.glance(table_id)).people) == 1
    return False


async def _has_company(ctx: Context, table_id: int) -> bool:
    try:
        return len((await ctx.manager.glance(table_id)).people) > 1
    except UnreadableTable:
        return False
