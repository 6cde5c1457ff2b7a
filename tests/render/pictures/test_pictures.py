from dataclasses import replace
from io import BytesIO
from itertools import combinations, islice
from random import Random
from types import SimpleNamespace

import pytest
from PIL import Image, ImageChops

from bot.engine.cards import cards_of, full_deck, in_order
from bot.engine.melds import Meld, MeldKind
from bot.engine.notation import read_move
from bot.engine.rules.variants import rules_for
from bot.engine.scoring import DealScore, Ending
from bot.engine.turn import apply
from bot.engine.view import Turn
from bot.render.catalogue import LANGUAGES
from bot.render.pictures import chart_picture, hand_picture, table_pictures
from bot.render.pictures.drawing.lettering import fitted, player_label
from bot.render.pictures.drawing.sprites import sprite
from bot.render.pictures.melds import Mark, meld_spread
from bot.render.pictures.table import _SCALES
from bot.render.words import Words
from bot.tables.header import Seat
from tests.positions import KINGS, SAMPLE_TABLES, position
from tests.tabletop import actor_of, bare_table, random_game, table_at

ENGLISH = Words()
LONG_NAMES = tuple(Seat(number, "W" * 20) for number in range(1, 7))


def opened(picture):
    assert 0 < len(picture.alt) <= 1024
    assert not picture.alt.endswith("…")
    image = Image.open(BytesIO(picture.scene.draw()))
    assert picture.filename.endswith(".jpg") and image.format == "JPEG"
    return image.convert("L")


def look_different(one, other):
    """At a phone's width, and in grey."""
    one, other = opened(one).reduce(2), opened(other).reduce(2)
    return one.size != other.size or sum(ImageChops.difference(one, other).histogram()[60:]) >= 10


def table_with(**facts):
    sight = table_at(position("4H 5H", "QS QH QD", pile="5H 6H 7H")).sight(None)
    return table_pictures(ENGLISH, replace(sight, shown=replace(sight.board, **facts)))[0]


def table_with_meld(cards, kind=MeldKind.GROUP):
    return table_with(melds=((Meld(kind, cards_of(cards)),), ()))


def holding(hand, game="canasta", fresh=()):
    return replace(position("4H", game=game).view(0), hand=in_order(hand), fresh=fresh)


def scored(players, totals):
    sight = table_at(position("4H", game="samba", players=players), seats=LONG_NAMES[:players]).sight(None)
    return replace(sight, scores=tuple(DealScore(Ending("out", 0), (), each) for each in totals))


@pytest.mark.parametrize(("game", "players"), SAMPLE_TABLES)
def test_every_table_size_is_drawn_in_every_language_and_no_picture_is_taller_than_wide(game, players):
    moments = random_game(rules_for(game, players), Random(1), seats=LONG_NAMES[:players])
    for table, _ in islice(moments, 0, 61, 20):
        for words in map(Words, LANGUAGES):
            sight = table.sight(actor_of(table))
            for picture in table_pictures(words, sight):
                image = opened(picture)
                assert image.height <= image.width


def test_the_channel_and_every_seat_get_the_same_table():
    table = table_at(position("4H 5H", KINGS))
    assert len({table_pictures(ENGLISH, replace(table.sight(seat), view=None)) for seat in (None, 0, 3)}) == 1


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["canasta", "samba"])
@pytest.mark.parametrize("size", [0, 1, 26, 80])
def test_a_hand_of_any_size_is_no_taller_than_wide(size, game, language):
    hand = Random(size).sample([card for card in full_deck(3) if card not in ("3H", "3D")], size)
    image = opened(hand_picture(Words(language), holding(hand, game, in_order(hand))))
    assert image.height <= image.width


