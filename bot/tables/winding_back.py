"""A table that a restore has taken back in time."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables.concerns.former import Parting
from bot.tables.ending import close
from bot.tables.table import Change, Table


def wind_back(table: Table, moment: float, later: Sequence[Table], *, may_hide_play: bool) -> Change:
    """Tell its people. With the cards known it is no longer rated, and a daily deal does not score.

    `later` are what became of it. With `may_hide_play`, more may have happened than they show.
    """
    # It is posted and sent anew, since the messages that the backup knows of may be long gone.
    posting = replace(table.posting, wound_back_to=moment, placings=table.posting.placings + 1)
    table = replace(table, posting=posting)
    if not table.deals:
        return Change(table)
    for each in later:
        table = _remembering(table, each)
    seen = may_hide_play or any(_shows_cards_of(each, table) for each in later if each.deals)
    if seen and not table.result.playing_out and not table.setup.lesson:
        if table.must_be_finished:
            return close(table, "hands-shown")
        setup = replace(table.setup, rated=False, hints=table.setup.hints_on)
        table = replace(table, setup=setup, result=replace(table.result, hands_shown=True))
    return Change(table, calls=table.present)


def _shows_cards_of(later: Table, table: Table) -> bool:
    """A deal that ends shows every hand. A daily deal has one try, so there any move counts."""
    if table.must_be_finished and later.tally.moves > table.tally.moves:
        return True
    return later.result.hands_shown or not later.open or len(later.scores) > len(table.scores)


def _remembering(table: Table, later: Table) -> Table:
    """Whoever has held a hand since the backup still knows it, and so does one who took a turn back."""
    held = [Parting(index, seat.user_id) for index, seat in enumerate(later.seats) if seat.user_id]
    newcomers = (each for each in (*held, *later.former.saw) if each.user_id not in table.people)
    former = replace(table.former, saw=tuple(dict.fromkeys((*table.former.saw, *newcomers))))
    result = replace(table.result, assisted=table.result.assisted or later.result.assisted)
    return replace(table, former=former, result=result)
