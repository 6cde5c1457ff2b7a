"""Keeping a table moving while someone is gone, or holding it until they are back."""

from dataclasses import replace

from bot.engine.errors import Refusal
from bot.engine.moves import Answer
from bot.tables import ending
from bot.tables.concerns.clocks import Pause
from bot.tables.header import Status
from bot.tables.seats import announced, lend
from bot.tables.table import Change, Table, World
from bot.tables.timing.pace import DAY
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


def come_back(table: Table, user_id: int) -> Change:
    """It is also the sign of life that an idle table waits for."""
    index = table.seat_of(user_id)
    seat = table.seats[index]
    if not is_missed(table, index):
        return Change(table)
    if table.clocks.paused == "idle":
        table = replace(table, clocks=replace(table.clocks, paused="")).with_fresh_waits()
    if seat.away == "voted":
        table = replace(table, votes=table.votes.without_offer_of(index))
    table = table.with_seat(index, replace(seat, away="", back_at=None)).heard_from(index)
    return (
        announced(table.with_fresh_waits(index), index, "back")
        if table.deals and seat.away
        else Change(table)
    )


def is_missed(table: Table, index: int) -> bool:
    """Whether coming back would change anything."""
    is_waited_for = bool(table.seats[index].away) or table.clocks.paused == "idle"
    return table.open and not table.result.playing_out and is_waited_for


def vote_for_stand_in(table: Table, user_id: int, world: World) -> Change:
    """It takes all the others who are present; after a week's wait, any one of them."""
    table.require(Status.PLAYING)
    voter, votes = table.seat_of(user_id), table.votes
    if votes.silent_seat is None:
        raise Refusal("nobody-silent")
    if voter == votes.silent_seat:
        raise Refusal("vote-on-self")
    votes = replace(votes, for_stand_in=tuple(dict.fromkeys((*votes.for_stand_in, user_id))))
    return recount(replace(table, votes=votes), world)


def recount(table: Table, world: World) -> Change:
    """Any change can settle a vote, since it can change who must agree."""
    change = Change(table)
    if (silent := table.votes.silent_seat) is not None and table.status is Status.PLAYING:
        if (moment := one_vote_at(table, world)) and moment <= world.now:
            table = replace(table, votes=replace(table.votes, one_vote=True))
        votes, needed = table.stand_in_tally
        change = seat_stand_in(table, silent) if votes >= needed else Change(table)
    return change.then(ending.count_votes(change.table))


def one_vote_at(table: Table, world: World) -> float | None:
    """When the table will have waited a week for its silent seat, pauses and downtime aside."""
    votes = table.votes
    if votes.silent_seat is None or votes.one_vote or table.clocks.paused:
        return None
    if (deal := table.turn_of(votes.silent_seat)) is None or not deal.wait.since:
        return None
    return after(deal.wait.since, ONE_VOTE_AFTER_DAYS * DAY, deal.wait.pauses + world.outages)


def seat_stand_in(table: Table, index: int) -> Change:
    return replace(lend(table, index, "voted"), calls=(table.seats[index].holder,))


def impose_stand_in(table: Table, index: int, by: int) -> Change:
    """For a moderator or an organiser, who must have nothing at stake."""
    table.require(Status.PLAYING)
    table.require_no_stake(by)
    is_awaited = index == table.votes.silent_seat or table.turn_of(index) is not None
    if not is_awaited or table.seats[index].user_id not in table.present:
        raise Refusal("not-awaited")
    return seat_stand_in(table, index)


def pause(table: Table, world: World) -> Change:
    """Only the clocks stop: whoever wants to can still move."""
    table.require(Status.PLAYING)
    table.require_own_terms()
    if table.clocks.paused == "person":
        raise Refusal("already-paused")
    return paused_since(table, world.now, "person")


def paused_since(table: Table, moment: float, why: Pause) -> Change:
    """A pause that is under way goes on, for this reason."""
    since = table.clocks.paused_at if table.clocks.paused else moment
    return Change(replace(table, clocks=replace(table.clocks, paused=why, paused_at=since)))


def resume(table: Table, user_id: int, world: World) -> Change:
    table.require(Status.PLAYING)
    if not table.clocks.paused:
        raise Refusal("not-paused")
    pause = table.clocks.paused_at, world.now
    table = replace(table, clocks=replace(table.clocks, paused="")).with_each_deal(
        lambda deal: replace(deal, wait=replace(deal.wait, pauses=(*deal.wait.pauses, pause)))
    )
    if user_id in table.people:
        index = table.seat_of(user_id)
        table = table.with_seat(index, replace(table.seats[index], missed=0))
    return Change(table)


def leave_answer(table: Table, user_id: int, number: int, yes: bool | None, world: World) -> Change:
    """A standing answer to partner's question. If that is being asked now, it is answered."""
    index = table.seat_of(user_id)
    deal = table.deal(number)
    if table.rules.partner_of(index) is None:
        raise Refusal("no-partner")
    table = table.with_deal(deal.with_answer(index, yes))
    if yes is not None and deal.is_asked and deal.actor == index:
        return make_own_move(table, deal.number, Answer(yes), world)
    return Change(table)


def set_quiet(table: Table, user_id: int, quiet: Quiet | None) -> Change:
    """Copied to the seat, so that a table's timers depend on the table alone."""
    index = table.seat_of(user_id)
    return Change(table.with_seat(index, replace(table.seats[index], quiet=quiet)))
