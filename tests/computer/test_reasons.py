import re
from functools import cache
from random import Random

import pytest

from benchmarks.strength import seeded_deal
from bot.computer import choose, expert
from bot.computer.advice import Advice, Reason
from bot.computer.counting import Count
from bot.computer.reasons import contrasted, explained, reasons_for
from bot.computer.review.doubt import are_alike
from bot.engine.notation import read_move
from bot.engine.rules.variants import rules_for
from bot.engine.turn import apply
from bot.render.catalogue import LANGUAGES, LOCALES
from bot.render.turn.teaching import reasons_text
from bot.render.words import Words
from tests.computer.claims import CLAIMS, shared, untrue
from tests.computer.positions import BIG_HAND, PILE, STOCK, on_sheet, sheet_tables, turn, two_cards_from_out
from tests.positions import KINGS, NINES, TABLES, after, position, random_house, random_move

SIX_NINES = "9S 9S 9H 9H 9C 9C"
DEAD_THREES = on_sheet(red_three_cost=500)
FOOT = "4S 5S 6S 7S 8S 9S 10S JS QS KS AS"


def asked(hand, **keys):
    deal = turn("", KINGS, SIX_NINES, hands=["KD 4C", "4S", hand, "5S"], **keys)
    return after(deal, "ask meld KD; discard 4C")


def against(theirs, hand="9D 4H 4D QC", **keys):
    return turn(hand, **{"melds": [["AS AH AC"], [theirs]], "pile": PILE} | keys)


def holding(known, **keys):
    return against(
        "KS KH KD", hands=["9D 4H QC", f"{known} 4S 5S", "6H", "7H"], known=["", known, "", ""], **keys
    )


# A position for each reason that ordinary play seldom gives.
RARE = [
    ("pass", position("4C 5C", KINGS, stock="", pile="QD"), "pass"),
    ("pass-wins", position("4C 5C", KINGS, stock="", pile="QD", totals=[4900, 0]), "pass"),
    ("pass-instead", position("QS QH 4C", KINGS, stock="", pile="3D 4S 8S QD"), "pass"),
    ("take-no-stock", position("4C 5C", KINGS, stock="", pile="KD"), "take"),
    ("take-wins", position("QS QH 4C", KINGS, pile="QC QD", totals=[4900, 0]), "take QS QH"),
    ("take-spends-wilds", position("QS 2C 4C 5C", KINGS, pile="8S QD"), "take QS 2C"),
    ("draw-saves-wilds", position("QS 2C 4C 5C", KINGS, pile="8S QD"), "draw"),
    ("meld-spoils", turn("2C 4C 5C", KINGS), "meld 2C > #1; discard 4C"),
    ("meld-wilds", turn("2C 2D JK 4C 5C", KINGS, game="bolivia"), "meld 2C 2D JK > new; discard 4C"),
    ("draw-unopened", position("QS QH 4C", pile="8S QD", **on_sheet(open_first=True)), "draw"),
    ("hold-unopened", turn("AS AH AC 4C 5C", **on_sheet(open_first=True)), "discard 4C"),
    ("draw-spares-threes", position("QS QH 4C", KINGS, pile="3H QD", **DEAD_THREES), "draw"),
    ("take-dear-threes", position("QS QH 4C 5C", KINGS, pile="3H QD", **DEAD_THREES), "take QS QH"),
    ("discard-red-three", turn("3H 4C 5C", KINGS, **DEAD_THREES), "discard 3H"),
    ("discard-dear-three", turn("3S 4C 5C", KINGS, **on_sheet(black_three_cost=300)), "discard 3S"),
    ("risk-none", against("9S 9H 9C 9C 9S", **on_sheet(closed_books=True)), "discard 9D"),
    ("hold-cards", turn("9D 9D 4C 5C", "9S 9H 9C 9C 9S", **on_sheet(closed_books=True)), "discard 4C"),
    ("hold-cards", turn("KD 4C 5C", KINGS), "discard 4C"),
    ("discard-meldable", turn("KD 4C 5C", KINGS), "discard KD"),
    ("discard-wild", turn("2C 4C 5C", KINGS, game="hand-and-foot"), "discard 2C"),
    ("discard-freeze", turn("2C 4C 5C", KINGS), "discard 2C"),
    ("foot-meld", turn("9D", "9S 9H 9C", game="hand-and-foot", feet=[FOOT] * 4), "meld 9D"),
    ("foot-discard", turn("4D", "9S 9H 9C", game="hand-and-foot", feet=[FOOT] * 4), "discard 4D"),
    ("risk-canasta", against(SIX_NINES), "discard 9D"),
    ("risk-fits", against("9S 9H 9C"), "discard 9D"),
    ("risk-known-pair", holding("9S 9H"), "discard 9D"),
    ("risk-known-one", holding("9S"), "discard 9D"),
    ("risk-pair-begun", holding("9S", pile=f"2C {PILE}"), "discard 9D"),
    ("risk-none", against("KS KH KD", pile=f"2C {SIX_NINES}"), "discard 9D"),
    ("block-wins", turn("3S 4C 5C", KINGS, stock="", totals=[4900, 0]), "discard 3S"),
    ("block-loses", turn("3S 4C 5C", KINGS, stock="", totals=[0, 5900]), "discard 3S"),
    ("out-wins", two_cards_from_out(totals=[4900, 0]), "meld KD; discard 4C"),
    ("out-loses", two_cards_from_out(totals=[0, 5500]), "meld KD; discard 4C"),
    ("out-likely-wins", two_cards_from_out(totals=[4900, 5470]), "meld KD; discard 4C"),
    ("out-likely-loses", two_cards_from_out(totals=[0, 5020]), "meld KD; discard 4C"),
    ("out-partner", two_cards_from_out(), "meld KD; discard 4C"),
    ("ask-partner", two_cards_from_out(BIG_HAND), "ask meld KD; discard 4C"),
    ("stay-loses", two_cards_from_out(totals=[0, 5500]), "discard 4C"),
    ("stay-likely-loses", two_cards_from_out(totals=[0, 5020]), "discard 4C"),
    ("stay-safely", two_cards_from_out(), "discard 4C"),
    ("stay-at-risk", two_cards_from_out(theirs=NINES), "discard 4C"),
    ("threat", two_cards_from_out(theirs=NINES), "meld KD; discard 4C"),
    ("answer-likely-loses", asked("6H 6D", totals=[0, 5500]), "no"),
    ("answer-stock", asked("6H 6D", stock="4C"), "yes"),
    ("answer-canasta", asked("9D 6H"), "no"),
    ("answer-forgoes", asked("9D 6H"), "yes"),
]


