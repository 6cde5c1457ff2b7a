"""What is kept about a person, apart from their seats."""

from pydantic import BaseModel, ConfigDict

from bot.storage.database import Database


class Person(BaseModel):
    model_config = ConfigDict(frozen=True)

    user_id: int
    locale: str = ""  # Discord's, as last seen: a scheduled DM has no interaction to ask
    dm_channel_id: int | None = None


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, user_id: int) -> Person | None:
        rows = await self._database.read("SELECT data FROM people WHERE user_id = ?", user_id)
        return Person.model_validate_json(rows[0][0]) if rows else None

    async def get(self, user_id: int) -> Person:
        return await self.find(user_id) or Person(user_id=user_id)

    async def update(self, user_id: int, **changes: object) -> None:
        """Change these fields alone, so that two updates at once do not undo each other."""
        patch = Person.model_validate({"user_id": user_id, **changes}).model_dump_json(exclude_unset=True)
        sql = """INSERT INTO people VALUES (:id, :patch)
                 ON CONFLICT DO UPDATE SET data = json_patch(data, :patch)"""
        await self._database.write((sql, {"id": user_id, "patch": patch}))
