"""Keeping a table moving while someone is gone, or holding it until they are back."""

from dataclasses import replace
from datetime import UTC, datetime
from math import ceil

from bot.engine.errors import Refusal
from bot.engine.moves import Answer
from bot.engine.view import Phase
from bot.tables import ending
from bot.tables.header import Status
from bot.tables.seats import announced, lend
from bot.tables.table import Change, Table, Wait, World
from bot.tables.timing.pace import DAY, HOUR, PACES
from bot.tables.timing.quiet_hours import Quiet, after
from bot.tables.turn.play import make_own_move

ONE_VOTE_AFTER_DAYS = 7  # for when more than one has fallen silent


def go_away(table: Table, user_id: int, back_at: float | None = None) -> Change:
    """Saying it again changes the return date."""
    change = lend(table, index := table.seat_of(user_id), "own")
    seat = change.table.seats[index]
    return replace(
        change, table=change.table.with_seat(index, replace(seat, back_at=back_at if seat.away else None))
    )


def may_nudge(table: Table, now: float) -> bool:
    return table.nudged_at is None or now - table.nudged_at >= DAY


def nudge(table: Table, index: int, world: World) -> Change:
    """For an organiser: call the person in this seat, if the table waits for them; at most once a day."""
    table.require(Status.PLAYING)
    table = table.at_turn_of(index)
    if index != table.actor or table.actor_id is None or table.actor_id not in table.present:
        raise Refusal("not-awaited")
    if not may_nudge(table, world.now):
        raise Refusal("nudged-today")
    _require_not_just_called(table, world.now)
    nudged = with_wait(table, index, replace(table.wait, nudged_at=world.now, nudge_held=False))
    return Change(replace(nudged, nudged_at=world.now)).telling(table.actor_id, "nudged")


def _require_not_just_called(table: Table, now: float) -> None:
    called_at = max(table.wait.reminded_at, table.wait.nudged_at)
    if called_at and now < (again_at := called_at + PACES[table.pace].between_calls):
        raise Refusal(
            "just-reminded",
            called=datetime.fromtimestamp(called_at, UTC),
            again=datetime.fromtimestamp(ceil(again_at), UTC),
        )


def longest_wait(table: Table, but_for: int | None = None) -> Table | None:
    """The table, turned to the deal that has waited longest for a person who is present."""
    waiting = [
        each for each in table.each_deal() if each.actor_id in table.present and each.actor_id != but_for
    ]
    return min(waiting, key=lambda each: each.wait.since, default=None)


