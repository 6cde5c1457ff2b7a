"""Where a table is shown: moving it, and what the courier finds out about its channel."""

from dataclasses import replace

from bot.engine.errors import Refusal
from bot.manager.making import check_room
from bot.manager.store import GameManager
from bot.manager.table_lookup import Asker
from bot.tables import lobby
from bot.tables.header import Place, Status
from bot.tables.table import Change, Table, World


async def move(manager: GameManager, table_id: int, asker: Asker, place: Place) -> Table:
    """Show a table in another channel, for one of its players or an admin of its server."""
    sight = await manager.glance(table_id)
    if not (asker.manages_server and asker.moderates(sight.place)):
        sight.seat_of(asker.user_id)
    changes_server = sight.place is not None and sight.place.guild_id != place.guild_id
    if changes_server and sight.posting.channel_lost:
        # Someone who is not in a table's server loses their seat, so no move may leave anyone behind.
        others = (seat for seat in sight.seats if seat.user_id not in (None, asker.user_id))
        if behind := [seat for seat in others if not await asker.is_member(place.guild_id, seat.holder)]:
            raise Refusal("move-leaves-behind", names=[seat.name for seat in behind])
    async with manager.seating_lock:
        if changes_server:
            await check_room(manager, None, place)
        return await manager.update(table_id, lambda table, _: lobby.move(table, place))


async def channels_in_use(manager: GameManager, guild_id: int) -> set[int | None]:
    """The channels and threads that the server's open tables are shown in."""
    return {each.channel_id for each in await manager.games.of_guild(guild_id)}


async def note_thread(manager: GameManager, table_id: int, thread_id: int | None) -> Table:
    """The thread that was made for a table that wanted one; None if the bot may make none."""
    return await manager.update(
        table_id, lambda table, _: lobby.assign_thread(table, thread_id), unasked=True
    )


async def note_channel(manager: GameManager, table_id: int, *, lost: bool) -> None:
    """Whether the bot can post in the table's channel. A lobby has no panels, so its maker is called."""

    def note(table: Table, world: World) -> Change:
        calls = table.people[:1] if lost and table.status is Status.LOBBY else ()
        return Change(replace(table, posting=replace(table.posting, channel_lost=lost)), calls=calls)

    if (await manager.games.load(table_id)).posting.channel_lost != lost:
        await manager.update(table_id, note, unasked=True)
