"""The few moments of a deal that its channel is told of."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.engine.events import Event, Melded, Scored, Took
from bot.tables.header import Highlight, Stir
from bot.tables.table import Change, Table

MOST_A_DEAL = 3
BIG_PILE = 10
_PILE_WORTH_A_WORD = 5


def noted(table: Table, events: Sequence[Event]) -> Table:
    """With the best of one move's events, which are not logged yet."""
    if any(isinstance(event, Scored) for event in events):
        return replace(table, highlights=())  # the score has a post of its own
    quiet = not table.posts_highlights or table.playing_out or table.rules.at_once  # a match has one message
    if quiet or len(table.highlights) >= MOST_A_DEAL:
        return table
    for number, event in enumerate(events, table.logged):
        if isinstance(event, Took) and len(event.pile) >= BIG_PILE:
            found = Highlight(number, event.seat, len(event.pile), by_computer=event.by_computer)
        elif isinstance(event, Melded) and event.completed:
            found = Highlight(number, event.seat, canasta=event.meld, by_computer=event.by_computer)
        else:
            continue
        return replace(table, highlights=(*table.highlights, found))
    return table


def stir_of(events: Sequence[Event]) -> Stir:
    if any(isinstance(event, Scored) for event in events):
        return "deal"
    if any(isinstance(event, Took) and len(event.pile) >= _PILE_WORTH_A_WORD for event in events):
        return "pile"
    return "canasta" if any(isinstance(event, Melded) and event.completed for event in events) else ""


def switch(table: Table, user_id: int, *, on: bool, moderator: bool) -> Change:
    table.require_open()
    if not moderator and user_id != table.maker_id and (table.maker_id or user_id not in table.people):
        raise Refusal("maker-sets-highlights")
    return Change(replace(table, posts_highlights=on))
