"""A table that a restore has taken back in time."""

from dataclasses import replace

from bot.tables.lobby import close
from bot.tables.table import Change, Table


def shows_hands_of(later: Table, table: Table) -> bool:
    """Whether a deal that is open at `table` had ended by the time of `later`, or the game had."""
    if table.game is None or later.game is None:
        return False
    return later.hands_shown or not later.open or len(later.game.sheet) > len(table.game.sheet)


def wind_back(table: Table, moment: float, *, hands_shown: bool) -> Change:
    """Tell its people. With the cards known it is no longer rated, and a daily deal does not score."""
    # It is posted and sent anew, since the messages that the backup knows of may be long gone.
    table = replace(table, wound_back_to=moment, placings=table.placings + 1)
    if hands_shown and table.game and not table.playing_out and not table.lesson:
        if table.must_be_finished:
            return close(table, "hands-shown")
        table = replace(table, hands_shown=True, rated=False, hints=table.hints_on)
    return Change(table, calls=table.present if table.game else ())
