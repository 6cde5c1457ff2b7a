"""The clocks of one deal's wait for a person: its limit, its reminders and a nudge that was held."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.tables import absence, match
from bot.tables.concerns.clocks import Wait
from bot.tables.log import Happening, SeatChanged
from bot.tables.open_deal import OpenDeal
from bot.tables.table import Change, Table, World
from bot.tables.timing.pace import DAY, PACES
from bot.tables.timing.quiet_hours import after

SILENT_DAYS = 3  # before the others may agree to a stand-in
MISSED_TURNS = 3  # the same, where turns have a limit
_MISSED_BY_ALL = 2  # turns in a row that everyone has missed, after which the clocks pause

Timer = tuple[float, Callable[[Table, World], Change]]


def settled(table: Table, deal: OpenDeal, world: World) -> OpenDeal:
    """With its wait begun and its deadline current."""
    if not deal.began_at:
        deal = replace(deal, began_at=deal.wait.since or world.now)
    if not deal.wait.since:
        # A limit runs for the person, so a deal joins any like wait for them that another has begun.
        alike = (
            each.wait for each in table.deals if (each.actor, each.is_asked) == (deal.actor, deal.is_asked)
        )
        begun = (wait for wait in alike if wait.since and not wait.overdue)
        deal = replace(deal, wait=next(begun, Wait(since=world.now)))
    deadline = _deadline(table, deal, world)
    return deal if deadline == deal.deadline else replace(deal, deadline=deadline)


def is_running(table: Table, deal: OpenDeal) -> bool:
    return not table.clocks.paused and table.awaited_in(deal) in table.present


def timers_of(table: Table, deal: OpenDeal, world: World) -> list[Timer]:
    """For a deal whose clocks are running."""
    wait, timers = deal.wait, list[Timer]()
    if wait.nudge_held:
        quiet = table.seats[deal.actor].quiet
        timers.append((quiet.over_at(world.now) if quiet else world.now, partial(_pass_on_nudge, deal)))
    if deadline := _deadline(table, deal, world):
        timers.append((deadline, partial(_time_out, deal)))
    if reminder := _reminder(table, deal, world):
        timers.append((reminder, partial(remind, deal)))
    if _votes_on_silence(table):
        silent_at = after(wait.since, SILENT_DAYS * DAY, wait.pauses + world.outages)
        timers.append((silent_at, partial(_note_silence, deal)))
    return timers


def remind(deal: OpenDeal, table: Table, world: World) -> Change:
    """It also stands for any nudge that was waiting to be passed on."""
    wait = replace(deal.wait, reminded=deal.wait.reminded + 1, reminded_at=world.now, nudge_held=False)
    return Change(table.with_wait(deal, wait), calls=(table.seats[deal.actor].holder,))


def _deadline(table: Table, deal: OpenDeal, world: World) -> float | None:
    pace = PACES[table.setup.pace]
    limit = pace.answer_limit if deal.is_asked else pace.turn_limit
    if limit is None or table.setup.lesson or not is_running(table, deal):
        return None
    quiet = table.seats[deal.actor].quiet if pace.rests_when_quiet else None
    return after(deal.wait.since, limit, deal.wait.pauses + world.outages, quiet)


def _reminder(table: Table, deal: OpenDeal, world: World) -> float | None:
    """None in a game against computer players alone, where nobody is kept waiting."""
    pace, wait, quiet = PACES[table.setup.pace], deal.wait, table.seats[deal.actor].quiet
    if wait.reminded >= len(pace.reminders) or table.place is None:
        return None
    moment = after(wait.reminded_at or wait.since, pace.reminders[wait.reminded], wait.pauses + world.outages)
    moment = max(moment, wait.nudged_at + pace.between_calls)
    return quiet.over_at(max(moment, world.now)) if quiet else moment


def _votes_on_silence(table: Table) -> bool:
    return table.votes.silent_seat is None and len(table.present) > 1 and table.setup.terms is None


def _pass_on_nudge(deal: OpenDeal, table: Table, world: World) -> Change:
    change = Change(table.with_wait(deal, replace(deal.wait, nudge_held=False, nudged_at=world.now)))
    return change.telling(table.seats[deal.actor].holder, "nudged-by-player")


def _note_silence(deal: OpenDeal, table: Table, world: World) -> Change:
    table = replace(table, votes=table.votes.on_silence_of(deal.actor))
    return Change(table, calls=table.stand_in_voters)


def _time_out(deal: OpenDeal, table: Table, world: World) -> Change:
    """A computer plays this one turn. Its answer to a question is logged as anyone's would be."""
    index, terms, overdue = deal.actor, table.setup.terms, replace(deal.wait, overdue=True)
    if deal.is_asked:
        return Change(table.with_wait(deal, overdue))
    present = (seat for seat in table.seats if seat.user_id in table.present)
    if terms is None and all(seat.missed >= _MISSED_BY_ALL for seat in present):
        clocks = replace(table.clocks, paused="idle", paused_at=world.now)
        return Change(replace(table, clocks=clocks).with_fresh_waits())
    missed = table.seats[index].missed + 1
    table = table.with_seat(index, replace(table.seats[index], missed=missed))
    table = table.with_each_deal(lambda each: each.without_draft_of(index))
    change = Change(table)
    if missed >= MISSED_TURNS and _votes_on_silence(table):
        change = _note_silence(deal, table, world)
    elif terms and missed == terms.stand_in_after:
        return absence.seat_stand_in(table, index)
    table, events = change.table.with_wait(deal, overdue), list[Happening]()
    for each in table.deals:
        if each.actor == index and each.wait == overdue:
            events += (*match.marks_for(table.rules, each.number).events, SeatChanged(index, "timed-out"))
    return change.then(Change.logging(table, tuple(events)))
