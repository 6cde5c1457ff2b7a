from collections import Counter
from itertools import chain
from random import Random

import pytest

from benchmarks.strength import each_move
from bot.computer import choose, expert
from bot.computer.expert.network import network_for
from bot.computer.review import Progress, judging
from bot.computer.review.doubt import are_same, doubt
from bot.computer.review.judging import LEAST_COST, MOST_FINDINGS, advance, review
from bot.computer.review.outlook import expected_lead, lead_so_far
from bot.computer.review.playouts import gain, guessed
from bot.engine.moves import Ask, Draw
from bot.engine.notation import read_move
from bot.engine.playout import FaceUp
from bot.engine.rules.variants import GAMES, rules_for
from bot.engine.view import Phase
from tests.computer.positions import BIG_HAND, LONG_STOCK, PILE, STOCK, sheet_tables, turn, two_cards_from_out
from tests.positions import KINGS, TABLES, position

EVERY_TABLE = [*(rules_for(game, players) for game, players in TABLES), *sheet_tables(4)]


def decisions(rules, level, seed=0):
    moves = each_move(rules, seed, [level] * rules.players)
    return [(each.before.view(0), each.move) for each in moves if each.before.actor == 0]


def made(deal, text):
    return deal.view(0), read_move(text, deal.view(0))


@pytest.mark.parametrize("game", GAMES)
def test_it_finds_nothing_in_experts_own_play(game):
    assert review(decisions(rules_for(game, 4), "expert")).findings == ()


def test_it_flags_a_gift_and_a_thrown_away_game_but_not_a_forced_draw():
    gift = turn("KH 3S 5C 5D", melds=[["4S 4H 4D"], ["KS KS KD KD KC KC"]], pile=PILE)
    forced = position("4C 5C", KINGS, pile="3S", stock=STOCK).view(0)
    won = made(turn("KD 4C", KINGS, totals=[4900, 0]), "discard 4C")
    first, second = review([(forced, Draw()), made(gift, "discard KH"), won]).findings
    assert (first.index, first.better.move.discard, first.played.reasons[0].code) == (1, "3S", "risk-canasta")
    assert first.cost >= 100
    assert (second.index, second.better.reasons[0].code, second.cost) == (2, "out-wins", None)
    assert len(review([won] * 5).findings) == MOST_FINDINGS


def test_a_way_out_that_likely_loses_the_game_is_blamed_and_never_hinted():
    view, out = made(two_cards_from_out(totals=[0, 5020]), "meld KD; discard 4C")
    remarks, hint = review([(view, out)]), expert.advise(view)
    (finding,) = remarks.findings
    assert (remarks.praise, finding.cost, finding.better.move) == (None, None, hint.move)
    assert finding.played.reasons[0].code == "out-likely-loses"
    assert finding.better.reasons[0] == hint.reasons[0]


def test_going_out_unasked_is_not_what_a_hint_to_ask_would_do():
    view, out = made(two_cards_from_out(BIG_HAND), "meld KD; discard 4C")
    assert are_same(view, out, out) and not are_same(view, out, Ask(out))


def test_a_take_that_spends_a_wild_is_not_the_same_as_one_that_does_not():
    deal = position("QS QH 2C 4C 5C", KINGS, pile="8S QD")
    (view, pair), (_, wild) = made(deal, "take QS QH"), made(deal, "take QS 2C")
    assert are_same(view, pair, pair) and not are_same(view, pair, wild)


def test_a_doubted_move_that_costs_next_to_nothing_is_left_out():
    # The deal ends either way, and only a five or a king stays in the hand.
    deal = turn("KD 5C 3S", KINGS, stock="", pile=PILE)
    progress = advance(Progress((made(deal, "discard 3S"),)))
    assert progress.trials and review(progress.decisions).findings == ()


def test_it_praises_a_good_move_that_weaker_players_miss_and_no_forced_one():
    forced = position("4C 5C", KINGS, pile="3S", stock=LONG_STOCK).view(0)
    assert review([(forced, Draw())]).praise is None
    own = decisions(rules_for("canasta", 2), "expert")
    praise = review(own).praise
    assert (praise.view, praise.played.move) == own[praise.index] and praise.played.reasons
    assert {choose(praise.view, level) for level in ("easy", "normal")} != {praise.played.move}


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_always_gets_the_same_review_for_bounded_work(game, monkeypatch):
    monkeypatch.setattr(judging, "_MOST_WORK", 4000)
    monkeypatch.setattr(judging, "_MOST_TRIALS", 1)
    state = progress = Progress(tuple(decisions(rules_for(game, 2), "easy")))
    while isinstance(state, Progress):
        state = advance(state)
    assert 0 < progress.work < 5000
    assert state == review(progress.decisions)
    assert all(finding.cost is None or finding.cost >= LEAST_COST for finding in state.findings)


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=lambda rules: f"{rules.game}-{rules.players}")
def test_a_guess_deals_the_very_cards_that_are_unseen_and_can_be_played_on(rules):
    for each in list(each_move(rules, 0, ["easy"] * rules.players))[::23]:
        deal, view = each.before, each.before.view(each.before.actor)
        guess = guessed(view, Random(0))
        real, dealt = ((*cards.hands, *cards.feet, cards.stock) for cards in (deal, guess))
        assert list(map(len, dealt)) == list(map(len, real))
        assert Counter(chain(*dealt)) == Counter(chain(*real))
        assert all(
            Counter(known) <= Counter(hand) for known, hand in zip(deal.known, guess.hands, strict=True)
        )
        assert not any(map(rules.lays_out, chain(*guess.hands)))
        if deal.turn.phase is not Phase.ASKED:
            assert gain(view, each.move, each.move, seed=0)[0] == 0


@pytest.mark.parametrize("game", GAMES)
def test_the_outlook_values_a_canasta_that_is_within_reach(game):
    near, far = (
        FaceUp.of(position(hand, "KS KH KD KC KS", game=game, stock=LONG_STOCK))
        for hand in ("KD KH 9C 5C", "QD JH 9C 5C")
    )
    assert lead_so_far(near, 0) == lead_so_far(far, 0)
    assert expected_lead(near, 0) > expected_lead(far, 0) > lead_so_far(far, 0) + 100


@pytest.mark.parametrize("game", GAMES)
def test_any_legal_move_can_be_doubted(game):
    doubts = [doubt(network_for(game), view, move) for view, move in decisions(rules_for(game, 4), "easy")]
    assert min(doubts) == 0 < max(doubts)
