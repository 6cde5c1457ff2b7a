import asyncio
import multiprocessing
from contextlib import closing
from functools import partial

import pytest

from bot.computer import choose, pool
from bot.engine.view import Phase
from tests.positions import position

VIEW = position("KS KH 9C 7D 4C", drawn=True).view(0)


@pytest.fixture
def levels_here(monkeypatch):
    """The levels that chose in this process, as against in the pool."""
    levels = []

    class Noting:
        def __call__(self, view, level):
            levels.append(level)
            return choose(view, level)

        def __reduce__(self):
            return partial, (choose,)  # the worker gets the real one

    monkeypatch.setattr(pool, "choose", Noting())
    monkeypatch.setattr(pool, "_MOST_WORKERS", 1)
    monkeypatch.setitem(pool._SECONDS, Phase.PLAY, 30)
    return levels


async def test_hard_searches_in_another_process_and_a_busy_or_dead_pool_gives_way_to_normal(levels_here):
    with closing(pool.Thinker()) as thinker:
        moves = await asyncio.gather(thinker.choose(VIEW, "hard"), thinker.choose(VIEW, "hard"))
        assert (moves, levels_here) == ([choose(VIEW, "hard"), choose(VIEW, "normal")], ["normal"])

        for worker in multiprocessing.active_children():
            worker.kill()
            worker.join()
        assert await thinker.choose(VIEW, "hard") == choose(VIEW, "normal")
        await thinker.choose(VIEW, "hard")
        assert levels_here == ["normal", "normal"]


async def test_a_search_that_is_too_slow_gives_way_to_normal(levels_here, monkeypatch):
    monkeypatch.setitem(pool._SECONDS, Phase.PLAY, 0)
    with closing(pool.Thinker()) as thinker:
        assert await thinker.choose(VIEW, "hard") == choose(VIEW, "normal")
    assert levels_here == ["normal"]
