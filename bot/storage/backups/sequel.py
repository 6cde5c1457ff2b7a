"""What became of a backup's games after it was made, as far as the database and its later copies can tell."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.club.daily import Day
from bot.storage import codec
from bot.storage.backups.identity import AT_REST, BACKED_UP_AT, same_database
from bot.storage.backups.own_copies import OwnCopy
from bot.storage.checks import Unusable, reading
from bot.storage.clubs import decode_contest
from bot.tables.table import Table


@dataclass(frozen=True, slots=True)
class Sequel:
    files: list[Path]
    is_whole: bool  # the database itself is among them
    may_hide_play: bool  # it is not, and the bot has run on since the backup

    def tables(self, table_id: int) -> Iterator[Table]:
        """The table as each file has it."""
        for stored in self._rows("SELECT CAST(snapshot AS BLOB), format FROM games WHERE id = ?", table_id):
            with suppress(ValueError):
                yield codec.decode_table(*stored)

    def days(self, day_id: int) -> Iterator[Day]:
        for (data,) in self._rows("SELECT data FROM contests WHERE id = ?", day_id):
            with suppress(ValueError):
                if (day := decode_contest(data)).kind == "day":
                    yield day

    def _rows(self, sql: str, key: int) -> list[Any]:
        rows: list[Any] = []
        for path in self.files:
            with suppress(Unusable), reading(path) as connection:
                rows += connection.execute(sql, (key,))
        return rows


def sequel_of(backup: Path, moment: float, database: Path | None, copies: list[OwnCopy]) -> Sequel:
    """`database` is None if it is lost, or is another's.

    With nothing later to go by, a backup of a stopped bot is taken for a move to another computer.
    """
    later = []
    for copy in copies:
        with suppress(Unusable):
            if copy.made_at > moment and same_database(backup, copy.path):
                later.append(copy.path)
    if database:
        return Sequel([database, *later], is_whole=True, may_hide_play=False)
    with reading(backup) as connection:
        facts = {key for (key,) in connection.execute("SELECT key FROM facts")}
    was_running = BACKED_UP_AT in facts and AT_REST not in facts
    return Sequel(later, is_whole=False, may_hide_play=was_running or bool(later))
