"""What a club's organiser does: settle its defaults, seat named people, and keep its tables moving."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.club.club import Club
from bot.club.letters import Letter
from bot.club.reports import Waiting
from bot.engine.errors import Refusal
from bot.engine.rules.variants import rules_for
from bot.manager import making
from bot.manager.club.contests import commit
from bot.manager.store import GameManager
from bot.manager.table_lookup import Asker
from bot.storage.clubs import saving_club
from bot.tables import absence, nudging
from bot.tables.table import Change, Table, World


async def club_of(manager: GameManager, asker: Asker) -> Club:
    if asker.guild_id is None:
        raise Refusal("servers-only")
    return await manager.clubs.get(asker.guild_id)


async def defaults_for(manager: GameManager, asker: Asker) -> Club:
    """What a new table starts from, which in a DM is no club's."""
    return await manager.clubs.get(asker.guild_id or 0)


async def zone_for(manager: GameManager, asker: Asker) -> str:
    """The clock that an organiser's times are read by: the club's if it has set one, or else their own."""
    club, person = await defaults_for(manager, asker), await manager.people.get(asker.user_id)
    return person.zone if person.zone and club.zone == "UTC" else club.zone


def organises(club: Club, asker: Asker) -> bool:
    return asker.guild_id == club.guild_id and (asker.manages_server or club.role_id in asker.role_ids)


async def as_organiser(manager: GameManager, asker: Asker) -> Club:
    if not organises(club := await club_of(manager, asker), asker):
        raise Refusal("organisers-only")
    return club


async def settle(manager: GameManager, asker: Asker, change: Callable[[Club], Club]) -> Club:
    """Change the club's settings. Its home message follows, or is posted if its channel has none."""
    async with manager.club_locks[(await club_of(manager, asker)).guild_id, "club"]:
        before = await as_organiser(manager, asker)
        club, now = change(before), manager.now()
        if club.role_id != before.role_id and not asker.manages_server:
            raise Refusal("role-by-admin")
        rules_for(club.game, 4, club.house)
        if club.channel_id != before.channel_id and before.channel_id and before.home_message_id:
            club = replace(club, home_message_id=None, old_home=(before.channel_id, before.home_message_id))
        if before.news_at() is None:
            club = replace(club, news_since=now)
        await commit(manager, club.guild_id, [saving_club(club)], [Letter("home", now)])
        return club


async def note_home(
    manager: GameManager, guild_id: int, channel_id: int, message_id: int
) -> tuple[int, int] | None:
    """Keep the id of a home that was posted. Returns the channel and message of one that is now too many."""
    async with manager.club_locks[guild_id, "club"]:
        if (club := await manager.clubs.get(guild_id)).channel_id != channel_id:
            return channel_id, message_id  # the club moved meanwhile
        await manager.database.write(saving_club(replace(club, home_message_id=message_id, old_home=None)))
        return club.old_home


async def arrange(
    manager: GameManager, asker: Asker, table: Table, people: Sequence[int], *, paired: bool
) -> Table:
    await as_organiser(manager, asker)
    return await making.arrange(manager, table, people, paired=paired)


async def overview(manager: GameManager, asker: Asker) -> list[Waiting]:
    """The server's open tables, the longest wait first."""
    club, now, rows = await as_organiser(manager, asker), manager.now(), []
    for listing in await manager.games.of_guild(club.guild_id):
        with suppress(Refusal):
            table = await manager.games.load(listing.id)
            rows.append(_waiting(table, now))
        await asyncio.sleep(0)  # a server may have hundreds
    return sorted(rows, key=lambda row: row.since)


def _waiting(table: Table, now: float) -> Waiting:
    if deal := nudging.longest_wait(table):
        return Waiting(
            table.sight(None, deal=deal), deal.wait.since, deal.actor, nudging.organiser_may_nudge(table, now)
        )
    since = min((each.wait.since for each in table.deals), default=table.clocks.active_at)
    return Waiting(table.sight(None), since, None, may_nudge=False)


async def nudge(manager: GameManager, asker: Asker, table_id: int, seat: int) -> Table:
    return await _at_clubs_table(
        manager, asker, table_id, lambda table, world: nudging.nudge_as_organiser(table, seat, world)
    )


async def seat_stand_in(manager: GameManager, asker: Asker, table_id: int, seat: int) -> Table:
    return await _at_clubs_table(
        manager, asker, table_id, lambda table, _: absence.impose_stand_in(table, seat, asker.user_id)
    )


async def _at_clubs_table(
    manager: GameManager, asker: Asker, table_id: int, act: Callable[[Table, World], Change]
) -> Table:
    club = await as_organiser(manager, asker)

    def checked(table: Table, world: World) -> Change:
        if table.place is None or table.place.guild_id != club.guild_id:
            raise Refusal("no-such-table", text=str(table_id))
        return act(table, world)

    return await manager.update(table_id, checked, unasked=True)
