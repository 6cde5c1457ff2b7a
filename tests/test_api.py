import doctest
from pathlib import Path
from random import Random

import pytest

from bot import api
from bot.engine.turn import apply
from bot.engine.variants import rules_for
from tests.positions import SAMPLE_TABLES, position, random_house
from tests.tabletop import random_game

PAGE = Path(__file__).parent.parent / "docs" / "api.md"


def test_the_manuals_example_runs_and_its_page_names_all_that_is_exported():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried > 8) == (0, True)
    assert [name for name in api.__all__ if f"`{name}" not in PAGE.read_text(encoding="utf-8")] == []


@pytest.mark.parametrize(("game", "players"), SAMPLE_TABLES)
def test_whoever_must_move_has_legal_moves_and_nobody_else(game, players):
    rng = Random(players)
    for table, _ in random_game(rules_for(game, players, random_house(rng, game)), rng):
        deal = table.game.deal
        moves = api.legal_moves(deal.view(deal.actor))
        assert bool(moves) == table.open
        assert api.legal_moves(deal.view((deal.actor + 1) % players)) == []
        for move in rng.sample(moves, min(5, len(moves))):
            assert apply(deal, move)[0] != deal


def test_a_wrong_seat_or_count_of_players_is_named():
    with pytest.raises(ValueError, match="0 to 3"):
        api.Match().view(-1)
    with pytest.raises(ValueError, match="needs 4 players"):
        api.Match().play(["easy"])


def test_the_legal_moves_include_the_ways_to_the_foot():
    keys = {"game": "hand-and-foot", "feet": ["4S 5S 6S"] * 4, "drawn": True}
    for hand in ("9D", "9D 2C", "QS QH 2C", "QS QH 2C 9D"):
        deal = position(hand, "9S 9H 9C", **keys)
        moves = api.legal_moves(deal.view(0))
        assert any(move.discard is None and not apply(deal, move)[0].feet[0] for move in moves), hand


def test_the_legal_moves_include_a_wild_meld():
    deal = position("2C 2D JK 4H 6D", "9S 9H 9C", game="bolivia", drawn=True)
    results = [apply(deal, move)[0] for move in api.legal_moves(deal.view(0))]
    assert any(then.melds[0][-1].kind == "wilds" for then in results)
