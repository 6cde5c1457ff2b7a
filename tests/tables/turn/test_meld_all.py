"""Meld all, against every way to lay a small hand."""

from itertools import combinations
from random import Random

import pytest

from bot.engine.cards import by_rank
from bot.engine.melds import count_canastas
from bot.engine.moves import Lay, Merge
from bot.engine.plan import Plan
from bot.engine.rules.variants import GAMES
from bot.engine.suggest.sequences import sequence_lays
from bot.tables.turn.dirtying import is_harmful
from bot.tables.turn.meld_all import meld_all
from bot.tables.turn.offers import offers
from tests.positions import position


def every_step(plan):
    wilds = [card for card in plan.hand if card.wild]
    naturals = by_rank(card for card in plan.hand if card.natural).values()
    some = [
        (),
        *(cards for same in naturals for n in range(len(same)) for cards in combinations(same, n + 1)),
    ]
    for cards in {(*each, *wilds[:n]) for each in some for n in range(len(wilds) + 1)} - {()}:
        yield from (Lay(cards, target) for target in (None, *dict(plan.numbered())))
    yield from sequence_lays(plan)
    yield from (Merge(*pair) for pair in combinations(dict(plan.numbered()), 2))


def most_canastas(start):
    seen, plans, most = set(), [start], 0
    while plans:
        plan = plans.pop()
        if count_canastas(plan.melds) > most and not is_harmful(start, plan.steps):
            most = count_canastas(plan.melds)
        for after in filter(None, map(plan.attempt, every_step(plan))):
            key = tuple(sorted(tuple(sorted(meld.cards)) for meld in after.melds if meld))
            if len(after.hand) >= 2 and key not in seen:
                seen.add(key)
                plans.append(after)
    return most


@pytest.mark.parametrize("game", GAMES)
def test_no_harmless_way_makes_more_canastas(game):
    random, made = Random(game), 0
    for _ in range(25):
        melds = [" ".join(rank + suit for suit in "SSDDCC"[: random.randint(3, 6)]) for rank in "89"]
        melds += ["4H 5H 6H 7H"] if game in ("samba", "bolivia") else []
        hand = random.sample(["8H", "8H", "9H", "9H", "TH", "JH", "2S", "2D", "JK", "KS"], 7)
        plan = Plan.begin(position(" ".join(hand), *melds, game=game, drawn=True).view(0))
        found = meld_all(plan)
        assert count_canastas(found.melds) == most_canastas(plan), (hand, melds)
        assert len(found.hand) >= 2 and not is_harmful(plan, found.steps)
        made += count_canastas(found.melds)
    assert made > 10


def test_six_sixes_and_six_sevens_are_not_split_into_runs():
    hand = "6S 6S 6H 6H 6D 6C 7S 7S 7H 7H 7D 7C 8S 8H 5S 5H 2S 2H KS QD 3S"
    plan = Plan.begin(position(hand, "AS AH AD", game="samba", drawn=True).view(0), combining=True)
    (offer,) = (each for each in offers(plan) if each.purpose == "all")
    assert count_canastas(plan.extend(offer.steps).melds) == 2
