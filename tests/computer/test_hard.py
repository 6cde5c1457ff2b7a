import subprocess
import sys
from dataclasses import fields, make_dataclass, replace
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from bot.computer import choose, hard
from bot.computer.hard import search
from bot.computer.hard.candidates import candidates
from bot.computer.hard.model.batch import Batch
from bot.computer.hard.model.counts import NO_CARD, counted, kinds_of
from bot.computer.hard.model.going_out import go_out
from bot.computer.hard.model.player import Player
from bot.computer.hard.model.rollout import dealt, finish_turn
from bot.computer.hard.model.sampling import sample, unseen_cards
from bot.computer.hard.model.taking import draw, take_pile, ways_to_take
from bot.computer.hard.outcome import position_after
from bot.computer.lookahead import goes_out
from bot.computer.support import supports
from bot.engine import suggest
from bot.engine.cards import cards_of, full_deck, without
from bot.engine.game import deal_cards, shuffler
from bot.engine.moves import Ask, Draw, Finish, Take
from bot.engine.notation import read_move, write_move
from bot.engine.plan import Plan
from bot.engine.rules import Bonuses, House, Rules
from bot.engine.scoring import Ending
from bot.engine.turn import apply
from bot.engine.variants import rules_for
from bot.engine.view import Phase
from tests.positions import KINGS, NINES, SEARCHED_TABLES, points, position, random_house, reshuffle_unseen


@pytest.fixture(autouse=True)
def no_clock(monkeypatch):
    """A busy test machine must not cut a search short."""
    monkeypatch.setattr(search, "_MOST_SECONDS", 60)


@cache
def played(name, players):
    """Every position of two deals of `easy`, one under house rules, with the move made in it."""
    rng, seen = Random(f"{name} {players}"), []
    for house in (House(), random_house(rng)):
        rules = rules_for(name, players, house)
        totals = tuple(rng.randrange(0, 4000, 5) for _ in range(rules.sides))
        deal, _ = deal_cards(rules, shuffler(rng)(rules), totals, 1)
        while not deal.ending:
            move = choose(deal.view(deal.actor), "easy")
            seen.append((deal, move))
            deal, _ = apply(deal, move)
    return seen


def in_phase(phase, name, players):
    return [deal for deal, _ in played(name, players) if deal.turn.phase is phase]


def with_hands(batch, deal):
    batch.hands[..., 0] = [counted(deal.rules, hand) for hand in deal.hands]
    return batch


def player_in(deal):
    return Player(deal.board(), with_hands(Batch.of(deal.view(deal.actor)), deal), deal.actor)


def whole_packs(deal, others):
    """The position with every missing card dealt out: so many to each other seat, the rest as stock."""
    melded = [card for side in deal.melds for meld in side for card in meld.cards]
    left = without(full_deck(deal.rules.packs), [*deal.hands[0], *deal.pile, *melded])
    left = sorted(left, key=lambda card: card.red_three)
    cuts = [0, *np.cumsum(others)]
    hands = [tuple(left[start:end]) for start, end in pairwise(cuts)]
    return replace(deal, hands=(deal.hands[0], *hands), stock=tuple(left[cuts[-1] :]))


@pytest.mark.parametrize(("name", "players"), SEARCHED_TABLES)
def test_the_model_scores_a_move_as_the_engine_does(name, players):
    for deal, move in played(name, players):
        if isinstance(move, Take | Finish):
            following, _ = apply(deal, move)
            batch = position_after(deal.view(deal.actor), move)
            for seat in set(range(players)) - {deal.actor}:
                batch.hands[seat, :, 0] = counted(deal.rules, deal.hands[seat])
            assert batch.live[0] == (not following.ending)
            stopped = replace(following, ending=following.ending or Ending("pass", 0))
            assert batch.points(deal.rules)[:, 0].tolist() == points(stopped)


