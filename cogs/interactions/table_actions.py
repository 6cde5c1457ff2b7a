"""Sitting down, getting up, starting and ending: the same whether by command or by button."""

from contextlib import suppress
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.manager import UnreadableTable, computers, presence, seating
from bot.render import names
from bot.render.actions.table import (
    AcceptSeat,
    AskToEnd,
    AskToLeave,
    CloseByForce,
    CloseLobby,
    DecideSeat,
    DeclineSeat,
    Invite,
    Join,
    JoinWithPartner,
    LeaveGame,
    LeaveLobby,
    MakeFullGame,
    MakeOneDeal,
    PlayOn,
    Rematch,
    RematchHarder,
    SayReady,
    SeatStandIn,
    ShowTableRules,
    Start,
    StartAsCouple,
    SwitchHighlights,
    VoteForStandIn,
    VoteToEnd,
    WithdrawOffer,
)
from bot.render.message import Message
from bot.render.table import questions
from bot.render.table.rules_text import rules_message
from bot.tables.concerns.setup import Level
from bot.tables.header import Status
from bot.tables.table import Table
from cogs.interactions.context import Context
from cogs.interactions.members import picked_partner, picked_people
from cogs.interactions.routing import handles


async def tell(ctx: Context, message_id: str, table: Table, *, anew: bool = False) -> None:
    """Answer with a line that names the table. With `anew`, the tapped message stays whatever it is."""
    message = Message(ctx.words(message_id, table=names.table_title(ctx.words, table)))
    await (ctx.reply(message) if anew else answer(ctx, message))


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
        title = names.table_title(ctx.words, table)
        await ctx.say("reply-partner-named", table=title, partner=f"<@{partner_id}>")


@handles(Join)
async def join_alone(ctx: Context, action: Join) -> None:
    await join(ctx, action.table)


@handles(JoinWithPartner)
async def join_with_picked(ctx: Context, action: JoinWithPartner) -> None:
    await join(ctx, action.table, picked_partner(ctx))


@handles(SayReady)
async def say_ready(ctx: Context, action: SayReady) -> None:
    await _tell_progress(ctx, await seating.say_ready(ctx.manager, action.table, ctx.user_id))


@handles(AskToLeave)
async def ask_to_leave(ctx: Context, action: AskToLeave) -> None:
    await leave(ctx, action.table, sure=True)


async def leave(ctx: Context, table_id: int, *, sure: bool) -> None:
    """It asks first, unless the table is `sure` and is a lobby that could be joined again."""
    listing = next((each for each in await ctx.manager.tables_of(ctx.user_id) if each.id == table_id), None)
    if listing is None:
        (await ctx.manager.glance(table_id)).require_open()
        raise Refusal("not-seated")
    if sure and listing.status == Status.LOBBY and await _has_company(ctx, table_id):
        await leave_lobby(ctx, LeaveLobby(table_id))
    elif listing.status == Status.PLAYING and await _is_alone(ctx, table_id):
        await ask_to_end(ctx, AskToEnd(table_id))  # with nobody else there, leaving ends the game
    else:
        stays = await seating.result_stays(ctx.manager, table_id)
        await answer(ctx, questions.leave_question(ctx.words, listing, result_stays=stays))


@handles(LeaveLobby)
async def leave_lobby(ctx: Context, action: LeaveLobby) -> None:
    await _tell_left(
        ctx, action.table, await seating.leave(ctx.manager, action.table, ctx.user_id, only_lobby=True)
    )


@handles(LeaveGame)
async def quit_table(ctx: Context, action: LeaveGame) -> None:
    await _tell_left(ctx, action.table, await seating.leave(ctx.manager, action.table, ctx.user_id))


async def start(ctx: Context, table_id: int, level: Level | None = None) -> None:
    sight = await seating.lobby_of_maker(ctx.manager, table_id, ctx.asker, "maker-starts")
    if sight.must_choose_sides:
        await answer(ctx, questions.start_question(ctx.words, sight, level))
    else:
        await _tell_progress(ctx, await seating.start(ctx.manager, table_id, ctx.user_id, level))


@handles(StartAsCouple)
async def start_as_couple(ctx: Context, action: StartAsCouple) -> None:
    sight = await seating.lobby_of_maker(ctx.manager, action.table, ctx.asker, "maker-starts")
    if not sight.must_choose_sides:  # someone has come or gone since it was asked
        await answer(ctx, questions.start_question(ctx.words, sight, action.level))
        return
    table = await seating.start(ctx.manager, action.table, ctx.user_id, action.level, action.together)
    await _tell_progress(ctx, table)


@handles(Invite)
async def invite(ctx: Context, action: Invite) -> None:
    table = await seating.invite(ctx.manager, action.table, ctx.asker, picked_people(ctx))
    await tell(ctx, "reply-guests-invited", table)


@handles(DecideSeat)
async def decide_seat(ctx: Context, action: DecideSeat) -> None:
    table = await seating.decide_seat(ctx.manager, action.table, ctx.asker, action.undecided, action.level)
    if table.status is Status.LOBBY and table.must_choose_sides and table.free_seats == table.lobby.computers:
        await start(ctx, table.id)
    else:
        await _tell_progress(ctx, table, "reply-seat-filled" if action.level else "reply-seat-opened")


@handles(ShowTableRules)
async def show_table_rules(ctx: Context, action: ShowTableRules) -> None:
    await ctx.reply(rules_message(ctx.words, (await ctx.manager.sight(action.table, ctx.user_id)).rules))


@handles(Start)
async def ask_to_start(ctx: Context, action: Start) -> None:
    sight = await seating.lobby_of_maker(ctx.manager, action.table, ctx.asker, "maker-starts")
    if action.computers is not None and action.computers >= sight.free_seats:
        await start(ctx, action.table, action.level)
    else:
        await answer(ctx, questions.start_question(ctx.words, sight, action.level))


