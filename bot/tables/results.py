"""Who won a finished game."""

from typing import NamedTuple

from bot.engine.scoring import winners
from bot.tables.table import Table


class GameResult(NamedTuple):
    user_id: int
    name: str  # empty for someone who left
    side: int
    total: int
    won: bool


def results(table: Table) -> list[GameResult]:
    """A seat counts for the last person who held it: a computer standing in changes nothing."""
    totals = table.game.sheet[-1].totals if table.game else ()
    leavers, found = dict(table.leavers), []
    for index, seat in enumerate(table.seats):
        side = table.rules.side_of(index)
        if user_id := seat.user_id or leavers.get(index):
            found.append(GameResult(user_id, seat.name, side, totals[side], side in winners(totals)))
    return found