def test_a_hand_lies_in_the_order_of_its_buttons_and_is_read_out_by_suit_in_samba():
    hand = cards_of("KS KH 9S 2C")
    by_rank, by_suit = (hand_picture(ENGLISH, holding(hand, game)) for game in ("canasta", "samba"))
    assert by_rank.scene.groups == tuple(map(cards_of, ["KS KH", "9S", "2C"]))
    assert by_rank.alt == "Your hand of 4 cards. 2 kings, nine, two."
    assert by_suit.alt == "Your hand of 4 cards. Spades: king, nine. Hearts: king. Two."


@pytest.mark.parametrize("game", ["samba", "bolivia"])
def test_a_run_lies_along_a_row_and_a_group_down_a_column(game):
    others = cards_of("AS AH AD AC")

    def place(card):
        before, after = (
            opened(hand_picture(ENGLISH, holding(hand, game))) for hand in (others, (*others, card))
        )
        return ImageChops.difference(before, after).point(lambda grey: grey > 100).getbbox()[:2]

    (x1, y1), (x2, y2), (x3, y3) = map(place, cards_of("JH 10H 9H"))
    assert y1 == y2 == y3 and x2 - x1 == x3 - x2 > 0
    assert {place(card)[0] for card in cards_of("9S 9D 9C")} == {x3}


def test_the_grid_shows_copies_and_new_cards_and_does_not_grow_with_the_hand():
    hands = [("KS", ""), ("KS", "KS"), ("KS KS", ""), ("KS KS KS", ""), ("KH", ""), ("JK", ""), ("JK JK", "")]
    views = [holding(cards_of(hand), "samba", cards_of(fresh)) for hand, fresh in hands]
    assert all(look_different(*pair) for pair in combinations([hand_picture(ENGLISH, v) for v in views], 2))
    assert opened(hand_picture(ENGLISH, holding(full_deck(3), "samba"))).height < 220


def test_each_new_card_is_marked_even_beside_its_twin():
    hand = cards_of("KS KS 9H")
    pictures = [hand_picture(ENGLISH, holding(hand, fresh=hand[:count])) for count in range(3)]
    assert all(look_different(*pair) for pair in combinations(pictures, 2))
    assert pictures[1].alt.endswith("New this turn: king.")


def test_swedish_cards_have_swedish_indices():
    view = holding(cards_of("JS"))
    assert look_different(hand_picture(ENGLISH, view), hand_picture(Words("sv"), view))


@pytest.mark.parametrize(
    "facts",
    [
        {"pile": cards_of("2H 6H 7H")},
        {"pile": cards_of("5H 6H 8H")},
        {"pile": ()},
        {"stock_size": 0},
        {"hand_sizes": (2, 2, 2, 14)},
        {"totals": (0, -350)},
        {"red_threes": ((), cards_of("3H"))},
        {"turn": Turn(seat=1)},
    ],
    ids=["frozen", "top card", "no pile", "no stock", "hand size", "total", "red three", "turn"],
)
def test_a_public_fact_shows_without_colour_and_in_the_alt_text(facts):
    assert look_different(table_with(), table_with(**facts))
    assert table_with().alt != table_with(**facts).alt


@pytest.mark.parametrize("count", range(12))
def test_red_threes_show_beside_any_number_of_melds(count):
    melds = ((Meld(MeldKind.GROUP, cards_of("KS KH KC")),) * count, ())
    one, two = (table_with(melds=melds, red_threes=(cards_of(threes), ())) for threes in ("3H", "3H 3H"))
    assert look_different(table_with(melds=melds), one)
    assert one.scene.draw() != two.scene.draw()


def test_a_blocked_pile_is_marked():
    picture = table_with(pile=cards_of("5H 3S"))
    unmarked = replace(picture.scene, piles=picture.scene.piles._replace(blocked=False))
    assert look_different(picture, replace(picture, scene=unmarked))
    assert "is blocked" in picture.alt


