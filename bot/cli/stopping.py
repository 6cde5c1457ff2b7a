"""SIGTERM and Ctrl+C end the process and its children, by force if need be."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

log = logging.getLogger(__name__)

_GRACE_SECONDS = 8.0  # Docker allows ten


def stop_on_signals(stop: Callable[[], object]) -> None:
    """Call `stop` on the event loop. A thread keeps the time limit, since the loop may be what is stuck."""
    signals: SimpleQueue[int] = SimpleQueue()  # its `put` is safe in a signal handler
    threading.Thread(target=_force_exit, args=(signals,), name="stopping", daemon=True).start()
    with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels the main task instead
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop)
            # The loop hears of signals through a socket, so it does not need the handler that this replaces.
            signal.signal(number, lambda number, _: signals.put(number))


def _force_exit(signals: SimpleQueue[int]) -> None:
    signals.get()
    time.sleep(_GRACE_SECONDS)
    # In a thread of its own, since the log too may be what is stuck.
    report = threading.Thread(target=log.error, args=("Could not stop in good order, so stopping by force",))
    with suppress(RuntimeError):  # no thread starts once Python is exiting
        report.start()
        report.join(1)
    for child in multiprocessing.active_children():
        child.kill()
    os._exit(1)
