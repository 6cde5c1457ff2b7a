"""A table's clocks. Each is worked out afresh from when the wait began, less pauses and downtime."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.engine.view import Phase
from bot.tables import absence, ending, holds, seats
from bot.tables.header import ClosedBy, Hold, Status
from bot.tables.seats import announced
from bot.tables.table import Change, Table, Wait, World
from bot.tables.timing.pace import DAY, HOUR, MINUTE, PACES, deals_left, turns_a_deal
from bot.tables.timing.quiet_hours import after
from bot.tables.turn.draft import Draft

LOBBY_DAYS = 7
OFFER_DAYS = 3
UNPLAYED_KEPT_DAYS, PLAYED_KEPT_DAYS = 7, 365
SILENT_DAYS = 3  # before the others may agree to a stand-in
MISSED_TURNS = 3  # the same, where turns have a limit
ABANDONED_DAYS, ABANDONED_PAUSED_DAYS, WARNING_DAYS = 21, 90, 7
_MISSED_BY_ALL = 2  # turns in a row that everyone has missed, after which the clocks pause

_LAST_CALL_BEFORE, _LAST_CALL_AFTER_IDLE = 2 * HOUR, 15 * MINUTE

Timer = tuple[float, Callable[[Table, World], Change]]


def settle(table: Table, world: World) -> Table:
    """Start the clocks if the table now waits for something else, and bring what it shows up to date.

    A match is left turned to a deal that a computer is to move in, if it has one.
    """
    if table.actor is None:
        return replace(table, deadline=None, closes_at=None, expected_at=None, silent_seat=None, invite=None)
    if table.invite and not table.invite.made_at:
        table = replace(table, invite=replace(table.invite, made_at=min(world.now, table.active_at)))
    closes_at = table.warned_at and after(table.warned_at, WARNING_DAYS * DAY, world.outages)
    if (closes_at, ends_at := _ends_at(table, world)) != (table.closes_at, table.ends_at):
        table = replace(table, closes_at=closes_at, ends_at=ends_at)
    table = table.in_each_deal(lambda each: _settle_deal(each, world))
    return next((each for each in table.each_deal() if each.awaits_computer), table)


def _settle_deal(table: Table, world: World) -> Table:
    seat = table.actor_seat
    awaited = f"{table.actor} {_asked(table)} {seat.user_id is None} {seat.away}"
    waiting_for = f"{table.actor_since if table.rules.at_once else table.turns} {awaited}"
    if table.wait.waiting_for != waiting_for:
        # A limit runs for the person, so a deal joins any wait for them that another has begun.
        begun = (
            each.wait for each in table.aside if each.wait.waiting_for == f"{each.actor_since} {awaited}"
        )
        wait = next((each for each in begun if not each.overdue), Wait(since=world.now))
        table = replace(
            table, wait=replace(wait, waiting_for=waiting_for), expected_at=_expected_at(table, world.now)
        )
    deadline = _deadline(table, world)
    return table if deadline == table.deadline else replace(table, deadline=deadline)


def due_at(table: Table, world: World) -> float:
    """When the clock must next look: for a timer, a computer's move, or to delete a table that is over."""
    if not table.open:
        return (
            table.active_at + (PLAYED_KEPT_DAYS if table.game and table.people else UNPLAYED_KEPT_DAYS) * DAY
        )
    return world.now if table.awaits_computer else min(moment for moment, _ in _timers(table, world))


def ring(table: Table, world: World) -> Change:
    """Do the first thing whose time has come, if there is one."""
    if not table.open or table.awaits_computer:
        return Change(table)
    moment, act = min(_timers(table, world), key=lambda timer: timer[0])
    return act(table, world) if moment <= world.now else Change(table)


