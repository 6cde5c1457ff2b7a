import json
from collections import Counter
from random import Random

import pytest

from bot.computer import choose
from bot.engine.cards import full_deck
from bot.engine.game import play, shuffler, start_game
from bot.engine.notation import read_move, write_move
from bot.engine.notation.position import read_position, write_position
from bot.engine.rules.variants import rules_for
from bot.engine.turn import apply
from tests.positions import TABLES, random_house, random_move, reshuffle_unseen


def every_card(deal):
    melds = [meld.cards for side in deal.melds for meld in side]
    places = [*deal.hands, *deal.feet, deal.stock, deal.pile, *deal.red_threes, *melds]
    return Counter(card for place in places for card in place)


def check_deal(deal):
    assert every_card(deal) == Counter(full_deck(deal.rules.packs))
    assert all(Counter(known) <= Counter(hand) for known, hand in zip(deal.known, deal.hands, strict=True))
    assert deal.ending or all(deal.hands)
    assert read_position(json.loads(json.dumps(write_position(deal)))) == deal


def check_secrets(deal, rng):
    for seat in (rng.randrange(deal.rules.players), deal.actor):
        other = reshuffle_unseen(deal, seat, rng)
        assert every_card(other) == every_card(deal)
        assert other.view(seat) == deal.view(seat)
    move = choose(deal.view(deal.actor), "easy")
    assert choose(other.view(deal.actor), "easy") == move
    apply(deal, move)


def play_at_random(name, players, seed):
    rng = Random(f"{name} {players} {seed}")
    shuffle = shuffler(rng)
    game, _ = start_game(rules_for(name, players, random_house(rng, name)), shuffle)
    for _ in range(4000):
        view = game.deal.view(game.deal.actor)
        check_secrets(game.deal, rng)
        move = random_move(view, rng)
        assert read_move(write_move(move), view) == move
        game, _ = play(game, move, shuffle)
        check_deal(game.deal)
        if game.over:
            return game
    raise AssertionError("the game does not end")


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_random_play_ends_and_keeps_every_card_and_secret(name, players):
    sheet = play_at_random(name, players, seed=players).scores
    sides = zip(*(score.sides for score in sheet), strict=True)
    assert sheet[-1].totals == tuple(sum(each.points for each in side) for side in sides)
