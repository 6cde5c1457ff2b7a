"""Which deal a typed command means. In a match, it never acts on one that its sender has not seen."""

from dataclasses import replace

from bot.engine.errors import Refusal
from bot.engine.events import Answered, Discarded
from bot.tables.concerns.bookmark import LeftDeal
from bot.tables.open_deal import OpenDeal
from bot.tables.table import Change, Table
from bot.tables.turn.commands import Command


class LookFirst(Refusal):
    """The command is not carried out, and this deal is shown instead."""

    def __init__(self, number: int) -> None:
        super().__init__("look-first")
        self.number = number


def deal_meant(table: Table, seat: int, command: Command, *, dm_is_current: bool) -> OpenDeal:
    """The deal that was last shown; or for an answer, the one with the question."""
    deal, waiting, bookmark = table.deal_shown_to(seat), table.turns_of(seat), table.bookmark(seat)
    if not table.rules.at_once or not waiting:
        return deal
    if command.verb in ("yes", "no") and not (deal.is_asked and deal.actor == seat):
        if not waiting[0].is_asked:
            return deal  # which refuses it
        deal = waiting[0]
    if deal.actor != seat:
        if command.verb == "discard":
            return deal  # out of turn, that offers a plan
        raise LookFirst(waiting[0].number)
    is_seen = bookmark.seen or dm_is_current or deal.is_asked
    if not is_seen or bookmark.last_command == (command.verb, command.text):
        raise LookFirst(deal.number)
    return deal


def noting_the_end(change: Change, seat: int, before: OpenDeal, typed: Command | None) -> Change:
    """If the seat's move in that deal is over and another waits, go on to it, and keep what it must confirm.

    That can be in the same deal again, if the others' plans have played at once.
    """
    table = change.table
    waiting, after = table.turns_of(seat), table.find_deal(before.number)
    if not waiting or not table.rules.at_once or (after and after.actor_since == before.actor_since):
        return change
    if after and after.actor == seat and after.is_about_going_out:
        return change  # partner has said no at once
    own = [each for each in change.events if isinstance(each, Discarded | Answered) and each.seat == seat]
    bookmark = replace(
        table.bookmark(seat),
        deal=waiting[0].number,
        left=LeftDeal(
            before.number,
            next((each.card for each in own if isinstance(each, Discarded)), None),
            next((each.yes for each in own if isinstance(each, Answered)), None),
        ),
        last_command=(typed.verb, typed.text) if typed else None,
    )
    return replace(
        change, table=table.with_bookmark(seat, bookmark), redraws=(*change.redraws, table.seats[seat].holder)
    )
