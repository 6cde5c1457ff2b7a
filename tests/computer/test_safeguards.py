"""What `normal`, `hard` and `expert` all get right."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from benchmarks.blunders import count_in_deal
from bot.computer.counting import Count
from bot.computer.verdicts import verdict
from bot.engine.moves import Answer, Ask, Draw, Finish, Pass
from bot.engine.notation import read_move, write_move
from bot.engine.notation.position import read_position
from bot.engine.turn import apply
from tests.computer.claims import result, unasked
from tests.computer.positions import BIG_HAND, PILE, chosen, every_level, overruled, turn, two_cards_from_out
from tests.positions import KINGS, NINES, after, position, reshuffle_unseen

CASES = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "cases" / "computer.jsonl")
    .read_text(encoding="utf-8")
    .splitlines()
]


@every_level
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_each_case_holds(case, level):
    text, expected = write_move(chosen(read_position(case["position"]), level)), case["expect"]
    assert re.search(expected.get("matches", ""), text)
    assert "avoids" not in expected or not re.search(expected["avoids"], text)


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_whole_deals_have_none_of_the_counted_blunders(level):
    assert {kind for seed in range(6) for kind in count_in_deal(level, seed)} <= {"froze", "yes", "no"}


def test_a_verdict_holds_however_the_unseen_cards_lie():
    rng, verdicts = Random(0), set()
    for theirs in range(4900, 5700, 20):
        deal = turn(
            "", hands=["KD 4C", "4S 8S", "6H 6D JK", "5S"], melds=[[KINGS], []], totals=[4600, theirs]
        )
        move = read_move("meld KD; discard 4C", deal.view(0))
        verdicts.add(said := verdict(Count(deal.view(0)), move))
        results = {result(unasked(reshuffle_unseen(deal, 0, rng), move)[0], 0) for _ in range(5)}
        assert said is None or results == {said}
    assert verdicts == {"won", "lost", None}


def test_the_bound_is_exact():
    # Partner's two cards cost 100 at most, and the opponents' two 10 at least.
    def said(theirs):
        deal = two_cards_from_out("6H 6D", totals=[4500, theirs])
        return verdict(Count(deal.view(0)), read_move("meld KD; discard 4C", deal.view(0)))

    assert (said(5060), said(5065)) == ("won", None)


@every_level
def test_a_sure_win_is_taken_at_once_and_unasked(level):
    deal = two_cards_from_out(BIG_HAND, totals=[4900, 0])
    assert result(apply(deal, chosen(deal, level))[0], 0) == "won"


@every_level
def test_a_pile_that_wins_the_game_is_taken(level):
    deal = position("QS 2C", KINGS, pile="KD QD", totals=[4900, 0])
    for _ in range(2):
        deal, _ = apply(deal, chosen(deal, level))
    assert result(deal, 0) == "won"


@every_level
def test_with_no_stock_a_block_that_wins_is_made_and_one_that_loses_is_not(level):
    ahead = turn("3S 4C 8C", KINGS, stock="", totals=[4900, 0])
    assert chosen(ahead, level) == Finish((), "3S")
    assert chosen(turn("3S 4C 8C", KINGS, stock="", totals=[0, 5900]), level).discard != "3S"


@every_level
def test_a_pass_that_loses_gives_way_to_a_take(level):
    deal = position("4S 4H 5C", KINGS, stock="", pile="AS JS 10S 9S 4D", totals=[0, 5900])
    assert chosen(deal, level) != Pass()


def test_a_take_that_forces_a_losing_way_out_gives_way_to_a_draw():
    deal = position("QS QH 4C", KINGS, pile="QD", totals=[0, 5900])
    assert overruled(deal, "take QS QH") == write_move(Draw())


def test_partner_is_asked_only_where_the_answer_could_matter():
    out = "meld KD; discard 4C"
    assert overruled(two_cards_from_out(BIG_HAND), out).startswith("ask")
    assert not overruled(two_cards_from_out("6H 6D"), out).startswith("ask")
    assert not overruled(two_cards_from_out(BIG_HAND, stock="4C"), out).startswith("ask")
    one_short = turn("", KINGS, "9S 9S 9H 9H 9C 9C", hands=["KD 4C", "4S", "6H", "5S"])
    assert overruled(one_short, out).startswith("ask")


@every_level
def test_after_a_no_the_turn_ends_without_asking_again(level):
    deal = after(two_cards_from_out(BIG_HAND, NINES), "ask meld KD; discard 4C", "no")
    move = chosen(deal, level)
    assert not isinstance(move, Ask | Answer) and not apply(deal, move)[0].ending


@pytest.mark.parametrize(
    ("hand", "wish", "made"),
    [
        ("KH 3S 4C", "meld 4C; discard KH", "meld 4C > #1; discard 3S"),
        ("KH KC 4C", "meld 4C; discard KH", "discard 4C"),
        ("KH KC 2C", "discard KH", "discard 2C"),
        ("KH KC", "discard KH", "discard KH"),
    ],
)
def test_a_big_pile_is_not_given_away_while_there_is_another_card(hand, wish, made):
    assert overruled(turn(hand, melds=[["4S 4H 4D"], ["KS KS KD"]], pile=PILE), wish) == made


def test_a_pair_seen_to_come_with_the_pile_counts_as_visible():
    keys = {"hands": ["QH 9C 9D", "QS QC 4S", "6H", "7H"], "melds": [["AS AH AC"], ["KH KH KD"]]}
    deal = turn("", pile=f"2C {PILE}", known=["", "QS QC", "", ""], **keys)
    assert overruled(deal, "discard QH").startswith("discard 9")


def test_a_canasta_is_made_while_an_opponent_is_near_to_going_out():
    melds = [["KS KS KH KH KC KC"], [NINES]]
    assert overruled(turn("2C 4H 6D 8S", melds=melds), "discard 4H") == "meld 2C > #1; discard 4H"
    assert overruled(turn("2C 4H 6D 8S", melds=[melds[0], []]), "discard 4H") == "discard 4H"
