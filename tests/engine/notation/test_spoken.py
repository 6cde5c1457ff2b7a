"""Moves as people say them."""

import pytest

from bot.engine.notation import read_move, write_move
from tests.positions import position, refusal

CANASTA = position("AS AH AD KS KH KD QS QH QD 8S 8H 7S 7H 7D 9C 4C 2D", "9S 9H 9D", "JS JH JD", drawn=True)
SAMBA = position(
    "KS KH KD 9S 10S JS 8H 8D 4S 5S 6S 4C 2C JK", "JS JH JD", "5H 6H 7H", "5D 6D 7D", game="samba", drawn=True
)
TAKE = position("KS KH QS QH QD 8S 4C 2C", "9S 9H 9D", pile="4D KC")


def spellings(*rows):
    return [
        pytest.param(deal, text, move, id=text) for deal, move, texts in rows for text in texts.split("|")
    ]


@pytest.mark.parametrize(
    ("deal", "text", "move"),
    spellings(
        (
            CANASTA,
            "meld 7S 7H 7D > new",
            "meld 3 7s|meld all my 7s|mäl tre 7or|mäla 7:orna|meld 3x7s|meld 7×3",
        ),
        (CANASTA, "meld KS KH KD > new", "meld three Ks|lägg tre K|lägg triss i kungar|put down the kings"),
        (CANASTA, "meld KS KH KD > new", "meld three of my kings|meld three king|Open: K×3|Samba: K×3 (new)"),
        (CANASTA, "meld 8S 8H 2D > new", "meld a pair of 8s and a wild|meld two 8s + a 2|meld a 2 and 8s 8h"),
        (CANASTA, "meld 8S 8H 2D > new", "lägg ett par åttor och ett vilt kort|meld 8 8 a 2|meld 8 8 wilds"),
        (CANASTA, "meld AS AH 2D > new", "meld A A 2|meld a a and a two|lägg två äss och en tvåa|meld A 2 A"),
        (CANASTA, "meld KS KH KD > new, QS QH QD > new", "meld KKKQQQ|lägg kungar och damer|meld 3 Ks 3 Qs"),
        (CANASTA, "meld KS KH KD > new, 8S 8H 2D > new", "meld KKK and 2 8 8|meld K K K 8 8 2|meld KKK 288"),
        (CANASTA, "meld KS KH KD > new, 2D > #1", "meld kings and a 2 on the nines"),
        (CANASTA, "meld 2D > #2, 9C > #1", "add 2 to the jacks and 9 to 9s"),
        (position("9S 9H 9C 4C 5C", "9S 9H 9D", drawn=True), "meld 9S 9H 9C > #1", "Add 9×3 to the nines"),
        (CANASTA, "meld 2D > #2", "meld 2 on the jacks|add to the jacks: 2♦|lägg till 2 på knektarna"),
        (
            CANASTA,
            "meld 2D > #2",
            "add a 2 to Js|lägg tvåan till knektarna|add 2 to our jack meld|put 2 on 2",
        ),
        (CANASTA, "meld 2D > #2", "add 2 to meld #2|lägg på knektarna: 2|add wild onto J's"),
        (CANASTA, "discard 4C", "discard a 4|saka fyran|kasta 4:an|throw away a four|Discard 4 anyway"),
        (
            CANASTA,
            "discard AS",
            "discard a|discard an ace|discard a spades|kasta esset|discard one of my aces",
        ),
        (CANASTA, "discard 2D", "discard a wild card|kasta vildkortet"),
        (SAMBA, "meld 8H > #2", "add 8♥ to the heart run|add 8 to hearts|lägg 8 på hjärtersekvensen"),
        (SAMBA, "meld 8H > #2", "lägg 8 på sviten i hjärter|add 8 to the run of hearts|add 8♥ to 5♥–7♥"),
        (SAMBA, "meld 4S 5S 6S > new", "meld sp 4 5 6|meld Sp4-6|meld 4 5 6s|meld 4 5s 6s|meld 4s to 6s"),
        (
            SAMBA,
            "meld 4S 5S 6S > new",
            "meld four of spades to six of spades|lägg spader fyra till spader sexa",
        ),
        (SAMBA, "meld KS KH KD > new", "lägg 3 st kungar|lägg 3st K|lägg tre stycken kungar|lägg 3 st. kung"),
        (SAMBA, "meld KS KH KD > new", "lägg kungar 3 st|lägg K (3 st)|meld 3 copies of K|meld 3 pcs Ks"),
        (SAMBA, "meld 8H > #2", "lägg ett st 8 på hjärtersekvensen|lägg en st hjärter 8"),
        (CANASTA, "meld 7S 7H 7D > new", "lägg 3 st 7|lägg 3 st 7:or|lägg 3 st sjuor|meld 3 pcs 7s"),
        (CANASTA, "meld 8S 8H 2D > new", "lägg 2 st åttor och 1 st tvåa|lägg 2 st 8 och 1 st vilt kort"),
        (CANASTA, "meld AS AH AD > new, KS KH KD > new", "lägg 3 st ess 3 st kungar|lägg 3 st A, 3 st K"),
        (SAMBA, "meld 9S 10S JS > new", "meld 9 through J of spades|meld nine thru jack in spades"),
        (SAMBA, "meld 9S 10S JS > new", "meld from 9 up to J of spades|meld from the jack down to the 9♠"),
        (SAMBA, "meld 9S 10S JS > new", "meld spades 9 through J|meld between 9 and J of spades"),
        (SAMBA, "meld 9S 10S JS > new", "lägg spader 9 t.o.m. knekt|lägg 9 till och med kn i spader"),
        (SAMBA, "meld 9S 10S JS > new", "lägg från spader 9 till knekt|meld 9♠ through the jack"),
        (SAMBA, "meld 4S 5S 6S > new, KS KH KD > new", "meld 4-6♠ KKK|meld 4s 5s 6s and kings"),
        (
            TAKE,
            "take KS KH > new",
            "pick up the pile|ta upp högen|take the discard pile|take two Ks|take kings",
        ),
        (
            TAKE,
            "take KS KH > new",
            "take KS KH KC|take three kings|take K, K, K|Take with K×3|ta par i kungar",
        ),
        (TAKE, "take KS KH > new, QS QH QD > new", "take KK QQQ|take the pile and meld queens"),
        (TAKE, "take KS 2C > new", "take K and a 2|take KC KS wild"),
        (TAKE, "draw", "draw from the stock|dra från talongen|draw a card from the deck"),
        (position("AS 2C 4C 5C", "9S 9H 9D", pile="4D AC"), "take AS 2C > new", "take A 2"),
        (
            position("KS KH 4C 5C", "KS KH KD", pile="4D KC"),
            "take > #1",
            "take the pile|take KC|take top card",
        ),
        (position("KS KH KD 4C", "9S 9H 9D", pile="4D KC"), "take KS KH KD > new", "take K K K"),
    ),
)
def test_a_move_is_read_as_it_is_meant(deal, text, move):
    def unordered(text):
        return [sorted(step.split()) for step in text.split(",")]

    assert unordered(write_move(read_move(text, deal.view(0)))) == unordered(move)


