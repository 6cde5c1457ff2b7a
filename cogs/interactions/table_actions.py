"""Sitting down, getting up, starting and ending: the same whether by command or by button."""

from dataclasses import replace

from bot.engine.errors import Unreadable
from bot.manager import people
from bot.render import names
from bot.render.actions import Action
from bot.render.message import Button, Message
from bot.storage.games import UnreadableTable
from bot.tables import absence, lobby, seats
from bot.tables.header import Status
from bot.tables.table import Table
from cogs.interactions.context import Visit


async def tell(visit: Visit, message_id: str, table: Table) -> None:
    await visit.say(message_id, table=names.table_title(visit.words, table))


async def join(visit: Visit, table_id: int, partner_id: int | None = None) -> None:
    place, asker = (await visit.manager.games.load(table_id)).place, visit.asker
    if place is None or not asker.is_at(place.channel_id, place.parent_id):
        raise Unreadable("unknown-button")  # a forged id must not reach into a channel that is out of sight
    await visit.remember_person()
    table = await visit.manager.join(table_id, replace(visit.seat, partner_id=partner_id))
    await tell(visit, "reply-joined" if table.status is Status.LOBBY else "reply-started", table)


async def leave(visit: Visit, table_id: int) -> None:
    """A game is left for good, so that takes a second tap, which an old lobby's button cannot be."""
    listings = await visit.manager.games.of_person(visit.user_id)
    if any(each.id == table_id and each.status == Status.PLAYING for each in listings):
        button = Button(visit.words("button-quit"), Action(table_id, "quit"), "danger")
        await visit.reply(Message(visit.words("leave-question"), rows=((button,),)))
    else:
        await quit_table(visit, table_id)


async def quit_table(visit: Visit, table_id: int) -> None:
    try:
        await tell(visit, "reply-left", await visit.manager.leave(table_id, visit.user_id))
    except UnreadableTable:
        await visit.manager.games.unlist(table_id, visit.user_id)
        await visit.say("reply-left", table=f"#{table_id}")


async def start(visit: Visit, table_id: int, level: str | None = None) -> None:
    await tell(visit, "reply-started", await visit.manager.start(table_id, visit.user_id, level))


async def end(visit: Visit, table_id: int, *, may_moderate: bool = False) -> None:
    """The Agree button is only ever a vote, even in a moderator's hands."""
    moderator = may_moderate and visit.moderates((await visit.manager.games.load(table_id)).place)
    table = await visit.manager.end(table_id, visit.user_id, moderator=moderator)
    await tell(visit, "reply-voted" if table.open else "reply-ended", table)


async def set_deals(deals: int | None, visit: Visit, table_id: int) -> None:
    table = await visit.manager.update(
        table_id, lambda table, _: lobby.set_deals(table, visit.user_id, deals)
    )
    await tell(visit, "reply-one-deal" if deals else "reply-full-game", table)


async def rematch(visit: Visit, table_id: int) -> None:
    table = await visit.manager.rematch(table_id, visit.seat)
    await tell(visit, "reply-rematch" if table.status is Status.LOBBY else "reply-started", table)


async def vote_for_stand_in(visit: Visit, table_id: int) -> None:
    table = await visit.manager.update(
        table_id, lambda table, world: absence.vote_for_stand_in(table, visit.user_id, world)
    )
    await tell(visit, "reply-stand-in" if table.silent_seat is None else "reply-stand-in-vote", table)


async def accept(visit: Visit, table_id: int) -> None:
    table = await visit.manager.accept_seat(table_id, visit.seat)
    await visit.remember_person()
    await tell(visit, "reply-joined", table)


async def decline(visit: Visit, table_id: int) -> None:
    table = await visit.manager.update(table_id, lambda table, _: seats.decline(table, visit.user_id))
    await tell(visit, "reply-declined", table)


async def forget(visit: Visit, table_id: int) -> None:
    await people.forget(visit.manager, visit.user_id)
    await visit.redraw(Message(visit.words("reply-forgotten")))
