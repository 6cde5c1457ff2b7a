"""Whatever is done with a huge hand, its plays are not searched on the event loop."""

import threading
from collections import Counter
from random import Random

import pytest

from bot.engine.plan import Plan
from bot.engine.rules.variants import GAMES
from bot.tables.timing.pace import DAY
from bot.tables.turn.offers import offers
from tests.positions import with_large_hand


@pytest.fixture
def melds_tried(monkeypatch):
    """How many from a large hand, by whether it was on the event loop."""
    tried, then = Counter(), Plan.then

    def counting(plan, step):
        if len(plan.view.hand) > 30:
            tried[threading.current_thread() is threading.main_thread()] += 1
        return then(plan, step)

    monkeypatch.setattr(Plan, "then", counting)
    return tried


@pytest.mark.parametrize("game", GAMES)
async def test_a_turn_by_taps_and_commands(club, melds_tried, game):
    deal = with_large_hand(game, Random(3), extra=30)
    await club.start_at(deal)
    panel = await club.ann.slash("hand")
    offers.cache_clear()  # as for someone who comes back the next day
    await club.ann.tap("Open", panel)
    assert (await club.table()).deals[0].draft.entries
    await club.ann.slash("undo")
    await club.ann.slash("hint")
    await club.ann.slash("discard", card=str(deal.hands[0][0]))
    assert (await club.table()).deals[0].actor == 1
    assert melds_tried[False] and not melds_tried[True]


@pytest.mark.parametrize("leaves", [False, True])
async def test_a_turn_that_runs_out_and_a_stand_ins(club, melds_tried, leaves):
    await club.start_at(with_large_hand("samba", Random(3), extra=30), pace="daily")
    if leaves:
        await club.ann.confirm("canasta leave")
    else:
        await club.wait(4 * DAY)
    assert (await club.table()).tally.moves > 1
    assert melds_tried[False] and not melds_tried[True]
