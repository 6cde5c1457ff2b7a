"""People's and servers' settings."""

import json

from pydantic import TypeAdapter

from bot.storage.backups.erasures import recording
from bot.storage.backups.identity import IDENTITY
from bot.storage.database import Database, Statement
from bot.tables.person import Person

_PERSON = TypeAdapter(Person)
_OWN_ROWS = {
    "deliveries": "audience",
    "letters": "user_id",
    "standings": "user_id",
    "sheets": "user_id",
    "seekers": "user_id",
    "corrected": "user_id",
    "solo_records": "user_id",
    "people": "user_id",
}


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, user_id: int) -> Person | None:
        rows = await self._database.look_up("SELECT data FROM people WHERE user_id = ?", user_id)
        return _PERSON.validate_json(rows[0][0]) if rows else None

    async def get(self, user_id: int) -> Person:
        return await self.find(user_id) or Person(user_id)

    async def update(self, user_id: int, **changes: object) -> None:
        """Change these fields alone, so that two updates at once do not undo each other."""
        sql = """INSERT INTO people VALUES (:id, :patch)
                 ON CONFLICT (user_id) DO UPDATE SET data = json_patch(data, :patch)"""
        await self._database.write(
            (sql, {"id": user_id, "patch": json.dumps({"user_id": user_id} | changes)})
        )

    async def everyone(self) -> list[int]:
        """Everyone whose id is stored anywhere."""
        columns = _OWN_ROWS | {"seats": "user_id", "entries": "user_id"}
        sql = " UNION ".join(f"SELECT {key} FROM {name} WHERE {key}" for name, key in columns.items())
        return [user_id for (user_id,) in await self._database.read(sql)]

    async def erase(self, user_id: int, recorded_at: float | None) -> None:
        """Delete a person's own rows, and with `recorded_at` enter that in the ledger of erasures."""
        statements: list[Statement] = [
            (f"DELETE FROM {name} WHERE {key} = ?", (user_id,)) for name, key in _OWN_ROWS.items()
        ]
        if recorded_at is not None:
            statements.append(recording(user_id, await self._database.fact(IDENTITY) or "", recorded_at))
        await self._database.write(*statements)

    async def server_language(self, guild_id: int) -> str:
        rows = await self._database.look_up("SELECT language FROM servers WHERE guild_id = ?", guild_id)
        return str(rows[0][0]) if rows else ""

    async def set_server_language(self, guild_id: int, language: str) -> None:
        await self._database.write(("INSERT OR REPLACE INTO servers VALUES (?, ?)", (guild_id, language)))
