"""Charging each callback of the event loop to the interaction, timer or message that it works for.

Times are CPU times. simcord's answers to requests are left out, and so is the garbage collector, which here
mostly goes through simcord's objects.
"""

import asyncio
import gc
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from typing import Any
from unittest.mock import patch

from discord.state import ConnectionState
from simcord.http import router

from benchmarks.everything import names
from bot.clock import Clock
from cogs.sending.courier import Courier

_LOOK_SECONDS = 0.002
_OBJECTS_TO_COLLECT = 10_000


@dataclass
class Cost:
    """Of doing one thing once, in seconds."""

    name: str
    given: str  # the scene, and what was typed
    on_loop: float = 0
    in_threads: float = 0
    hold: float = 0  # the longest for which the loop could do nothing else
    refused: bool = False

    @property
    def total(self) -> float:
        """Threads count too, since they take turns with the loop."""
        return self.on_loop + self.in_threads


_CHARGED: ContextVar[Cost | None] = ContextVar("charged", default=None)


class Meter:
    def __init__(self) -> None:
        self.costs: list[Cost] = []
        self.scene = ""
        self._left_out = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        """It times the bots that are made within it."""
        hooks = (
            (asyncio.Handle, "_run", self._callback),
            (asyncio, "to_thread", _thread),
            (ConnectionState, "parse_interaction_create", self._interaction),
            (Clock, "_attend_to", self._timer),
            (Courier, "_deliver", self._message),
            (router, "dispatch", self._simulated),
            (router, "parse_form", self._simulated),
        )
        with ExitStack() as stack:
            for owner, name, hook in hooks:
                stack.enter_context(patch.object(owner, name, _through(hook, getattr(owner, name))))
            gc.disable()
            stack.callback(gc.enable)
            yield

    def note_refusal(self) -> None:
        if cost := _CHARGED.get():
            cost.refused = True

    def _callback(self, run: Callable[..., None], handle: Any) -> None:
        if cost := handle._context.get(_CHARGED):
            self._charge(cost, run, handle)
        else:
            run(handle)

    def _interaction(self, parse: Callable[..., None], state: Any, payload: dict[str, Any]) -> None:
        name, typed = names.of_interaction(payload)
        context = copy_context()
        context.run(_CHARGED.set, cost := self._new(name, typed))
        self._charge(cost, context.run, parse, state, payload)

    async def _timer(self, attend: Callable[..., Any], clock: Any, key: Any, now: float) -> None:
        await self._apart(await names.of_timer(clock._manager, key), attend(clock, key, now))

    async def _message(self, deliver: Callable[..., Any], courier: Any, key: Any, now: float) -> None:
        await self._apart(await names.of_message(courier._manager, key), deliver(courier, key, now))

    async def _apart(self, name: str, work: Any) -> None:
        context = copy_context()
        context.run(_CHARGED.set, self._new(name, ""))
        await asyncio.create_task(work, context=context)

    def _simulated(self, answer: Callable[..., Any], *arguments: Any, **keys: Any) -> Any:
        start = time.thread_time()
        try:
            return answer(*arguments, **keys)
        finally:
            self._left_out += time.thread_time() - start

    def _new(self, name: str, typed: str) -> Cost:
        if gc.get_count()[0] > _OBJECTS_TO_COLLECT:
            gc.collect(0)
        self.costs.append(Cost(name, f"{self.scene} {typed}".strip()))
        return self.costs[-1]

    def _charge(self, cost: Cost, run: Callable[..., None], *arguments: Any) -> None:
        self._left_out, start = 0.0, time.thread_time()
        try:
            run(*arguments)
        finally:
            spent = time.thread_time() - start - self._left_out
            cost.on_loop += spent
            cost.hold = max(cost.hold, spent)


def _through(hook: Callable[..., Any], original: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *arguments, **keys: hook(original, *arguments, **keys)


def _thread(to_thread: Callable[..., Any], job: Callable[..., Any], *arguments: Any) -> Awaitable[Any]:
    cost = _CHARGED.get() or Cost("", "")

    def timed() -> Any:
        with _watched(cost):
            start = time.thread_time()
            try:
                return job(*arguments)
            finally:
                cost.in_threads += time.thread_time() - start

    return to_thread(timed)


@contextmanager
def _watched(cost: Cost) -> Iterator[None]:
    """A call into a library that keeps the GIL holds the loop too, from whichever thread it is made.

    So a second thread notes how far this one gets between two of its own turns.
    """
    clock, done = time.pthread_getcpuclockid(threading.get_ident()), threading.Event()

    def watch(last: float) -> None:
        is_over = False
        while not is_over:
            is_over = done.wait(_LOOK_SECONDS)
            now = time.clock_gettime(clock)
            cost.hold, last = max(cost.hold, now - last), now

    watcher = threading.Thread(target=watch, args=(time.clock_gettime(clock),))
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
