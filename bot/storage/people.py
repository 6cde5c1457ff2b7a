"""People's and servers' settings."""

import json

from pydantic import TypeAdapter

from bot.storage.database import Database
from bot.tables.person import Person

_PERSON = TypeAdapter(Person)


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

    async def erase(self, user_id: int) -> None:
        tables = {"deliveries": "audience", "letters": "user_id", "standings": "user_id", "people": "user_id"}
        await self._database.write(
            *((f"DELETE FROM {name} WHERE {key} = ?", (user_id,)) for name, key in tables.items())
        )

    async def server_language(self, guild_id: int) -> str:
        rows = await self._database.read("SELECT language FROM servers WHERE guild_id = ?", guild_id)
        return str(rows[0][0]) if rows else ""

    async def set_server_language(self, guild_id: int, language: str) -> None:
        await self._database.write(("INSERT OR REPLACE INTO servers VALUES (?, ?)", (guild_id, language)))
