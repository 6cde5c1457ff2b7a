"""Wild melds, books and feet."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bot.engine.cards import cards_of, full_deck, in_order
from bot.engine.events import Scored
from bot.engine.moves import Lay
from bot.engine.notation import read_move
from bot.engine.turn import apply
from bot.render.catalogue import LANGUAGES
from bot.render.pictures import ending_picture, hand_picture, score_picture, table_pictures
from bot.render.pictures.drawing.canvas import ROOM
from bot.render.pictures.drawing.lettering import length
from bot.render.words import Words
from bot.tables.turn.draft import Draft
from tests.positions import KINGS, position
from tests.render.pictures.test_pictures import LONG_NAMES, look_different, opened
from tests.tabletop import table_at

RANKS = ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4"]
FOOT = "AS AD 8C 8D 3H JK 10C 10D 4D 6S 2S"
DIRTY_NINES = "9S 9S 9H 9H 9C 2C JK"
BOLIVIA = "2S 2H 2C 2D 2S JK JK"
ESCALERA = "4S 5S 6S 7S 8S 9S 10S"


def group(rank, naturals, wilds=0):
    return " ".join([rank + "SHCD"[n % 4] for n in range(naturals)] + ["2C", "JK", "2H"][:wilds])


def crowded_side(books, groups):
    """Every other book is dirty, and every third group has a wild."""
    return [group(RANKS[n // 3 % 11], 7 - n % 2, n % 2) for n in range(books)] + [
        group(RANKS[-1 - n], 3, n % 3 == 0) for n in range(groups)
    ]


def with_feet(hand="4H 5H", *melds, players=2, **keys):
    return position(hand, *melds, game="hand-and-foot", players=players, **{"feet": [FOOT] * players} | keys)


def crowded(players, books, groups, **keys):
    sides = with_feet(players=players).rules.sides
    melds, threes = [crowded_side(books, groups)] * sides, ["3H 3D"] * sides
    return with_feet(players=players, melds=melds, red_threes=threes, **keys)


def words_for(deal, language="en"):
    return Words(language).for_game(deal.rules)


def public(deal, language="en", **fields):
    return table_pictures(words_for(deal, language), table_at(deal, **fields).sight(None))[0]


def drafted(deal, *steps):
    sight = table_at(deal, Draft((steps,))).sight(0)
    return table_pictures(words_for(deal), sight)


def ended(deal, move, language="en"):
    """The final table's pictures, and the score's."""
    deal, events = apply(deal, read_move(move, deal.view(0)))
    (scored,) = (event for event in events if isinstance(event, Scored))
    words, sight = words_for(deal, language), table_at(deal).sight(None)
    return (ending_picture(words, sight, scored, 1),), score_picture(words, sight, scored.score)


def test_wild_melds_and_a_bolivia_differ_from_other_melds_without_colour():
    melds = ["2S 2H 2C", "JK JK JK", "2S 2H 2C JK JK JK", BOLIVIA, KINGS, ESCALERA]
    pictures = [public(position("4H 5H", meld, game="bolivia")) for meld in melds]
    assert all(look_different(*pair) for pair in combinations(pictures, 2))
    assert "bolivia" in pictures[3].alt and "bolivia" not in pictures[2].alt


def test_a_drafted_wild_meld_is_drawn():
    deal = position("2S 2H JK 4H 5H", KINGS, game="bolivia", drawn=True)
    (picture,) = drafted(deal, Lay(cards_of("2S 2H JK")))
    opened(picture)
    assert "(draft)" in picture.alt


def test_books_differ_by_kind_rank_and_number_without_colour():
    dirty_kings = group("K", 6, 1)
    sides = [[KINGS], [dirty_kings], [group("Q", 7)], [KINGS, KINGS], [KINGS, dirty_kings], [group("K", 6)]]
    pictures = [public(with_feet("4H 5H", *melds)) for melds in sides]
    assert all(look_different(*pair) for pair in combinations(pictures, 2))
    assert "Clean books: kings ×2." in pictures[3].alt
    assert "Clean books: kings. Dirty books: kings." in pictures[4].alt


def test_a_book_and_a_group_of_one_rank_have_no_numbers():
    assert "#" not in public(with_feet("4H 5H", KINGS, KINGS, group("K", 3))).alt


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("players", "books", "groups"), [(2, 7, 9), (2, 20, 0), (3, 5, 9), (4, 13, 11), (5, 3, 11), (6, 9, 11)]
)
def test_a_table_with_nearly_every_card_melded_fits(players, books, groups, language):
    deal = crowded(players, books, groups)
    table = table_at(deal, seats=LONG_NAMES[:players])
    for seat in (None, 0):
        for picture in table_pictures(words_for(deal, language), table.sight(seat)):
            image = opened(picture)
            assert image.height <= image.width


def test_a_stack_too_wide_for_a_row_is_parted():
    picture = public(with_feet("4H 5H", *[KINGS] * 40))
    assert all(each.width <= ROOM for row in picture.scene._layouts()[0].rows for each in row)


@pytest.mark.parametrize("size", [26, 80, 120, 140])
def test_a_hand_from_seven_packs_is_no_taller_than_wide(size):
    hand = Random(size).sample([card for card in full_deck(7) if card not in ("3H", "3D")], size)
    image = opened(hand_picture(Words(), replace(with_feet().view(0), hand=in_order(hand))))
    assert image.height <= image.width


def test_the_table_shows_who_is_in_their_foot():
    down, up = public(with_feet()), public(with_feet(feet=["", FOOT]))
    assert look_different(down, up)
    assert "in the foot" not in down.alt
    assert "2 cards, in the foot" in up.alt and "2 cards and the foot" in up.alt


@pytest.mark.parametrize("seat", [None, 0, 1])
def test_no_picture_or_alt_text_depends_on_the_cards_of_a_foot(seat):
    deals = with_feet(), with_feet(feet=["KD " * 11] * 2)
    one, other = (table_pictures(words_for(deal), table_at(deal).sight(seat)) for deal in deals)
    assert one == other


def test_the_deals_end_shows_and_scores_a_foot_never_picked_up():
    (table,), score = ended(with_feet("4H", KINGS, DIRTY_NINES, feet=["", FOOT], drawn=True), "discard 4")
    opened(table)
    assert table.scene._layouts()[1].leftovers[-1].cards == in_order(cards_of(FOOT))
    assert table.alt.count("never picked up") == 1 and "ace of diamonds" in table.alt
    assert {"Clean books", "Dirty books", "Left in a foot"} <= {row[0] for row in score.scene.rows}


def test_the_score_has_rows_for_bolivias_and_escaleras():
    _, score = ended(position("4H", BOLIVIA, ESCALERA, game="bolivia", drawn=True), "discard 4")
    assert {"Bolivias", "Escaleras"} <= {row[0] for row in score.scene.rows}


def test_a_drafted_take_shows_what_it_brings_and_what_stays():
    deal = with_feet("KS KH 4H", KINGS, pile="JK 5D 6D 7D 8D 2D 10D JD KD")
    (picture,) = drafted(deal, Lay(cards_of("KS KH")))
    opened(picture)
    piles = picture.scene.piles
    assert piles.brought == cards_of("JD 10D 2D 8D 7D 6D")
    assert (piles.pile_size, piles.top) == (2, *cards_of("5D"))
    assert "also brings: jack of diamonds" in picture.alt
    assert "frozen" not in picture.alt + public(deal).alt


def test_a_side_is_told_which_books_it_lacks():
    sides = public(with_feet(melds=[[group("K", 3)], [KINGS]])).scene.sides
    assert [side.need for side in sides] == ["1 clean, 1 dirty to go out", "1 dirty to go out"]


def test_a_long_need_gets_a_line_of_its_own():
    scene = public(with_feet("4H 5H", KINGS)).scene
    need = "Utkast · 1 ren canasta och 1 oren canasta till utgång"
    wordy = replace(scene, sides=(scene.sides[0]._replace(need=need), scene.sides[1]))
    assert wordy.height > scene.height
    assert length(need, 21) < ROOM * 1.25