def _timers(table: Table, world: World) -> list[Timer]:
    if table.status is Status.LOBBY:
        if not table.seats and not table.holds:
            return [(world.now, _closing("empty"))]
        expiry: Timer = after(table.active_at, LOBBY_DAYS * DAY, world.outages), _closing("expired")
        return [expiry, *(_hold_timer(hold, world) for hold in table.holds), *_returns(table)]
    if table.lesson:
        return [(table.active_at + DAY, _closing("empty"))]
    timers = [_abandonment(table, world), *_returns(table)]
    if table.invite:
        timers.append(
            (after(table.invite.made_at or table.active_at, OFFER_DAYS * DAY, world.outages), _lapse_offer)
        )
    if ends_at := _ends_at(table, world):
        timers.append((ends_at, _closing("unfinished")))
        if not table.had_last_call and _running(table):
            timers.append((_last_call_at(table, ends_at), _last_call))
    for each in filter(_running, table.each_deal()):
        timers += [
            (moment, partial(_in_deal, each.deal_number, act)) for moment, act in _turn_timers(each, world)
        ]
    return timers


def _in_deal(number: int, act: Callable[[Table, World], Change], table: Table, world: World) -> Change:
    return act(table.at(number), world)


def _turn_timers(table: Table, world: World) -> list[Timer]:
    timers: list[Timer] = []
    if table.wait.nudge_held:
        quiet = table.actor_seat.quiet
        timers.append((quiet.over_at(world.now) if quiet else world.now, _pass_on_nudge))
    if not table.one_vote and (moment := absence.one_vote_at(table, world)):
        timers.append((moment, _lower_the_bar))
    if deadline := _deadline(table, world):
        timers.append((deadline, _stand_in))
    if reminder := _reminder(table, world):
        timers.append((reminder, _remind))
    if _votes_on_silence(table):
        timers.append(
            (after(table.wait.since, SILENT_DAYS * DAY, table.wait.pauses + world.outages), _note_silence)
        )
    return timers


def _abandonment(table: Table, world: World) -> Timer:
    if table.terms:  # its contest ends it long before
        return table.active_at + PLAYED_KEPT_DAYS * DAY, _closing("abandoned")
    if table.warned_at:
        return after(table.warned_at, WARNING_DAYS * DAY, world.outages), _closing("abandoned")
    resting = table.paused == "person" or not table.present
    return after(
        table.active_at, (ABANDONED_PAUSED_DAYS if resting else ABANDONED_DAYS) * DAY, world.outages
    ), _warn


def _ends_at(table: Table, world: World) -> float | None:
    if table.terms is None or table.terms.ends_at is None:
        return None
    return after(table.started_at, table.terms.ends_at - table.started_at, world.outages)


def _last_call_at(table: Table, ends_at: float) -> float:
    """Shortly before the table ends, or before the quiet hours that would silence it; never during play."""
    moment, quiet = ends_at - _LAST_CALL_BEFORE, table.actor_seat.quiet
    if quiet and (span := quiet.span_at(moment)):
        moment = span[0] - HOUR
    return max(moment, table.active_at + _LAST_CALL_AFTER_IDLE)


def _last_call(table: Table, world: World) -> Change:
    return _remind(replace(table, had_last_call=True), world)


def _returns(table: Table) -> list[Timer]:
    return [
        (seat.back_at, partial(_come_back, seat.holder)) for seat in table.seats if seat.away and seat.back_at
    ]


def _come_back(user_id: int, table: Table, world: World) -> Change:
    """It counts as a sign of life, or a long holiday would end with the table's closing."""
    change = absence.come_back(table, user_id)
    return replace(change, table=replace(change.table, active_at=world.now, warned_at=None))


def _votes_on_silence(table: Table) -> bool:
    return table.silent_seat is None and len(table.present) > 1 and table.terms is None


def _running(table: Table) -> bool:
    return not table.paused and table.actor_id in table.present


def _asked(table: Table) -> bool:
    return table.playing().deal.turn.phase is Phase.ASKED


def _deadline(table: Table, world: World) -> float | None:
    pace = PACES[table.pace]
    limit = pace.answer_limit if _asked(table) else pace.turn_limit
    if limit is None or not _running(table):
        return None
    quiet = table.actor_seat.quiet if pace.rests_when_quiet else None
    return after(table.wait.since, limit, table.wait.pauses + world.outages, quiet)


