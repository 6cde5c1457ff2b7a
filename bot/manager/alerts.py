"""What needs the host: which troubles stand now, and which of them the host has been told of.

manager.outbox.alerts.report("backup", "No space left on device")
manager.outbox.alerts.clear("backup")
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Literal

from bot.storage.database import Database, StorageFailed
from bot.tables.timing.pace import HOUR, MINUTE

log = logging.getLogger(__name__)

Trouble = Literal["backup", "second-backup", "disk-full", "stuck", "quarantine"]

# A trouble that is back so soon after it ended, or after a restart, is the same one.
SAME_TROUBLE_SECONDS = HOUR
_SAVING_SECONDS = 5.0
_TOLD = "alerts-told"


class Alerts:
    """`report` and `clear` touch only memory, so they work when the database does not, and may be repeated.

    The front end sends the host one message for each of `untold`. Its text, with what to do next,
    is `words("alert", trouble=trouble)`.
    """

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self.standing: dict[Trouble, str] = {}  # each with its cause, which may be empty
        saved = database.read_at_start(f"SELECT value FROM facts WHERE key = '{_TOLD}'")
        self._saved: str = saved[0][0] if saved else ""
        self._next_save_at = 0.0
        self._told = set(self._saved.split())
        self._ended_at = dict.fromkeys(self._told, now())

    def report(self, trouble: Trouble, cause: str = "") -> None:
        """The trouble stands until it is cleared. `cause` is a short line for the host, such as an error."""
        if trouble not in self.standing:
            log.error("The host is needed: %s", f"{trouble} ({cause})" if cause else trouble)
            self._forget_old()
            self._ended_at.pop(trouble, None)
        self.standing[trouble] = cause

    def clear(self, trouble: Trouble) -> None:
        """The trouble is over, if there was one."""
        if trouble in self.standing:
            log.info("No longer a trouble: %s", trouble)
            del self.standing[trouble]
            self._ended_at[trouble] = self._now()

    def untold(self) -> dict[Trouble, str]:
        """The standing troubles that the host has not been told of."""
        return {trouble: cause for trouble, cause in self.standing.items() if trouble not in self._told}

    def note_told(self, trouble: Trouble) -> None:
        """The host has had their message."""
        self._told.add(trouble)

    async def save(self) -> None:
        """Remember what was told, for after a restart. If that fails, a call a minute later tries again."""
        self._forget_old()
        told = " ".join(sorted(self._told))
        if told == self._saved or self._now() < self._next_save_at:
            return
        try:
            async with asyncio.timeout(_SAVING_SECONDS):
                await self._database.set_fact(_TOLD, told)
        except (StorageFailed, TimeoutError):
            self._next_save_at = self._now() + MINUTE
        else:
            self._saved = told

    def _forget_old(self) -> None:
        for trouble, ended_at in list(self._ended_at.items()):
            if self._now() - ended_at > SAME_TROUBLE_SECONDS:
                del self._ended_at[trouble]
                self._told.discard(trouble)
