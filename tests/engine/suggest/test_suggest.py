from random import Random

import pytest

from bot.engine import judge
from bot.engine.notation import read_steps, write_move, write_steps
from bot.engine.plan import Plan
from bot.engine.suggest import openings, way_out, way_to_foot, ways_to_take, why_no_take
from tests.engine.suggest.brute_force import can_empty_hand, can_go_out, can_open, can_take, small_view
from tests.positions import KINGS, NINES, after, position


def check_takes(view):
    ways = ways_to_take(view)
    assert bool(ways) == can_take(view), view
    assert all(judge.is_legal_take(Plan.begin(view).extend(way.steps)) for way in ways), view
    assert ways or is_true(why_no_take(view), view), (why_no_take(view), view)
    return bool(ways)


def is_true(reason, view):
    pile, frozen = view.board.pile, view.board.frozen
    held = sum(card.rank == pile[-1].rank for card in view.hand)
    groups = [meld for meld in view.melds if meld.is_group_of(pile[-1].rank)]
    wild = any(card.wild for card in view.hand)
    brought = sum(not view.rules.lays_out(card) for card in pile[-2::-1][: view.rules.take_limit])
    return reason.fields.get("held", held) == held and {
        "pile-blocked": not pile[-1].natural,
        "one-card-pile": len(pile) == len(view.hand) == 1,
        "pile-frozen": frozen and held < 2,
        "pile-frozen-unopened": not view.melds and held < 2,
        "take-always-pair": held < 2,
        "open-first": view.rules.open_first and not view.melds,
        "book-closed": view.rules.closed_books and any(len(group.cards) in (5, 6) for group in groups),
        "kinds-needed": len(view.hand) + brought < 4,
        "partner-not-in-foot": len(view.hand) + brought < 4,
        "take-needs-pair": held < 2 and not groups,
        "take-needs-pair-or-wild": held < 2 and not (held and wild) and not groups,
        "take-onto-canasta": held < 2 and groups and all(group.canasta for group in groups),
        "take-cannot-open": not view.melds and held >= 1 + view.board.needs_pair(0),
        "take-strands": len(view.hand) + brought < 4,
    }.get(reason.code)


def check_way_out(view):
    finish = way_out(Plan.begin(view))
    assert bool(finish) == can_go_out(view), view
    assert bool(way_to_foot(Plan.begin(view))) == (view.before_foot and can_empty_hand(view)), view
    assert not finish or judge.check_finish(Plan.begin(view).extend(finish.steps), finish.discard), view
    return bool(finish)


def check_openings(view):
    plans = openings(Plan.begin(view))
    assert bool(plans) == can_open(view), view
    assert all(
        plan.steps and judge.check_finish(plan, next(iter(plan.hand), None)) is None for plan in plans
    ), view
    return bool(plans)


@pytest.mark.parametrize(
    ("check", "drawn", "opened", "most"),
    [
        (check_takes, False, True, 4),
        (check_takes, False, False, 8),
        (check_way_out, True, True, 6),
        (check_openings, True, False, 8),
    ],
)
@pytest.mark.parametrize(
    "games", [("canasta", "samba", "samba"), ("canasta",), ("bolivia",), ("hand-and-foot",)]
)
def test_the_suggester_agrees_with_brute_force(check, drawn, opened, most, games):
    rng = Random(1)
    found = [check(small_view(rng, drawn=drawn, opened=opened, most=most, games=games)) for _ in range(300)]
    assert 5 < sum(found) < 290


@pytest.mark.parametrize(
    ("deal", "ways"),
    [
        (position("KD KD 4C 5C", "KS KH KC", pile="5H KS"), ["take > #1"]),
        (position("QS QH 2C 4C 5C", "KS KH KC", pile="5H QD"), ["take QS QH > new"]),
        (position("QS JK 2C 4C 5C", "KS KH KC", pile="5H QD"), ["take QS 2C > new"]),
        (position("4C 5C", "9H 9D 9C", "6S 7S 8S", game="samba", pile="5H 9S"), ["take > #1", "take > #2"]),
    ],
)
def test_a_suggested_take_spends_no_more_than_it_must(deal, ways):
    assert list(map(write_move, ways_to_take(deal.view(0)))) == ways


def test_a_take_that_opens_only_by_laying_every_card_is_found():
    deal = position("AS AS AH AH AC AC 2C", pile="AD", totals=[7000, 0], game="samba", house={"canastas": 1})
    (way,) = ways_to_take(deal.view(0))
    assert after(deal, write_move(way)).ending.how == "concealed"


def test_there_is_no_take_out_of_turn():
    view = position("KD KD 4C", "KS KH KC", pile="5H KS", turn=1).view(0)
    assert (ways_to_take(view), why_no_take(view).code) == ([], "not-your-turn")


@pytest.mark.parametrize(
    ("hand", "melds"),
    [
        ("4H 5H 6H 7H 8H 9H 10H 4C", [KINGS]),
        ("7H 8H 9H 10H 4C", [KINGS, "JH QH KH", "4H 5H 6H"]),
        ("4C", [KINGS, "9S 9H 9C", "9S 9H 9D 2C"]),
        ("3S 3S 3C 5S 6S 7S 5D 5C 2C JK", [KINGS, NINES]),
    ],
)
def test_the_way_out_may_need_a_samba_a_merge_or_black_threes(hand, melds):
    deal = position(hand, *melds, game="samba", drawn=True)
    assert after(deal, write_move(way_out(Plan.begin(deal.view(0))))).ending


def test_the_way_out_keeps_a_canasta_natural():
    view = position("2C", KINGS, drawn=True).view(0)
    assert write_move(way_out(Plan.begin(view))) == "discard 2C"


def test_the_way_out_carries_on_from_a_draft():
    plan = Plan.begin(position("9S 9H 9C 9D 4C", KINGS, drawn=True).view(0), combining=True)
    finish = way_out(plan.extend(read_steps("9S 9H 9C", plan)))
    assert (write_steps(finish.steps), finish.discard) == ("9S 9H 9D 9C > new", "4C")


def test_a_hand_with_more_copies_than_any_pack_is_still_searched():
    deal = position("KS " * 120 + "2C " * 4, *["KS KH KC"] * 12, game="samba", drawn=True)
    assert way_out(Plan.begin(deal.view(0)))
