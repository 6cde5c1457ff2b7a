"""When the bot could not be played with, or could not reach its players. That time counts against nobody."""

from bot.storage.database import Database, Statement
from bot.tables.timing.pace import DAY
from bot.tables.timing.quiet_hours import Span

BEAT_SECONDS = 15
_LONGEST_GAP = 2 * BEAT_SECONDS
_KEPT_SECONDS = 120 * DAY  # longer than any table waits
_ALIVE = "alive-at"


class Uptime:
    """An outage is a gap between heartbeats. The heart does not beat while Discord takes no messages."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # Read at once, so that no operation can reckon time without the gap since the last run.
        last_beat = database.read_at_start(f"SELECT CAST(value AS REAL) FROM facts WHERE key = '{_ALIVE}'")
        self._alive_at: float | None = last_beat[0][0] if last_beat else None
        self._outages: tuple[Span, ...] = tuple(
            database.read_at_start("SELECT * FROM outages ORDER BY began")
        )
        self._restarted = True  # until the first beat
        self._failing_until = 0.0

    def outages_until(self, now: float) -> tuple[Span, ...]:
        """Those on record, and the one that the next beat would record."""
        return (*self._outages, gap) if (gap := self._gap(now)) else self._outages

    async def beat(self, now: float) -> None:
        """Note that the bot is up, and record the outage that this ends, if any."""
        just_beat = not self._restarted and 0 <= now - (self._alive_at or 0) < BEAT_SECONDS
        if just_beat or now < self._failing_until:
            return
        statements: list[Statement] = [("INSERT OR REPLACE INTO facts VALUES (?, ?)", (_ALIVE, repr(now)))]
        if gap := self._gap(now):
            statements.append(("INSERT OR REPLACE INTO outages VALUES (?, ?)", gap))
            statements.append(("DELETE FROM outages WHERE ended < ?", (now - _KEPT_SECONDS,)))
        await self._database.write(*statements)
        self._outages, self._alive_at, self._restarted = self.outages_until(now), now, False

    def note_failed_send(self, now: float, retry_at: float, *, first_try: bool) -> None:
        """Stop the heart until the retry. A message that kept failing while others passed proves nothing."""
        if first_try or now < self._failing_until:
            self._failing_until = max(self._failing_until, retry_at + _LONGEST_GAP)

    def note_answered_send(self) -> None:
        self._failing_until = 0.0

    def _gap(self, now: float) -> Span | None:
        if self._alive_at is None or now - self._alive_at <= (0 if self._restarted else _LONGEST_GAP):
            return None
        return self._alive_at, now
