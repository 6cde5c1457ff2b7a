from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.cards import cards_of, in_order
from bot.engine.errors import Refusal
from bot.engine.notation import read_card, read_move, read_steps, write_move, write_steps
from bot.engine.plan import Plan
from tests.positions import KINGS, position, refusal

HAND = "AS AD AC KS KH KC QH QD JC 10H 8D 8S 7H 6H 5H 4H 3S 2C JK"
SAMBA = position(HAND, "9S 9H 9C", game="samba", drawn=True)


def canonical(text, deal=SAMBA):
    return write_move(read_move(text, deal.view(0)))


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        ("KS", "ks|K♠|♠K|K♠\ufe0f|♠\ufe0fK|:spades:K|K :spades:|king of spades|spader kung|spaderkung|🂮"),
        ("KS", "the King of Spades.|a king of spades|K of ♠|k s|spade king|`KS`|K\u00a0♠|ＫＳ|K♠\ufe0e"),
        ("10H", "TH|10h|♥10|10 ♡|10❤\ufe0f|ten of hearts|hjärter tio|hjarter 10|10|t"),
        ("JK", "joker|jk|🃏|Joker|:black_joker:|a joker"),
        ("AD", "E♦|ed|ruter ess|ace of diamonds|A of diamonds|a diamonds|a ♦"),
        ("QH", "D♥|dh|hjärter dam|🂽"),
        ("QD", "DD|D♦|qd"),
        ("JC", "Kn♣|knc|♣Kn|klöver knekt|j"),
        ("3S", "3|black three|a black three|svart trea"),
    ],
)
def test_a_card_may_be_spelled_in_many_ways(card, spellings):
    for text in spellings.split("|"):
        assert canonical(f"discard {text}") == f"discard {card}", text


@pytest.mark.parametrize(
    ("cards", "spellings"),
    [
        ("KS KH KC", "K K K|KKK|3xK|K×3|K x 3|3 * K|kings|3 kings|three kings|tre kungar|all my kings|K's"),
        ("KS KH KC", "K, K, K|KSKHKC|K♠K♥K♣|♠K♥K♣K|K ♠ K ♥ K ♣|♠ K ♥ K ♣ K|K-K-K|K+K+K|KS/KH/KC|(K K K)"),
        ("KS KH KC", ":spades:K :hearts:K :clubs:K|spader kung, hjärter kung och klöver kung|k\u00a0 k\tk"),
        ("AS AD AC", "AAA|EEE|aces|tre ess|3 ess|a a a"),
        ("AS AD AC JK", "a a a joker|aces and a joker|aces with a joker|AAAJK|A, A, A, joker"),
        ("8S 8D 2C", "8 8 2|882|8, 8, 2|2, 8, 8|eights and a two|a pair of eights + 2|8 8 twos|2x8 2|8:or 2"),
        ("4H 5H 6H 7H", "4H-7H|4-7♥|♥4-7|7H–4H|4 - 7 of hearts|hjärter 4-7|4-7|4H..7H|4H to 7H|4 5 6 7"),
        ("4H 5H 6H 7H", "4-5-6-7♥|4H, 5H, 6H, 7H|4567|4 5 6 7 hearts"),
    ],
)
def test_a_meld_may_be_spelled_in_many_ways(cards, spellings):
    for text in spellings.split("|"):
        (lay,) = read_move(f"meld {text}", SAMBA.view(0)).steps
        assert (in_order(lay.cards), lay.target) == (in_order(cards_of(cards)), None), text


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (" /DRAW ", "draw"),
        ("draw a card", "draw"),
        ("Yes!", "yes"),
        ("nej", "no"),
        ("pass.", "pass"),
        ("meld kings, 8 8 2; discard 4", "meld KS KH KC > new, 8S 8D 2C > new; discard 4H"),
        ("meld K,K,K,8,8,2, then discard 4", "meld KS KH KC > new, 8S 8D 2C > new; discard 4H"),
        ("lägg ner kungar och kasta 4", "meld KS KH KC > new; discard 4H"),
        ("meld K K K; meld 2 > #2", "meld KS KH KC > new, 2C > #2"),
        ("meld aces 2; discard AS", "meld AD AC 2C > new; discard AS"),
        ("ask partner: meld kings; discard 4", "ask meld KS KH KC > new; discard 4H"),
        *[(f"meld 2 {to}", "meld 2C > #1") for to in ("", ">#1", "-> 1", "#1", "to #1", "on nines", "> 9's")],
    ],
)
def test_a_move_is_written_with_every_target(text, move):
    assert canonical(text) == move


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("take", "take > #2"),
        ("take the pile", "take > #2"),
        ("take > #2", "take > #2"),
        ("take with 7 7", "take 7H 7D > #2"),
        ("take 7H 7D, KS KH KC", "take 7H 7D > #2, KS KH KC > new"),
        ("take, kings", "take > #2, KS KH KC > new"),
    ],
)
def test_the_top_card_joins_a_takes_first_meld(text, move):
    assert canonical(text, position("7H 7D KS KH KC 4C", "9S 9H 9C", "7S 7C 2C", pile="5H 7S")) == move


