"""When the clock must next look at a table."""

from bot.tables.table import Table


def due_at(table: Table, now: float) -> float | None:
    return now if table.actor is not None and table.actor_id is None else None
