"""The outbox: for each game and audience, which message is current and whether it is behind."""

from dataclasses import asdict, dataclass, fields

from bot.storage.database import Database, Statement
from bot.tables.notices import CHANNEL, Notice
from bot.tables.stamp import Stamp
from bot.tables.table import Table


@dataclass(frozen=True, slots=True)
class Delivery:
    """A row of `deliveries`; the schema explains the columns."""

    game_id: int
    audience: int
    due_at: float | None
    version: int
    wanted: int
    called: int
    scored: int
    channel_id: int | None
    message_id: int | None
    mention: bool
    live: bool
    pictured: str
    failures: int
    refusals: int
    highlighted: int = 0

    def shows_turn(self, stamp: Stamp) -> bool:
        """Whether the DM shows this turn as it stands, even if a remark has yet to be edited in."""
        is_latest_dm = self.message_id is not None and not self.mention and self.wanted <= self.called
        return is_latest_dm and str(stamp) in self.pictured


_COLUMNS = ", ".join(each.name for each in fields(Delivery))

# If the row's present message is the one that the outbox spares, no edit of it falls due.
_MARK = """
INSERT INTO deliveries (game_id, audience, due_at, wanted) VALUES (:game_id, :audience, :due_at, :wanted)
ON CONFLICT (game_id, audience) DO UPDATE SET
    version = version + 1,
    wanted = max(wanted, :wanted),
    failures = 0,
    refusals = iif(:wanted, 0, refusals),
    live = iif(message_id = :tapped AND NOT mention, :live, live),
    due_at = iif(message_id = :tapped AND NOT mention AND NOT :wanted, due_at,
                 min(coalesce(due_at, :due_at), :due_at))
"""
# If the game changed during the attempt, the row stays due and its failures are forgotten.
_RECORD = """
UPDATE deliveries SET
    called = :called, scored = :scored, channel_id = :channel_id, message_id = :message_id,
    mention = :mention, live = :live, pictured = :pictured, highlighted = :highlighted,
    failures = iif(version = :version, :failures, 0), refusals = iif(wanted = :wanted, :refusals, 0),
    due_at = iif(version = :version, :due_at, due_at)
WHERE game_id = :game_id AND audience = :audience
"""


# Someone whom the table no longer mentions leaves no id behind.
_DROP_STRANGER = """
DELETE FROM deliveries WHERE game_id = :game_id AND audience = :audience AND due_at IS NULL
    AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = :game_id AND user_id = :audience)
"""


def mark(table: Table, notice: Notice, now: float, tapped: int | None) -> Statement:
    """Put a row behind, in the transaction of the change that did so."""
    return _MARK, {
        "game_id": table.id,
        "audience": notice.audience,
        "due_at": now + notice.delay,
        "wanted": table.revision if notice.call else 0,
        "tapped": tapped,
        "live": (notice.audience in table.actor_ids or table.has_passing_matters) and not notice.call,
    }


class Deliveries:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, now: float, most: int) -> list[tuple[int, int]]:
        sql = "SELECT game_id, audience FROM deliveries WHERE due_at <= ? ORDER BY due_at LIMIT ?"
        return await self._database.look_up(sql, now, most)

    async def load(self, game_id: int, audience: int) -> Delivery | None:
        sql = f"SELECT {_COLUMNS} FROM deliveries WHERE game_id = ? AND audience = ?"
        rows = await self._database.look_up(sql, game_id, audience)
        return Delivery(*rows[0]) if rows else None

    async def table_message(self, game_id: int) -> int | None:
        sql = "SELECT message_id FROM deliveries WHERE game_id = ? AND audience = ?"
        rows = await self._database.look_up(sql, game_id, CHANNEL)
        return rows[0][0] if rows else None

    async def record(self, delivery: Delivery) -> None:
        """Save what was sent. The row stays due if the game changed meanwhile."""
        idle = delivery.audience != CHANNEL and delivery.message_id is None
        values = asdict(delivery)
        await self._database.write((_RECORD, values), *([(_DROP_STRANGER, values)] if idle else []))

    async def hurry(self, now: float) -> None:
        """End every wait that follows a passing failure."""
        sql = """UPDATE deliveries SET due_at = min(due_at, ?), failures = 0, version = version + 1
                 WHERE due_at IS NOT NULL AND failures > 0"""
        await self._database.write((sql, (now,)))

    async def revive(self, guild_id: int, now: float) -> None:
        """Try once more whatever failed or was refused at this server's open tables."""
        sql = """UPDATE deliveries SET due_at = ?, failures = 0, refusals = 0, version = version + 1
                 WHERE failures + refusals > 0 AND game_id IN
                     (SELECT id FROM games WHERE guild_id = ? AND status IN ('lobby', 'playing'))"""
        await self._database.write((sql, (now, guild_id)))

    async def redo(self, game_id: int, audience: int, now: float) -> None:
        """Have a message edited after all: the answer that was to redraw it did not arrive."""
        sql = """UPDATE deliveries SET due_at = coalesce(due_at, ?), live = 1, version = version + 1
                 WHERE game_id = ? AND audience = ?"""
        await self._database.write((sql, (now, game_id, audience)))
