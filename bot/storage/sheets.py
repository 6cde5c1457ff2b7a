"""The sheets that people and clubs have saved."""

from dataclasses import replace

from pydantic import TypeAdapter

from bot.club.sheets import Sheet
from bot.storage.database import Database, Statement

_SHEET = TypeAdapter(Sheet)


class Sheets:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user_id: int | None, guild_id: int | None) -> list[Sheet]:
        """The club's, and then the person's."""
        sql = "SELECT data FROM sheets WHERE user_id = ? OR guild_id = ? ORDER BY user_id, id"
        return [
            _SHEET.validate_json(data) for (data,) in await self._database.look_up(sql, user_id, guild_id)
        ]

    async def numbered(self, sheet: Sheet) -> Sheet:
        """With the key that a new one is to have."""
        rows = await self._database.read("SELECT seq FROM sqlite_sequence WHERE name = 'sheets'")
        return replace(sheet, key=str(rows[0][0] + 1 if rows else 1))

    async def delete(self, sheet: Sheet) -> None:
        await self._database.write(("DELETE FROM sheets WHERE id = ?", (int(sheet.key),)))


def saving_sheet(sheet: Sheet) -> Statement:
    row = int(sheet.key), sheet.user_id, sheet.guild_id, _SHEET.dump_json(sheet).decode()
    return "INSERT OR REPLACE INTO sheets VALUES (?, ?, ?, ?)", row
