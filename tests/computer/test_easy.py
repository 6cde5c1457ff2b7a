from random import Random

import pytest

from bot.computer import choose
from bot.engine.game import play, shuffler, start_game
from bot.engine.notation import write_move
from bot.engine.rules import House
from bot.engine.rules.variants import rules_for
from tests.positions import KINGS, TABLES, after, position


def choice(deal):
    text = write_move(choose(deal.view(deal.actor), "easy"))
    after(deal, text)
    return text


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_easy_plays_to_the_target(name, players):
    shuffle = shuffler(Random(players))
    game, _ = start_game(rules_for(name, players, House(must_ask=True)), shuffle)
    while not game.over:
        game, _ = play(game, choose(game.deal.view(game.deal.actor), "easy"), shuffle)
        assert game.deal_number < 40


def test_it_takes_the_pile_but_spends_no_wild_on_a_small_one():
    assert choice(position("QS QH 4C 5C", KINGS, pile="QD")) == "take QS QH > new"
    assert choice(position("QS 2H 4C 5C", KINGS, pile="QD")) == "draw"
    assert choice(position("QS 2H 4C 5C", KINGS, pile="5H 6H QD")) == "take QS 2H > new"


def test_with_no_stock_it_takes_or_passes():
    assert choice(position("4C 5C", KINGS, stock="", pile="KD")) == "take > #1"
    assert choice(position("4C 5C", KINGS, stock="", pile="QD")) == "pass"


def test_it_opens_only_with_the_minimum():
    assert choice(position("KS KH KC 9C 4C", drawn=True)) == "discard 4C"
    assert choice(position("AS AH AC 9C 4C", drawn=True)) == "meld AS AH AC > new; discard 9C"


def test_it_keeps_a_card_until_it_can_go_out():
    assert choice(position("KD KD KS", "KS KH KC", drawn=True)) == "meld KS > #1; discard KD"


def test_it_saves_wilds_for_finishing_a_canasta():
    assert choice(position("JK 2C 3S 9C", "KS KH KC", drawn=True)) == "discard 3S"
    assert choice(position("JK 2C 3S 9C", "KS KS KH KH KC", drawn=True)) == "meld JK 2C > #1; discard 3S"


def test_in_samba_it_merges_groups_and_extends_sequences():
    deal = position("7H 3S QC", "KS KS KH KH", "KC KC KD", "4H 5H 6H", game="samba", drawn=True)
    assert choice(deal) == "meld #2 > #1, 7H > #3; discard 3S"


def test_it_goes_out_asks_where_it_must_and_obeys_a_no():
    assert choice(position("KD 4C", KINGS, drawn=True)) == "meld KD > #1; discard 4C"
    deal = position("KD 4C", KINGS, drawn=True, house={"must-ask": True})
    assert choice(deal) == "ask meld KD > #1; discard 4C"
    assert choice(after(deal, choice(deal), "no")) == "discard 4C"


@pytest.mark.parametrize(
    ("hand", "stock", "answer"),
    [("6H 6D", "4C 4C 4C", "yes"), ("9D 6H 6D", "4C 4C 4C", "no"), ("9D 6H 6D", "4C", "yes")],
)
def test_it_says_no_only_with_a_canasta_to_finish_and_time_to_do_it(hand, stock, answer):
    hands = ["KD 4C", "4S", hand, "5S"]
    deal = position("", KINGS, "9S 9S 9H 9H 9C 9C", hands=hands, stock=stock, drawn=True)
    assert choice(after(deal, "ask meld KD; discard 4C")) == answer
