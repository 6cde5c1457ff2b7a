"""Search runs in other processes: a busy thread would slow every tap, and a busy process does not."""

import asyncio
import logging
import multiprocessing
import os
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

from bot.computer import DEFAULT_LEVEL, Level, choose
from bot.computer.support import supports
from bot.computer.worker import prepare_process
from bot.engine.moves import Move
from bot.engine.view import Phase, View

log = logging.getLogger(__name__)

_SEARCHING = "hard"
_MOST_WORKERS = 4
_NICENESS = 10
# The two halves of a turn add up to a second.
_SECONDS = {Phase.DRAW: 0.4, Phase.PLAY: 0.6, Phase.ASKED: 1.0}


class Thinker:
    """Chooses at any level but `expert`. `hard` gives way to `normal` if the pool is busy, slow or dead."""

    def __init__(self) -> None:
        self._workers = max(1, min((os.cpu_count() or 1) - 1, _MOST_WORKERS))
        self._pool: ProcessPoolExecutor | None = None  # started by the first search
        self._searches: list[Future[Move]] = []

    async def choose(self, view: View, level: Level) -> Move:
        if level != _SEARCHING:
            return choose(view, level)
        if not supports(view.rules):
            return choose(view, DEFAULT_LEVEL)
        return await self._search(view) or choose(view, DEFAULT_LEVEL)

    def close(self) -> None:
        if self._pool:
            for process in list(self._pool._processes.values()):
                process.kill()  # Python would wait at exit for one that is stuck
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool, self._searches = None, []

    async def _search(self, view: View) -> Move | None:
        # A search that was given up on keeps its worker busy until it ends.
        self._searches = [search for search in self._searches if not search.done()]
        if len(self._searches) >= self._workers:
            return None
        try:
            self._pool = self._pool or ProcessPoolExecutor(
                self._workers, multiprocessing.get_context("spawn"), _start_searcher
            )
            self._searches.append(search := self._pool.submit(choose, view, _SEARCHING))
            return await asyncio.wait_for(asyncio.wrap_future(search), _SECONDS[view.board.turn.phase])
        except TimeoutError:
            log.info("A search took too long, so `normal` chose")
        except (BrokenExecutor, OSError):
            log.warning("The search pool died, and will be started again")
            self.close()
        except Exception:
            log.exception("A search failed, so `normal` chose")
        return None


def _start_searcher() -> None:
    prepare_process()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
