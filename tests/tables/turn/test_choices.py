"""What a turn's menus offer, what taps pick, and which plays are warned of."""

import pytest

from bot.engine.cards import Card, cards_of
from bot.engine.notation import read_steps, write_steps
from bot.engine.plan import Plan
from bot.tables.turn.dirtying import Dirtying, dirtying
from bot.tables.turn.offers import offers, pick_offers
from bot.tables.turn.warnings import could_be_melded
from tests.positions import KINGS, position
from tests.tables.turn.test_draft import after, refused

NINES, FOOT = "9S 9H 9D", "5D 6D 7D"


def plan_for(hand, *melds, **keys):
    return Plan.begin(position(hand, *melds, **{"drawn": True} | keys).view(0), combining=True)


def listed(found):
    return [f"{offer.purpose}: {write_steps(offer.steps)}" for offer in found]


@pytest.mark.parametrize(
    ("plan", "menu"),
    [
        (plan_for("KS KH KC 5S 5H 5D 4C 6C"), []),
        (
            plan_for("AS AH AC 5S 5H 5D 4C 6C"),
            ["open: AS AH AC > new", "all: AS AH AC > new, 5S 5H 5D > new"],
        ),
        (plan_for("KS KH KC KD KD 2C 4C 6C"), ["open: KS KH KD KD KC > new", "open: KS KH KD 2C > new"]),
        (
            plan_for("9C KD QS QH QD 4C 6C", NINES, "KS KH KC"),
            [
                "all: 9C > #1, KD > #2, QS QH QD > new",
                "add-all: 9C > #1, KD > #2",
                "add: 9C > #1",
                "add: KD > #2",
                "new: QS QH QD > new",
            ],
        ),
        (plan_for("KD 4C 6C 8C", "KS KS KH KH KC KC"), ["canasta: KD > #1"]),
        (plan_for("8S 8H 2C 9C 4C 6C", NINES), ["add: 9C > #1", "new: 8S 8H 2C > new"]),
        (
            plan_for("2C 8S 8H 8D 4C 6C", "KS KS KH KH KC JK"),
            ["all: 2C > #1, 8S 8H 8D > new", "canasta: 2C > #1", "new: 8S 8H 8D > new"],
        ),
        (plan_for("9S 9H 9C 4C", KINGS), ["out: 9S 9H 9C > new", "new: 9S 9H 9C > new"]),
        (plan_for("9S 9H 9C", KINGS, players=3), ["out: 9S 9H 9C > new"]),
        (plan_for("KS KH 2C 4C 6C", NINES, pile="4D KC", drawn=False), ["take: KS KH > new"]),
        (plan_for("5H 6H 7H 8H 4C KC", NINES, game="samba", pile="4D"), ["new: 5H 6H 7H 8H > new"]),
        (
            plan_for("8S 8H 8D 9C 4C", NINES, game="hand-and-foot", feet=[FOOT] * 4),
            ["foot: 9C > #1, 8S 8H 8D > new", "add: 9C > #1", "new: 8S 8H 8D > new"],
        ),
    ],
)
def test_the_menu_of_plays(plan, menu):
    assert listed(offers(plan)) == menu


@pytest.mark.parametrize(
    ("hand", "picked", "menu"),
    [
        ("9C 9C 4C 6C", "9C", ["add: 9C 9C > #1", "add: 9C > #1"]),
        ("8S 8H 8D 4C 6C", "8S", ["new: 8S 8H 8D > new"]),
        ("2C 2D 4C 6C", "2C", ["add: 2C > #1"]),
        ("8S 8H 2C 4C 6C", "8S 8H 2C", ["new: 8S 8H 2C > new"]),
        ("8S 4C 6C", "8S", []),
    ],
)
def test_the_places_for_picked_cards(hand, picked, menu):
    assert listed(pick_offers(plan_for(hand, NINES), cards_of(picked))) == menu


