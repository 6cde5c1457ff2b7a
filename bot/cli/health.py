"""`canasta health`, and the heartbeat file that it reads."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.cli.folder import is_held
from bot.cli.host import HostError, words
from bot.computer.worker import worker_is_down

if TYPE_CHECKING:
    from bot.manager.pump import Pump

log = logging.getLogger(__name__)

_NAME = "heartbeat"
_BEAT_SECONDS = 10.0
_OFFLINE_SECONDS = 0.25
_FRESH_SECONDS = 60.0
# A delivery is a few requests, and discord.py may wait out five rate limits of half a minute for each.
_LONGEST_WORK_SECONDS = {"clock": 5 * 60.0, "courier": 20 * 60.0}


def health(folder: Path) -> None:
    """Raise unless the heartbeat is fresh and empty. Any text in it says what is stuck."""
    try:
        alive = abs(time.time() - (folder / _NAME).stat().st_mtime) < _FRESH_SECONDS and is_held(folder)
        troubles = (folder / _NAME).read_text(encoding="utf-8", errors="replace")
    except OSError:
        alive = False
    if not alive:
        raise HostError(words("health-bad", folder=str(folder)))
    if troubles:
        raise HostError(troubles, words("health-stuck-steps"))
    print(words("health-good"))


async def beat(
    folder: Path,
    online: Callable[[], bool],
    *,
    clock: "Pump[Any]",
    courier: "Pump[Any]",
    report: Callable[[str], None] = lambda troubles: None,
) -> None:
    """Keep the heartbeat fresh while online, and `report` what it says.

    This runs on the event loop, so a stuck loop lets it age.
    """
    logged: list[str] = []
    while True:
        troubles = [
            words("health-failing" if trouble == "failing" else "health-stuck", part=part, trouble=trouble)
            for part, pump in (("clock", clock), ("courier", courier))
            if (trouble := pump.trouble(_LONGEST_WORK_SECONDS[part]))
        ]
        if worker_is_down():
            troubles.append(words("health-worker-down"))
        for each in troubles:
            if each not in logged:
                log.error("%s", each)
        if logged and not troubles:
            log.info("%s", words("health-recovered"))
        logged = troubles
        report("\n".join(troubles))
        if connected := online():
            _write(folder, "\n".join(troubles))
        await asyncio.sleep(_BEAT_SECONDS if connected else _OFFLINE_SECONDS)


def _write(folder: Path, text: str) -> None:
    """Replace the heartbeat in one step, since an empty file means that all is well."""
    with suppress(OSError):  # a full disk should fail the check, and not stop the bot
        (draft := folder / f"{_NAME}.new").write_text(text, encoding="utf-8")
        draft.replace(folder / _NAME)


def forget_heartbeat(folder: Path) -> None:
    with suppress(OSError):
        (folder / _NAME).unlink()
