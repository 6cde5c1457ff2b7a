import re
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from benchmarks.strength import TABLES, Match, play_mixed, play_pair
from bot.computer import normal
from bot.computer.normal.counting import Count
from bot.computer.normal.danger import danger
from bot.engine.cards import THREE, full_deck, points_of
from bot.engine.game import deal_cards, shuffler
from bot.engine.melds import count_canastas
from bot.engine.moves import Answer, Ask, Draw, Finish, Pass, Take
from bot.engine.notation import write_move
from bot.engine.plan import Plan
from bot.engine.scoring import cost_of
from bot.engine.suggest import way_out, ways_to_take
from bot.engine.turn import apply
from bot.engine.variants import rules_for
from bot.engine.view import Phase
from bot.render.catalogue import LOCALES
from tests.positions import KINGS, NINES, SEARCHED_TABLES, after, position, random_house, reshuffle_unseen

REASON_FILES = ("reasons.ftl", "variant_hints.ftl")
STOCK = "4C 5C 6C 7C " * 5
PILE = "5H 6H 7H 5D 6D 7D JH"
BIG_HAND = "4S 4H 5S 5H 6S 6H 7S 7H 8S 8H 10S 10H JS JH"


def advice(deal):
    given = normal.advise(deal.view(deal.actor))
    assert is_true(deal, given)
    return write_move(given.move), given.reason.code


def turn(hand, *melds, **keys):
    return position(hand, *melds, **{"drawn": True, "stock": STOCK} | keys)


def is_true(deal, given):
    """Whether what the reason says holds in the real deal, hidden cards and all."""
    move, code, fields = given.move, given.reason.code, given.reason.fields
    view, rules, (then, events) = deal.view(deal.actor), deal.rules, apply(deal, move)
    following = (view.seat + 1) % rules.players
    ours, now = view.melds, then.melds[view.side]
    others = [melds for side, melds in enumerate(deal.melds) if side != view.side]
    kind = code.partition("-")[0]
    shape = {"draw": Draw, "take": Take, "pass": Pass, "ask": Ask, "yes": Answer, "no": Answer}
    assert isinstance(move, shape.get(kind, Finish))
    if kind in ("yes", "no"):
        assert move.yes == (kind == "yes")
    if isinstance(move, Finish):
        assert bool(then.ending) == (kind == "out")
    if kind == "stay":
        assert way_out(Plan.begin(view))
    if "card" in fields:
        assert fields["card"] == (deal.pile[-1] if kind == "take" else move.discard)

    def held(cards):
        return sum(card.rank == fields["rank"] for card in cards)

    def fits_theirs(card):
        start = Plan.begin(replace(then, pile=(*deal.pile, card)).view(following))
        return bool(start.destinations(()))

    def wilds_melded(melds):
        return sum(len(meld.cards) for meld in melds if meld.kind == "wilds")

    def grown():
        return ours[move.steps[0].target - 1]

    claims = {
        "draw-blocked": lambda: not deal.pile[-1].natural,
        "draw-no-take": lambda: not ways_to_take(view),
        "draw-poor-pile": lambda: ways_to_take(view),
        "pass": lambda: not deal.stock and not ways_to_take(view),
        "take-no-stock": lambda: not deal.stock,
        "take-cards": lambda: fields["count"] == len(deal.pile) > 1,
        "take-top-cards": lambda: fields["count"] == len(deal.pile) - len(then.pile) < len(deal.pile),
        "take-opens": lambda: (
            not ours and fields["minimum"] == rules.minimum(deal.totals[view.side], view.board.number)
        ),
        "take-canasta": lambda: count_canastas(now) > count_canastas(ours),
        "take-sequence": lambda: grown().kind == "sequence",
        "take-group": lambda: grown().is_group_of(fields["rank"]) and not grown().canasta,
        "take-new-group": lambda: now[len(ours)].is_group_of(fields["rank"]),
        "open": lambda: (
            not ours and sum(points_of(meld.cards) for meld in now) == fields["points"] >= fields["minimum"]
        ),
        "meld-canasta": lambda: count_canastas(now) > count_canastas(ours),
        "meld-wilds": lambda: wilds_melded(now) > wilds_melded(ours),
        "foot-meld": lambda: view.before_foot and not then.feet[view.seat] and then.actor == view.seat,
        "foot-discard": lambda: view.before_foot and not then.feet[view.seat] and move.discard,
        "discard-only": lambda: set(then.hands[view.seat]) == {move.discard},
        "discard-black-three": lambda: move.discard.rank == THREE,
        "discard-wild": lambda: move.discard.wild,
        "discard-freeze": lambda: then.board().frozen and not view.board.frozen,
        "discard-spare": lambda: move.discard.natural,
        "discard-known-pair": lambda: held(deal.known[following]) >= 2 and held(deal.hands[following]) >= 2,
        "discard-their-meld": lambda: fits_theirs(fields["other"]) and not fits_theirs(move.discard),
        "discard-no-pair": lambda: move.discard.rank == fields["rank"] and held(deal.hands[following]) < 2,
        "discard-safer": lambda: danger(Count(view), move.discard) < danger(Count(view), fields["other"]),
        "discard-bait": lambda: len(then.pile) <= 5 and danger(Count(view), move.discard) < 0,
        "out-last-card": lambda: len(view.hand) == 1,
        "out-wins": lambda: (
            rules.ends_game(totals := events[-1].score.totals, view.board.number)
            and totals[view.side] == max(totals)
        ),
        "out-stock": lambda: len(deal.stock) < rules.players * rules.draw,
        "out-threat": lambda: max(map(count_canastas, others)) >= rules.canastas,
        "out-catches": lambda: len(deal.hands[rules.partner_of(view.seat)]) >= 10,
        "stay-partner": lambda: fields["count"] == len(deal.hands[rules.partner_of(view.seat)]),
        "stay-loses": lambda: loses(deal, way_out(Plan.begin(view, combining=True))),
        "ask": lambda: rules.must_ask,
        "yes-stock": lambda: len(deal.stock) < rules.players * rules.draw,
        "yes-threat": lambda: max(map(count_canastas, others)) >= rules.canastas,
        "yes-little": lambda: fields["points"] == cost_of(rules, view.hand),
        "no-big-hand": lambda: fields["points"] == cost_of(rules, view.hand),
        "no-canasta": lambda: any(not meld.canasta for meld in ours) or len(view.hand) >= 7,
    }
    # These two are judgements, with no fact beyond the move itself.
    return code in ("out-prospects", "stay-prospects") or bool(claims[code]())


