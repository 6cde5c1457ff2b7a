"""Who won a finished game."""

from typing import NamedTuple

from bot.engine.scoring import winners
from bot.tables.header import Status
from bot.tables.listings import SoloRecord
from bot.tables.table import Table


class GameResult(NamedTuple):
    user_id: int
    name: str  # empty for someone who left
    seat: int
    side: int
    total: int
    won: bool


def results(table: Table) -> list[GameResult]:
    """A seat counts for the last person who held it: a computer standing in changes nothing."""
    totals = table.scores[-1].totals
    found = []
    for index, seat in enumerate(table.seats):
        side = table.rules.side_of(index)
        if user_id := seat.user_id or table.former.leaver_of(index):
            found.append(GameResult(user_id, seat.name, index, side, totals[side], side in winners(totals)))
    return found


def with_game(record: SoloRecord, table: Table, seat: int) -> SoloRecord:
    """A game that is given up counts as lost, or else a streak could be saved by leaving."""
    scores, side = table.scores, table.rules.side_of(seat)
    won = table.status is Status.FINISHED and not table.result.assisted and side in winners(scores[-1].totals)
    deals = [] if table.result.assisted else [score.sides[side].points for score in scores]
    streak = record.streak + 1 if won else 0
    return record._replace(
        played=record.played + 1,
        won=record.won + won,
        assisted=record.assisted + table.result.assisted,
        streak=streak,
        best_streak=max(streak, record.best_streak),
        best_deal=max((each for each in (record.best_deal, *deals) if each is not None), default=None),
    )