@handles(AskToEnd)
async def ask_to_end(ctx: Context, action: AskToEnd) -> None:
    sight, seated, by_force = await seating.authority_to_end(ctx.manager, action.table, ctx.asker)
    voter = ctx.user_id if seated else None
    await answer(ctx, questions.end_question(ctx.words, sight, voter, by_force=by_force))


@handles(VoteToEnd)
async def end(ctx: Context, action: VoteToEnd) -> None:
    """A vote, whoever casts it."""
    table = await seating.vote_to_end(ctx.manager, action.table, ctx.user_id)
    await tell(
        ctx,
        "reply-playing-out" if table.result.playing_out else "reply-voted" if table.open else "reply-ended",
        table,
    )


@handles(PlayOn)
async def play_on(ctx: Context, action: PlayOn) -> None:
    await tell(ctx, "reply-plays-on", await seating.play_on(ctx.manager, action.table, ctx.user_id))


@handles(CloseLobby)
async def close_lobby(ctx: Context, action: CloseLobby) -> None:
    await tell(
        ctx, "reply-ended", await seating.close_lobby(ctx.manager, action.table, ctx.asker, ctx.seat.name)
    )


@handles(CloseByForce)
async def close_by_force(ctx: Context, action: CloseByForce) -> None:
    table = await seating.close_by_force(ctx.manager, action.table, ctx.asker, ctx.seat.name)
    await tell(ctx, "reply-playing-out" if table.result.playing_out else "reply-ended", table)


@handles(MakeOneDeal)
async def make_one_deal(ctx: Context, action: MakeOneDeal) -> None:
    await _set_deals(ctx, action.table, 1)


@handles(MakeFullGame)
async def make_full_game(ctx: Context, action: MakeFullGame) -> None:
    await _set_deals(ctx, action.table, None)


async def _set_deals(ctx: Context, table_id: int, deals: int | None) -> None:
    await seating.lobby_of_maker(ctx.manager, table_id, ctx.asker, "maker-sets")
    table = await seating.set_deals(ctx.manager, table_id, ctx.user_id, deals)
    await tell(ctx, "reply-one-deal" if deals else "reply-full-game", table)


@handles(Rematch)
async def rematch(ctx: Context, action: Rematch) -> None:
    await _rematch(ctx, action.table, harder=False)


@handles(RematchHarder)
async def rematch_harder(ctx: Context, action: RematchHarder) -> None:
    await _rematch(ctx, action.table, harder=True)


async def _rematch(ctx: Context, table_id: int, *, harder: bool) -> None:
    table = await seating.rematch(ctx.manager, table_id, ctx.asker, ctx.seat, harder=harder)
    if table.deals and not table.has_company and ctx.place:  # a DM may never arrive
        await computers.reply_at_once(ctx.manager, table.id)
        await ctx.reply(await ctx.panel(await ctx.manager.sight(table.id, ctx.user_id)))
    else:
        await _tell_progress(ctx, table, "reply-rematch")


@handles(VoteForStandIn)
async def vote_for_stand_in(ctx: Context, action: VoteForStandIn) -> None:
    """A player votes. A moderator needs no vote."""
    table_id = action.table
    sight, seated, by_force = await seating.authority_at(ctx.manager, table_id, ctx.asker)
    sight.require(Status.PLAYING)
    if action.seat not in (None, sight.votes.silent_seat):
        raise Refusal("not-awaited")
    seat = sight.board.actor if sight.votes.silent_seat is None else sight.votes.silent_seat
    by_force = by_force and sight.seats[seat].user_id != ctx.user_id
    if by_force and sight.votes.silent_seat is None:
        await answer(ctx, questions.stand_in_question(ctx.words, sight, seat))
    elif not seated:
        await seat_stand_in(ctx, SeatStandIn(table_id, seat))
    elif (
        table := await presence.vote_for_stand_in(ctx.manager, table_id, ctx.user_id)
    ).votes.silent_seat is None:
        await tell(ctx, "reply-stand-in", table)
    elif by_force:
        voted = ctx.words("reply-stand-in-vote", table=names.table_title(ctx.words, sight))
        await answer(ctx, questions.stand_in_question(ctx.words, sight, seat, voted))
    else:
        await tell(ctx, "reply-stand-in-vote", table)


@handles(SeatStandIn)
async def seat_stand_in(ctx: Context, action: SeatStandIn) -> None:
    await tell(
        ctx, "reply-stand-in", await presence.seat_stand_in(ctx.manager, action.table, ctx.asker, action.seat)
    )


@handles(SwitchHighlights)
async def switch_highlights(ctx: Context, action: SwitchHighlights) -> None:
    table = await seating.switch_highlights(ctx.manager, action.table, ctx.asker, on=action.on)
    await tell(ctx, "reply-highlights-on" if action.on else "reply-highlights-off", table, anew=True)


@handles(AcceptSeat)
async def accept(ctx: Context, action: AcceptSeat) -> None:
    table = await seating.accept_seat(ctx.manager, action.table, ctx.seat)
    await ctx.remember_person()
    await tell(ctx, "reply-joined", table)


@handles(DeclineSeat)
async def decline(ctx: Context, action: DeclineSeat) -> None:
    await tell(ctx, "reply-declined", await seating.decline_seat(ctx.manager, action.table, ctx.user_id))


@handles(WithdrawOffer)
async def withdraw(ctx: Context, action: WithdrawOffer) -> None:
    await tell(ctx, "reply-withdrawn", await seating.withdraw_offer(ctx.manager, action.table, ctx.asker))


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
