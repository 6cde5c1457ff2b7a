"""The few moments of a deal that its channel is told of."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.engine.events import Event, Melded, Scored, Took
from bot.tables.concerns.tally import Highlight, Stir, Tally
from bot.tables.table import Change, Table

MOST_A_DEAL = 3
BIG_PILE = 10
_PILE_WORTH_A_WORD = 5


def noted(table: Table, events: Sequence[Event]) -> Tally:
    """The table's tally, with the best of one move's events, which are not logged yet."""
    tally = table.tally
    if stir := _stir_of(events):
        tally = replace(tally, stir=stir, stirred_in=tally.turns)
    if stir == "deal":
        return replace(tally, highlights=())  # the score has a post of its own
    if (
        not table.may_post_highlights
        or not table.setup.posts_highlights
        or len(tally.highlights) >= MOST_A_DEAL
    ):
        return tally
    for number, event in enumerate(events, tally.logged):
        if isinstance(event, Took) and len(event.pile) >= BIG_PILE:
            found = Highlight(number, event.seat, len(event.pile), by_computer=event.by_computer)
        elif isinstance(event, Melded) and event.completed:
            found = Highlight(number, event.seat, canasta=event.meld, by_computer=event.by_computer)
        else:
            continue
        return replace(tally, highlights=(*tally.highlights, found))
    return tally


def _stir_of(events: Sequence[Event]) -> Stir:
    if any(isinstance(event, Scored) for event in events):
        return "deal"
    if any(isinstance(event, Took) and len(event.pile) >= _PILE_WORTH_A_WORD for event in events):
        return "pile"
    return "canasta" if any(isinstance(event, Melded) and event.completed for event in events) else ""


def switch(table: Table, user_id: int, *, on: bool, moderator: bool) -> Change:
    """For the table's maker; or where it has none, for any of its people."""
    table.require_open()
    maker_id = table.setup.maker_id
    if not moderator and user_id not in ((maker_id,) if maker_id else table.people):
        raise Refusal("maker-sets-highlights")
    return Change(replace(table, setup=replace(table.setup, posts_highlights=on)))
