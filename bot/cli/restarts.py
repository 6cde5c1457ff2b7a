"""Back-off across process starts: Discord resets the token of a bot that logs in 1,000 times in a day."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

log = logging.getLogger(__name__)

FREE_STARTS = 10
_FIRST_WAIT_SECONDS = 5.0
_LONGEST_WAIT_SECONDS = 900.0
_STEADY_SECONDS = 600.0  # a run this long was no failed start
_FORGOTTEN_SECONDS = 3600.0


class Restarts:
    """A file of one byte for each start that has not ended well, dated at the last of them.

    It is only ever extended, so a kill cannot leave it half written and a full disk has room for it.
    """

    def __init__(self, folder: Path) -> None:
        self._file = folder / "restarts"

    def wait(self, now: float) -> float:
        count, age = self._failed(now)
        if count < FREE_STARTS:
            return 0.0
        due = min(_FIRST_WAIT_SECONDS * 2.0 ** min(count - FREE_STARTS, 16), _LONGEST_WAIT_SECONDS)
        return max(due - age, 0.0)

    def count(self, now: float) -> None:
        count, _ = self._failed(now)
        try:
            with self._file.open("ab") as file:
                file.truncate(count + 1)
        except OSError as error:
            log.warning("Could not count this start: %s", error)

    def clear(self) -> None:
        with suppress(OSError):
            self._file.unlink()

    @asynccontextmanager
    async def paced(self) -> AsyncIterator[None]:
        """Wait if need be. This start then counts as failed unless it lasts, or is stopped on purpose."""
        if seconds := self.wait(time.time()):
            log.warning(
                "Many starts in a row have failed: waiting %.0f s before logging in. To skip this, delete %s "
                "and restart",
                seconds,
                self._file,
            )
            await asyncio.sleep(seconds)
        self.count(time.time())
        steady = asyncio.get_running_loop().call_later(_STEADY_SECONDS, self.clear)
        try:
            yield
        except asyncio.CancelledError:
            self.clear()
            raise
        finally:
            steady.cancel()

    def _failed(self, now: float) -> tuple[int, float]:
        try:
            status = self._file.stat()
        except OSError:
            return 0, 0.0
        age = max(now - status.st_mtime, 0.0)
        return (status.st_size if age < _FORGOTTEN_SECONDS else 0), age
