"""What became of a backup's games after it was made, as far as the database that it replaces can tell."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from bot.club.daily import Day
from bot.storage import codec
from bot.storage.backups.identity import AT_REST, BACKED_UP_AT
from bot.storage.backups.own_copies import OwnCopy
from bot.storage.checks import Unusable, reading
from bot.storage.clubs import decode_contest
from bot.tables.table import Table


def may_have_gone_on(backup: Path, moment: float, copies: Iterable[OwnCopy]) -> bool:
    """For when the database cannot tell. A copy of a stopped bot is how it moves to another computer."""
    with reading(backup) as connection:
        facts = {key for (key,) in connection.execute("SELECT key FROM facts")}
    was_running = BACKED_UP_AT in facts and AT_REST not in facts
    return was_running or any(each.daily and each.made_at > moment for each in copies)


class Sequel:
    """Each method gives None for what the database does not have, or cannot read."""

    def __init__(self, database: Path) -> None:
        self._database = database

    def table(self, table_id: int) -> Table | None:
        with suppress(Unusable, ValueError), reading(self._database) as connection:
            sql = "SELECT CAST(snapshot AS BLOB), format FROM games WHERE id = ?"
            for stored in connection.execute(sql, (table_id,)):
                return codec.decode_table(*stored)
        return None

    def day(self, day_id: int) -> Day | None:
        with suppress(Unusable, ValueError), reading(self._database) as connection:
            for (data,) in connection.execute("SELECT data FROM contests WHERE id = ?", (day_id,)):
                return day if (day := decode_contest(data)).kind == "day" else None
        return None
