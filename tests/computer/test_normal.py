from itertools import islice
from random import Random

import pytest

from benchmarks.strength import TABLES, Matchup, each_move, play_mixed, play_pair
from bot.computer import normal
from bot.computer.reasons import explained
from bot.engine.cards import full_deck
from bot.engine.notation import write_move
from bot.engine.rules.variants import rules_for
from bot.engine.turn import apply
from tests.computer.positions import BIG_HAND, LONG_STOCK, PILE, STOCK, turn
from tests.positions import KINGS, NINES, after, position, random_house, reshuffle_unseen


def advice_of_normal(view):
    return explained(view, normal.choose(view))


def chosen(deal):
    return write_move(normal.choose(deal.view(deal.actor)))


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_unseen_cards_and_feet_make_no_difference(game, players):
    rng = Random(f"{game} {players}")
    rules = rules_for(game, players, random_house(rng, game))
    for played in islice(each_move(rules, 0, ["easy"] * players), 0, None, 9):
        deal, seat = played.before, played.before.actor
        assert advice_of_normal(reshuffle_unseen(deal, seat, rng).view(seat)) == advice_of_normal(
            deal.view(seat)
        )


def test_it_plays_legally_beside_easy_at_every_table():
    for seed in range(len(TABLES)):
        play_mixed(["easy", "normal"], TABLES, seed)


def test_a_level_is_even_with_itself():
    assert play_pair(Matchup("canasta", 4, "normal", "normal"), 0) == 0


def test_it_plays_on_from_positions_that_no_pack_could_deal():
    for seed in range(40):
        rng = Random(seed)
        faces = rng.sample(
            [card for card in full_deck(1) if card not in ("3H", "3D")], rng.choice([3, 8, 30])
        )
        sizes = [rng.choice([2, 3, 9, 25]) for _ in range(6)]
        *hands, stock, pile = (" ".join(rng.choices(faces, k=size)) for size in sizes)
        melds = rng.sample([KINGS, NINES, "QS QH 2C"], rng.randrange(4))
        deal = position(
            "", *melds, game=rng.choice(["canasta", "samba"]), hands=hands, stock=stock, pile=pile
        )
        for _ in range(6):
            if not deal.ending:
                deal, _ = apply(deal, normal.choose(deal.view(deal.actor)))


def test_it_does_not_feed_the_next_players_meld():
    deal = turn("9C QD QH", melds=[["AS AH AC"], ["9S 9H 9D 9D"]], pile=PILE)
    assert chosen(deal) == "discard QH"


def test_it_counts_a_rank_until_nobody_can_hold_a_pair():
    hands = ["8S 8S 10C", "4S 4H 4D 4C 5S 5C 6S 6C 7S 7C 9S 9C JS JC JD QS QC QD KS KC", "6H", "7H"]
    deal = turn("", hands=hands, melds=[["AS AH AC"], ["KH KH KD"]], pile=f"8H 8H 8D 8D 8C 2C {PILE} {PILE}")
    assert chosen(deal) == "discard 8S"


def test_it_remembers_a_pair_that_came_with_the_pile():
    keys = {
        "hands": ["QH 9C 9D", "QS QC 4S", "6H", "7H"],
        "melds": [["AS AH AC"], ["KH KH KD"]],
        "pile": PILE,
    }
    assert chosen(turn("", **keys)) == "discard QH"
    assert chosen(turn("", known=["", "QS QC", "", ""], **keys)) == "discard 9D"


def test_it_opens_with_few_cards_and_keeps_its_pairs():
    assert chosen(turn("AS AH AC KS KH 5S 5D 5C JK 2C 9C")) == "meld AC AS AH > new; discard 9C"


def test_it_holds_a_pair_back_for_a_big_frozen_pile():
    assert chosen(turn("QD QD 3S 9C", "QS QH QC", pile=f"2C {PILE}")) == "discard 3S"
    assert chosen(turn("QD QD 3S 9C", "QS QH QC", pile=PILE)) == "meld QD QD > #1; discard 3S"


def test_it_leaves_a_poor_pile_and_takes_a_rich_one():
    assert chosen(position("4C 5C", KINGS, pile="KD")) == "draw"
    assert chosen(position("QS QH 4C 5C", KINGS, pile=f"{PILE} QD")) == "take QS QH > new"


