"""`canasta health`, and the heartbeat file that it reads."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bot.cli.host import HostError, words
from bot.cli.lock import is_held

_NAME = "heartbeat"
_BEAT_SECONDS = 10.0
_OFFLINE_SECONDS = 0.25
_FRESH_SECONDS = 60.0


def health(folder: Path) -> None:
    try:
        alive = abs(time.time() - (folder / _NAME).stat().st_mtime) < _FRESH_SECONDS and is_held(folder)
    except OSError:
        alive = False
    if not alive:
        raise HostError(words("health-bad", folder=str(folder)))
    print(words("health-good"))


async def beat(folder: Path, online: Callable[[], bool]) -> None:
    """On the event loop, so that a loop which is stuck shows as a heartbeat which is old."""
    while True:
        if connected := online():
            with suppress(OSError):  # a full disk should fail the check, and not stop the bot
                (folder / _NAME).touch()
        await asyncio.sleep(_BEAT_SECONDS if connected else _OFFLINE_SECONDS)


def forget_heartbeat(folder: Path) -> None:
    with suppress(OSError):
        (folder / _NAME).unlink()
