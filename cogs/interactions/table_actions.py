"""Sitting down, getting up, starting and ending: the same whether by command or by button."""

from contextlib import suppress
from dataclasses import replace

from bot.computer import LEVELS
from bot.engine.errors import Refusal, Unreadable
from bot.manager import UnreadableTable, people, presence, seating
from bot.render import names
from bot.render.message import Message, lines
from bot.render.table import questions
from bot.render.table.lobby_text import level_line
from bot.tables.header import Level, Status
from bot.tables.sight import Sight
from bot.tables.table import Table
from cogs.interactions.context import Visit
from cogs.interactions.members import is_member, picked_partner


async def tell(visit: Visit, message_id: str, table: Table, note: str = "") -> None:
    title = names.table_title(visit.words, table.sight(None))
    await answer(visit, Message(lines(visit.words(message_id, table=title), note)))


async def answer(visit: Visit, message: Message) -> None:
    """In place of the question that was tapped, if it was one. A panel or a table stays."""
    tapped = visit.interaction.message
    await (visit.redraw(message) if tapped and not tapped.embeds else visit.reply(message))


async def join(visit: Visit, table_id: int, partner_id: int | None = None) -> None:
    await visit.remember_person()
    table = await seating.join(
        visit.manager, table_id, visit.asker, replace(visit.seat, partner_id=partner_id)
    )
    if partner_id is None or table.game or table.unready:
        await _tell_progress(visit, table, "reply-joined")
    else:
        title = names.table_title(visit.words, table.sight(None))
        await visit.say("reply-partner-named", table=title, partner=f"<@{partner_id}>")


async def join_with_picked(visit: Visit, table_id: int) -> None:
    await join(visit, table_id, picked_partner(visit))


async def say_ready(visit: Visit, table_id: int) -> None:
    await _tell_progress(visit, await seating.say_ready(visit.manager, table_id, visit.user_id))


async def leave(visit: Visit, table_id: int, *, sure: bool = True) -> None:
    """It asks first, unless the table is `sure` and is a lobby that could be joined again."""
    listing = next(
        (each for each in await visit.manager.tables_of(visit.user_id) if each.id == table_id), None
    )
    if listing is None:
        (await visit.manager.glance(table_id)).require_open()
        raise Refusal("not-seated")
    if sure and listing.status == Status.LOBBY and await _has_company(visit, table_id):
        await leave_lobby(visit, table_id)
    elif (stays := await seating.result_stays(visit.manager, table_id)) and await _is_alone(visit, table_id):
        await ask_to_end(visit, table_id)
    else:
        await answer(visit, questions.leave_question(visit.words, listing, result_stays=stays))


async def leave_lobby(visit: Visit, table_id: int) -> None:
    await _tell_left(
        visit, table_id, await seating.leave(visit.manager, table_id, visit.user_id, only_lobby=True)
    )


async def quit_table(visit: Visit, table_id: int) -> None:
    await _tell_left(visit, table_id, await seating.leave(visit.manager, table_id, visit.user_id))


async def start(visit: Visit, table_id: int, level: Level | None = None) -> None:
    await _lobby_of_maker(visit, table_id, "maker-starts")
    await _tell_progress(visit, await visit.manager.start(table_id, visit.user_id, level))


async def ask_to_start(visit: Visit, table_id: int, agreed: str = "") -> None:
    """`agreed` is from the confirming button: how many computer players it named, and their level."""
    sight = await _lobby_of_maker(visit, table_id, "maker-starts")
    level = next((each for each in LEVELS if each in agreed.split()), None)
    if any(word.isdecimal() and int(word) >= sight.free_seats for word in agreed.split()):
        await start(visit, table_id, level)
    else:
        await answer(visit, questions.start_question(visit.words, sight, level or ""))


async def ask_to_end(visit: Visit, table_id: int) -> None:
    say = await seating.say_at(visit.manager, table_id, visit.asker)
    if say.sight.status is Status.LOBBY and not say.by_force:
        (await _lobby_of_maker(visit, table_id, "maker-ends")).require_named_answered()
    if not say.sight.ends_by_vote and not say.by_force:
        say.sight.require_own_terms()
    voter = visit.user_id if say.seated else None
    if voter is None and not say.by_force:
        raise Refusal("force-own-contest" if say.sight.terms else "force-own-game")
    await answer(visit, questions.end_question(visit.words, say.sight, voter, by_force=say.by_force))


async def end(visit: Visit, table_id: int) -> None:
    """A vote, whoever casts it."""
    table = await seating.vote_to_end(visit.manager, table_id, visit.user_id)
    await tell(
        visit,
        "reply-playing-out" if table.playing_out else "reply-voted" if table.open else "reply-ended",
        table,
    )


async def play_on(visit: Visit, table_id: int) -> None:
    await tell(visit, "reply-plays-on", await seating.play_on(visit.manager, table_id, visit.user_id))


