"""Seats that change hands once the game has begun."""

import hmac
from contextlib import suppress
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.tables import ending, holds, lobby
from bot.tables.concerns.former import Former, Parting
from bot.tables.concerns.posting import News
from bot.tables.concerns.votes import Invite
from bot.tables.header import Away, Seat, Status
from bot.tables.log import SeatChanged, SeatNews
from bot.tables.table import Change, Table
from bot.tables.turn import plans


def announced(table: Table, seat: int, how: SeatNews) -> Change:
    return Change.logging(table, (SeatChanged(seat, how),))


def lend(table: Table, index: int, why: Away) -> Change:
    """To a computer player, until its person is back."""
    seat = table.seats[index]
    if not table.open or table.setup.lesson or table.result.playing_out:
        return Change(table)
    if seat.away:
        # In a contest, what the person says last decides whether their absence is excused.
        return Change(table.with_seat(index, replace(seat, away=why)) if table.setup.terms else table)
    for deal in table.deals:
        table = plans.dropped(table, deal, "away", index)
    table = table.without_intentions(index).with_fresh_waits(index)
    table = table.with_seat(index, replace(seat, away=why, away_from=table.tally.logged)).heard_from(index)
    return announced(table, index, "away") if table.deals else Change(table)


def leave(table: Table, user_id: int) -> Change:
    """In a game, a computer player takes the seat, unless nobody would be left to play with it."""
    if table.status is not Status.PLAYING:
        return lobby.leave(table, user_id)
    index = table.seat_of(user_id)
    if table.against_computers:
        return ending.give_up(table, "given-up")
    if table.setup.terms is None:
        return _vacate(table, user_id)
    # The result stays theirs.
    return ending.give_up(table, "empty") if table.ends_by_vote else lend(table, index, "left")


def _vacate(table: Table, user_id: int) -> Change:
    index = table.seat_of(user_id)
    table = _handed_over(table, index, Seat())
    former = replace(table.former, leavers=(*table.former.leavers, Parting(index, user_id)))
    change = announced(replace(table, former=former), index, "left")
    return change.then(ending.count_votes(change.table))


def invite(table: Table, by: int, index: int, user_id: int, *, moderator: bool) -> Change:
    """Offer a seat: one's own, a computer's, or one whose player fell silent. A moderator may offer any."""
    _check_say_over(table, index, by, moderator=moderator)
    _check_newcomer(table, index, user_id)
    if table.votes.invite and table.votes.invite.user_id == user_id:
        raise Refusal("already-invited")
    if table.votes.invite and table.votes.invite.seat != index:
        raise Refusal("offer-pending")
    change = Change(_offering(table, Invite(index, user_id)), calls=(user_id,))
    holder = table.seats[index].user_id
    return change if holder is None or holder == by else change.telling(holder, "seat-offered")


def withdraw(table: Table, by: int, *, moderator: bool) -> Change:
    """For anyone who could have made the offer."""
    if table.votes.invite is None:
        raise Refusal("no-offer")
    _check_say_over(table, table.votes.invite.seat, by, moderator=moderator)
    return Change(_offering(table, None))


def drop_offer(table: Table, news: News) -> Change:
    change = Change(_offering(table, None))
    holder = table.seats[table.votes.invite.seat].user_id if table.votes.invite else None
    return change.telling(holder, news) if holder is not None and holder in table.present else change


def accept(table: Table, seat: Seat) -> Change:
    """Take the seat that is on offer to this person. Its result is then theirs."""
    offer = _offer_to(table, seat.user_id)
    _check_newcomer(table, offer.seat, offer.user_id)
    holder = table.seats[offer.seat].user_id
    table = _handed_over(table, offer.seat, seat)
    leavers = (
        each for each in table.former.leavers if each.seat != offer.seat and each.user_id != offer.user_id
    )
    table = replace(table, former=replace(table.former, leavers=tuple(leavers)))
    change = replace(announced(table, offer.seat, "taken-over"), calls=(offer.user_id,))
    return change if holder is None else change.telling(holder, "seat-taken")


def hand_over(table: Table, index: int, seat: Seat) -> Change:
    """For a contest, whose organiser has changed who plays. Someone who has seen another hand here cannot."""
    holder = table.seats[index].user_id
    if holder == seat.user_id or not table.open or table.result.playing_out:
        return Change(table)
    with suppress(Refusal):
        if seat.user_id is not None:
            _check_newcomer(table, index, seat.user_id)
            return replace(
                announced(_handed_over(table, index, seat), index, "taken-over"), calls=(seat.holder,)
            )
    return announced(_handed_over(table, index, Seat()), index, "left") if holder else Change(table)


