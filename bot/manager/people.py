"""What is kept about people and servers: their settings, and erasing a person."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.engine.errors import Refusal
from bot.manager.club import contests, log
from bot.manager.presence import spread_quiet
from bot.manager.store import GameManager
from bot.manager.table_lookup import Asker
from bot.storage.database import StorageFailed
from bot.storage.games import UnreadableTable
from bot.tables import seats
from bot.tables.header import Seat
from bot.tables.person import Person
from bot.tables.table import Change, Table, World
from bot.tables.timing.quiet_hours import read_hours, read_zone


@dataclass(frozen=True, slots=True)
class Wishes:
    """Settings to change, as they were typed. None leaves one as it is; an empty language follows Discord."""

    language: str | None = None
    text_only: bool | None = None
    zone: str | None = None
    quiet_hours: str | None = None
    server_language: str | None = None
    talk: bool | None = None


async def settings_of(manager: GameManager, user_id: int) -> Person:
    return await manager.people.get(user_id)


async def has_used_the_bot(manager: GameManager, user_id: int) -> bool:
    return await manager.people.find(user_id) is not None


async def greet(manager: GameManager, user_id: int, locale: str) -> Person:
    """Their settings. Someone who is known has their Discord language kept current, for the DMs to come."""
    stored = await manager.people.find(user_id)
    if stored and stored.locale != locale:
        await remember(manager, user_id, locale)
    return replace(stored or Person(user_id), locale=locale)


async def remember(manager: GameManager, user_id: int, locale: str) -> None:
    await manager.people.update(user_id, locale=locale)


async def note_last_rules(manager: GameManager, user_id: int, rules: str) -> None:
    with suppress(StorageFailed):  # the table is made all the same
        await manager.people.update(user_id, last_rules=rules)


async def note_dm_channel(manager: GameManager, user_id: int, channel_id: int) -> None:
    with suppress(StorageFailed):  # it only saves a request next time
        # With neither, they have just been erased.
        if await manager.games.ever_of_person(user_id) or await manager.clubs.entered_by(user_id):
            await manager.people.update(user_id, dm_channel_id=channel_id)


async def follow_name(manager: GameManager, guild_id: int | None, seat: Seat) -> None:
    """Give a person's seats their present name.

    A server's tables take only a name that the server shows, since its moderators have a say in that one.
    """
    for listing in await manager.tables_of(seat.holder):
        if listing.guild_id != guild_id:
            continue
        with suppress(Refusal):
            table = await manager.games.load(listing.id)
            if table.seats[table.seat_of(seat.holder)].name != seat.name:
                await manager.update(table.id, lambda table, _: seats.rename(table, seat), unasked=True)
    if guild_id is not None:
        with suppress(StorageFailed):
            await contests.rename(manager, guild_id, seat.holder, seat.name)
            await manager.results.rename(guild_id, seat.holder, seat.name)


async def server_language(manager: GameManager, guild_id: int) -> str:
    return await manager.people.server_language(guild_id)


async def change_settings(manager: GameManager, asker: Asker, wishes: Wishes) -> None:
    """All are read before any is saved, so that a refusal changes nothing."""
    changes = _changes(await manager.people.get(asker.user_id), wishes)
    if wishes.server_language is not None:
        if asker.guild_id is None or not asker.manages_server:
            raise Refusal("manage-server")
        await manager.people.set_server_language(asker.guild_id, wishes.server_language)
    if changes:
        await manager.people.update(asker.user_id, **changes)
    if wishes.zone or wishes.quiet_hours:
        await spread_quiet(manager, asker.user_id, (await manager.people.get(asker.user_id)).quiet)


def _changes(person: Person, wishes: Wishes) -> dict[str, object]:
    changes: dict[str, object] = {}
    if wishes.language is not None:
        changes["language"] = wishes.language
    if wishes.text_only is not None:
        changes["text_only"] = wishes.text_only
    if wishes.talk is not None:
        changes["talk"] = wishes.talk
    if wishes.zone:
        changes["zone"] = read_zone(wishes.zone)
    if wishes.quiet_hours:
        changes["quiet_hours"] = read_hours(wishes.quiet_hours)
        if changes["quiet_hours"] and not (wishes.zone or person.zone):
            raise Refusal("zone-first")
    return changes


async def forget(manager: GameManager, user_id: int) -> None:
    """Erase a person at their own request, and record it for any backup that is later restored."""
    await remove_traces(manager, user_id, recorded_at=manager.now())
    await manager.database.empty_log()


async def remove_traces(manager: GameManager, user_id: int, recorded_at: float | None = None) -> None:
    """Safe to run again after a crash: the person's own row goes last."""
    await contests.forget(manager, user_id)  # first, so that no round seats them meanwhile
    await log.forget(manager, user_id)
    for table_id in await manager.games.ever_of_person(user_id):
        try:
            table = await manager.update(table_id, partial(_forget, user_id), unasked=True)
        except UnreadableTable:
            await manager.games.delete(table_id)  # there is no other way to get the name out of it
        else:
            if not table.people and table.place is None:
                await manager.games.delete(table_id)
    await manager.people.erase(user_id, recorded_at)


def _forget(user_id: int, table: Table, world: World) -> Change:
    return seats.forget(table, user_id)
