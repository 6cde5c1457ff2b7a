"""Which messages are behind, for whoever sends them."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from bot.manager.alerts import Alerts
from bot.manager.dm_gate import DmGate
from bot.storage.database import Database, Statement, StorageFailed
from bot.storage.deliveries import Deliveries, Delivery, mark
from bot.storage.games import Games
from bot.storage.letters import Letters
from bot.storage.uptime import Uptime
from bot.tables.concerns.posting import News
from bot.tables.notices import look_alike, notices
from bot.tables.table import Change, Table

NO_GAME = 0
_COMMANDS, _COMMAND_IDS, _HOST_CHANNEL = "commands", "command-ids", "owner-channel"


class Marks(NamedTuple):
    statements: list[Statement]
    urgent: bool  # one of the messages is due at once


class Outbox:
    """A tapped DM is redrawn by the tap's own answer, and must not be edited a second time.

    That rule is all here: `marks` spares the message, and `answer_lost` takes that back.
    """

    def __init__(
        self, database: Database, uptime: Uptime, now: Callable[[], float], wake: asyncio.Event
    ) -> None:
        self.note_failed_send, self.note_answered_send = uptime.note_failed_send, uptime.note_answered_send
        self._database, self._now, self._wake = database, now, wake
        self._rows, self._games = Deliveries(database), Games(database)
        self.letters = Letters(database)
        self.alerts = Alerts(database, now)
        self.dm_gate = DmGate(database, self.alerts, now)

    def marks(self, before: Table | None, change: Change, now: float, tapped_dm: int | None) -> Marks:
        """What to commit with a change."""
        if tapped_dm and before and look_alike(before, change.table) and not (change.calls or change.redraws):
            return Marks([], urgent=False)  # only a draft has changed, which no other message shows
        behind = notices(before, change, now)
        statements = [mark(change.table, notice, now, tapped_dm) for notice in behind]
        return Marks(statements, urgent=any(not notice.delay for notice in behind))

    async def answer_lost(self, table_id: int, user_id: int) -> None:
        await self._rows.redo(table_id, user_id, self._now())

    async def due(self, now: float, most: int) -> list[tuple[int, int]]:
        """Games and audiences; and with NO_GAME, the ids of a club's letters."""
        letters = [(NO_GAME, letter_id) for letter_id in await self.letters.due(now, most // 2)]
        return [*letters, *await self._rows.due(now, most - len(letters))]

    async def load(self, game_id: int, audience: int) -> Delivery | None:
        return await self._rows.load(game_id, audience)

    async def table(self, table_id: int) -> Table:
        return await self._games.load(table_id)

    @staticmethod
    def news_for(row: Delivery, table: Table) -> News | None:
        untold = (
            note
            for note in table.posting.notes
            if note.user_id == row.audience and note.revision > row.called
        )
        return next((note.news for note in untold), None)

    async def record(self, row: Delivery) -> None:
        await self._rows.record(row)

    async def try_again(self, guild_id: int | None) -> None:
        """End the waits that follow failures: everywhere, or in one server, where refusals count too."""
        try:
            await (self._rows.revive(guild_id, self._now()) if guild_id else self._rows.hurry(self._now()))
            await self.letters.hurry(guild_id, self._now())
        finally:
            self._wake.set()

    async def registered_commands(self) -> str | None:
        """A digest of the slash commands that Discord was last given."""
        return await self._database.fact(_COMMANDS)

    async def note_registered_commands(self, digest: str) -> None:
        await self._database.set_fact(_COMMANDS, digest)

    async def command_ids(self, digest: str) -> dict[str, int]:
        """Discord's id for each command, by name; empty unless they were noted for this digest."""
        noted = json.loads(await self._database.fact(_COMMAND_IDS) or "{}")
        return dict(noted.get(digest, {}))

    async def note_command_ids(self, digest: str, ids: dict[str, int]) -> None:
        await self._database.set_fact(_COMMAND_IDS, json.dumps({digest: ids}))

    async def host_channel(self, owner_id: int) -> int | None:
        """The DM channel of the application's owner, unless it was noted for an earlier owner."""
        noted: dict[str, int] = json.loads(await self._database.fact(_HOST_CHANNEL) or "{}")
        return noted.get(_checksum(owner_id))

    async def note_host_channel(self, owner_id: int, channel_id: int) -> None:
        with suppress(StorageFailed):  # it is then opened again at the next start
            await self._database.set_fact(_HOST_CHANNEL, json.dumps({_checksum(owner_id): channel_id}))


def _checksum(user_id: int) -> str:
    """In place of the id, which an owner who plays can have erased."""
    return str(crc32(str(user_id).encode()))
