"""When the clock must next look at a table."""

from bot.tables.header import Status
from bot.tables.table import Table

DAY = 24 * 3600
LOBBY_DAYS = 7
UNPLAYED_KEPT_DAYS = 7
PLAYED_KEPT_DAYS = 365


def due_at(table: Table, now: float) -> float | None:
    if table.status is Status.LOBBY:
        return table.active_at + LOBBY_DAYS * DAY
    if not table.open:
        return (
            table.active_at + (PLAYED_KEPT_DAYS if table.game and table.people else UNPLAYED_KEPT_DAYS) * DAY
        )
    return now if table.actor_id is None else None
