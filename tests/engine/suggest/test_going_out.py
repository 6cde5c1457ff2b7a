"""Big Samba hands that are built from melds, and so are known to go out."""

from collections import Counter
from random import Random

import pytest

from bot.engine import judge
from bot.engine.cards import RANK_NAMES, SUITS
from bot.engine.plan import Plan
from bot.engine.suggest import reach, way_out
from tests.positions import position


def random_meld(rng, size):
    if rng.random() < 0.75:
        low, suit = rng.randint(4, 15 - size), rng.choice(SUITS)
        return [RANK_NAMES[rank] + suit for rank in range(low, low + size)]
    rank, wilds = rng.randint(4, 14), rng.randint(0, min(2, size - 2)) * (rng.random() < 0.4)
    naturals = [RANK_NAMES[rank] + rng.choice(SUITS) for _ in range(size - wilds)]
    return naturals + rng.choices(["2C", "2D", "JK"], k=wilds)


def built_hand(rng, size):
    """Two canastas and smaller melds, some of them begun on the table, and a discard: `size` cards or so."""
    hand, table, used = [rng.choice(["3S", "4C", "AD"])], [], Counter()
    lengths = [7, 7]
    while len(hand) < size:
        meld = random_meld(rng, lengths[-1] if lengths else rng.choice([3, 3, 3, 4, 5]))
        if max((used + Counter(meld)).values()) <= 3:
            used.update(meld)
            laid = rng.randint(3, len(meld)) if rng.random() < 0.25 else 0
            table += [" ".join(meld[:laid])] if laid else []
            hand, lengths = hand + meld[laid:], lengths[:-1]
    return hand, table


def plan_of(hand, table):
    return Plan.begin(position(" ".join(hand), *table, game="samba", drawn=True).view(0))


def goes_out(plan):
    finish = way_out(plan)
    return bool(finish and judge.check_finish(plan.extend(finish.steps), finish.discard))


@pytest.mark.parametrize("size", [16, 31, 45])
def test_a_hand_built_to_go_out_goes_out(size):
    rng = Random(size)
    assert [each for each in (built_hand(rng, size) for _ in range(60)) if not goes_out(plan_of(*each))] == []


TANGLED = [
    (
        "AS KS KS KC QS QS QC QC JS JC JC 10C 10C 9S 9C 9C 8S 8S 8C 7S 7S 7H 7C 7C 7C 6C 6C 5C 4C 4C JK",
        ["KD KD KH KS KC KD KH"],
    ),
    (
        "AS AH AD AD AC AC KD QS QD QD JS JS JD 10S 10S 10H 10D 9S 9S 9H 9D 8S 8H 7S 7H 7D 7C 6S 6H 4C 2D",
        ["5S 6S 7S 8S", "QH KH AH", "8D 9D 10D", "4S 5S 6S"],
    ),
]


@pytest.mark.parametrize(("hand", "table"), TANGLED)
def test_a_hand_with_hundreds_of_wrong_cuts_goes_out(hand, table):
    assert goes_out(plan_of(hand.split(), table))


def test_the_count_of_cards_agrees_with_the_search_by_plans(monkeypatch):
    rng, plans = Random(2), []
    for _ in range(150):
        hand, table = built_hand(rng, 18)
        plans.append(plan_of([*hand[:-1], rng.choice(hand)], table))
    found = list(map(way_out, plans))
    monkeypatch.setattr(reach.Reach, "allows", lambda *_: True)
    assert found == list(map(way_out, plans))
    assert 10 < found.count(None) < 140
