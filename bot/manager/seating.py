"""Who may take, offer or give up a seat, and who may end a game."""

from bot.engine.errors import Refusal, Unreadable
from bot.manager.core import GameManager
from bot.manager.table_lookup import Asker
from bot.storage.games import UnreadableTable
from bot.tables import lobby, seats
from bot.tables.header import Seat
from bot.tables.table import Change, Table, World


async def join(manager: GameManager, table_id: int, asker: Asker, seat: Seat) -> Table:
    place = (await manager.games.load(table_id)).place
    if place is None or not asker.is_at(place.channel_id, place.parent_id):
        raise Unreadable("unknown-button")  # a forged id must not reach into a channel that is out of sight
    return await manager.join(table_id, seat)


async def leave(manager: GameManager, table_id: int, user_id: int) -> Table | None:
    """None for a table that cannot be read, which is only taken off the person's list."""
    try:
        return await manager.leave(table_id, user_id)
    except UnreadableTable:
        await manager.games.unlist(table_id, user_id)
        return None


async def end(manager: GameManager, table_id: int, asker: Asker) -> Table:
    return await manager.update(
        table_id, lambda table, _: lobby.end(table, asker.user_id, moderator=asker.moderates(table.place))
    )


async def offer_seat(manager: GameManager, table_id: int, asker: Asker, seat: int | None, to: int) -> Table:
    """With no `seat`, the asker's own."""

    def offer(table: Table, world: World) -> Change:
        if table.place is None:
            raise Refusal("servers-only")
        index = table.seat_of(asker.user_id) if seat is None else seat
        return seats.invite(table, asker.user_id, index, to, moderator=asker.moderates(table.place))

    return await manager.update(table_id, offer)


async def decline_seat(manager: GameManager, table_id: int, user_id: int) -> Table:
    return await manager.update(table_id, lambda table, _: seats.decline(table, user_id))
