"""Who wants a DM when a game in a server needs players."""

from bot.storage.database import Database, Statement

_CALL = """INSERT INTO letters (guild_id, subject, due_at, user_id, round, since, failures)
           SELECT guild_id, 'players-wanted', ?2, user_id, 0, 0, 0 FROM seekers
           WHERE guild_id = ?1 AND wanted AND user_id NOT IN (
               SELECT user_id FROM letters WHERE guild_id = ?1 AND subject = 'players-wanted')"""


def calling_seekers(guild_id: int, due_at: float) -> Statement:
    """A letter for each of them who has none waiting."""
    return _CALL, (guild_id, due_at)


class Seekers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def is_seeking(self, guild_id: int, user_id: int) -> bool:
        sql = "SELECT 1 FROM seekers WHERE guild_id = ? AND user_id = ? AND wanted"
        return bool(await self._database.look_up(sql, guild_id, user_id))

    async def set_seeking(self, guild_id: int, user_id: int, *, on: bool) -> None:
        sql = "UPDATE seekers SET wanted = 0 WHERE guild_id = ? AND user_id = ?"
        if on:
            sql = "INSERT INTO seekers VALUES (?, ?, 1, 0) ON CONFLICT DO UPDATE SET wanted = 1"
        await self._database.write((sql, (guild_id, user_id)))

    async def told_at(self, user_id: int) -> float:
        """Of any server's games."""
        rows = await self._database.look_up("SELECT max(told_at) FROM seekers WHERE user_id = ?", user_id)
        return float(rows[0][0] or 0)

    async def note_told(self, user_id: int, now: float) -> None:
        await self._database.write(("UPDATE seekers SET told_at = ? WHERE user_id = ?", (now, user_id)))