def loses(deal, finish):
    totals = apply(replace(deal, rules=replace(deal.rules, must_ask=False)), finish)[1][-1].score.totals
    behind = totals[deal.rules.side_of(deal.actor)] < max(totals)
    return behind and deal.rules.ends_game(totals, deal.board().number)


@cache
def played():
    """Each position of a few deals at every table, with the advice that was followed."""
    seen = []
    for seed in range(4 * len(SEARCHED_TABLES)):
        rng = Random(seed)
        rules = rules_for(
            *SEARCHED_TABLES[seed % len(SEARCHED_TABLES)], replace(random_house(rng), target=None)
        )
        totals = tuple(rng.randrange(0, rules.target, 5) for _ in range(rules.sides))
        deal, _ = deal_cards(rules, shuffler(rng)(rules), totals, 1)
        while not deal.ending:
            seen.append((deal, given := normal.advise(deal.view(deal.actor))))
            deal, _ = apply(deal, given.move)
    return seen


def test_every_reason_given_in_play_is_true():
    assert [given for deal, given in played() if not is_true(deal, given)] == []
    assert len(Counter(given.reason.code for _, given in played())) > 20


def test_the_reasons_in_the_code_are_those_of_the_catalogue_with_their_fields():
    text = "".join((LOCALES / "en" / name).read_text(encoding="utf-8") for name in REASON_FILES)
    messages = dict(re.findall(r"^reason-(\S+) = (.*)", text, re.MULTILINE))
    source = "".join(path.read_text(encoding="utf-8") for path in Path(normal.__file__).parent.glob("*.py"))
    assert set(re.findall(r'(?:Reason\(| else )"([a-z-]+)"', source)) == set(messages)
    for _, given in played():
        wanted = set(re.findall(r"\$(\w+)", messages[given.reason.code].replace("$ranks", "$rank")))
        assert wanted == set(given.reason.fields)


def test_unseen_cards_make_no_difference():
    rng = Random(0)
    for deal, given in played()[::7]:
        assert normal.advise(reshuffle_unseen(deal, deal.actor, rng).view(deal.actor)) == given


def test_it_plays_legally_beside_easy_at_every_table():
    for seed in range(len(TABLES)):
        play_mixed(seed)


def test_a_level_is_even_with_itself():
    assert play_pair(Match("canasta", 4, "normal", "normal"), 0) == 0


def test_it_plays_on_from_positions_that_no_pack_could_deal():
    for seed in range(40):
        rng = Random(seed)
        faces = rng.sample([card for card in full_deck(1) if not card.red_three], rng.choice([3, 8, 30]))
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
    assert advice(deal) == ("discard QH", "discard-their-meld")


