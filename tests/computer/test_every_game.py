"""Every level under a table's own figures in Canasta, Samba and Bolivia."""

import pytest

from benchmarks.strength import play_out
from bot.computer import LEVELS
from bot.computer.expert import building
from bot.engine.rules.options import House
from bot.engine.rules.variants import rules_for

DEAR = House(alone=True, hand=11, minimums=(150, 300), minimums_from=(500,), clean_bonus=5000, out_bonus=0)
CHEAP = House(alone=True, hand=15, minimums=(15, 20), minimums_from=(500,), dirty_bonus=0, out_bonus=5000)


@pytest.mark.parametrize("game", ["canasta", "samba", "bolivia"])
@pytest.mark.parametrize(("players", "house"), [(4, DEAR), (6, CHEAP)])
def test_every_level_plays_a_deal_to_its_end(game, players, house, monkeypatch):
    monkeypatch.delattr(building, "normal")  # so that a move which the engine would refuse fails here
    levels = [list(LEVELS)[seat % len(LEVELS)] for seat in range(players)]
    assert play_out(rules_for(game, players, house), 1, levels).ending
