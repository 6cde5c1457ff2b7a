import pytest

from bot.engine.cards import cards_of
from bot.engine.notation.fields import BadPosition
from bot.engine.notation.position import read_position, write_position
from tests.positions import KINGS, after, position

LEAST = {"game": "canasta", "hands": ["KS 4C", "", "6H", "QS"]}


def test_a_position_needs_only_a_game_and_hands():
    assert write_position(read_position(LEAST | {"note": "ignored", "house": None})) == LEAST | {
        "stock": "",
        "pile": "",
        "melds": [[], []],
        "red_threes": ["", ""],
        "totals": [0, 0],
        "turn": 0,
        "drawn": False,
        "melded": [],
        "house": {},
    }


def test_every_seat_of_a_side_with_melds_has_melded_by_default():
    assert position("4C", KINGS).melded == (0, 2)


def test_cards_may_be_in_any_spelling_with_a_suit():
    deal = read_position(LEAST | {"stock": "k♠, joker 4-6♥ 2xTH DD spader ess"})
    assert deal.stock == cards_of("KS JK 4H 5H 6H 10H 10H QD AS")


def test_a_turn_reads_back_at_every_stage():
    deal = position("QS QH KD 3S 3S", KINGS, pile="3C 4C QD", melded=[2], house={"must-ask": True, "draw": 2})
    for move in ("take QS QH", "ask meld KD, threes; discard 4C", "yes"):
        assert write_position(deal := after(deal, move))["drawn"] == (move != "yes")
        assert read_position(write_position(deal)) == deal


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"game": "bridge"}, "game"),
        ({"game": ["canasta"]}, "game"),
        ({"hands": None}, "hands"),
        ({"hands": "KS"}, "hands"),
        ({"hands": ["KS"] * 5}, "hands"),
        ({"hands": ["KS", 4]}, "hands[1]"),
        ({"hands": ["KS", "3H"]}, "hands[1]"),
        ({"hands": ["KS", "K"]}, "hands[1]"),
        ({"stock": "banana"}, "stock"),
        ({"stock": "KS " * 500}, "position"),
        ({"pile": "4-7"}, "pile"),
        ({"melds": [[]]}, "melds"),
        ({"melds": ["KS KH KC", []]}, "melds[0]"),
        ({"melds": [[], ["KS KH"]]}, "melds[1][0]"),
        ({"melds": [["4H 5H 6H"], []]}, "melds[0][0]"),
        ({"melds": [["3S 3S 3C"], []]}, "melds[0][0]"),
        ({"melds": [[KINGS, KINGS], []]}, "melds[0][1]"),
        ({"red_threes": ["3S", ""]}, "red_threes[0]"),
        ({"totals": [0, 1.5]}, "totals[1]"),
        ({"turn": 4}, "turn"),
        ({"turn": True}, "turn"),
        ({"drawn": "yes"}, "drawn"),
        ({"melded": [-1]}, "melded[0]"),
        ({"begun": 1}, "begun"),
        ({"house": {"wild-canastas": True}}, "house"),
        ({"house": {"draw": 3}}, "house"),
        ({"house": {"must-ask": 1}}, "house.must-ask"),
        ({"drawn": True, "question": "discard 4C"}, "question"),
        ({"question": "draw"}, "question"),
        ({"ending": {"how": "boredom"}}, "ending.how"),
    ],
)
def test_a_bad_position_names_its_key(change, key):
    with pytest.raises(BadPosition) as caught:
        read_position(LEAST | change)
    assert caught.value.fields["key"] == key
