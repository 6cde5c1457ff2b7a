"""How long each person keeps a contest's game waiting, which decides who was slow if it is not finished."""

from dataclasses import replace

from bot.tables.concerns.tally import Attendance
from bot.tables.table import Table, World
from bot.tables.timing import turn_timers
from bot.tables.timing.pace import PACES
from bot.tables.timing.quiet_hours import between


def counted(before: Table, table: Table, world: World) -> Table:
    """`table`, with the time since the last change counted against whomever it was waiting for `before`."""
    if table.setup.terms is None or table.must_be_finished:
        return table
    attendance = [
        replace(each, had_person=True) if seat.user_id and not each.had_person else each
        for each, seat in zip(
            table.tally.attendance or [Attendance()] * len(table.seats), before.seats, strict=True
        )
    ]
    rests = PACES[table.setup.pace].rests_when_quiet
    for deal in before.open_deals:
        if turn_timers.is_running(before, deal):
            since = before.clocks.waits_counted_to or deal.wait.since
            quiet = before.seats[deal.actor].quiet if rests else None
            so_far = attendance[deal.actor]
            waited = so_far.waited + between(since, world.now, world.outages, quiet)
            attendance[deal.actor] = replace(so_far, waited=waited)
    return replace(
        table,
        tally=replace(table.tally, attendance=tuple(attendance)),
        clocks=replace(table.clocks, waits_counted_to=world.now),
    )
