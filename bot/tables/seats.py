"""Seats that change hands once the game has begun."""

from dataclasses import replace

from bot.tables import lobby
from bot.tables.draft import Draft
from bot.tables.header import Seat, Status
from bot.tables.table import Change, Table


def vacate(table: Table, user_id: int) -> Change:
    """A computer player takes the seat for good, unless nobody would be left to play with it."""
    index = table.seat_of(user_id)
    if index == table.actor:
        table = table.with_draft(Draft())
    table = replace(
        table.with_seat(index, Seat()),
        maker_id=None if table.maker_id == user_id else table.maker_id,
        end_votes=tuple(voter for voter in table.end_votes if voter != user_id),
    )
    if not table.people:
        return lobby.close(table, "empty")
    return lobby.close(table, "agreed") if set(table.people) <= set(table.end_votes) else Change(table)


def forget(table: Table, user_id: int) -> Change:
    """Take every trace of a person out of a table."""
    if user_id not in table.people:
        return Change(table)
    if table.status is Status.LOBBY:
        return lobby.leave(table, user_id)
    if table.status is Status.PLAYING:
        return vacate(table, user_id)
    maker_id = None if table.maker_id == user_id else table.maker_id
    return Change(replace(table.with_seat(table.seat_of(user_id), Seat(name="?")), maker_id=maker_id))
