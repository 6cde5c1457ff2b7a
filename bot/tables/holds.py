"""Seats that a lobby keeps: for guests, a named partner, a rematch, or those whom an organiser names."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.tables.concerns.lobby import Hold, Lobby
from bot.tables.header import Seat, Status
from bot.tables.table import Change, Table, World
from bot.tables.timing.pace import DAY

HOLD_SECONDS = DAY  # after which a hold lapses, or the maker hears that a lasting one is unanswered


def hold_for(table: Table, people: Iterable[int], world: World, *, invited: bool = False) -> Change:
    """Keep a seat for each of these who has none, and call them."""
    new = tuple(each for each in people if each not in (*table.people, *table.lobby.held_for))
    if table.lobby.closed_seats + len(new) > table.free_seats:
        raise Refusal("no-room-for-guests" if invited else "no-room-for-partner")
    lobby = table.lobby.holding(*(Hold(each, world.now, invited=invited) for each in new))
    return Change(replace(table, lobby=lobby), calls=new)


def claim(table: Table, seat: Seat) -> Table:
    """Sit down in one's own held seat, or in one that is held for nobody."""
    lobby = table.lobby.without_hold(seat.holder)
    if seat.user_id in lobby.awaited and lobby.kept and lobby == table.lobby:
        lobby = replace(lobby, kept=lobby.kept - 1)  # they have thought better of a rematch
    if table.free_seats <= lobby.closed_seats:
        raise Refusal("seats-held" if table.free_seats else "table-full")
    partner_id = next((hold.partner_id for hold in table.lobby.holds if hold.user_id == seat.user_id), None)
    seats = (*table.seats, replace(seat, partner_id=partner_id))
    setup = replace(table.setup, maker_id=table.setup.maker_id or seat.user_id)
    return replace(table, seats=seats, lobby=lobby, setup=setup)


def arrange(table: Table, people: Sequence[int], world: World, *, paired: bool) -> Change:
    """An empty table, held for these people. With `paired`, each two in turn are partners."""
    if len(set(people)) < len(people):
        raise Refusal("named-twice")
    paired = paired and table.rules.sides < table.rules.players
    holds = tuple(
        Hold(each, world.now, people[index ^ 1] if paired else None) for index, each in enumerate(people)
    )
    return Change(
        replace(table, lobby=Lobby(arranged=True, awaited=tuple(people), holds=holds)), calls=tuple(people)
    )


def name_partner(table: Table, user_id: int, partner_id: int, world: World) -> Change:
    """The partner is called, and waited for. Naming someone also turns down anyone else's wish."""
    index = table.seat_of(user_id)
    if table.seats[index].partner_id == partner_id:
        return Change(table)
    wisher = table.wished_by(user_id)
    mutual = wisher is not None and table.seats[wisher].user_id == partner_id
    change = Change(table) if wisher is None or mutual else decline(table, user_id)
    table = change.table.with_seat(index, replace(table.seats[index], partner_id=partner_id))
    change = change.then(hold_for(pruned(table), [partner_id], world))
    return change if mutual else replace(change, calls=(*change.calls, partner_id))


def decline(table: Table, user_id: int) -> Change:
    table.require(Status.LOBBY)
    wisher = table.wished_by(user_id)
    if wisher is None and user_id not in table.lobby.held_for:
        raise Refusal("no-invite")
    change = Change(vacated(table, user_id))
    if change.table.lobby.kept > table.lobby.kept and table.setup.maker_id:
        return change.telling(table.setup.maker_id, "guest-declined")
    return change if wisher is None else change.telling(table.seats[wisher].holder, "partner-declined")


def run_out(table: Table, hold: Hold) -> Change:
    """A day has passed with no answer. Whoever is waiting for one is told."""
    if table.lobby.lasts(hold):
        late = tuple(replace(each, late=True) if each == hold else each for each in table.lobby.holds)
        change = Change(replace(table, lobby=replace(table.lobby, holds=late)))
        if table.setup.maker_id is None or any(each.late for each in table.lobby.holds):
            return change
        return change.telling(table.setup.maker_id, "guest-late")
    change, wisher = Change(released(table, hold.user_id)), table.wished_by(hold.user_id)
    return change if wisher is None else change.telling(table.seats[wisher].holder, "partner-lapsed")


def vacated(table: Table, user_id: int) -> Table:
    """As `released`. A seat that was theirs for good is kept from strangers, until the maker decides."""
    lobby = table.lobby
    if any(hold.user_id == user_id and lobby.lasts(hold) for hold in lobby.holds):
        table = replace(table, lobby=replace(lobby, kept=lobby.kept + 1))
    return released(table, user_id)


def released(table: Table, user_id: int) -> Table:
    """With no seat held for this person, and nobody's wish to play with them."""
    seats = tuple(
        replace(seat, partner_id=None) if seat.partner_id == user_id else seat for seat in table.seats
    )
    holds = tuple(
        replace(hold, partner_id=None) if hold.partner_id == user_id else hold
        for hold in table.lobby.without_hold(user_id).holds
    )
    return replace(table, seats=seats, lobby=replace(table.lobby, holds=holds))


def pruned(table: Table) -> Table:
    """Without the holds that nobody wants any more."""
    wanted = {*table.lobby.awaited, *(seat.partner_id for seat in table.seats)}
    holds = tuple(hold for hold in table.lobby.holds if hold.invited or hold.user_id in wanted)
    return replace(table, lobby=replace(table.lobby, holds=holds))