def test_commas_may_part_the_pair_that_takes():
    assert canonical("take 7, 7", position("7H 7D 4C 5C", KINGS, pile="2H 7S")) == "take 7H 7D > new"


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("unreadable", "|dance|meld|discard|ask|draw KS|discard 1S|discard 11H|discard KX|discard JKS|KS KH"),
        (
            "unreadable",
            "discard 4H 5H|discard K 4|discard 4H; discard 5H|discard 4H; meld kings|discard kings",
        ),
        (
            "unreadable",
            "meld 2 >|meld 2 > banana|meld 4H-7S|meld 0xK|meld #1 > new|meld > #1|take; discard 4",
        ),
        ("ambiguous", "discard K|meld K K 2|meld K ♠ Q|meld kings, 2"),
        (
            "illegal",
            "discard 9|meld 4xK|meld nines|meld KS KS KS|meld 2 > sevens|meld 4H-8H|meld 2 > #9|take",
        ),
    ],
)
def test_errors_come_in_three_kinds(kind, texts):
    for text in texts.split("|"):
        assert refusal(SAMBA, text).kind == kind, text


def test_an_ambiguous_text_names_its_choices():
    assert refusal(SAMBA, "discard 8").fields["choices"] == (cards_of("8S"), cards_of("8D"))
    assert refusal(position("4S 4H 4D 3S 3S 3C 3C", KINGS, drawn=True), "meld 3x4").kind == "ambiguous"


def test_a_rank_is_enough_where_the_suit_changes_nothing():
    assert canonical("discard K", position(HAND, drawn=True)) == "discard KS"
    assert canonical("discard 2", position("2S 2H", game="samba", drawn=True)) == "discard 2S"
    assert canonical("meld 9", position("9S 9D", "6S 7S 8S", game="samba", drawn=True)) == "meld 9S > #1"


def test_a_draft_reads_cards_from_what_it_leaves_in_hand():
    plan = Plan.begin(SAMBA.view(0), combining=True)
    for text in ("KS KH 2", "K"):
        plan = plan.extend(read_steps(text, plan))
    assert write_steps(plan.steps) == "KS KH KC 2C > new"
    assert read_card("8d", plan) == "8D"


def test_a_very_long_text_is_unreadable():
    assert refusal(SAMBA, "meld " + "K " * 1000).code == "text-too-long"


_BITS = [
    *"K82dsx-,;>#10♥♠a∀٣ ",
    "10",
    "of",
    "to",
    "jk",
    "kings",
    "new",
    "hearts",
    "spader",
    "discard",
    "meld",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.sampled_from(["meld ", "discard ", "take ", "ask "]), st.lists(st.sampled_from(_BITS)), st.text())
def test_any_text_is_a_move_or_a_refusal(verb, bits, noise):
    deal = position(HAND, "9S 9H 9C", "7S 8S 9S", game="samba", drawn=verb != "take ", pile="KD")
    for text in ("".join(bits), " ".join(bits), noise):
        with suppress(Refusal):
            read_move(verb + text, deal.view(0))