def _reminder(table: Table, world: World) -> float | None:
    """None in a game against computer players alone, where nobody is kept waiting."""
    pace, wait, quiet = PACES[table.pace], table.wait, table.actor_seat.quiet
    if wait.reminded >= len(pace.reminders) or table.place is None:
        return None
    moment = after(wait.reminded_at or wait.since, pace.reminders[wait.reminded], wait.pauses + world.outages)
    moment = max(moment, wait.nudged_at + pace.between_calls)
    return quiet.over_at(max(moment, world.now)) if quiet else moment


def _expected_at(table: Table, now: float) -> float | None:
    """From the table's own time for a turn so far, once there are two rounds to go by."""
    if table.turns < 2 * table.rules.players:
        return None
    sheet, usual = table.playing().sheet, turns_a_deal(table.rules)
    a_deal = (table.turns_before_deal + usual) / (len(sheet) + 1)
    left = deals_left(table.rules, sheet) * a_deal - (table.turns - table.turns_before_deal)
    if table.rules.at_once:
        left = (table.rules.deals or 1) * usual - table.turns
    return now + max(left, table.rules.players) * (now - table.started_at) / table.turns


def _closing(why: ClosedBy) -> Callable[[Table, World], Change]:
    return lambda table, world: ending.give_up(table, why)


def _warn(table: Table, world: World) -> Change:
    return Change(replace(table, warned_at=world.now), calls=table.people)


def _remind(table: Table, world: World) -> Change:
    wait = replace(table.wait, reminded=table.wait.reminded + 1, reminded_at=world.now, nudge_held=False)
    return Change(
        absence.with_wait(table, table.playing().deal.actor, wait), calls=(table.actor_seat.holder,)
    )


def _pass_on_nudge(table: Table, world: World) -> Change:
    wait = replace(table.wait, nudge_held=False, nudged_at=world.now)
    change = Change(absence.with_wait(table, table.playing().deal.actor, wait))
    return change.telling(table.actor_seat.holder, "nudged-by-player")


def _note_silence(table: Table, world: World) -> Change:
    table = replace(table, silent_seat=table.actor, stand_in_votes=(), one_vote=False)
    return Change(table, calls=table.stand_in_voters)


def _lower_the_bar(table: Table, world: World) -> Change:
    """If nobody has voted, they all hear that one vote is now enough."""
    table = replace(table, one_vote=True)
    return Change(table, calls=() if table.stand_in_tally[0] else table.stand_in_voters)


def _lapse_offer(table: Table, world: World) -> Change:
    return seats.drop_offer(table, "offer-lapsed")


def _hold_timer(hold: Hold, world: World) -> Timer:
    moment = after(hold.made_at, holds.HOLD_SECONDS, world.outages)
    return moment, lambda table, _: Change(holds.released(table, hold.user_id))


def _stand_in(table: Table, world: World) -> Change:
    """A computer plays this one turn. Its answer to a question is logged as anyone's would be."""
    index, seat = table.playing().deal.actor, table.actor_seat
    overdue = replace(table.wait, overdue=True)
    if _asked(table):
        return Change(absence.with_wait(table, index, overdue))
    others = (each for each in table.seats if each.user_id in table.present)
    if table.terms is None and all(each.missed >= _MISSED_BY_ALL for each in others):
        return Change(replace(table, paused="idle", paused_at=world.now).with_fresh_waits())
    table = table.with_seat(index, replace(seat, missed=seat.missed + 1))
    table = table.in_each_deal(lambda each: each.with_draft(Draft()) if each.actor == index else each)
    change = Change(table)
    if seat.missed + 1 >= MISSED_TURNS and _votes_on_silence(table):
        change = _note_silence(table, world)
    elif table.terms and seat.missed + 1 == table.terms.stand_in_after:
        return absence.seat_stand_in(table, index)
    table = absence.with_wait(change.table, index, overdue)
    return change.then(announced(table, index, "timed-out"))
