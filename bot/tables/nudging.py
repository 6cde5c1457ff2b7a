"""Calling a person whom a table has been waiting for."""

from dataclasses import replace
from datetime import UTC, datetime
from math import ceil

from bot.engine.errors import Refusal
from bot.tables.header import Status
from bot.tables.open_deal import OpenDeal
from bot.tables.table import Change, Table, World
from bot.tables.timing.pace import DAY, HOUR, PACES
from bot.tables.timing.quiet_hours import after


def longest_wait(table: Table, but_for: int | None = None) -> OpenDeal | None:
    """The deal that has waited longest for a person who is present."""
    people = set(table.present) - {but_for}
    waiting = (deal for deal in table.open_deals if table.awaited_in(deal) in people)
    return min(waiting, key=lambda deal: deal.wait.since, default=None)


def organiser_may_nudge(table: Table, now: float) -> bool:
    return table.clocks.nudged_at is None or now - table.clocks.nudged_at >= DAY


def nudge_as_organiser(table: Table, seat: int, world: World) -> Change:
    """Call the person in this seat, if the table waits for them; at most once a day."""
    table.require(Status.PLAYING)
    deal = table.turn_of(seat)
    if deal is None or (person := table.awaited_in(deal)) is None or person not in table.present:
        raise Refusal("not-awaited")
    if not organiser_may_nudge(table, world.now):
        raise Refusal("nudged-today")
    _require_not_just_called(table, deal, world.now)
    table = table.with_wait(deal, replace(deal.wait, nudged_at=world.now, nudge_held=False))
    return Change(replace(table, clocks=replace(table.clocks, nudged_at=world.now))).telling(person, "nudged")


def may_nudge(table: Table, user_id: int, world: World) -> bool:
    try:
        deal_to_nudge(table, user_id, world)
    except Refusal:
        return False
    return True


def nudge_as_player(table: Table, user_id: int, world: World) -> Change:
    """Each player may, once a turn. The call waits for quiet hours to end."""
    deal = deal_to_nudge(table, user_id, world)
    wait = replace(deal.wait, nudgers=(*deal.wait.nudgers, table.seat_of(user_id)), nudge_held=True)
    return Change(table.with_wait(deal, wait))


def deal_to_nudge(table: Table, user_id: int, world: World) -> OpenDeal:
    """The deal whose actor this player may nudge now, or a refusal."""
    table.require(Status.PLAYING)
    nudger = table.seat_of(user_id)
    if (deal := longest_wait(table, but_for=user_id)) is None:
        raise Refusal("nudge-nobody")
    if table.clocks.paused:
        raise Refusal("nudge-paused")
    if (patience := PACES[table.setup.pace].nudge_after) is None:
        raise Refusal("nudge-live")
    if (left := after(deal.wait.since, patience, deal.wait.pauses + world.outages) - world.now) > 0:
        raise Refusal("nudge-too-soon", hours=patience // HOUR, left=ceil(left / HOUR))
    if nudger in deal.wait.nudgers:
        raise Refusal("nudged-already")
    quiet = table.seats[deal.actor].quiet
    _require_not_just_called(table, deal, quiet.over_at(world.now) if quiet else world.now)
    return deal


def _require_not_just_called(table: Table, deal: OpenDeal, calling_at: float) -> None:
    called_at = max(deal.wait.reminded_at, deal.wait.nudged_at)
    again_at = ceil(called_at + PACES[table.setup.pace].between_calls)
    if called_at and calling_at < again_at:
        called, again = (datetime.fromtimestamp(each, UTC) for each in (called_at, again_at))
        raise Refusal("just-reminded", called=called, again=again)
