"""With no stock, the discards that are sure to end the deal, and what the levels make of them."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.strength import seeded_deal
from bot.computer import choose
from bot.computer.counting import Count
from bot.computer.melding import meld_for_last_turn
from bot.computer.reasons import explained
from bot.computer.review.judging import review
from bot.computer.verdicts import forces_pass, verdict
from bot.engine.cards import Card
from bot.engine.moves import Draw, Finish, Pass
from bot.engine.plan import Plan
from bot.engine.rules.variants import rules_for
from bot.engine.suggest import ways_to_take
from bot.engine.turn import apply
from bot.engine.view import Phase, Turn
from tests.computer.claims import result
from tests.computer.positions import PILE, chosen, every_level, overruled, turn
from tests.positions import KINGS, SAMPLE_TABLES, reshuffle_unseen

QUEENS = "QS QS QH QH QC QC"


def last_turn(hand, next_hand, **keys):
    keys = {"melds": [[KINGS], [QUEENS]], "pile": PILE, "stock": ""} | keys
    return turn("", hands=[hand, next_hand, "6H", "7H"], **keys)


@pytest.mark.parametrize(
    ("card", "next_hand", "keys", "forced"),
    [
        ("3S", "4S 5S", {}, True),
        ("8C", "4S 5S", {}, False),
        ("8C", "4S 5S", {"stock": "4C"}, False),
        ("8C", "4S", {}, True),
        ("QD", "4S", {}, False),
        ("QD", "4S", {"pile": f"2C {PILE}"}, True),
        ("8C", "4S 5S", {"known": ["", "4S 5S", "", ""]}, True),
        ("8C", "4S 5S", {"known": ["", "4S", "", ""]}, True),
        ("8C", "2S 5S", {"known": ["", "2S", "", ""]}, False),
        ("8C", "4S 5S", {"pile": "8S 8S 8H 8H 8D 8D 8C"}, True),
        ("8C", "4S 5S", {"pile": "8S 8S 8H 8H 8D 8D"}, False),
        ("8C", "4S 5S", {"pile": "2C 8S 8S 8H 8H 8D 8D"}, True),
        ("8C", "8S 8H", {"known": ["", "8S 8H", "", ""], "melds": [[KINGS], []]}, True),
    ],
)
def test_a_pass_is_forced_only_where_no_hand_could_take(card, next_hand, keys, forced):
    deal = last_turn(f"{card} 9C", next_hand, **keys)
    assert forces_pass(Count(deal.view(0)), Card(card)) == forced


def at_the_last_draw(rules, seed):
    """Nobody takes the pile or goes out before then."""
    deal = seeded_deal(rules, seed)
    while not deal.ending and (deal.stock or deal.turn.phase is Phase.DRAW):
        view = deal.view(deal.actor)
        if view.has_turn(Phase.DRAW):
            move = Draw()
        else:
            move = choose(view, "easy") if len(deal.stock) > 40 else Finish((), view.hand[0])
        deal, _ = apply(deal, move)
    return deal


def can_take(deal, card):
    seat = (deal.actor + 1) % deal.rules.players
    return bool(ways_to_take(replace(deal, pile=(*deal.pile, card), turn=Turn(seat)).view(seat)))


def test_a_forced_pass_holds_however_the_unseen_cards_lie_and_with_two_none_is_missed():
    rng, answers = Random(0), set()
    deals = [at_the_last_draw(rules_for(*table), seed) for table in SAMPLE_TABLES for seed in range(3)]
    for deal in (each for each in deals if not each.ending):
        count = Count(deal.view(deal.actor))
        worlds = [deal, *(reshuffle_unseen(deal, deal.actor, rng) for _ in range(3))]
        for card in (each for each in dict.fromkeys(count.view.hand) if each.natural):
            forced, taken = forces_pass(count, card), any(can_take(world, card) for world in worlds)
            answers.add(forced)
            assert not (forced and taken)
            assert forced or taken or deal.rules.players > 2 or any(deal.feet)
    assert answers == {True, False}


@every_level
def test_a_natural_card_that_cannot_be_taken_wins_the_game(level):
    deal = last_turn("QD 8C 8C", "4S", totals=[4900, 0])
    deal, _ = apply(deal, chosen(deal, level))
    assert not ways_to_take(deal.view(1))
    assert result(apply(deal, Pass())[0], 0) == "won"


@every_level
def test_a_seventh_card_is_thrown_where_every_other_loses_the_game(level):
    deal = last_turn("QD 8C 3S", "4S", totals=[0, 5900])
    assert verdict(Count(deal.view(0)), Finish((), Card("8C"))) == "lost"
    assert chosen(deal, level).discard == "QD"


def test_a_losing_block_gives_way_to_a_card_that_is_no_gift():
    deal = last_turn("QD 8C 3S", "4S 5S", totals=[0, 5900])
    assert overruled(deal, "discard 3S") == "discard 8C"


def test_a_last_discard_that_loses_gives_way_to_melding_first():
    keys = {"melds": [["KS KH KD"], [QUEENS]], "house": {"deals": 1}, "totals": [0, 0]}
    assert overruled(last_turn("AS AH AD 8C 3S", "4S", **keys), "discard 3S").startswith("meld AS AH AD")


@every_level
def test_all_that_will_go_down_is_melded_where_that_wins_the_game(level):
    keys = {"melds": [["KS KH KD"], [QUEENS]], "house": {"deals": 1}, "totals": [0, 0]}
    deal = last_turn("AS AH AD 9S 9H 2C JK 4C 3S", "4S 5S", **keys)
    move = chosen(deal, level)
    assert verdict(Count(deal.view(0)), move) == "won"
    assert set(apply(deal, move)[0].hands[0]) == {"4C"}


def test_the_last_melds_keep_a_natural_canasta_and_the_opening_minimum():
    def melded(deal):
        return meld_for_last_turn(Plan.begin(deal.view(0), combining=True), Card("3S")).steps

    assert not melded(last_turn("2C 4C 3S", "4S"))
    assert not melded(last_turn("4S 4H 4D 8C 3S", "4S", melds=[[], [QUEENS]]))
    assert melded(last_turn("AS AH AD 8C 3S", "4S", melds=[[], [QUEENS]]))


@pytest.mark.parametrize(("hand", "flagged"), [("8C 9C 3S", 0), ("8C QD 3S", 1)])
def test_a_review_blames_a_losing_discard_only_if_another_would_not_lose(hand, flagged):
    view = last_turn(hand, "4S", totals=[0, 5900]).view(0)
    assert [len(review([(view, Finish((), Card(card)))]).findings) for card in ("8C", "3S")] == [flagged] * 2


def test_a_hint_for_a_discard_that_ends_the_game_speaks_of_no_later_turn():
    view = last_turn("QD 8C 8C", "4S", totals=[4900, 0]).view(0)
    assert [reason.code for reason in explained(view, Finish((), Card("8C"))).reasons] == ["block-wins"]
