"""Who may take, offer or give up a seat, and who may end a game."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.errors import Refusal, Unreadable
from bot.manager import making, playing
from bot.manager.store import GameManager, Tap
from bot.manager.table_lookup import Asker
from bot.storage.games import UnreadableTable
from bot.tables import ending, guests, highlights, lobby, nudging, seats
from bot.tables.concerns.result import Moderator
from bot.tables.concerns.setup import Level
from bot.tables.guests import Guests
from bot.tables.header import Seat, Status
from bot.tables.sight import Sight
from bot.tables.table import Change, Table, World


async def join(manager: GameManager, table_id: int, asker: Asker, seat: Seat) -> Table:
    table = await manager.games.load(table_id)
    known = asker.user_id in (*table.people, *table.lobby.held_for, *table.lobby.awaited)
    if not known and not await asker.can_see(table.place):
        # A forged id must not reach into a channel that is out of sight.
        raise Unreadable("unknown-button") if table.status is Status.LOBBY else Refusal("no-invite")
    if table.place:
        await asker.require_member_of(table.place.guild_id)
    return await take_seat(manager, table_id, seat)


async def take_seat(manager: GameManager, table_id: int, seat: Seat) -> Table:
    """In a lobby, for someone who is known to be allowed to."""
    async with manager.seating_lock:
        await making.check_room(manager, seat.user_id, joining=table_id)
        seat = await making.welcomed(manager, seat)
        return await manager.update(table_id, lambda table, world: lobby.join(table, seat, world))


async def accept_seat(manager: GameManager, table_id: int, seat: Seat) -> Table:
    async with manager.seating_lock:
        await making.check_room(manager, seat.user_id)
        return await manager.update(table_id, lambda table, _: seats.accept(table, seat))


async def start(
    manager: GameManager,
    table_id: int,
    user_id: int,
    level: Level | None = None,
    together: bool | None = None,
) -> Table:
    return await manager.update(
        table_id, lambda table, world: lobby.start(table, user_id, level, world, together)
    )


async def invite(manager: GameManager, table_id: int, asker: Asker, people: Sequence[int]) -> Table:
    """Only in the table's channel, which is what the people have been checked against."""
    if not asker.sees((await lobby_of_maker(manager, table_id, asker, "maker-invites")).place):
        raise Refusal("offer-in-channel")
    named = Guests(tuple(people))
    return await manager.update(
        table_id, lambda table, world: guests.invite(table, asker.user_id, named, world)
    )


async def decide_seat(
    manager: GameManager, table_id: int, asker: Asker, undecided: int, level: Level | None
) -> Table:
    await lobby_of_maker(manager, table_id, asker, "maker-invites")
    return await manager.update(
        table_id, lambda table, world: guests.decide(table, asker.user_id, undecided, level, world)
    )


async def set_deals(manager: GameManager, table_id: int, user_id: int, deals: int | None) -> Table:
    return await manager.update(table_id, lambda table, _: lobby.set_deals(table, user_id, deals))


async def rematch(
    manager: GameManager, table_id: int, asker: Asker, seat: Seat, *, harder: bool = False
) -> Table:
    """The first to ask makes a table like this one, and the others who ask join it."""
    if place := (await manager.glance(table_id)).place:
        await asker.require_member_of(place.guild_id)
    async with manager.seating_lock:
        old = await manager.games.load(table_id)
        old.require(Status.FINISHED)
        old.seat_of(seat.holder)
        old.require_own_terms()
        if not ((known := old.posting.rematch_id) and await manager.games.is_open(known)):
            new = await making.add_with_maker(manager, seat, lobby.like(old, harder=harder))
            await manager.update(table_id, lambda table, _: lobby.leading_to(table, new.id), unasked=True)
            return new
    return await take_seat(manager, known, seat)


async def say_ready(manager: GameManager, table_id: int, user_id: int) -> Table:
    return await manager.update(table_id, lambda table, world: lobby.say_ready(table, user_id, world))


async def unseat_departed(manager: GameManager, table_id: int, user_id: int) -> None:
    """For someone who has left the server, which is no sign of life at the table."""
    await manager.update(table_id, lambda table, _: seats.leave(table, user_id), unasked=True)


async def leave(
    manager: GameManager, table_id: int, user_id: int, *, only_lobby: bool = False
) -> Table | None:
    """None for a table that cannot be read, which is only taken off the person's list.

    With `only_lobby`, a tap that comes after the game has begun is refused, and costs no seat in it.
    """
    act = lobby.leave if only_lobby else seats.leave
    try:
        return await manager.update(table_id, lambda table, _: act(table, user_id))
    except UnreadableTable:
        await manager.games.unlist(table_id, user_id)
        return None


async def result_stays(manager: GameManager, table_id: int) -> bool:
    """Whether leaving this table would only count as absence."""
    return bool(await manager.games.in_contests([table_id]))


class Authority(NamedTuple):
    """How far one person can decide over a table."""

    sight: Sight
    seated: bool
    by_force: bool  # a moderator, with no rating at stake