def test_it_counts_a_rank_until_nobody_can_hold_a_pair():
    hands = ["8S 8S 10C", "4S 4H 4D 4C 5S 5C 6S 6C 7S 7C 9S 9C JS JC JD QS QC QD KS KC", "6H", "7H"]
    deal = turn("", hands=hands, melds=[["AS AH AC"], ["KH KH KD"]], pile=f"8H 8H 8D 8D 8C 2C {PILE} {PILE}")
    assert advice(deal) == ("discard 8S", "discard-no-pair")


def test_it_remembers_a_pair_that_came_with_the_pile():
    keys = {
        "hands": ["QH 9C 9D", "QS QC 4S", "6H", "7H"],
        "melds": [["AS AH AC"], ["KH KH KD"]],
        "pile": PILE,
    }
    assert advice(turn("", **keys)) == ("discard QH", "discard-spare")
    assert advice(turn("", known=["", "QS QC", "", ""], **keys)) == ("discard 9D", "discard-known-pair")


def test_it_opens_with_few_cards_and_keeps_its_pairs():
    assert advice(turn("AS AH AC KS KH 5S 5D 5C JK 2C 9C"))[0] == "meld AC AS AH > new; discard 9C"


def test_it_holds_a_pair_back_for_a_big_frozen_pile():
    assert advice(turn("QD QD 3S 9C", "QS QH QC", pile=f"2C {PILE}"))[0] == "discard 3S"
    assert advice(turn("QD QD 3S 9C", "QS QH QC", pile=PILE))[0] == "meld QD QD > #1; discard 3S"


def test_it_leaves_a_poor_pile_and_takes_a_rich_one():
    assert advice(position("4C 5C", KINGS, pile="KD")) == ("draw", "draw-poor-pile")
    assert advice(position("QS QH 4C 5C", KINGS, pile=f"{PILE} QD")) == ("take QS QH > new", "take-cards")


def test_with_no_stock_it_takes_or_passes():
    assert advice(position("4C 5C", KINGS, stock="", pile="KD")) == ("take > #1", "take-no-stock")
    assert advice(position("4C 5C", KINGS, stock="", pile="QD")) == ("pass", "pass")


def test_it_keeps_cards_for_a_samba_and_then_finishes_it():
    melds = "4H 5H 6H", "9S 9C 9D"
    assert advice(turn("8H 9H 10H KC QS", *melds, game="samba"))[0] in ("discard KC", "discard QS")
    move, code = advice(turn("7H 8H 9H 10H 3S QS", *melds, game="samba"))
    assert (move, code) == ("meld 7H 8H 9H 10H > #1; discard 3S", "meld-canasta")


@pytest.mark.parametrize(
    ("partner", "theirs", "keys", "code"),
    [
        ("6H 6D", "QS QH QD", {}, "out-prospects"),
        (BIG_HAND, "QS QH QD", {}, "stay-partner"),
        (BIG_HAND, "QS QH QD", {"stock": "4C"}, "out-stock"),
        (BIG_HAND, "QS QH QD", {"totals": [4900, 0]}, "out-wins"),
        (BIG_HAND, "QS QH QD", {"totals": [0, 5500]}, "stay-loses"),
        ("6H 6D", NINES, {}, "out-threat"),
        ("6H 6D", NINES, {"house": {"must-ask": True}}, "ask"),
    ],
)
def test_it_goes_out_on_a_big_hand_only_for_a_reason(partner, theirs, keys, code):
    assert (
        advice(turn("", hands=["KD 4C", "4S", partner, "5S"], melds=[[KINGS], [theirs]], **keys))[1] == code
    )


@pytest.mark.parametrize(
    ("hand", "stock", "code"),
    [
        ("6H 6D", STOCK, "yes-little"),
        ("9D 6H 6D", STOCK, "no-canasta"),
        ("9D 6H 6D", "4C", "yes-stock"),
        (BIG_HAND, STOCK, "no-big-hand"),
    ],
)
def test_it_answers_on_the_merits_and_obeys_a_no(hand, stock, code):
    deal = turn("", KINGS, "9S 9S 9H 9H 9C 9C", hands=["KD 4C", "4S", hand, "5S"], stock=stock)
    asked = after(deal, "ask meld KD; discard 4C")
    assert advice(asked)[1] == code
    barred = after(asked, "no")
    assert after(barred, advice(barred)[0]).turn.phase is Phase.DRAW
