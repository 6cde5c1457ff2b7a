"""Rule S16: a table's own figures in Canasta, Samba and Bolivia."""

import pytest

from bot.engine.errors import Illegal
from bot.engine.rules.options import House
from bot.engine.rules.variants import house_of, rules_for
from bot.render.table.rules_text import house_in_brief
from bot.render.words import Words


@pytest.mark.parametrize(
    "house",
    [
        House(minimums=(60, 100, 130)),
        House(minimums_from=(1000, 2000)),
        House(minimums=(50, 100), minimums_from=(2000,)),
        House(hand=13, alone=True, clean_bonus=0, dirty_bonus=400, out_bonus=0),
    ],
)
def test_the_options_are_read_back_from_the_rules(house):
    assert house_of(rules_for("canasta", 4, house)) == house


@pytest.mark.parametrize(
    ("game", "house", "said"),
    [
        ("canasta", House(minimums=(50, 90, 120, 150)), "needs 3 figures"),
        ("samba", House(minimums=(50, 90, 120)), "needs 4 figures"),
        ("bolivia", House(minimums_from=(1000,)), "needs 3 rising totals"),
    ],
)
def test_the_wrong_number_of_figures_is_refused(game, house, said):
    with pytest.raises(Illegal) as refused:
        rules_for(game, 4, house)
    assert said in Words().refusal(refused.value)


def test_a_minimum_may_fall():
    rules = rules_for("canasta", 4, House(minimums=(90, 50, 120)))
    assert [rules.minimum(total) for total in (-5, 0, 1500, 3000)] == [15, 90, 50, 120]


def test_the_wording_has_no_foot_and_no_books():
    brief = house_in_brief(Words(), rules_for("samba", 4, House(hand=13, clean_bonus=600)))
    assert "13 cards in hand; a natural canasta pays 600" in brief