async def authority_at(manager: GameManager, table_id: int, asker: Asker) -> Authority:
    table = await manager.games.load(table_id)
    asker.require_authority_at(table)
    table.require_open()
    by_force = asker.moderates(table.place) and not table.has_stake(asker.user_id)
    return Authority(
        table.sight(None, deal=nudging.longest_wait(table)), asker.user_id in table.people, by_force
    )


async def lobby_of_maker(manager: GameManager, table_id: int, asker: Asker, refusal: str) -> Sight:
    """Refuse all but the lobby's maker. One who has left the server is unseated, and the role passes on."""
    while True:
        sight = await manager.glance(table_id)
        sight.require(Status.LOBBY)
        if sight.setup.maker_id == asker.user_id:
            return sight
        if asker.user_id not in sight.people or sight.place is None or sight.setup.maker_id is None:
            raise Refusal(refusal)
        if await asker.is_member(sight.place.guild_id, sight.setup.maker_id):
            raise Refusal(refusal)
        await unseat_departed(manager, table_id, sight.setup.maker_id)


async def authority_to_end(manager: GameManager, table_id: int, asker: Asker) -> Authority:
    """Refuse anyone who could neither close the table nor vote to end it."""
    authority = sight, seated, by_force = await authority_at(manager, table_id, asker)
    if sight.result.playing_out and (sight.setup.terms or not by_force):
        raise Refusal("playing-out")
    if by_force:
        return authority
    if sight.status is Status.LOBBY:
        (await lobby_of_maker(manager, table_id, asker, "maker-ends")).require_named_answered()
    if not sight.ends_by_vote:
        sight.require_own_terms()
    if not seated:
        raise Refusal("force-own-contest" if sight.setup.terms else "force-own-game")
    return authority


async def vote_to_end(manager: GameManager, table_id: int, user_id: int) -> Table:
    return await manager.update(table_id, lambda table, world: ending.vote_to_end(table, user_id, world))


async def play_on(manager: GameManager, table_id: int, user_id: int) -> Table:
    return await manager.update(table_id, lambda table, _: ending.play_on(table, user_id))


async def close_lobby(manager: GameManager, table_id: int, asker: Asker, name: str) -> Table:
    def close(table: Table, world: World) -> Change:
        table.require(Status.LOBBY)
        if asker.user_id != table.setup.maker_id and asker.moderates(table.place):
            return ending.end_by_force(table, Moderator(asker.user_id, name))
        return ending.end(table, asker.user_id)

    return await manager.update(table_id, close)


async def close_by_force(manager: GameManager, table_id: int, asker: Asker, name: str) -> Table:
    """`name` is the moderator's, which the players are told."""

    def close(table: Table, world: World) -> Change:
        asker.require_moderator(table)
        return ending.end_by_force(table, Moderator(asker.user_id, name))

    return await manager.update(table_id, close)


async def offer_seat(manager: GameManager, table_id: int, asker: Asker, seat: int | None, to: int) -> Table:
    """With no `seat`, the asker's own."""

    def offer(table: Table, world: World) -> Change:
        if table.place is None:
            raise Refusal("servers-only")
        asker.require_authority_at(table)
        if not asker.sees(table.place):
            raise Refusal("offer-in-channel")
        index = table.seat_of(asker.user_id) if seat is None else seat
        return seats.invite(table, asker.user_id, index, to, moderator=asker.moderates(table.place))

    return await manager.update(table_id, offer)


async def withdraw_offer(manager: GameManager, table_id: int, asker: Asker) -> Table:
    return await manager.update(
        table_id,
        lambda table, _: seats.withdraw(table, asker.user_id, moderator=asker.moderates(table.place)),
    )


async def decline_seat(manager: GameManager, table_id: int, user_id: int) -> Table:
    return await manager.update(table_id, lambda table, _: seats.decline(table, user_id))


async def look(
    manager: GameManager, table_id: int, asker: Asker, number: int | None = None, tap: Tap | None = None
) -> Sight:
    """The asker's own sight; or for a spectator in the table's channel, everyone's."""
    table = await manager.games.load(table_id)
    if asker.user_id not in table.people and asker.sees(table.place):
        return await manager.sight_of(table, None, table.find_deal(number))
    return await playing.look(manager, table_id, asker.user_id, number, tap)


async def public_sight(manager: GameManager, table_id: int, user_id: int) -> Sight:
    """What anyone may see, of the deal that this person was last shown if they play here."""
    table = await manager.games.load(table_id)
    deal = table.deal_shown_to(table.seat_of(user_id)) if table.deals and user_id in table.people else None
    return await manager.sight_of(table, None, deal)


async def switch_highlights(manager: GameManager, table_id: int, asker: Asker, *, on: bool) -> Table:
    return await manager.update(
        table_id,
        lambda table, _: highlights.switch(
            table, asker.user_id, on=on, moderator=asker.moderates(table.place)
        ),
    )