@pytest.mark.parametrize(
    ("deal", "text", "code"),
    spellings(
        (CANASTA, "which-cards", "meld KKK 2 QQQ"),
        (SAMBA, "which-cards", "meld kings and a wild|discard wild|add 8 to the run"),
        (SAMBA, "no-such-run", "add 8♥ to the club run"),
        (SAMBA, "sequence-broken", "meld 4S 5S 6S 9S 10S JS"),
        (CANASTA, "mixed-ranks", "meld KKK 88"),
        (CANASTA, "wrong-rank", "meld KKK 9 > #1"),
        (CANASTA, "rank-not-held", "meld three 8s|meld 4 7s"),
        (CANASTA, "cards-left", "Go out: K×3; discard 4"),
        (CANASTA, "cut-short", "meld K×3, Q×3…|meld K×3,…|meld kings...|meld K×3 …; discard 4"),
        (TAKE, "rank-not-held", "take K K K K"),
        (TAKE, "card-not-held", "take KS KH KD"),
        (TAKE, "take-needs-pair-or-wild", "take"),
        (TAKE, "unreadable-move", "draw the pile|dra högen|draw from the discard pile"),
    ),
)
def test_what_is_doubtful_or_wrong_is_refused(deal, text, code):
    assert refusal(deal, text).code == code


def test_a_reading_that_cannot_end_the_turn_is_no_rival():
    deal = position("8S 8H 4C 5C 2C JK", drawn=True)
    (lay,) = read_move("meld 8 8 wild; discard 4", deal.view(0)).steps
    assert sorted(lay.cards) == ["8H", "8S", "JK"]