def decline(table: Table, user_id: int) -> Change:
    if table.status is Status.LOBBY:
        return holds.decline(table, user_id)
    _offer_to(table, user_id)
    return drop_offer(table, "offer-declined")


def rename(table: Table, seat: Seat) -> Change:
    index = table.seat_of(seat.holder)
    return Change(table.with_seat(index, replace(table.seats[index], name=seat.name)))


def forget(table: Table, user_id: int) -> Change:
    """Take every trace of a person out of a table."""
    change = Change(table)
    if user_id in table.people and table.open:
        change = (_vacate if table.deals else lobby.leave)(table, user_id)
    elif user_id in table.people:
        change = Change(table.with_seat(table.seat_of(user_id), Seat(name="?")))
    table = _without_maker(holds.vacated(change.table, user_id), user_id)
    if table.result.moderator and table.result.moderator.user_id == user_id:
        table = replace(table, result=replace(table.result, moderator=None))
    if user_id in table.lobby.awaited:
        table = replace(
            table,
            lobby=replace(
                table.lobby, awaited=tuple(each for each in table.lobby.awaited if each != user_id)
            ),
        )
    table = replace(
        table,
        votes=table.votes.without(user_id),
        former=_forgotten(table, user_id),
        posting=table.posting.without_note_to(user_id),
        talk=tuple(remark for remark in table.talk if remark.user_id != user_id),
    )
    quoted = table.people if table.talk != change.table.talk else ()
    return replace(change, table=table, redraws=quoted)


def _forgotten(table: Table, user_id: int) -> Former:
    former = table.former
    seen = [(seat, _digest(table, who)) for seat, who in former.saw if who == user_id and table.open]
    return Former(
        leavers=tuple(each for each in former.leavers if each.user_id != user_id),
        saw=tuple(each for each in former.saw if each.user_id != user_id),
        saw_forgotten=(*former.saw_forgotten, *seen),
    )


def _without_maker(table: Table, user_id: int | None) -> Table:
    if table.setup.maker_id != user_id:
        return table
    return replace(table, setup=replace(table.setup, maker_id=None))


def _offering(table: Table, invite: Invite | None) -> Table:
    return replace(table, votes=replace(table.votes, invite=invite))


def _offer_to(table: Table, user_id: int | None) -> Invite:
    if table.votes.invite is None or table.votes.invite.user_id != user_id:
        raise Refusal("no-invite")
    return table.votes.invite


def _check_newcomer(table: Table, index: int, user_id: int) -> None:
    if user_id in table.people:
        raise Refusal("newcomer-seated")
    if table.result.assisted:
        raise Refusal("seat-after-take-back")
    known_as = (user_id, _digest(table, user_id))
    if any(
        who in known_as and seat != index for seat, who in (*table.former.saw, *table.former.saw_forgotten)
    ):
        raise Refusal("saw-another-hand")


def _digest(table: Table, user_id: int) -> str:
    """Tells whether someone who comes back is the one who left, and matches nothing at any other table."""
    key = f"{table.id} {table.clocks.started_at}".encode()
    return hmac.new(key, str(user_id).encode(), "sha256").hexdigest()[:16]


def _check_say_over(table: Table, index: int, by: int, *, moderator: bool) -> None:
    table.require(Status.PLAYING)
    table.require_own_terms()
    table.require_not_playing_out()
    seat = table.seats[index]
    if not moderator or table.has_stake(by):
        table.seat_of(by)
        if seat.user_id not in (by, None) and seat.away != "voted":
            raise Refusal("not-your-seat")


def _handed_over(table: Table, index: int, seat: Seat) -> Table:
    """Whatever was the last holder's own goes with them."""
    old = table.seats[index].user_id
    table = table.without_intentions(index).with_fresh_waits(index)
    table = table.with_each_deal(lambda deal: deal.with_answer(index, None))
    table = table.with_seat(index, replace(seat, since_move=table.tally.moves)).heard_from(index)
    table = table.with_bookmark(index, replace(table.bookmark(index), reports=()))
    table = replace(table, votes=table.votes.without_offer_of(index))
    if old is None:
        return table
    former = replace(table.former, saw=(*table.former.saw, Parting(index, old)))
    return replace(_without_maker(table, old), votes=table.votes.without(old), former=former)
