import asyncio
import os
from contextlib import closing
from functools import partial

import pytest

from bot.computer import choose, pool
from bot.engine.view import Phase
from tests.positions import position

VIEW = position("KS KH 9C 7D 4C", drawn=True).view(0)


class Fatal:
    """Ends the worker that receives it. A kill from outside would race with the next search."""

    def __call__(self, view, level):
        return choose(view, level)

    def __reduce__(self):
        return os._exit, (1,)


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
    # No limit: a worker has a low priority, so a busy machine can keep it waiting for any length of time.
    monkeypatch.setitem(pool._SECONDS, Phase.PLAY, None)
    return levels


async def test_hard_searches_in_another_process_and_a_busy_or_dead_pool_gives_way_to_normal(
    levels_here, monkeypatch
):
    with closing(pool.Thinker()) as thinker:
        moves = await asyncio.gather(thinker.choose(VIEW, "hard"), thinker.choose(VIEW, "hard"))
        assert (moves, levels_here) == ([choose(VIEW, "hard"), choose(VIEW, "normal")], ["normal"])

        with monkeypatch.context() as patch:
            patch.setattr(pool, "choose", Fatal())
            assert await thinker.choose(VIEW, "hard") == choose(VIEW, "normal")
        assert (await thinker.choose(VIEW, "hard"), levels_here) == (moves[0], ["normal"])


async def test_a_search_that_is_too_slow_gives_way_to_normal(levels_here, monkeypatch):
    monkeypatch.setitem(pool._SECONDS, Phase.PLAY, 0)
    with closing(pool.Thinker()) as thinker:
        assert await thinker.choose(VIEW, "hard") == choose(VIEW, "normal")
    assert levels_here == ["normal"]