@cache
def played():
    """Each position of a deal at every table and under many sheets, with what was said of the move made."""
    tables = [
        rules_for(game, players, random_house(Random(seed), game) if seed % 2 else None)
        for seed, (game, players) in enumerate(TABLES)
    ]
    seen = []
    for seed, rules in enumerate(tables + sheet_tables(8)):
        deal = seeded_deal(rules, seed)
        levels = Random(seed).choices(["easy", "normal", "expert"], k=rules.players)
        while not deal.ending:
            view = deal.view(deal.actor)
            seen.append((deal, advice := everything(view, choose(view, levels[deal.actor]))))
            deal, _ = apply(deal, advice.move)
    return seen


def everything(view, move):
    return Advice(move, tuple(reasons_for(Count(view), move)))


def said(deal, text):
    view = deal.view(deal.actor)
    return everything(view, read_move(text, view))


@cache
def compared():
    """Pairs of unlike moves from those positions, each way round, with what was said of them."""
    seen, rng = [], Random(0)
    for deal, advice in played()[::3]:
        view = deal.view(deal.actor)
        for other in (choose(view, "expert"), random_move(view, rng)):
            if not are_alike(view, advice.move, other):
                seen.append((deal, *contrasted(view, advice.move, other)))
                seen.append((deal, *contrasted(view, other, advice.move)))
    return seen


def sentences(deal, worse, better):
    view = deal.view(deal.actor)
    both = contrasted(view, read_move(worse, view), read_move(better, view))
    return [reasons_text(Words().for_game(deal.rules), each.reasons) for each in both]


@pytest.mark.parametrize(("code", "deal", "move"), RARE, ids=[code for code, *_ in RARE])
def test_a_rare_reason_is_given_where_it_is_true(code, deal, move):
    advice = said(deal, move)
    assert code in [reason.code for reason in advice.reasons]
    assert untrue(deal, advice) == []


def test_every_reason_given_in_play_is_true():
    assert [reason for deal, advice in played() for reason in untrue(deal, advice)] == []


def test_every_reason_of_the_catalogue_is_checked_and_can_be_said():
    text = (LOCALES / "en" / "teaching.ftl").read_text(encoding="utf-8")
    given = [*(each for _, each in played()), *(said(deal, move) for _, deal, move in RARE)]
    given += [advice for _, *both in compared() for advice in both]
    reasons = {reason.code: reason for advice in given for reason in advice.reasons}
    worded = set(re.findall(r"^reason-(\S+) =", text, re.MULTILINE)) - {"lesson"}  # which claims nothing
    assert worded == set(CLAIMS) == set(reasons)
    for language in LANGUAGES:
        for dialect in ("", "books", "escalera"):
            assert "{" not in reasons_text(Words(language, dialect=dialect), list(reasons.values()))