async def close_lobby(visit: Visit, table_id: int) -> None:
    await tell(
        visit, "reply-ended", await seating.close_lobby(visit.manager, table_id, visit.asker, visit.seat.name)
    )


async def close_by_force(visit: Visit, table_id: int) -> None:
    table = await seating.close_by_force(visit.manager, table_id, visit.asker, visit.seat.name)
    await tell(visit, "reply-playing-out" if table.playing_out else "reply-ended", table)


async def set_deals(deals: int | None, visit: Visit, table_id: int) -> None:
    await _lobby_of_maker(visit, table_id, "maker-sets")
    table = await visit.manager.set_deals(table_id, visit.user_id, deals)
    await tell(visit, "reply-one-deal" if deals else "reply-full-game", table)


async def rematch(visit: Visit, table_id: int) -> None:
    await _tell_progress(visit, await visit.manager.rematch(table_id, visit.seat), "reply-rematch")


async def vote_for_stand_in(visit: Visit, table_id: int, meant: str = "") -> None:
    """A player votes. A moderator needs no vote. `meant` is the seat that a button was made for."""
    sight, seated, by_force = await seating.say_at(visit.manager, table_id, visit.asker)
    sight.require(Status.PLAYING)
    if meant and meant != str(sight.silent_seat):
        raise Refusal("not-awaited")
    seat = sight.board.actor if sight.silent_seat is None else sight.silent_seat
    by_force = by_force and sight.seats[seat].user_id != visit.user_id
    if by_force and sight.silent_seat is None:
        await answer(visit, questions.stand_in_question(visit.words, sight, seat))
    elif not seated:
        await seat_stand_in(visit, table_id, str(seat))
    elif (
        table := await presence.vote_for_stand_in(visit.manager, table_id, visit.user_id)
    ).silent_seat is None:
        await tell(visit, "reply-stand-in", table)
    elif by_force:
        voted = visit.words("reply-stand-in-vote", table=names.table_title(visit.words, sight))
        await answer(visit, questions.stand_in_question(visit.words, sight, seat, voted))
    else:
        await tell(visit, "reply-stand-in-vote", table)


async def seat_stand_in(visit: Visit, table_id: int, seat: str) -> None:
    if not seat.isdecimal():
        raise Unreadable("unknown-button")
    await tell(
        visit, "reply-stand-in", await presence.seat_stand_in(visit.manager, table_id, visit.asker, int(seat))
    )


async def accept(visit: Visit, table_id: int) -> None:
    table = await visit.manager.accept_seat(table_id, visit.seat)
    await visit.remember_person()
    await tell(visit, "reply-joined", table)


async def decline(visit: Visit, table_id: int) -> None:
    await tell(visit, "reply-declined", await seating.decline_seat(visit.manager, table_id, visit.user_id))


async def withdraw(visit: Visit, table_id: int) -> None:
    await tell(visit, "reply-withdrawn", await seating.withdraw_offer(visit.manager, table_id, visit.asker))


async def forget(visit: Visit, table_id: int) -> None:
    await people.forget(visit.manager, visit.user_id)
    await visit.redraw(Message(visit.words("reply-forgotten")))


async def _tell_progress(visit: Visit, table: Table, waiting: str = "reply-joined") -> None:
    await tell(
        visit,
        "reply-started" if table.game else "reply-roll-call" if table.unready else waiting,
        table,
        level_line(visit.words, table) if table.game and len(table.people) < table.rules.players else "",
    )


async def _tell_left(visit: Visit, table_id: int, table: Table | None) -> None:
    if table and table.open and visit.user_id in table.people:
        await tell(visit, "reply-playing-out" if table.playing_out else "reply-stands-in", table)
    elif table:
        await tell(visit, "reply-left", table)
    else:
        await answer(visit, Message(visit.words("reply-left", table=f"#{table_id}")))


async def _is_alone(visit: Visit, table_id: int) -> bool:
    with suppress(UnreadableTable):
        return len((await visit.manager.glance(table_id)).people) == 1
    return False


async def _has_company(visit: Visit, table_id: int) -> bool:
    try:
        return len((await visit.manager.glance(table_id)).people) > 1
    except UnreadableTable:
        return False


async def _lobby_of_maker(visit: Visit, table_id: int, refusal: str) -> Sight:
    """Refuse all but its maker. One who has left the server is unseated, and the role passes on."""
    while True:
        sight = await visit.manager.glance(table_id)
        sight.require(Status.LOBBY)
        if sight.maker_id == visit.user_id:
            return sight
        if visit.user_id not in sight.people or sight.place is None or sight.maker_id is None:
            raise Refusal(refusal)
        if await is_member(visit, sight.place.guild_id, sight.maker_id):
            raise Refusal(refusal)
        await seating.unseat_departed(visit.manager, table_id, sight.maker_id)
