"""The outbox's rows for a club's own messages."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, fields, replace

from bot.club.letters import Letter
from bot.storage.database import Database, Statement

_COLUMNS = [each.name for each in fields(Letter)]
_POST = "INSERT INTO letters ({}) VALUES ({})".format(
    ", ".join(name for name in _COLUMNS if name != "id"),
    ", ".join(f":{name}" for name in _COLUMNS if name != "id"),
)
_DROP_ALIKE = """DELETE FROM letters WHERE guild_id = :guild_id AND subject = :subject
                 AND user_id IS :user_id AND contest_id IS :contest_id AND correction_id IS :correction_id"""


def posting(guild_id: int, letters: Iterable[Letter]) -> Iterator[Statement]:
    """Each takes the place of one like it that is still unsent, so that an outage leaves no backlog."""
    for letter in letters:
        values = asdict(replace(letter, guild_id=guild_id))
        yield _DROP_ALIKE, values
        yield _POST, values


class Letters:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, now: float, most: int) -> list[int]:
        sql = "SELECT id FROM letters WHERE due_at <= ? ORDER BY due_at LIMIT ?"
        return [id_ for (id_,) in await self._database.look_up(sql, now, most)]

    async def load(self, letter_id: int) -> Letter | None:
        rows = await self._database.read(f"SELECT {', '.join(_COLUMNS)} FROM letters WHERE id = ?", letter_id)
        return Letter(*rows[0]) if rows else None

    async def put_off(self, letter: Letter) -> None:
        sql = "UPDATE letters SET due_at = ?, failures = ? WHERE id = ?"
        await self._database.write((sql, (letter.due_at, letter.failures, letter.id)))

    async def hurry(self, guild_id: int | None, now: float) -> None:
        """End every wait that follows a passing failure: everywhere, or in one server."""
        sql = """UPDATE letters SET due_at = min(due_at, ?)
                 WHERE failures > 0 AND guild_id = coalesce(?, guild_id)"""
        await self._database.write((sql, (now, guild_id)))

    async def remove(self, letter_id: int) -> None:
        await self._database.write(("DELETE FROM letters WHERE id = ?", (letter_id,)))
