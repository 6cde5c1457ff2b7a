"""A table that a restore has taken back in time."""

from dataclasses import replace

from bot.tables.ending import close
from bot.tables.table import Change, Table


def shows_hands_of(later: Table, table: Table) -> bool:
    """Whether a deal that is open at `table` had ended by the time of `later`, or the game had."""
    if not (table.deals and later.deals):
        return False
    return later.result.hands_shown or not later.open or len(later.scores) > len(table.scores)


def wind_back(table: Table, moment: float, *, hands_shown: bool) -> Change:
    """Tell its people. With the cards known it is no longer rated, and a daily deal does not score."""
    # It is posted and sent anew, since the messages that the backup knows of may be long gone.
    posting = replace(table.posting, wound_back_to=moment, placings=table.posting.placings + 1)
    table = replace(table, posting=posting)
    if hands_shown and table.deals and not table.result.playing_out and not table.setup.lesson:
        if table.must_be_finished:
            return close(table, "hands-shown")
        setup = replace(table.setup, rated=False, hints=table.setup.hints_on)
        table = replace(table, setup=setup, result=replace(table.result, hands_shown=True))
    return Change(table, calls=table.present if table.deals else ())
