"""`expert` thinks in a process of its own, so that the bot neither waits for it nor holds its weights."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from importlib import import_module
from typing import Any

from bot.computer.advice import Advice, Finding
from bot.engine.moves import Move
from bot.engine.view import View

log = logging.getLogger(__name__)


def new_pool(workers: int, niceness: int = 0) -> ProcessPoolExecutor:
    """Spawned, since a fork would inherit the database's connections and the folder's lock."""
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker, (niceness,))


async def experts_move(view: View) -> Move:
    move: Move = await _call("bot.computer.expert", "choose", view)
    return move


async def experts_advice(view: View) -> Advice:
    advice: Advice = await _call("bot.computer.expert", "advise", view)
    return advice


async def experts_review(decisions: Sequence[tuple[View, Move]]) -> list[Finding]:
    findings: list[Finding] = await _call("bot.computer.expert.review", "review", decisions)
    return findings


@cache
def _pool() -> ProcessPoolExecutor:
    """At full priority, since its work is brief and someone may be waiting for it."""
    return new_pool(1)


async def _call(module: str, name: str, argument: object) -> Any:
    """The answer is the same wherever it is worked out, so nothing else ever chooses in its place."""
    try:
        return await asyncio.wrap_future(_pool().submit(_named, module, name, argument))
    except (BrokenExecutor, OSError, NotImplementedError):
        log.warning("The process for `expert` is not running, so a thread does its work this once")
        _pool.cache_clear()
        return await asyncio.to_thread(_named, module, name, argument)


def _named(module: str, name: str, argument: object) -> object:
    """By name, so that only the worker imports numpy."""
    function: Callable[[object], object] = getattr(import_module(module), name)
    return function(argument)


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are too small to share out
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """After a kill -9 nothing else would end this process."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
