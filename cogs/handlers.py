"""The tasks that discord.py starts for events and commands. It does not wait for them when it closes."""

import asyncio
import logging

log = logging.getLogger(__name__)

_FINISHING_SECONDS = 3.0  # well within the time that `canasta serve` has to stop


class Handlers:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()
        self._stopping = False

    def may_begin(self) -> bool:
        """Whether the current task may do its work. If so, `finish` will wait for it."""
        if not self._stopping and (task := asyncio.current_task()):
            self._running.add(task)
            task.add_done_callback(self._running.discard)
        return not self._stopping

    async def finish(self) -> None:
        """Let no more begin, and return when none is left. One that takes too long is cancelled."""
        self._stopping = True
        if not self._running:
            return
        log.info("Finishing what was under way")
        _, late = await asyncio.wait(self._running, timeout=_FINISHING_SECONDS)
        if late:
            log.warning("Cut short after %.0f s: %d commands, taps or events", _FINISHING_SECONDS, len(late))
            for task in late:
                task.cancel()
            await asyncio.wait(late)
