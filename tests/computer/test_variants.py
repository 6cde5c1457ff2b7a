"""`easy` and `normal` in Bolivia, in Hand and Foot, and under the rules on clean and dirty canastas."""

import pytest

from bot.computer import choose
from bot.engine.turn import apply
from tests.computer.positions import turn
from tests.positions import KINGS

FOOT = "4S 5S 6S 7S 8S 9S 10S JS QS KS AS"
BOOKS = {"game": "hand-and-foot"}
BEFORE_FOOT = BOOKS | {"feet": [FOOT] * 4}
either_level = pytest.mark.parametrize("level", ["easy", "normal"])


def moved(deal, level):
    return apply(deal, choose(deal.view(deal.actor), level))[0]


def kinds(deal):
    return [meld.canasta_kind for meld in deal.melds[0] if meld.canasta]


@either_level
def test_it_melds_down_to_nothing_and_plays_on_from_the_foot(level):
    then = moved(turn("QS QH 2C 9D", "9S 9H 9C", **BEFORE_FOOT), level)
    assert (then.actor, then.feet[0]) == (0, ())


@either_level
def test_it_discards_its_last_card_for_the_foot(level):
    then = moved(turn("3S 9D", "9S 9H 9C", **BEFORE_FOOT), level)
    assert (then.actor, then.feet[0]) == (1, ())


@either_level
def test_wilds_shed_for_the_foot_spare_the_clean_book(level):
    then = moved(turn("2C 2D", "KS KS KH KH KC KC", "9S 9H 9C", **BEFORE_FOOT), level)
    assert ([meld.wilds for meld in then.melds[0]], then.feet[0]) == ([0, 2], ())


@either_level
@pytest.mark.parametrize("keys", [BOOKS, {"house": {"clean": 1}}])
def test_the_group_that_is_needed_clean_gets_no_wild(level, keys):
    then = moved(turn("2C 4H 6D 8S", "KS KS KH KH KC KC", **keys), level)
    assert not then.melds[0][0].wilds


@either_level
def test_with_a_clean_book_it_makes_the_dirty_one(level):
    then = moved(turn("2C 4H 6D 8S", KINGS, "9S 9S 9H 9H 9C 9C", **BOOKS), level)
    assert kinds(then) == ["natural", "mixed"]


@either_level
def test_wilds_finish_a_bolivia_before_a_mixed_canasta(level):
    deal = turn("2C JK 4H 6D 8S", "KS KS KH KH KC KC", "2S 2S 2H 2H 2D", game="bolivia")
    assert kinds(moved(deal, level)) == ["bolivia"]


@either_level
def test_a_card_for_the_needed_samba_goes_into_no_group(level):
    deal = turn("10H KC QD 4S", "5H 6H 7H 8H", "10S 10C 10D", game="bolivia")
    assert "10H" in moved(deal, level).hands[0]


@either_level
def test_a_black_three_that_costs_a_hundred_goes_first(level):
    assert moved(turn("3S 4H 6D 8S", KINGS, game="bolivia"), level).pile[-1] == "3S"
