"""Whatever the bot calls a meld can be typed as a target."""

import pytest

from bot.engine.notation import read_move
from bot.engine.plan import Plan
from bot.render.catalogue import LANGUAGES
from bot.render.table.meld_names import target_name
from bot.render.words import Words
from tests.positions import KINGS, NINES, position, refusal

DIRTY_KINGS = "KS KS KH KH KC KC 2D"
HAND = "KD KD 9D 8H 2C 4C 5C"
BOOKS = position(HAND, NINES, DIRTY_KINGS, KINGS, "KS KH KC", game="hand-and-foot", drawn=True)
BOLIVIA = position(HAND, "5H 6H 7H", DIRTY_KINGS, KINGS, "KS KH KC", "2S 2H JK", game="bolivia", drawn=True)
CANASTA = position(HAND, "7S 7H 7D", DIRTY_KINGS, NINES, drawn=True)


def target(deal, text):
    return read_move(f"meld {text}", deal.view(0)).steps[0].target


@pytest.mark.parametrize(
    ("deal", "number", "texts"),
    [
        (BOOKS, 3, "K to the clean book|K on our clean book of kings|K to a clean book|K > clean kings book"),
        (BOOKS, 3, "K på den rena canastan|K på ren canasta med kungar|to the clean book: K"),
        (BOOKS, 2, "K to the dirty book|K to the dirty kings|K på den orena|K på canastan med kungar"),
        (BOOKS, 4, "K to the kings|K to the unfinished kings|K på den ofärdiga kombinationen med kungar"),
        (
            BOOKS,
            1,
            "9 to the book|9 to the clean book|9 på canastan|9 to the finished book and K to the kings",
        ),
        (CANASTA, 3, "2 to the natural canasta|2 to the canasta of nines|2 på den naturliga canastan"),
        (CANASTA, 2, "2 to the mixed canasta|2 to the king canasta|2 på den blandade canastan, 9"),
        (
            CANASTA,
            1,
            "2 to the meld of sevens|2 to the sevens meld|2 på gruppen med sjuor|2 to the group of 7s",
        ),
        (BOLIVIA, 3, "KD to the natural canasta of kings|KD på den rena canastan med kungar"),
        (BOLIVIA, 1, "8 to the escalera|8 to the heart samba|8 på escaleran|8 to the run from 5 to 7"),
        (
            BOLIVIA,
            5,
            "2 to the bolivia|2 to the wilds|2 to the wild meld|2 på de vilda|2 på vild kombination",
        ),
        (BOLIVIA, 5, "2 på den vilda kombinationen|2 på bolivian|2 to the unfinished wild meld"),
    ],
)
def test_a_meld_is_found_by_its_kind_with_or_without_its_rank(deal, number, texts):
    assert {text: target(deal, text) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), number)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogues_own_names_are_read(language):
    for deal, card, kind, number in [
        (BOOKS, "K", "natural", 3),
        (BOOKS, "K", "mixed", 2),
        (CANASTA, "2", "natural", 3),
        (CANASTA, "2", "mixed", 2),
        (BOLIVIA, "8", "samba", 1),
        (BOLIVIA, "2", "bolivia", 5),
    ]:
        words = Words(language).for_game(deal.rules)
        for name in (words("kind-name", kind=kind), target_name(words, Plan.begin(deal.view(0)), number)):
            wanted = (
                2
                if (deal, name) == (BOOKS, words("meld-book", ranks=words("rank-many", rank=13)))
                else number
            )
            assert target(deal, words("step-to", cards=card, meld=name)) == wanted, name


@pytest.mark.parametrize(
    ("deal", "text", "numbers"),
    [
        (CANASTA, "2 to the canasta", [2, 3]),
        (BOOKS, "K to the book", [2, 3]),
        (BOLIVIA, "K on the canasta of kings", [2, 3]),
    ],
)
def test_a_name_that_fits_several_gets_the_choices(deal, text, numbers):
    refused = refusal(deal, f"meld {text}")
    assert (refused.kind, [lay.target for lay in refused.fields["choices"]]) == ("ambiguous", numbers)


@pytest.mark.parametrize(
    ("deal", "text", "code"),
    [
        (BOOKS, "9 to the dirty book", "wrong-rank"),
        (BOOKS, "2 to the clean book", "wild-on-canasta"),
        (BOOKS, "9 to the dirty book of nines", "no-such-canasta"),
        (position(HAND, "KS KH KC", drawn=True), "K to the natural canasta", "no-such-canasta"),
        (BOOKS, "K to the clean dirty book", "unreadable-target"),
    ],
)
def test_a_name_never_sends_cards_to_another_meld(deal, text, code):
    assert refusal(deal, f"meld {text}").code == code
