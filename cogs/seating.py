"""Sitting down, getting up, starting and ending: the same whether by command or by button."""

from dataclasses import replace

from bot.engine.errors import Unreadable
from bot.manager import forgetting
from bot.render import names
from bot.render.message import Message
from bot.storage.games import UnreadableTable
from bot.tables.header import Status
from bot.tables.table import Table
from cogs.visit import Visit


async def tell(visit: Visit, message_id: str, table: Table) -> None:
    await visit.say(message_id, table=names.table_title(visit.words, table))


async def join(visit: Visit, table_id: int, partner_id: int | None = None) -> None:
    place, asker = (await visit.manager.games.load(table_id)).place, visit.asker
    if place is None or place.channel_id not in (asker.channel_id, asker.parent_id):
        raise Unreadable("unknown-button")  # a forged id must not reach into a channel that is out of sight
    await visit.remember_person()
    table = await visit.manager.join(table_id, replace(visit.seat, partner_id=partner_id))
    await tell(visit, "reply-joined" if table.status is Status.LOBBY else "reply-started", table)


async def leave(visit: Visit, table_id: int) -> None:
    try:
        await tell(visit, "reply-left", await visit.manager.leave(table_id, visit.user_id))
    except UnreadableTable:
        await visit.manager.games.unlist(table_id, visit.user_id)
        await visit.say("reply-left", table=f"#{table_id}")


async def start(visit: Visit, table_id: int) -> None:
    await tell(visit, "reply-started", await visit.manager.start(table_id, visit.user_id))


async def end(visit: Visit, table_id: int, *, may_moderate: bool = False) -> None:
    """The Agree button is only ever a vote, even in a moderator's hands."""
    moderator = may_moderate and visit.moderates((await visit.manager.games.load(table_id)).place)
    table = await visit.manager.end(table_id, visit.user_id, moderator=moderator)
    await tell(visit, "reply-voted" if table.open else "reply-ended", table)


async def forget(visit: Visit, table_id: int) -> None:
    await forgetting.forget(visit.manager, visit.user_id)
    await visit.redraw(Message(visit.words("reply-forgotten")))