@pytest.mark.parametrize(
    ("game", "taps", "picked"),
    [
        ("canasta", ["rank 13", "rank 13"], "KS KH"),
        ("canasta", ["rank 13", "rank 13", "rank 13"], ""),
        ("canasta", ["pick KS", "pick 2C"], "KS 2C"),
        ("canasta", ["pick KS", "pick 2C", "undo"], "KS"),
        ("canasta", ["pick 3S", "pick 2C"], "2C"),
        ("canasta", ["pick KS", "pick QS"], "QS"),
        ("canasta", ["pick KS KH", "pick QS", "undo"], "KS KH"),
        ("samba", ["pick KS", "pick QS"], "KS QS"),
        ("samba", ["pick KH", "pick QS"], "QS"),
        ("samba", ["pick KS", "pick 6S"], "6S"),
        ("samba", ["pick QS", "rank 13"], "KS QS"),
        ("samba", ["rank 13"], ""),
    ],
)
def test_a_tap_adds_to_the_picked_cards_or_replaces_those_that_it_cannot_join(game, taps, picked):
    deal = position("KS KH QS 6S 3S 2C", NINES, game=game, drawn=True)
    assert sorted(after(deal, *taps).deals[0].draft.picked) == sorted(cards_of(picked))


def test_a_card_that_is_not_held_and_an_offer_that_is_gone_are_refused():
    deal = position("8S 8H 8D 4C 6C", NINES, drawn=True)
    assert (refused(deal, "rank 13"), refused(deal, "offer 00000000")) == ("rank-not-held", "stale")


@pytest.mark.parametrize(
    ("hand", "meld", "keys", "verdict"),
    [
        ("2C 4C 6C", KINGS, {}, Dirtying.HARMFUL),
        ("2C KD KC 4C 6C", "KS KS KH KH KC", {}, Dirtying.HARMFUL),
        ("2C 4C 6C", "KS KS KH KH KC KC", {}, Dirtying.HARMLESS),
        ("2C KD 4C 6C", "KS KS KH KH KC", {}, None),
        ("2C KD 4C 6C", "KS KS KH KH KC JK", {}, None),
        ("2C 4C 6C", "KS KS KH KH KC", {"game": "hand-and-foot"}, Dirtying.HARMFUL),
        ("2C 8S 8S 8H 8H 8D 4C", "KS KS KH KH KC", {"game": "hand-and-foot"}, None),
    ],
)
def test_a_wild_is_harmful_where_it_costs_a_natural_canasta(hand, meld, keys, verdict):
    plan = plan_for(hand, meld, **keys)
    assert dirtying(plan, read_steps("2C > 1", plan)) is verdict


@pytest.mark.parametrize(("card", "warned"), [("9C", True), ("8S", True), ("QS", False), ("4C", False)])
def test_a_discard_is_warned_of_if_it_could_be_melded_without_a_wild(card, warned):
    assert could_be_melded(plan_for("9C 8S 8H 8D QS QH 2C 4C 6C", NINES), Card(card)) is warned


def test_only_a_meld_that_ends_the_deal_at_once_is_called_going_out():
    for hand, players, purpose in [
        ("9S 9H 9C", 3, "out"),
        ("9S 9H 9C", 4, "new"),
        ("9S 9H 9C 4C 6C", 3, "new"),
    ]:
        [offer] = pick_offers(plan_for(hand, KINGS, players=players), cards_of("9S 9H 9C"))
        assert offer.purpose == purpose


def test_picked_cards_have_no_place_if_laying_them_would_strand_their_player():
    assert pick_offers(plan_for("8S 8H 8D 4C", NINES), cards_of("8S 8H 8D")) == ()


def test_a_harmful_play_is_listed_last():
    found = listed(
        offers(plan_for("2C 8S 8H 4C 6C", "KS KS KH KH KC KC", NINES, game="hand-and-foot", feet=[FOOT] * 4))
    )
    assert found[-2:] == ["new: 8S 8H 2C > new", "canasta: 2C > #1"]


def test_one_play_is_offered_once_whatever_the_order_of_its_cards():
    found = offers(plan_for("AS AH AC KS KC QS JC 9S 9D 6S 3C 2S"))
    plays = [tuple(tuple(sorted(step.cards)) for step in offer.steps) for offer in found]
    assert (tuple(sorted(cards_of("AS AH AC"))),) in plays and len(set(plays)) == len(plays)
