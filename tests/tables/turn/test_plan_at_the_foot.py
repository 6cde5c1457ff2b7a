from random import Random

import pytest

from bot.engine.cards import Card
from bot.engine.game import shuffler
from bot.engine.moves import Finish
from bot.tables.table import World
from bot.tables.turn import plans, play
from tests.positions import position
from tests.tabletop import actor_of, table_at

FOOT = "5D 6D 7D"


@pytest.mark.parametrize(
    ("draw", "drawn", "next_seat"), [("8C 8S", 0, 0), ("8C JD", 2, 1)], ids=["reaches it", "falls short"]
)
def test_a_plan_stops_with_the_stock_untouched_if_the_draw_allows_the_foot(draw, drawn, next_seat):
    rest = " ".join(rank + suit for rank in "A9TQ6" for suit in "SHDC")
    deal = position(
        "8H 4C", "KS KH KC", game="hand-and-foot", feet=[FOOT] * 4, stock=f"{draw} {rest}", turn=3, drawn=True
    )
    table = plans.set_plan(table_at(deal), 1, "4C").table
    table = play.make_own_move(table, 1, Finish((), Card("QS")), World(0, shuffler(Random(0)))).table
    assert len(table.deals[0].state.stock) == len(deal.stock) - drawn
    assert actor_of(table) == next_seat
