"""A table's clocks. Each is worked out afresh from when the wait began, less pauses and downtime."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.tables import absence, ending, holds, seats
from bot.tables.concerns.lobby import Hold
from bot.tables.concerns.result import ClosedBy
from bot.tables.header import Status
from bot.tables.open_deal import OpenDeal
from bot.tables.table import Change, Table, World
from bot.tables.timing import turn_timers
from bot.tables.timing.pace import DAY, HOUR, MINUTE, turns_left
from bot.tables.timing.quiet_hours import after
from bot.tables.timing.turn_timers import Timer

LOBBY_DAYS = 7
OFFER_DAYS = 3
UNPLAYED_KEPT_DAYS, PLAYED_KEPT_DAYS = 7, 365
ABANDONED_DAYS, ABANDONED_PAUSED_DAYS, WARNING_DAYS = 21, 90, 7
_LAST_CALL_BEFORE, _LAST_CALL_AFTER_IDLE = 2 * HOUR, 15 * MINUTE


def settle(table: Table, world: World) -> Table:
    """Start the clock of each deal that has begun a new wait, and bring what the table shows up to date."""
    clocks, votes = table.clocks, table.votes
    if table.status is not Status.PLAYING:
        return replace(
            table,
            clocks=replace(clocks, closes_at=None, expected_at=None),
            votes=replace(votes, silent_seat=None, invite=None),
        )
    if votes.invite and not votes.invite.made_at:
        votes = replace(votes, invite=replace(votes.invite, made_at=min(world.now, clocks.active_at)))
    began_a_wait = not all(deal.wait.since for deal in table.deals)
    clocks = replace(
        clocks,
        closes_at=clocks.warned_at and after(clocks.warned_at, WARNING_DAYS * DAY, world.outages),
        ends_at=_ends_at(table, world),
        expected_at=_expected_at(table, world.now) if began_a_wait else clocks.expected_at,
    )
    deals = tuple(turn_timers.settled(table, deal, world) for deal in table.deals)
    return replace(table, clocks=clocks, votes=votes, deals=deals)


def due_at(table: Table, world: World) -> float:
    """When the clock must next look: for a timer, a computer's move, or to delete a table that is over."""
    if not table.open:
        days = PLAYED_KEPT_DAYS if table.deals and table.people else UNPLAYED_KEPT_DAYS
        return table.clocks.active_at + days * DAY
    return world.now if table.computers_deal else min(moment for moment, _ in _timers(table, world))


def ring(table: Table, world: World) -> Change:
    """Do the first thing whose time has come, if there is one."""
    if not table.open or table.computers_deal:
        return Change(table)
    moment, act = min(_timers(table, world), key=lambda timer: timer[0])
    return act(table, world) if moment <= world.now else Change(table)


def _timers(table: Table, world: World) -> list[Timer]:
    clocks = table.clocks
    if table.status is Status.LOBBY:
        if not table.seats and not table.lobby.holds:
            return [(world.now, _closing("empty"))]
        expiry: Timer = after(clocks.active_at, LOBBY_DAYS * DAY, world.outages), _expire
        unanswered = (_hold_timer(hold, world) for hold in table.lobby.holds if not hold.late)
        return [expiry, *unanswered, *_returns(table)]
    if table.setup.lesson and not clocks.set_aside:
        return [(clocks.active_at + DAY, set_aside)]
    timers = [_abandonment(table, world), *_returns(table)]
    if table.setup.lesson:
        return timers
    if invite := table.votes.invite:
        lapses_at = after(invite.made_at or clocks.active_at, OFFER_DAYS * DAY, world.outages)
        timers.append((lapses_at, _lapse_offer))
    running = [deal for deal in table.open_deals if turn_timers.is_running(table, deal)]
    if ends_at := _ends_at(table, world):
        timers.append((ends_at, _closing("unfinished")))
        if running and not clocks.had_last_call:
            timers.append((_last_call_at(table, running[0], ends_at), partial(_last_call, running[0])))
    if running and (moment := absence.one_vote_at(table, world)):
        timers.append((moment, _lower_the_bar))
    for deal in running:
        timers += turn_timers.timers_of(table, deal, world)
    return timers


def _abandonment(table: Table, world: World) -> Timer:
    clocks = table.clocks
    if table.setup.terms or table.setup.lesson:  # a contest ends its tables long before
        return clocks.active_at + PLAYED_KEPT_DAYS * DAY, _closing("abandoned")
    if clocks.warned_at:
        return after(clocks.warned_at, WARNING_DAYS * DAY, world.outages), _closing("abandoned")
    days = ABANDONED_PAUSED_DAYS if clocks.paused == "person" or not table.present else ABANDONED_DAYS
    return after(clocks.active_at, days * DAY, world.outages), _warn


def _ends_at(table: Table, world: World) -> float | None:
    terms, started_at = table.setup.terms, table.clocks.started_at
    if terms is None or terms.ends_at is None:
        return None
    return after(started_at, terms.ends_at - started_at, world.outages)


def _last_call_at(table: Table, deal: OpenDeal, ends_at: float) -> float:
    """Shortly before the table ends, or before the quiet hours that would silence it; never during play."""
    moment, quiet = ends_at - _LAST_CALL_BEFORE, table.seats[deal.actor].quiet
    if quiet and (span := quiet.span_at(moment)):
        moment = span[0] - HOUR
    return max(moment, table.clocks.active_at + _LAST_CALL_AFTER_IDLE)


def _last_call(deal: OpenDeal, table: Table, world: World) -> Change:
    return turn_timers.remind(deal, replace(table, clocks=replace(table.clocks, had_last_call=True)), world)


def _returns(table: Table) -> list[Timer]:
    return [
        (seat.back_at, partial(_come_back, seat.holder)) for seat in table.seats if seat.away and seat.back_at
    ]


def _come_back(user_id: int, table: Table, world: World) -> Change:
    """It counts as a sign of life, or a long holiday would end with the table's closing."""
    return absence.come_back(replace(table, clocks=table.clocks.after_sign_of_life(world.now)), user_id)


def _expected_at(table: Table, now: float) -> float | None:
    """From the table's own time for a turn so far, once there are two rounds to go by."""
    tally, players = table.tally, table.rules.players
    if tally.turns < 2 * players:
        return None
    left = turns_left(table.rules, table.scores, tally.turns, tally.turns_before_deal)
    return now + max(left, players) * (now - table.clocks.started_at) / tally.turns


def _closing(why: ClosedBy) -> Callable[[Table, World], Change]:
    return lambda table, world: ending.give_up(table, why)


def _expire(table: Table, world: World) -> Change:
    change = ending.give_up(table, "expired")
    return change.telling(table.setup.maker_id, "lobby-expired") if table.setup.maker_id else change


def set_aside(table: Table, world: World) -> Change:
    return Change(replace(table, clocks=replace(table.clocks, set_aside=True)))


def _warn(table: Table, world: World) -> Change:
    return Change(replace(table, clocks=replace(table.clocks, warned_at=world.now)), calls=table.people)


def _lower_the_bar(table: Table, world: World) -> Change:
    """If nobody has voted, they all hear that one vote is now enough."""
    table = replace(table, votes=replace(table.votes, one_vote=True))
    return Change(table, calls=() if table.stand_in_tally[0] else table.stand_in_voters)


def _lapse_offer(table: Table, world: World) -> Change:
    return seats.drop_offer(table, "offer-lapsed")


def _hold_timer(hold: Hold, world: World) -> Timer:
    moment = after(hold.made_at, holds.HOLD_SECONDS, world.outages)
    return moment, lambda table, _: holds.run_out(table, hold)
