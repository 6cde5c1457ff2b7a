from dataclasses import replace
from random import Random

import pytest

from bot.engine.cards import Card, cards_of, full_deck
from bot.engine.errors import Illegal
from bot.engine.game import Game, cut, deal_cards, play, shuffler, start_game
from bot.engine.moves import Finish, Pass
from bot.engine.rules import House
from bot.engine.rules.variants import house_of, rules_for
from bot.engine.scoring import winners
from tests.positions import KINGS, position


@pytest.mark.parametrize(
    ("game", "players", "row"),
    [
        ("canasta", 2, (2, 108, 15, 2, 2, 5000)),
        ("canasta", 3, (3, 108, 13, 1, 1, 5000)),
        ("canasta", 4, (2, 108, 11, 1, 1, 5000)),
        ("canasta", 6, (3, 162, 13, 1, 2, 7500)),
        *[("samba", n, (sides, 162, 15, 2, 2, 10000)) for n, sides in {2: 2, 3: 3, 4: 2, 5: 5, 6: 3}.items()],
    ],
)
def test_each_table_has_its_set_up(game, players, row):
    rules = rules_for(game, players)
    (hand,) = set(map(len, start_game(rules, shuffler(Random(0)))[0].deal.hands))
    assert (rules.sides, len(full_deck(rules.packs)), hand, rules.draw, rules.canastas, rules.target) == row


@pytest.mark.parametrize(
    ("table", "code"),
    [
        (("canasta", 5), "five-players"),
        (("samba", 7), "table-size"),
        (("burraco", 4), "unknown-game"),
        (("canasta", 4, House(draw=3)), "house-rule-range"),
        (("canasta", 4, House(deals=0)), "house-rule-range"),
    ],
)
def test_other_tables_are_refused(table, code):
    with pytest.raises(Illegal, match=code):
        rules_for(*table)


def test_house_rules_can_be_read_back_from_the_rules():
    house = House(900, 3, 2, 2, always_frozen=True, must_ask=True, all_red_threes=True)
    assert house_of(rules_for("canasta", 4, house)) == house


def test_in_the_cut_a_joker_or_a_tie_draws_again():
    draws = cut(rules_for("canasta", 4), lambda _: cards_of("KS JK AS KH 4C 9D 9C 2S 5S"))
    assert draws == list(map(cards_of, ["KS 9D 2S", "AS", "KH 9C 5S", "4C"]))


def test_cards_are_turned_until_a_natural_is_on_top():
    deck = cards_of("KS " * 44 + "2C 3H JK 3S 4D 9C")
    deal, _ = deal_cards(rules_for("canasta", 4), deck, (0, 0), 1)
    assert (deal.pile, deal.stock, deal.board().frozen) == (deck[44:-1], deck[-1:], True)


def test_a_dealt_red_three_is_laid_out_and_replaced():
    deal, _ = deal_cards(rules_for("canasta", 4), cards_of("KS " * 12 + "3H 3D " + "KS " * 40), (0, 0), 1)
    assert deal.red_threes == ((), cards_of("3H 3D"))
    assert set(deal.hands) == {cards_of("KS " * 11)}


def test_lead_and_deal_move_one_seat_on():
    dealt = [deal_cards(rules_for("canasta", 3), cards_of("KS " * 50), (0, 0, 0), n) for n in (1, 2, 3, 4)]
    assert [(deal.turn.seat, events[0].dealer) for deal, events in dealt] == [(0, 2), (1, 0), (2, 1), (0, 2)]


def going_out(**keys):
    """Scores 660 against -30."""
    game = Game(position("4C", KINGS, drawn=True, **keys))
    return play(game, Finish(discard=Card("4C")), shuffler(Random(0)))[0]


def test_short_of_the_target_the_next_deal_follows_at_once():
    game = going_out(totals=[4335, 0])
    assert (game.over, game.deal_number, game.deal.totals, game.deal.turn.seat) == (False, 2, (4995, -30), 1)


@pytest.mark.parametrize(
    ("keys", "won"),
    [
        ({"totals": [4340, 0]}, (0,)),
        ({"totals": [4340, 5035]}, (1,)),
        ({"totals": [4340, 5030]}, (0, 1)),
        ({"house": {"target": 660}}, (0,)),
        ({"house": {"deals": 1}}, (0,)),
    ],
)
def test_the_game_ends_at_the_target_or_the_last_deal_and_equal_totals_share_the_win(keys, won):
    game = going_out(**keys)
    assert (game.over, game.deal_number, winners(game.scores[-1].totals)) == (True, 1, won)


def test_deals_counts_every_deal():
    game = going_out(house={"deals": 2})
    assert not game.over
    game = replace(game, deal=replace(game.deal, stock=()))
    assert play(game, Pass(), shuffler(Random(0)))[0].over
