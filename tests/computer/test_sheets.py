"""Every level under a club's own Hand and Foot."""

import pytest

from benchmarks.strength import Matchup, play_out
from bot.computer import LEVELS
from bot.computer.expert import building
from bot.engine.turn import apply
from tests.computer.positions import LONG_STOCK, chosen, on_sheet, sheet_tables, turn
from tests.positions import KINGS

FEET = ["4S 5S 6S 7S 8S 9S 10S JS QS KS AS"] * 4
SIX_NINES, SIX_SEVENS = "9S 9S 9H 9H 9C 9C", "7S 7S 7H 7H 7C 7C"
DIRTY_JACKS = "JS JS JH JH JC JC 2S"
either_level = pytest.mark.parametrize("level", ["easy", "normal"])


def moved(deal, level="normal"):
    return apply(deal, chosen(deal, level))[0]


def kinds(deal):
    return [meld.kind_under(deal.rules) for meld in deal.melds[0] if meld.canasta]


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(sheet_tables(12))))
def test_every_level_plays_a_deal_to_its_end(seed, rules, monkeypatch):
    monkeypatch.delattr(building, "normal")  # so that a move which the engine would refuse fails here
    levels = [list(LEVELS)[(seed + seat) % len(LEVELS)] for seat in range(rules.players)]
    assert play_out(rules, seed, levels).ending


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
@pytest.mark.parametrize(("red", "black", "thrown"), [(500, 5, "3H"), (100, 300, "3S")])
def test_the_dearest_three_goes_first(level, red, black, thrown):
    deal = turn("3S 3H 4H 6D 8S", KINGS, **on_sheet(red_three_cost=red, black_three_cost=black))
    assert moved(deal, level).pile[-1] == thrown


@pytest.mark.parametrize(
    ("house", "begun"),
    [({"wild_bonus": 2500}, True), ({"wild_bonus": 100}, False), ({"wild_bonus": 100, "wild": 1}, True)],
)
def test_normal_begins_a_wild_book_that_pays_or_is_needed(house, begun):
    deal = turn(
        "2C 2D 2H JK JK 4H 6D 8S 10C",
        KINGS,
        DIRTY_JACKS,
        stock=LONG_STOCK,
        **on_sheet(dirty=0, clean=2, **house),
    )
    assert any(meld.kind == "wilds" for meld in moved(deal).melds[0]) == begun


@either_level
@pytest.mark.parametrize("house", [{"sevens": 1, "sevens_bonus": 100}, {"sevens_bonus": 3000}])
def test_sevens_that_are_needed_or_dear_get_no_wild(level, house):
    deal = turn("2C 4H 6D 8S", KINGS, SIX_SEVENS, stock=LONG_STOCK, **on_sheet(**house))
    assert not moved(deal, level).melds[0][1].wilds


def test_normal_keeps_a_seven_for_the_book_that_it_needs():
    thrown = [moved(turn("7D 4H 4D", KINGS, **on_sheet(sevens=needed))).pile[-1].rank for needed in (0, 1)]
    assert thrown == [7, 4]


@pytest.mark.parametrize(("dirty", "kind"), [(300, "natural"), (2000, "mixed")])
def test_normal_finishes_the_kind_of_book_that_pays_more(dirty, kind):
    deal = turn(
        "9D 2C 4H 6D 8S", KINGS, DIRTY_JACKS, SIX_NINES, stock=LONG_STOCK, **on_sheet(dirty_bonus=dirty)
    )
    assert kinds(moved(deal))[2] == kind


@pytest.mark.parametrize(("draw", "left"), [(1, 5), (2, 2)])
def test_on_draws_of_one_normal_keeps_a_hand_to_build_its_books_with(draw, left):
    deal = turn("QS QH QD 4H 6D 8S", "9S 9H 9C", stock=LONG_STOCK, **on_sheet(draw=draw))
    assert len(moved(deal).hands[0]) == left


@either_level
def test_a_closed_book_takes_only_its_seventh_card_on_the_way_to_the_foot(level):
    then = moved(turn("9D 9D", SIX_NINES, feet=FEET, **on_sheet(closed_books=True)), level)
    assert (kinds(then), then.pile[-1], then.feet[0]) == (["natural"], "9D", ())


@either_level
def test_eight_of_a_rank_make_a_closed_book(level):
    deal = turn(f"{SIX_NINES} 9D 9D 4H 6D 8S", "QS QH QD", **on_sheet(closed_books=True))
    assert kinds(moved(deal, level)) == ["natural"]


def test_a_measurement_over_random_sheets_has_another_for_each_seed():
    matchup = Matchup("hand-and-foot", 4, "expert", "normal", "random", 100)
    tables = [matchup.rules(seed) for seed in range(5)]
    assert len(set(tables)) == 5 and {rules.bonuses.bolivia for rules in tables} == {100}