@pytest.mark.parametrize(("name", "players"), SEARCHED_TABLES)
def test_the_model_takes_the_pile_only_when_the_engine_allows_and_nearly_always_then(name, players):
    verdicts = [
        (bool(ways_to_take(player_in(deal)).any[0]), bool(suggest.ways_to_take(deal.view(deal.actor))))
        for deal in in_phase(Phase.DRAW, name, players)
    ]
    assert (True, False) not in verdicts
    assert verdicts.count((False, True)) <= len(verdicts) / 20


@pytest.mark.parametrize(("name", "players"), SEARCHED_TABLES)
def test_the_model_goes_out_only_when_the_engine_allows_and_nearly_always_then(name, players):
    verdicts = [
        (bool(go_out(player_in(deal))[0]), bool(suggest.way_out(Plan.begin(deal.view(deal.actor)))))
        for deal in in_phase(Phase.PLAY, name, players)
        if not deal.turn.barred
    ]
    assert (True, False) not in verdicts
    assert verdicts.count((False, True)) <= 2


@pytest.mark.parametrize(("name", "players"), SEARCHED_TABLES)
def test_rollouts_lose_no_card_and_keep_the_rules_on_melds(name, players):
    deal = played(name, players)[0][0]
    rules, view = deal.rules, deal.view(0)
    deals = sample(view, unseen_cards(view), 50, np.random.default_rng(0))
    (batch, stock), turn = dealt([Batch.of(view)], deals), 0
    while batch.live.any():
        player = Player(view.board, batch, turn % players)
        draw(player, stock, take_pile(player, stock))
        finish_turn(player)
        turn += 1
        assert batch.hands.min() >= 0
        assert (player.hand.any(axis=0) | (batch.canastas(player.side) >= rules.canastas)).all()
        assert (batch.wilds <= np.minimum(rules.max_wilds, batch.sizes // 2)).all()
        assert not np.isin(batch.sizes, (1, 2)).any()
        cards = batch.hands.sum(axis=0) + batch.laid.sum(axis=0) + batch.pile
        cards += (stock.kinds == np.arange(kinds_of(rules))[:, None, None]).sum(axis=1)
        assert (cards.T[batch.live == 1] == counted(rules, full_deck(rules.packs))).all()


def test_the_model_finishes_a_samba():
    deal = position("8H 9H 10H 4C QS", "4H 5H 6H 7H", game="samba", drawn=True)
    player = player_in(deal)
    before = player.batch.points(deal.rules)[0, 0]
    finish_turn(player)
    assert player.batch.canastas(0)[0] == 1
    assert player.batch.points(deal.rules)[0, 0] - before in (1565, 1570)


@pytest.mark.parametrize(("name", "players"), SEARCHED_TABLES)
def test_sampled_hands_fit_what_is_known(name, players):
    deal = max(in_phase(Phase.DRAW, name, players), key=lambda deal: sum(map(len, deal.known)))
    view = deal.view(deal.actor)
    deals = sample(view, unseen_cards(view), 20, np.random.default_rng(0))
    for seat in set(range(players)) - {view.seat}:
        assert (deals.hands[seat].sum(axis=0) == len(deal.hands[seat])).all()
        assert (counted(deal.rules, deal.known[seat]) <= deals.hands[seat].T).all()
    stock = deals.stock
    assert (
        (stock.red_threes + (stock.kinds != NO_CARD)).sum(axis=0) + stock.last_threes == len(deal.stock)
    ).all()


@pytest.mark.parametrize(("name", "players"), SEARCHED_TABLES)
def test_the_candidates_are_legal_and_different_with_the_usual_move_first(name, players):
    counts = []
    for deal, move in played(name, players)[::3]:
        moves = candidates(deal.view(deal.actor), move)
        assert (moves[0], len(set(moves))) == (move, len(moves))
        assert all(apply(deal, each)[0] != deal for each in moves)
        counts.append(len(moves))
    assert max(counts) > 3


@pytest.mark.parametrize(("name", "players"), SEARCHED_TABLES)
def test_at_the_end_of_a_deal_it_plays_one_of_its_candidates(name, players, monkeypatch):
    monkeypatch.setattr(search, "_ROLLOUTS_A_ROUND", 60)
    for deal, _ in played(name, players)[-6:]:
        view = deal.view(deal.actor)
        assert choose(view, "hard") in candidates(view, choose(view, "normal"))


@pytest.mark.parametrize(("name", "players"), SEARCHED_TABLES)
def test_the_model_supports_both_games_under_any_house_rules(name, players):
    assert all(supports(rules_for(name, players, random_house(Random(seed)))) for seed in range(10))


def test_rules_that_the_model_was_not_taught_are_played_as_normal(monkeypatch):
    monkeypatch.setattr(hard, "best_move", None)
    deal = in_phase(Phase.PLAY, "canasta", 4)[12]
    later = make_dataclass("Later", [("talon", bool, False)], bases=(Rules,), frozen=True)
    same = {each.name: getattr(deal.rules, each.name) for each in fields(Rules)}
    assert supports(later(**same))
    for rules in (
        later(**same, talon=True),
        replace(deal.rules, packs=7),
        replace(deal.rules, bonuses=Bonuses(mixed=1)),
    ):
        view = replace(deal, rules=rules).view(deal.actor)
        assert choose(view, "hard") == choose(view, "normal")
        with pytest.raises(ValueError, match="these rules"):
            Batch.of(view)


@pytest.mark.parametrize("name", ["canasta", "samba"])
def test_its_move_depends_on_no_hidden_card(name):
    deal = in_phase(Phase.PLAY, name, 4)[12]
    other = reshuffle_unseen(deal, deal.actor, Random(0))
    assert choose(deal.view(deal.actor), "hard") == choose(other.view(deal.actor), "hard")


@pytest.mark.parametrize("hand", ["KD 9C 4C 5C", "AS AS AS AS AS 4C 5C"])
def test_without_whole_packs_it_plays_as_normal(hand):
    view = position(hand, KINGS, drawn=True).view(0)
    assert choose(view, "hard") == choose(view, "normal")


def searched(deal, usual):
    view = deal.view(0)
    return search.best_move(view, candidates(view, read_move(usual, view)))


def test_search_will_not_feed_a_big_pile_to_a_meld():
    melds = [["KS KH KC"], ["9S 9H 9C 9D"]]
    pile = "4S 4H 5S 5H 6S 6H 7S 7H 8S 8H JS JH QS"
    deal = position("9S 4C 10D AC", melds=melds, pile=pile, drawn=True)
    assert searched(whole_packs(deal, [6, 8, 6]), "discard 9S").discard not in cards_of("9S")


def test_search_takes_a_big_pile():
    deal = position("QH QD 4C 5C", "KS KH KC", pile="KS KH KD KD 6S 6H 6D 8S 8H QS")
    assert isinstance(searched(whole_packs(deal, [11, 8, 11]), write_move(Draw())), Take)


@pytest.mark.parametrize(("must_ask", "kind"), [(False, Finish), (True, Ask)])
def test_search_goes_out_on_opponents_with_full_hands(must_ask, kind):
    deal = position("KD 4C", KINGS, drawn=True, house={"must-ask": must_ask})
    move = searched(whole_packs(deal, [25, 1, 25]), "discard KD")
    assert isinstance(move, kind)
    assert write_move(move).endswith("meld KD > #1; discard 4C")


def test_numpy_is_not_loaded_for_the_other_levels():
    code = "import sys, bot.computer.easy, bot.computer.normal; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("totals", [[4900, 0], [0, 4995]])
def test_winning_or_losing_the_game_comes_before_the_deal_s_points(totals, monkeypatch):
    monkeypatch.setattr(hard, "best_move", lambda view, moves: moves[-1])
    melds = [[KINGS], [NINES]]
    view = position("KD 4C", melds=melds, totals=totals, drawn=True).view(0)
    assert (
        goes_out(view, choose(view, "hard"))
        == goes_out(view, choose(view, "normal"))
        == (totals[0] > totals[1])
    )
