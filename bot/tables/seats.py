"""Seats that change hands once the game has begun."""

from dataclasses import replace

from bot.engine.errors import Refusal
from bot.tables import lobby
from bot.tables.events import SeatChanged, SeatNews
from bot.tables.header import Invite, Seat, Status
from bot.tables.table import Change, Table, Wait
from bot.tables.turn.draft import Draft


def announced(table: Table, seat: int, how: SeatNews) -> Change:
    return Change(replace(table, logged=table.logged + 1), (SeatChanged(seat, how),))


def leave(table: Table, user_id: int) -> Change:
    """In a game, a computer player takes the seat, unless nobody would be left to play with it."""
    if table.status is not Status.PLAYING:
        return lobby.leave(table, user_id)
    index = table.seat_of(user_id)
    table = _handed_over(table, index, Seat())
    table = replace(table, leavers=(*table.leavers, (index, user_id)))
    if set(table.people) <= set(table.end_votes):
        return lobby.close(table, "agreed" if table.people else "empty")
    return announced(table, index, "left")


def invite(table: Table, by: int, index: int, user_id: int, *, moderator: bool) -> Change:
    """Offer a seat: one's own, a computer's, or one whose player fell silent. A moderator may offer any."""
    table.require(Status.PLAYING)
    seat = table.seats[index]
    if not moderator:
        table.seat_of(by)
        if seat.user_id not in (by, None) and seat.away != "voted":
            raise Refusal("not-your-seat")
    _check_newcomer(table, index, user_id)
    if table.invite and table.invite.user_id == user_id:
        raise Refusal("already-invited")
    return Change(replace(table, invite=Invite(index, user_id)), calls=(user_id,))


def accept(table: Table, seat: Seat) -> Change:
    offer = _offer_to(table, seat.user_id)
    _check_newcomer(table, offer.seat, offer.user_id)
    table = _handed_over(table, offer.seat, replace(seat, seen=table.seats[offer.seat].seen))
    leavers = tuple(
        (index, who) for index, who in table.leavers if index != offer.seat and who != offer.user_id
    )
    change = announced(replace(table, leavers=leavers), offer.seat, "taken-over")
    return replace(change, calls=(offer.user_id,))


def decline(table: Table, user_id: int) -> Change:
    _offer_to(table, user_id)
    return Change(replace(table, invite=None))


def forget(table: Table, user_id: int) -> Change:
    """Take every trace of a person out of a table."""
    change = Change(table)
    if user_id in table.people and table.open:
        change = leave(table, user_id)
    elif user_id in table.people:
        change = Change(table.with_seat(table.seat_of(user_id), Seat(name="?")))
    table = change.table
    table = replace(
        table,
        maker_id=None if table.maker_id == user_id else table.maker_id,
        seats=tuple(replace(s, partner_id=None) if s.partner_id == user_id else s for s in table.seats),
        invite=None if table.invite and table.invite.user_id == user_id else table.invite,
        leavers=tuple(each for each in table.leavers if each[1] != user_id),
        saw=tuple(each for each in table.saw if each[1] != user_id),
        awaited=tuple(each for each in table.awaited if each != user_id),
        stand_in_votes=tuple(each for each in table.stand_in_votes if each != user_id),
    )
    return replace(change, table=table)


def _offer_to(table: Table, user_id: int | None) -> Invite:
    if table.invite is None or table.invite.user_id != user_id:
        raise Refusal("no-invite")
    return table.invite


def _check_newcomer(table: Table, index: int, user_id: int) -> None:
    if user_id in table.people:
        raise Refusal("newcomer-seated")
    if any(who == user_id and seat != index for seat, who in table.saw):
        raise Refusal("saw-another-hand")


def _handed_over(table: Table, index: int, seat: Seat) -> Table:
    """Whatever was the last holder's own goes with them."""
    old = table.seats[index].user_id
    if index == table.actor:
        table = replace(table.with_draft(Draft()), wait=Wait())
    table = table.with_seat(index, seat).with_standing(index, None).heard_from(index)
    return replace(
        table,
        invite=None if table.invite and table.invite.seat == index else table.invite,
        maker_id=None if table.maker_id == old else table.maker_id,
        end_votes=tuple(voter for voter in table.end_votes if voter != old),
        stand_in_votes=tuple(voter for voter in table.stand_in_votes if voter != old),
        saw=table.saw if old is None else (*table.saw, (index, old)),
    )