def test_open_melds_and_the_three_kinds_of_canasta_differ_without_colour():
    pictures = [
        table_with_meld("KS KS KH KH KC KC"),
        table_with_meld("KS KS KH KH KC JK"),
        table_with_meld(KINGS),
        table_with_meld("KH KH KD KD 2C 2S JK"),
        table_with_meld("7S 8S 9S 10S JS QS KS", MeldKind.SEQUENCE),
    ]
    assert all(look_different(*pair) for pair in combinations(pictures, 2))


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("Åsa 🎉", "Åsa"),
        ("Дмитрий", "Дмитрий"),
        ("𝓐𝓷𝓷", "Ann"),
        ("*_*", "*_*"),
        ("田中太郎x", "Player 1"),
        ("محمد", "Player 1"),
        ("👩\u200d👩\u200d👧", "Player 1"),
        ("", "Hex·Normal"),
    ],
)
def test_a_name_keeps_only_what_the_font_can_draw(name, label):
    table = bare_table(rules_for("canasta", 2), seats=(Seat(1, name), Seat(2, "Bo")))
    assert player_label(ENGLISH, table.sight(None), 0) == label


def test_a_wide_name_keeps_to_its_room():
    assert fitted("W" * 20, 23, "white", 100).width <= 100


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("players", "totals"),
    [
        (2, [(0, 0)]),
        (4, [(-250, -40)]),
        (6, [(900, -300, 900), (2500, -800, 1400)]),
        (5, [tuple(deal * step for step in (-999, -500, 500, 998, 999)) for deal in range(1, 101)]),
    ],
)
def test_any_score_sheet_is_charted(players, totals, language):
    words = Words(language)
    picture = chart_picture(words, scored(players, totals))
    opened(picture)
    assert all(words.number(total) in picture.alt for total in totals[-1])


def test_the_chart_shows_how_the_totals_were_reached():
    early, late = ([first, (3000, 2000)] for first in [(2000, 500), (500, 2000)])
    assert look_different(chart_picture(ENGLISH, scored(2, early)), chart_picture(ENGLISH, scored(2, late)))


def test_the_sprite_cache_is_bounded_by_bytes():
    drawn = []

    @sprite
    def square(name):
        drawn.append(name)
        return Image.new("RGBA", (700, 700))  # two fit

    for name in "abacab":
        square(name)
    assert drawn == list("abcb")


def test_the_readers_side_lies_nearest_their_hand_and_what_others_melded_is_marked():
    deal = position("KD 4C 5C", melds=[["KS KH KC"], ["9S 9H 9D"]], drawn=True)
    table, events = table_at(deal), apply(deal, read_move("meld K; discard 4", deal.view(0)))
    table = table_at(events[0])
    for seat, marks in ((1, [1, 0]), (0, [0, 0])):
        (picture,) = table_pictures(ENGLISH, table.sight(seat, tuple(events[1])))
        assert picture.scene.sides[-1].melds == table.deals[0].state.melds[seat]
        assert [side.marks[0].added for side in picture.scene.sides] == marks
    assert look_different(
        *(table_pictures(ENGLISH, table.sight(1, each))[0] for each in ((), tuple(events[1])))
    )


def test_the_picture_says_how_the_game_ends_what_each_side_needs_and_its_points():
    deal = position("4C", melds=[[KINGS], []], players=2, red_threes=["3H", ""], house={"deals": 1})
    (picture,) = table_pictures(ENGLISH, table_at(deal).sight(0))
    facts = [(side.need, side.points) for side in picture.scene.sides]
    assert facts == [("Needs 50 to open", ""), ("1 canasta to go out", "+670 this deal")]
    assert picture.scene.title == "One deal decides"


@pytest.mark.parametrize("scale", _SCALES)
@pytest.mark.parametrize("number", [0, 12])
def test_a_new_melds_badge_stays_out_of_its_neighbours_room(scale, number):
    placed = []
    canvas = SimpleNamespace(put=lambda image, left, _: placed.append((left, left + image.width)))
    meld = Meld(MeldKind.GROUP, cards_of("JS JH JD"))
    spread = meld_spread(meld, number, "en", scale).marked(Mark(added=3), scale)
    spread.draw(canvas, 0, 0, scale)
    assert len(placed) == 5
    assert all(left >= 0 and right <= spread.width for left, right in placed)
