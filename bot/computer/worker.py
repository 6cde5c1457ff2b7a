"""The network runs in a process of its own, so that the bot neither waits for it nor holds its weights."""

import asyncio
import atexit
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import cache
from importlib import import_module
from itertools import count
from multiprocessing.connection import Connection
from queue import Empty, PriorityQueue
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from bot.computer import Level
from bot.computer.advice import Advice, Remarks
from bot.computer.review import Decisions, Progress
from bot.engine.errors import Refusal
from bot.engine.moves import Move
from bot.engine.view import View

log = logging.getLogger(__name__)
Given = TypeVar("Given")
Answer = TypeVar("Answer")

# For each try at a job, not counting its time in the queue. The second allows for loading the network.
_TRY_SECONDS = (10.0, 30.0)
_WAIT_SECONDS = 45.0  # for an answer, queue and all
_START_SECONDS = 20.0
_REST_SECONDS = 120.0  # before another try at a process, after one that hung as it started


class NoAnswer(Refusal):
    """The worker did not answer in time."""

    def __init__(self) -> None:
        super().__init__("no-answer")


async def workers_move(view: View, level: Level, *, background: bool = False) -> Move:
    """The level's move. One in the `background` has no player waiting for it, so others go ahead."""
    move: Move = await _worker().call(_Job(f"bot.computer.{level}", "choose", view), background)
    return move


async def experts_advice(view: View) -> Advice:
    advice: Advice = await _worker().call(_Job("bot.computer.expert", "advise", view), background=False)
    return advice


async def experts_review(decisions: Decisions) -> Remarks:
    """It is many short jobs, so that a move waits for one of them at most."""
    state: Progress | Remarks = Progress(decisions)
    try:
        async with asyncio.timeout(_WAIT_SECONDS):
            while isinstance(state, Progress):
                job = _Job("bot.computer.review.judging", "advance", state)
                state = await _worker().call(job, background=True)
    except TimeoutError:
        raise NoAnswer from None
    return state


async def in_the_background(function: Callable[[Given], Answer], argument: Given) -> Answer:
    """Call a function of a module. It must be short enough for a move to wait behind it."""
    job = _Job(function.__module__, function.__name__, argument)
    answer: Answer = await _worker().call(job, background=True)
    return answer


def worker_is_down() -> bool:
    """Whether no process would take the latest job, so that a thread of the bot's own had to."""
    return _worker().down


class _Job(NamedTuple):
    """A call to a function that is given by name, so that only the worker imports numpy."""

    module: str
    name: str
    argument: object

    def run(self) -> object:
        function: Callable[[object], object] = getattr(import_module(self.module), self.name)
        return function(self.argument)


_GREETING = _Job("builtins", "bool", True)  # cannot hang, so a process that does not answer it is at fault


class _Process:
    """The worker process. It is spawned, since a fork would inherit the database and the folder's lock."""

    def __init__(self) -> None:
        self._pipe, far_end = multiprocessing.Pipe()
        with far_end:
            context = multiprocessing.get_context("spawn")
            self._process = context.Process(target=_answer_jobs, args=(far_end,), name="expert", daemon=True)
            self._process.start()
        self.stuck = False

    def run(self, job: _Job, seconds: float) -> object:
        """The job's result or exception. Raises EOFError or OSError if the process ends or is too slow."""
        # Killing it ends a blocked send as well as a blocked receive.
        limit = threading.Timer(seconds, self._give_up, (seconds,))
        limit.start()
        try:
            self._pipe.send(job)
            return self._pipe.recv()
        finally:
            limit.cancel()

    def kill(self) -> None:
        self._process.kill()
        self._process.join(1)

    def _give_up(self, seconds: float) -> None:
        log.warning("The process for `expert` has not answered for %.0f s, so it is killed", seconds)
        self.stuck = True
        self._process.kill()


class _Worker:
    """A queue, and a thread that hands its jobs to the process one at a time."""

    def __init__(self) -> None:
        self._queue: PriorityQueue[tuple[bool, int, _Job, Future[object]]] = PriorityQueue()
        self._arrivals = count()
        self._process: _Process | None = None
        self._resting_until = 0.0
        self.down = False
        threading.Thread(target=self._dispatch, name="expert", daemon=True).start()
        atexit.register(self._kill)  # before multiprocessing's own hook, which waits for a stopped process

    async def call(self, job: _Job, background: bool) -> Any:
        answer: Future[object] = Future()
        self._queue.put((background, next(self._arrivals), job, answer))
        try:
            async with asyncio.timeout(_WAIT_SECONDS):
                result = await asyncio.wrap_future(answer)
        except TimeoutError:
            log.warning("Gave up waiting for `expert`, with %d jobs in its queue", self._queue.qsize())
            raise NoAnswer from None
        if isinstance(result, Exception):
            raise result
        return result

    def _dispatch(self) -> None:
        while True:
            try:
                *_, job, answer = self._queue.get(timeout=_REST_SECONDS if self.down else None)
            except Empty:
                job, answer = _GREETING, Future()  # so that an idle bot notices a recovery
            try:
                result = self._run(job, answer.cancelled)
            except Exception as error:
                result = error
            with suppress(InvalidStateError):  # nobody is waiting any more
                answer.set_result(result)

    def _run(self, job: _Job, unwanted: Callable[[], bool]) -> object:
        """Run the job, restarting the process if need be. No other level ever chooses in its place."""
        stuck = False
        for seconds in _TRY_SECONDS:
            if unwanted():
                return None
            if not (process := self._process or self._start()):
                break
            try:
                result = process.run(job, seconds)
            except (EOFError, OSError):
                log.warning("The process for `expert` is not running, and will be started again")
                stuck |= process.stuck
                self._kill()
            else:
                self.down = False
                return result
        else:
            if stuck:  # a sound process hung at it, so the job is at fault, and a thread cannot be killed
                raise NoAnswer
        if unwanted():  # as when the bot stops while the process is starting
            return None
        if not self.down:
            log.warning("The process for `expert` does not work, so a thread does its jobs meanwhile")
        self.down = True
        return job.run()

    def _start(self) -> _Process | None:
        """A new process that has shown that it answers."""
        if monotonic() < self._resting_until:
            return None
        try:
            self._process = _Process()
            self._process.run(_GREETING, _START_SECONDS)
        except (EOFError, OSError):
            if self._process and self._process.stuck:  # or every job would wait as long
                self._resting_until = monotonic() + _REST_SECONDS
            self._kill()
        return self._process

    def _kill(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()


@cache
def _worker() -> _Worker:
    return _Worker()


def _answer_jobs(pipe: Connection) -> None:
    _prepare_process()
    with suppress(Exception):  # Python's own report could quote a card
        while True:
            job = pipe.recv()
            try:
                result = job.run()
            except Exception as error:
                result = error
            pipe.send(result)


def _prepare_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are too small to share out
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """End this process when its parent does. After a kill -9 nothing else would."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
