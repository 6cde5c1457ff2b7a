"""The people whom a maker names, and what becomes of a seat that one of them does not take."""

from dataclasses import dataclass, replace

from bot.engine.errors import Refusal
from bot.tables import holds, lobby
from bot.tables.concerns.setup import Level
from bot.tables.header import Status
from bot.tables.table import Change, Table, World


@dataclass(frozen=True, slots=True)
class Guests:
    people: tuple[int, ...] = ()
    partner_id: int | None = None  # one of them


def invite(table: Table, user_id: int, guests: Guests, world: World) -> Change:
    """Each takes the place of someone who has said no or nothing, and after those an open seat."""
    _require_maker(table, user_id)
    if not (new := [each for each in guests.people if each not in (*table.people, *table.lobby.held_for)]):
        raise Refusal("invited-already")
    for _ in new[: table.lobby.undecided]:
        table = _with_seat_decided(table)
    if guests.partner_id and table.rules.sides < table.rules.players:
        seat = table.seat_of(user_id)
        table = table.with_seat(seat, replace(table.seats[seat], partner_id=guests.partner_id))
    table = replace(table, lobby=replace(table.lobby, by_invitation=True))
    return holds.hold_for(table, new, world, invited=True)


def decide(table: Table, user_id: int, undecided: int, level: Level | None, world: World) -> Change:
    """Give one such seat to a computer, or with no `level` open it. `undecided` is as the button saw it."""
    _require_maker(table, user_id)
    if not undecided or undecided != table.lobby.undecided:
        raise Refusal("seat-decided")
    table = _with_seat_decided(table)
    if level is None:
        return Change(table)
    computers = replace(table.lobby, computers=table.lobby.computers + 1)
    table = lobby.heard(
        replace(table, lobby=computers, setup=replace(table.setup, level=level)), user_id, world
    )
    return lobby.begin_if_ready(table, world)


def _require_maker(table: Table, user_id: int) -> None:
    table.require(Status.LOBBY)
    if user_id != table.setup.maker_id or table.lobby.arranged:
        raise Refusal("maker-invites")


def _with_seat_decided(table: Table) -> Table:
    """A declined seat goes before an unanswered one. A rematch then waits only for those who may yet come."""
    if table.lobby.kept:
        table = replace(table, lobby=replace(table.lobby, kept=table.lobby.kept - 1))
    else:
        table = holds.released(table, next(hold.user_id for hold in table.lobby.holds if hold.late))
    still = tuple(replace(hold, invited=table.lobby.lasts(hold)) for hold in table.lobby.holds)
    return replace(table, lobby=replace(table.lobby, holds=still, awaited=()))
