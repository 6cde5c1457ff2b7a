"""Each server's log of what its organisers have put right."""

from collections.abc import Iterator

from pydantic import TypeAdapter

from bot.club.corrections import Correction
from bot.engine.errors import Refusal
from bot.storage import old_clubs
from bot.storage.database import Database, Statement

_CORRECTION = TypeAdapter(Correction)


class Corrections:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def count(self, guild_id: int) -> int:
        rows = await self._database.read("SELECT max(id) FROM corrections WHERE guild_id = ?", guild_id)
        return int(rows[0][0] or 0)

    async def get(self, guild_id: int, number: int) -> Correction:
        if found := await self.between(guild_id, number, number):
            return found[0]
        raise Refusal("correction-stale")

    async def between(self, guild_id: int, first: int, last: int) -> list[Correction]:
        """The entries with these numbers, the latest first."""
        sql = "SELECT data FROM corrections WHERE guild_id = ? AND id BETWEEN ? AND ? ORDER BY id DESC"
        return await self._read(sql, guild_id, first, last)

    async def since(self, guild_id: int, first: int) -> list[Correction]:
        """From this entry to the last, the latest first."""
        return await self.between(guild_id, first, await self.count(guild_id))

    async def has_form(self, guild_id: int, form_id: int) -> bool:
        sql = "SELECT 1 FROM corrections WHERE guild_id = ? AND form_id = ?"
        return bool(await self._database.read(sql, guild_id, form_id))

    async def naming(self, user_id: int) -> list[Correction]:
        sql = """SELECT data FROM corrected JOIN corrections USING (guild_id)
                 WHERE user_id = ? AND id = correction_id"""
        return await self._read(sql, user_id)

    async def _read(self, sql: str, *parameters: object) -> list[Correction]:
        rows = await self._database.read(sql, *parameters)
        return [_CORRECTION.validate_json(old_clubs.correction(data)) for (data,) in rows]


def saving_correction(fix: Correction) -> Iterator[Statement]:
    row = fix.guild_id, fix.id, fix.form_id, _CORRECTION.dump_json(fix).decode()
    yield "INSERT OR REPLACE INTO corrections VALUES (?, ?, ?, ?)", row
    for user_id in {each.user_id for each in (fix.by, *fix.ruling.people)} - {None}:
        yield "INSERT OR IGNORE INTO corrected VALUES (?, ?, ?)", (user_id, fix.guild_id, fix.id)
