"""Hand and Foot, Bolivia and their house rules, as players meet them."""

import pytest

from bot.render.turn.completion import meld_choices
from bot.render.words import Words
from bot.tables.header import Status
from tests.club import labels_of, text_of
from tests.positions import KINGS, NINES, position
from tests.tabletop import actor_of, short_decks, table_at
from tests.tapping import tap_turn

FOOT = "AS AH AD 6S 6H JS JH 10S 10H 5D 4D"
DIRTY = "9S 9S 9H 9H 9C 9C 2D"


def before_the_foot(hand):
    return position(
        hand, game="hand-and-foot", melds=[[KINGS, "8S 8H 8D"], []], feet=[FOOT, FOOT, "", FOOT], drawn=True
    )


@pytest.mark.parametrize("game", ["bolivia", "hand-and-foot"])
async def test_a_deal_is_played_by_taps_alone(club, game):
    club.manager._shuffle = short_decks(1, 60)
    await club.start(2, game=game, players=2, deals=1)
    melding = 0
    while (await club.table()).open:
        melding += bool((await tap_turn(await club.actor()))[1])
    table = await club.table()
    assert table.status is Status.FINISHED
    assert melding > 5
    assert not table.deals[0].state.feet or () in table.deals[0].state.feet
    assert "Game over" in club.public()[-1].content


async def test_the_panel_says_that_the_foot_is_final_and_undo_never_shows_it(club):
    await club.start_at(before_the_foot("QS QH QD"))
    panel = await club.ann.slash("meld", cards="Q Q Q")
    assert "makes these melds final" in text_of(panel)
    assert labels_of(panel) == ["Undo", "Details", "Pick up your foot"]
    assert "A×3" not in labels_of(await club.ann.tap("Undo", panel))
    assert (await club.table()).deals[0].state.feet[0]

    panel = await club.ann.tap("Pick up your foot", await club.ann.slash("meld", cards="Q Q Q"))
    assert "A×3" in labels_of(panel)
    assert "Undo" not in labels_of(panel)
    await club.ann.slash("undo")
    table = await club.table()
    assert (actor_of(table), len(table.deals[0].state.melds[0]), table.deals[0].state.feet[0]) == (0, 3, ())


async def test_the_table_in_words_has_books_and_who_is_in_their_foot(club):
    await club.start_at(before_the_foot("QS"))
    assert "your foot comes next" in text_of(club.ann.panel)
    text = text_of(await club.ann.tap("Details")).replace("\xa0", " ")
    wanted = [
        "clean book",
        "1 dirty book to go out",
        "Ann (1 and the foot)",
        "Cy (2, in the foot)",
        "Deal 1 of 4",
    ]
    assert [each for each in wanted if each not in text] == []
    assert "canasta" not in text


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        (
            position(
                "QS QH QD 4S",
                game="hand-and-foot",
                melds=[[KINGS, DIRTY], []],
                feet=["", "", FOOT, ""],
                drawn=True,
            ),
            "until your partner",
        ),
        (
            position("QS QH QD 4S", game="hand-and-foot", melds=[[KINGS, NINES], []], drawn=True),
            "lack 1 dirty book",
        ),
        (position("QS QH QD 4S", game="bolivia", melds=[[KINGS, NINES], []], drawn=True), "lack 1 escalera"),
    ],
)
async def test_a_draft_that_would_leave_no_ending_is_refused_in_the_games_words(club, deal, reason):
    await club.start_at(deal)
    assert reason in await club.ann.says("meld", cards="Q Q Q")


async def test_the_lobby_names_the_house_rules(club):
    await club.ann.slash("canasta new", game="hand-and-foot", clean=2, hand=13)
    text = text_of(club.public()[-1])
    assert [each for each in ("2 clean books", "13 cards", "over 4 deals") if each not in text] == []


async def test_a_house_rule_of_another_game_is_refused_with_the_games_that_have_it(club):
    assert "belongs to Canasta and Hand and Foot" in await club.ann.says(
        "canasta new", game="bolivia", clean=1
    )


def test_the_plays_that_complete_a_command_call_a_canasta_a_book():
    table = table_at(before_the_foot("8S 8H 8C 8D 4C 5C"))
    labels = [each.label for each in meld_choices(Words(), table.sight(0), "", taking=False)]
    assert any(label.startswith("Book: 8×4") for label in labels), labels