def nudge_as_player(table: Table, user_id: int, world: World) -> Change:
    """Each player may, once a turn. The call waits for quiet hours to end."""
    table.require(Status.PLAYING)
    nudger = table.seat_of(user_id)
    if (waiting := longest_wait(table, but_for=user_id)) is None:
        raise Refusal("nudge-nobody")
    wait, seat = waiting.wait, waiting.playing().deal.actor
    if table.paused:
        raise Refusal("nudge-paused")
    if (patience := PACES[table.pace].nudge_after) is None:
        raise Refusal("nudge-live")
    if (left := after(wait.since, patience, wait.pauses + world.outages) - world.now) > 0:
        raise Refusal("nudge-too-soon", hours=patience // HOUR, left=ceil(left / HOUR))
    if nudger in wait.nudgers:
        raise Refusal("nudged-already")
    quiet = waiting.actor_seat.quiet
    _require_not_just_called(waiting, quiet.over_at(world.now) if quiet else world.now)
    return Change(with_wait(waiting, seat, replace(wait, nudgers=(*wait.nudgers, nudger), nudge_held=True)))


def with_wait(table: Table, seat: int, wait: Wait) -> Table:
    """Give this wait to each deal that shares the present one, since a match's clocks run for the person."""
    since = table.wait.since

    def share(each: Table) -> Table:
        shares = each.actor == seat and each.wait.since == since
        return replace(each, wait=replace(wait, waiting_for=each.wait.waiting_for)) if shares else each

    return table.in_each_deal(share)


def come_back(table: Table, user_id: int) -> Change:
    """It is also the sign of life that an idle table waits for."""
    index = table.seat_of(user_id)
    seat = table.seats[index]
    if not is_missed(table, index):
        return Change(table)
    if table.paused == "idle":
        table = replace(table, paused="").with_fresh_waits()
    if seat.away == "voted" and table.invite and table.invite.seat == index:
        table = replace(table, invite=None)
    table = table.with_seat(index, replace(seat, away="", back_at=None)).heard_from(index)
    return announced(table, index, "back") if table.game and seat.away else Change(table)


def is_missed(table: Table, index: int) -> bool:
    """Whether coming back would change anything."""
    return table.open and not table.playing_out and bool(table.seats[index].away or table.paused == "idle")


def vote_for_stand_in(table: Table, user_id: int, world: World) -> Change:
    """It takes all the others who are present; after a week's wait, any one of them."""
    table.require(Status.PLAYING)
    voter, silent = table.seat_of(user_id), table.silent_seat
    if silent is None:
        raise Refusal("nobody-silent")
    if voter == silent:
        raise Refusal("vote-on-self")
    return recount(
        replace(table, stand_in_votes=tuple(dict.fromkeys((*table.stand_in_votes, user_id)))), world
    )


def recount(table: Table, world: World) -> Change:
    """Any change can settle a vote, since it can change who must agree."""
    change = Change(table)
    if table.silent_seat is not None and table.status is Status.PLAYING:
        if not table.one_vote and (moment := one_vote_at(table, world)) and moment <= world.now:
            change = Change(table := replace(table, one_vote=True))
        votes, needed = table.stand_in_tally
        if votes >= needed and table.silent_seat is not None:
            change = seat_stand_in(table, table.silent_seat)
    return change.then(ending.count_votes(change.table))


def one_vote_at(table: Table, world: World) -> float | None:
    """When the table will have waited a week for its silent seat, pauses and downtime aside."""
    if table.silent_seat is None or table.paused:
        return None
    if (table := table.at_turn_of(table.silent_seat)).silent_seat != table.actor:
        return None
    return after(table.wait.since, ONE_VOTE_AFTER_DAYS * DAY, table.wait.pauses + world.outages)


def seat_stand_in(table: Table, index: int) -> Change:
    return replace(lend(table, index, "voted"), calls=(table.seats[index].holder,))


def impose_stand_in(table: Table, index: int, by: int) -> Change:
    """For a moderator or an organiser, who must have nothing at stake."""
    table.require(Status.PLAYING)
    table.require_no_stake(by)
    table = table.at_turn_of(index)
    if index not in (table.silent_seat, table.actor) or table.seats[index].user_id not in table.present:
        raise Refusal("not-awaited")
    return seat_stand_in(table, index)


def pause(table: Table, world: World) -> Change:
    """Only the clocks stop: whoever wants to can still move."""
    table.require(Status.PLAYING)
    table.require_own_terms()
    if table.paused == "person":
        raise Refusal("already-paused")
    return Change(replace(table, paused="person", paused_at=table.paused_at if table.paused else world.now))


def resume(table: Table, user_id: int, world: World) -> Change:
    table.require(Status.PLAYING)
    if not table.paused:
        raise Refusal("not-paused")
    pause = table.paused_at, world.now
    table = replace(table, paused="").in_each_deal(
        lambda each: replace(each, wait=replace(each.wait, pauses=(*each.wait.pauses, pause)))
    )
    if user_id in table.people:
        index = table.seat_of(user_id)
        table = table.with_seat(index, replace(table.seats[index], missed=0))
    return Change(table)


def leave_answer(table: Table, user_id: int, yes: bool | None, world: World) -> Change:
    """A standing answer to partner's question. If that is being asked now, it is answered."""
    table = table.shown_to(index := table.seat_of(user_id))
    deal = table.playing().deal
    if table.rules.partner_of(index) is None:
        raise Refusal("no-partner")
    table = table.with_standing(index, yes)
    if yes is not None and deal.turn.phase is Phase.ASKED and deal.actor == index:
        return make_own_move(table, index, Answer(yes), world)
    return Change(table)


def set_quiet(table: Table, user_id: int, quiet: Quiet | None) -> Change:
    """Copied to the seat, so that a table's timers depend on the table alone."""
    index = table.seat_of(user_id)
    return Change(table.with_seat(index, replace(table.seats[index], quiet=quiet)))