def test_what_is_said_of_two_moves_is_true_of_one_and_false_of_the_other():
    for deal, worse, better in compared():
        for advice, other in ((worse, better.move), (better, worse.move)):
            assert len(advice.reasons) <= 1
            assert untrue(deal, advice, other) == shared(deal, advice, other) == []
    explained_pairs = sum(bool(worse.reasons or better.reasons) for _, worse, better in compared())
    assert explained_pairs > 0.85 * len(compared()) > 500


def test_a_wild_on_the_sevens_or_on_the_kings_is_all_that_is_spoken_of():
    deal = turn("2C 4C 9D 9H QC", melds=[["7S 7H 7D", "KS KH KD KC KS"], ["QS QH QD"]], pile=PILE)
    assert sentences(deal, "meld 2C > #1; discard 4C", "meld 2C > #2; discard 4C") == [
        "This spends a wild on your sevens (3 unseen), which are then 3 cards short of a canasta.",
        "This spends a wild on your kings (3 unseen), which are then 1 card short of a canasta.",
    ]


@pytest.mark.parametrize("thrown", ["9D", "3S"])
def test_a_lone_card_is_no_reason_where_the_one_thrown_was_as_lone(thrown):
    deal = turn(f"6S {thrown} QC QH", KINGS, game="samba", pile="JD")
    assert "goes with nothing" not in " ".join(sentences(deal, f"discard {thrown}", "discard 6S"))


def test_two_discards_are_never_told_apart_by_their_names_alone():
    for _, worse, better in compared():
        for one, other in zip(worse.reasons, better.reasons, strict=False):
            if one.code == other.code and one.code.startswith(("discard-", "risk-")):
                differing = {name for name in one.fields if one.fields[name] != other.fields[name]}
                assert differing - {"card", "rank"}


@pytest.mark.parametrize(("pile", "wilds"), [("KD KH QD", ""), ("2C KD KH QD", ", including 1 wild")])
def test_a_pile_is_said_to_hold_a_wild_only_if_it_does(pile, wilds):
    view = position("QS QH 4C 5C", KINGS, pile=pile).view(0)
    text = reasons_text(Words(), everything(view, read_move("take QS QH", view)).reasons)
    assert f"cards{wilds}, with 2 ready to meld." in text


def test_a_book_kept_clean_is_priced_by_the_tables_own_sheet():
    deal = turn("2C 4C 5D", "7S 7H 7D 7C 7S 7H", **on_sheet(sevens_bonus=1500))
    assert sentences(deal, "meld 2C > #1; discard 4C", "discard 4C") == [
        "This finishes a book, for a bonus of 300.",
        "With no wild, your sevens can still make a clean book, worth 1,500 and not 300.",
    ]


def test_a_hint_gives_one_or_two_of_the_same_reasons():
    for deal, advice in played()[::7]:
        reasons = explained(deal.view(deal.actor), advice.move).reasons
        assert 1 <= len(reasons) <= 2 and all(reason in advice.reasons for reason in reasons)


def test_no_meld_goes_unexplained_and_no_natural_is_thrown_without_its_risk():
    for deal, advice in played():
        codes = [reason.code for reason in advice.reasons]
        if "out-scores" in codes:
            continue
        if getattr(advice.move, "steps", ()):
            assert any(code == "open" or code.startswith("meld-") for code in codes), deal.turn
        if (card := getattr(advice.move, "discard", None)) and card.natural:
            # A card that ends the game cannot be taken, and its own reason says so.
            assert sum(code.startswith(("risk-", "block-")) for code in codes) == 1


def test_a_hint_counts_only_the_cards_that_a_take_brings():
    pile = "4H 5H 6H 7H 9D 9D 9C 9C 9H 9S QD"
    deal = position("QS QH 4C 5C", "9S 9H 9C", pile=pile, stock=STOCK, game="hand-and-foot")
    assert Reason("take-brings", {"count": 6, "wilds": 0, "ready": 6}) in said(deal, "take QS QH").reasons


def test_a_hint_is_the_experts_move():
    for deal, _ in played()[::97]:
        view = deal.view(deal.actor)
        assert expert.advise(view).move == choose(view, "expert")
