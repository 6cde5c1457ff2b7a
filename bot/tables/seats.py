"""Seats that change hands once the game has begun."""

import hmac
from contextlib import suppress
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.tables import ending, holds, lobby
from bot.tables.header import Away, Invite, News, Seat, Status
from bot.tables.sight import SeatChanged, SeatNews
from bot.tables.table import Change, Table


def announced(table: Table, seat: int, how: SeatNews) -> Change:
    return Change(replace(table, logged=table.logged + 1), (SeatChanged(seat, how),))


def lend(table: Table, index: int, why: Away) -> Change:
    """To a computer player, until its person is back."""
    seat = table.seats[index]
    if not table.open or table.lesson or table.playing_out:
        return Change(table)
    if seat.away:
        # In a contest, what the person says last decides whether their absence is excused.
        return Change(table.with_seat(index, replace(seat, away=why)) if table.terms else table)
    table = table.without_intentions(index)
    table = table.with_seat(index, replace(seat, away=why, away_from=table.logged)).heard_from(index)
    return announced(table, index, "away") if table.game else Change(table)


def leave(table: Table, user_id: int) -> Change:
    """In a game, a computer player takes the seat, unless nobody would be left to play with it."""
    if table.status is not Status.PLAYING:
        return lobby.leave(table, user_id)
    index = table.seat_of(user_id)
    if table.against_computers:
        return ending.give_up(table, "given-up")
    if table.terms is None:
        return _vacate(table, user_id)
    # The result stays theirs.
    return ending.give_up(table, "empty") if table.ends_by_vote else lend(table, index, "left")


def _vacate(table: Table, user_id: int) -> Change:
    index = table.seat_of(user_id)
    table = _handed_over(table, index, Seat())
    table = replace(table, leavers=(*table.leavers, (index, user_id)))
    change = announced(table, index, "left")
    return change.then(ending.count_votes(change.table))


def invite(table: Table, by: int, index: int, user_id: int, *, moderator: bool) -> Change:
    """Offer a seat: one's own, a computer's, or one whose player fell silent. A moderator may offer any."""
    _check_say_over(table, index, by, moderator=moderator)
    _check_newcomer(table, index, user_id)
    if table.invite and table.invite.user_id == user_id:
        raise Refusal("already-invited")
    if table.invite and table.invite.seat != index:
        raise Refusal("offer-pending")
    change = Change(replace(table, invite=Invite(index, user_id)), calls=(user_id,))
    holder = table.seats[index].user_id
    return change if holder is None or holder == by else change.telling(holder, "seat-offered")


def withdraw(table: Table, by: int, *, moderator: bool) -> Change:
    """For anyone who could have made the offer."""
    if table.invite is None:
        raise Refusal("no-offer")
    _check_say_over(table, table.invite.seat, by, moderator=moderator)
    return Change(replace(table, invite=None))


def drop_offer(table: Table, news: News) -> Change:
    change = Change(replace(table, invite=None))
    holder = table.seats[table.invite.seat].user_id if table.invite else None
    return change.telling(holder, news) if holder is not None and holder in table.present else change


def accept(table: Table, seat: Seat) -> Change:
    offer = _offer_to(table, seat.user_id)
    _check_newcomer(table, offer.seat, offer.user_id)
    holder = table.seats[offer.seat].user_id
    table = _handed_over(
        table, offer.seat, replace(seat, seen=table.seats[offer.seat].seen, since_move=table.moves)
    )
    leavers = tuple(
        (index, who) for index, who in table.leavers if index != offer.seat and who != offer.user_id
    )
    change = announced(replace(table, leavers=leavers), offer.seat, "taken-over")
    change = replace(change, calls=(offer.user_id,))
    return change if holder is None else change.telling(holder, "seat-taken")


def hand_over(table: Table, index: int, seat: Seat) -> Change:
    """For a contest, whose organiser has changed who plays. Someone who has seen another hand here cannot."""
    holder = table.seats[index].user_id
    if holder == seat.user_id or not table.open or table.playing_out:
        return Change(table)
    with suppress(Refusal):
        if seat.user_id is not None:
            _check_newcomer(table, index, seat.user_id)
            seat = replace(seat, seen=table.seats[index].seen, since_move=table.moves)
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
        change = (_vacate if table.game else lobby.leave)(table, user_id)
    elif user_id in table.people:
        change = Change(table.with_seat(table.seat_of(user_id), Seat(name="?")))
    table = holds.released(change.table, user_id)
    seen = tuple((seat, _digest(table, who)) for seat, who in table.saw if who == user_id and table.open)
    table = replace(
        table,
        maker_id=None if table.maker_id == user_id else table.maker_id,
        invite=None if table.invite and table.invite.user_id == user_id else table.invite,
        moderator=None if table.moderator and table.moderator.user_id == user_id else table.moderator,
        leavers=tuple(each for each in table.leavers if each[1] != user_id),
        saw=tuple(each for each in table.saw if each[1] != user_id),
        saw_forgotten=(*table.saw_forgotten, *seen),
        awaited=() if user_id in table.awaited else table.awaited,
        notes=tuple(note for note in table.notes if note.user_id != user_id),
        talk=tuple(remark for remark in table.talk if remark.user_id != user_id),
        stand_in_votes=tuple(each for each in table.stand_in_votes if each != user_id),
    )
    quoted = table.people if table.talk != change.table.talk else ()
    return replace(change, table=table, redraws=quoted)


def _offer_to(table: Table, user_id: int | None) -> Invite:
    if table.invite is None or table.invite.user_id != user_id:
        raise Refusal("no-invite")
    return table.invite


def _check_newcomer(table: Table, index: int, user_id: int) -> None:
    if user_id in table.people:
        raise Refusal("newcomer-seated")
    if table.assisted:
        raise Refusal("seat-after-take-back")
    known_as = (user_id, _digest(table, user_id))
    if any(who in known_as and seat != index for seat, who in (*table.saw, *table.saw_forgotten)):
        raise Refusal("saw-another-hand")


def _digest(table: Table, user_id: int) -> str:
    """Tells whether someone who comes back is the one who left, and matches nothing at any other table."""
    return hmac.new(f"{table.id} {table.started_at}".encode(), str(user_id).encode(), "sha256").hexdigest()[
        :16
    ]


def _check_say_over(table: Table, index: int, by: int, *, moderator: bool) -> None:
    table.require(Status.PLAYING)
    table.require_own_terms()
    if table.playing_out:
        raise Refusal("playing-out")
    seat = table.seats[index]
    if not moderator or table.has_stake(by):
        table.seat_of(by)
        if seat.user_id not in (by, None) and seat.away != "voted":
            raise Refusal("not-your-seat")


def _handed_over(table: Table, index: int, seat: Seat) -> Table:
    """Whatever was the last holder's own goes with them."""
    old = table.seats[index].user_id
    table = table.without_intentions(index).with_fresh_waits(index)
    table = table.in_each_deal(lambda each: each.with_standing(index, None))
    table = table.with_seat(index, seat).heard_from(index)
    return replace(
        table,
        plan_reports=tuple(each for each in table.plan_reports if each.seat != index),
        invite=None if table.invite and table.invite.seat == index else table.invite,
        maker_id=None if table.maker_id == old else table.maker_id,
        end_votes=tuple(voter for voter in table.end_votes if voter != old),
        stand_in_votes=tuple(voter for voter in table.stand_in_votes if voter != old),
        saw=table.saw if old is None else (*table.saw, (index, old)),
    )
