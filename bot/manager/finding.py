"""Finding a game: a server's open seats, and who is to hear of them."""

from contextlib import suppress

from bot.engine.errors import Refusal
from bot.engine.rules import Rules
from bot.manager.store import GameManager
from bot.manager.table_lookup import Asker
from bot.tables.header import Place, Status
from bot.tables.sight import Sight
from bot.tables.timing.pace import DAY, PaceName

MOST_LISTED = 10
_MOST_READ = 50  # lobbies, the latest first


async def open_tables(
    manager: GameManager, asker: Asker, guild_id: int, game: str | None = None
) -> list[Sight]:
    """Those with a seat for the asker, in channels that they can see."""
    found, read = list[Sight](), 0
    for listing in reversed(await manager.games.of_guild(guild_id)):
        if listing.status != Status.LOBBY or game not in (None, listing.game) or not listing.channel_id:
            continue
        if not await asker.can_see(Place(guild_id, listing.channel_id, parent_id=listing.parent_id)):
            continue
        with suppress(Refusal):
            sight = await manager.glance(listing.id)
            has_seat = sight.open_seats or asker.user_id in sight.lobby.held_for
            if has_seat and asker.user_id not in sight.people and not sight.posting.channel_lost:
                found.append(sight)
        if len(found) == MOST_LISTED or (read := read + 1) == _MOST_READ:
            break
    return found


async def like_tables(manager: GameManager, asker: Asker, rules: Rules, pace: PaceName) -> list[Sight]:
    """Open tables of the same game and size, that are live if this one would be."""
    tables = await open_tables(manager, asker, asker.guild_id or 0, rules.game)
    kind = rules.players, pace == "live"
    return [each for each in tables if (each.rules.players, each.setup.pace == "live") == kind]


async def is_seeking(manager: GameManager, guild_id: int, user_id: int) -> bool:
    return await manager.seekers.is_seeking(guild_id, user_id)


async def seek(manager: GameManager, asker: Asker, guild_id: int, *, on: bool) -> None:
    if on:
        await asker.require_member_of(guild_id)
    await manager.seekers.set_seeking(guild_id, asker.user_id, on=on)


async def next_call_at(manager: GameManager, user_id: int) -> float:
    """The first moment that is a day after the last call, and outside quiet hours."""
    moment = max(manager.now(), await manager.seekers.told_at(user_id) + DAY)
    quiet = (await manager.people.get(user_id)).quiet
    return quiet.over_at(moment) if quiet else moment


async def note_called(manager: GameManager, user_id: int) -> None:
    await manager.seekers.note_told(user_id, manager.now())
