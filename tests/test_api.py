import doctest
from pathlib import Path
from random import Random

import pytest

from bot import api
from bot.engine.rules.variants import rules_for
from bot.engine.turn import apply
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
        deal = table.deals[0].state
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


MALFORMED = [
    None,
    7,
    b"draw",
    api.Draw,
    api.Draw("x"),
    api.Lay(("KS",)),
    api.Answer("no"),
    api.Ask(None),
    api.Ask(api.Finish(None)),
    api.Take("K K"),
    api.Take((None,)),
    api.Finish((), 4),
    api.Finish((), "king"),
    api.Finish((api.Lay("KS KH KD"),)),
    api.Finish((api.Lay((1, 2, 3)),)),
    api.Finish((api.Lay((), "1"),)),
    api.Finish((api.Lay((), True),)),
    api.Finish((api.Merge(None, 1.0),)),
    api.Finish((api.Lay(()),) * 100_000),
]


@pytest.mark.parametrize("move", MALFORMED, ids=lambda move: repr(move)[:50])
def test_a_malformed_move_is_named_and_changes_nothing(move):
    match = api.Match(seed=1)
    match.move("draw")
    before = match.view()
    for call in (match.move, api.write_move, lambda move: list(api.replay(position("4C 5C"), [move]))):
        with pytest.raises((TypeError, ValueError), match=r"must be|at most|too many"):
            call(move)
    assert match.view() == before


def test_lists_and_names_may_stand_for_tuples_and_cards():
    move = api.Finish([api.Lay(["AS", "AH", "AD"])], "4C")
    (played,) = api.replay(position("AS AH AD 4C 5C", drawn=True), [move])
    assert played.after.hands[0] == ("5C",)


@pytest.mark.parametrize("wrong", [1.5, b"x", {1}, object()], ids=lambda value: type(value).__name__)
def test_every_argument_of_a_wrong_type_is_named(wrong):
    match, deal = api.Match(seed=1), position("4C 5C")
    view = match.view()
    calls = [
        ("game", lambda: api.Match(wrong)),
        ("players", lambda: api.Match(players=wrong)),
        ("house", lambda: api.Match(house=wrong)),
        ("house.target", lambda: api.Match(house=api.House(target=wrong))),
        ("house.must_ask", lambda: api.Match(house=api.House(must_ask=wrong))),
        ("seed", lambda: api.Match(seed=wrong)),
        ("seat", lambda: match.view(wrong)),
        ("players", lambda: match.play(wrong)),
        ("each player", lambda: match.play(["easy", "easy", "easy", wrong])),
        ("view", lambda: api.legal_moves(wrong)),
        ("view", lambda: api.choose(wrong, "easy")),
        ("level", lambda: api.choose(view, wrong)),
        ("text", lambda: api.read_move(wrong, view)),
        ("view", lambda: api.read_move("draw", wrong)),
        ("deal", lambda: api.write_position(wrong)),
        ("start", lambda: api.replay(wrong, [])),
        ("moves|a move", lambda: list(api.replay(deal, wrong))),
    ]
    for name, call in calls:
        with pytest.raises(TypeError, match=f"^({name}) must be .*, not "):
            call()
    with pytest.raises(api.Unreadable):
        api.read_position(wrong)
    assert match.view() == view


def test_an_unknown_level_or_a_seat_out_of_turn_is_refused_before_any_move():
    match = api.Match(seed=1)
    before = match.view()
    with pytest.raises(api.Unreadable, match="unknown-level"):
        match.play(["easy", "easy", "easy", "psychic"])
    with pytest.raises(api.Illegal, match="not-your-turn"):
        api.choose(match.view(1), "easy")
    assert match.view() == before
