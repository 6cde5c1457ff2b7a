"""Sitting down, getting up, starting and ending: the same whether by command or by button."""

from dataclasses import replace

from bot.manager import people, presence, seating
from bot.manager.table_lookup import Asker
from bot.render import names
from bot.render.actions import Action
from bot.render.message import Button, Message
from bot.tables.header import Level, Status
from bot.tables.table import Table
from cogs.interactions.context import Visit


async def tell(visit: Visit, message_id: str, table: Table) -> None:
    await visit.say(message_id, table=names.table_title(visit.words, table.sight(None)))


async def join(visit: Visit, table_id: int, partner_id: int | None = None) -> None:
    await visit.remember_person()
    table = await seating.join(
        visit.manager, table_id, visit.asker, replace(visit.seat, partner_id=partner_id)
    )
    await tell(visit, "reply-joined" if table.status is Status.LOBBY else "reply-started", table)


async def leave(visit: Visit, table_id: int) -> None:
    """A game under way asks first, since it is left for good and an old lobby's Leave leads here too."""
    listings = await visit.manager.tables_of(visit.user_id)
    if any(each.id == table_id and each.status == Status.PLAYING for each in listings):
        button = Button(visit.words("button-quit"), Action(table_id, "quit"), "danger")
        await visit.reply(Message(visit.words("leave-question"), rows=((button,),)))
    else:
        await quit_table(visit, table_id)


async def quit_table(visit: Visit, table_id: int) -> None:
    if table := await seating.leave(visit.manager, table_id, visit.user_id):
        await tell(visit, "reply-left", table)
    else:
        await visit.say("reply-left", table=f"#{table_id}")


async def start(visit: Visit, table_id: int, level: Level | None = None) -> None:
    await tell(visit, "reply-started", await visit.manager.start(table_id, visit.user_id, level))


async def end(visit: Visit, table_id: int, *, may_moderate: bool = False) -> None:
    """The Agree button is only ever a vote, even in a moderator's hands."""
    table = await seating.end(visit.manager, table_id, visit.asker if may_moderate else Asker(visit.user_id))
    await tell(visit, "reply-voted" if table.open else "reply-ended", table)


async def set_deals(deals: int | None, visit: Visit, table_id: int) -> None:
    table = await visit.manager.set_deals(table_id, visit.user_id, deals)
    await tell(visit, "reply-one-deal" if deals else "reply-full-game", table)


async def rematch(visit: Visit, table_id: int) -> None:
    table = await visit.manager.rematch(table_id, visit.seat)
    await tell(visit, "reply-rematch" if table.status is Status.LOBBY else "reply-started", table)


async def vote_for_stand_in(visit: Visit, table_id: int) -> None:
    table = await presence.vote_for_stand_in(visit.manager, table_id, visit.user_id)
    await tell(visit, "reply-stand-in" if table.silent_seat is None else "reply-stand-in-vote", table)


async def accept(visit: Visit, table_id: int) -> None:
    table = await visit.manager.accept_seat(table_id, visit.seat)
    await visit.remember_person()
    await tell(visit, "reply-joined", table)


async def decline(visit: Visit, table_id: int) -> None:
    table = await seating.decline_seat(visit.manager, table_id, visit.user_id)
    await tell(visit, "reply-declined", table)


async def forget(visit: Visit, table_id: int) -> None:
    await people.forget(visit.manager, visit.user_id)
    await visit.redraw(Message(visit.words("reply-forgotten")))