def test_with_no_stock_it_takes_or_passes():
    assert chosen(position("4C 5C", KINGS, stock="", pile="KD")) == "take > #1"
    assert chosen(position("4C 5C", KINGS, stock="", pile="QD")) == "pass"


def test_it_keeps_cards_for_a_samba_and_then_finishes_it():
    melds = "4H 5H 6H", "9S 9C 9D"
    assert chosen(turn("8H 9H 10H KC QS", *melds, game="samba")) in ("discard KC", "discard QS")
    assert chosen(turn("7H 8H 9H 10H 3S QS", *melds, game="samba")) == "meld 7H 8H 9H 10H > #1; discard 3S"


@pytest.mark.parametrize(
    ("partner", "theirs", "keys", "move"),
    [
        ("6H 6D", "QS QH QD", {}, "meld"),
        (BIG_HAND, "QS QH QD", {}, "discard"),
        (BIG_HAND, "QS QH QD", {"stock": "4C"}, "meld"),
        (BIG_HAND, "QS QH QD", {"totals": [4900, 0]}, "meld"),
        ("6H 6D", "QS QH QD", {"totals": [0, 5500]}, "discard"),
        ("6H 6D", "QS QH QD", {"totals": [0, 1000], "house": {"deals": 1}}, "discard"),
        ("6H 6D 7H 7D 8H", NINES, {}, "ask"),
        ("6H 6D", NINES, {"house": {"must-ask": True}}, "ask"),
    ],
)
def test_it_goes_out_on_a_big_hand_only_for_a_reason(partner, theirs, keys, move):
    deal = turn("", hands=["KD 4C", "4S", partner, "5S"], melds=[[KINGS], [theirs]], **keys)
    assert chosen(deal).split()[0] == move


@pytest.mark.parametrize(
    ("hand", "stock", "answer"),
    [("6H 6D", STOCK, "yes"), ("9D 6H", STOCK, "no"), ("9D 6H 6D", "4C", "yes"), (BIG_HAND, STOCK, "no")],
)
def test_it_answers_on_the_merits(hand, stock, answer):
    deal = turn("", KINGS, "9S 9S 9H 9H 9C 9C", hands=["KD 4C", "4S", hand, "5S"], stock=stock)
    assert chosen(after(deal, "ask meld KD; discard 4C")) == answer


def test_with_no_stock_it_leaves_a_pile_that_would_only_cost_points():
    assert chosen(position("4S 4H 5C", KINGS, stock="", pile="AS JS 10S 9S 8S 4D")) == "pass"


@pytest.mark.parametrize(
    ("players", "stock", "opens"), [(3, LONG_STOCK, False), (3, "4C " * 12, True), (4, LONG_STOCK, True)]
)
def test_alone_among_many_it_spends_no_wild_on_opening_while_there_is_time(players, stock, opens):
    assert ("meld" in chosen(turn("AS AH 2C 4S 6H 8D 10C", players=players, stock=stock))) is opens


def test_alone_among_many_it_opens_with_naturals_at_once():
    assert "meld" in chosen(turn("AS AH AD 2C 4S 6H 8D 10C", players=3, stock=LONG_STOCK))


@pytest.mark.parametrize(
    ("players", "run", "laid"), [(6, "5H 6H 7H", False), (6, "5H 6H 7H 8H", True), (4, "5H 6H 7H", True)]
)
def test_among_many_it_begins_no_sequence_with_only_three(players, run, laid):
    deal = turn(f"{run} 10S QD AC 4D", "9S 9H 9C", game="samba", players=players, stock=LONG_STOCK)
    assert ("meld" in chosen(deal)) is laid


@pytest.mark.parametrize(("players", "waits"), [(6, True), (4, False)])
def test_among_many_six_naturals_wait_for_the_seventh(players, waits):
    deal = turn("2C 4S 6H 8D 10C", "KS KS KH KH KD KD", players=players, stock=LONG_STOCK)
    assert ("meld" not in chosen(deal)) is waits


def test_a_lone_player_with_wilds_to_spend_lays_a_group_for_them():
    assert "meld 5" in chosen(turn("5S 5H 5D 2C 2D 2H 8S 10C", "QS QH JK", players=3, stock=LONG_STOCK))
