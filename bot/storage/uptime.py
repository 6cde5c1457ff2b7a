"""When the bot was not there to be played with, since that time counts against nobody."""

from bot.storage.database import Database, Statement
from bot.tables.timing.pace import DAY
from bot.tables.timing.quiet_hours import Span

BEAT_SECONDS = 15
_LONGEST_GAP = 2 * BEAT_SECONDS
_KEPT_SECONDS = 120 * DAY  # longer than any table waits
_ALIVE = "alive-at"


class Uptime:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._alive_at: float | None = None
        self.outages: tuple[Span, ...] = ()

    async def beat(self, now: float) -> None:
        """Note that the bot is up. A gap since the last note, or any restart, was an outage."""
        last, restarted = self._alive_at, self._alive_at is None
        if last is None:
            last = float(await self._database.fact(_ALIVE) or now)
        elif 0 <= now - last < BEAT_SECONDS:
            return
        statements: list[Statement] = [("INSERT OR REPLACE INTO facts VALUES (?, ?)", (_ALIVE, repr(now)))]
        if down := now - last > (0 if restarted else _LONGEST_GAP):
            statements.append(("INSERT OR REPLACE INTO outages VALUES (?, ?)", (last, now)))
            statements.append(("DELETE FROM outages WHERE ended < ?", (now - _KEPT_SECONDS,)))
        await self._database.write(*statements)
        if down or restarted:
            self.outages = tuple(await self._database.read("SELECT began, ended FROM outages ORDER BY began"))
        self._alive_at = now
