"""Whatever is typed or forged, only refusals come out."""

import sys
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.errors import Refusal
from bot.engine.game import shuffler
from bot.engine.notation import read_move
from bot.engine.notation.normalise import MAX_TEXT
from bot.render.actions import decode
from bot.render.turn.completion import discard_choices, meld_choices
from bot.render.turn.panel import panel
from bot.render.words import Words
from bot.tables.table import World
from bot.tables.turn.commands import VERBS, Command, run_command
from tests.positions import position
from tests.tabletop import table_at

HAND = "KS KS KH KC KD 9S 9H 8S 7H 7D 5S 4S 3S 3C 3C 2S 2H JK"
TABLES = [
    table_at(position(HAND, *melds, game=game, drawn=drawn, pile="5H 7S"))
    for game, melds in (
        ("canasta", ["KS KH KC"]),
        ("samba", ["KS KH KC", "KD KD 2C", "8S 9S 10S"]),
        ("samba", []),
    )
    for drawn in (False, True)
]
PIECES = [
    *HAND.split(),
    *[
        "K",
        "9",
        "7",
        "2",
        "3",
        "10",
        "13",
        "15",
        "0",
        "-1",
        "²,",
        ";",
        ">",
        "#",
        "#1",
        "#3",
        "new",
        "x",
        "×",
        "-",
        "♠",
        "♥️",
        "🃏",
        "of",
        "kings",
        "dd",
        "spader",
        "meld",
        "discard",
        "take",
        "ask",
    ],
    " ",
    ",",
    "\0",
    "\ud800",
    "９",
]
TEXTS = st.text(max_size=40) | st.tuples(
    st.sampled_from(["", " "]), st.lists(st.sampled_from(PIECES), max_size=9)
).map(lambda pair: pair[0].join(pair[1]))


@settings(max_examples=400)
@given(
    st.integers(0, len(TABLES) - 1),
    st.lists(st.tuples(st.sampled_from(sorted(VERBS)), TEXTS), min_size=1, max_size=4),
)
def test_any_text_for_any_verb_is_obeyed_or_refused_in_words_and_leaves_a_panel_that_draws(number, commands):
    words, table = Words(), TABLES[number]
    for verb, text in commands:
        sight = table.sight(0)
        discard_choices(words, sight, text)
        meld_choices(words, sight, text, taking=verb == "take")
        try:
            table = run_command(
                table, table.deals[0].number, 0, Command(verb, text), World(0, shuffler(Random(0)))
            ).table
        except Refusal as refusal:
            assert 0 < len(words.refusal(refusal).encode()) < 2000
        assert panel(words, table.sight(0)).content


@given(
    st.text(max_size=120)
    | st.lists(st.sampled_from(["c1", "7", "9" * 30, "draw", "1.2", "", "²", "\n"])).map(":".join)
)
def test_a_button_id_is_read_or_refused(custom_id):
    with suppress(Refusal):
        action = decode(custom_id)
        assert decode(action.encode()) == action


def calls_made(text):
    count = 0

    def counting(*_):
        nonlocal count
        count += 1

    view = TABLES[3].deals[0].state.view(0)
    sys.setprofile(counting)
    try:
        with suppress(Refusal):
            read_move(text, view)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    "piece", ["K", "K ", "K,", "KS, ", "2,", "♠ K ", "4-A ", "3x", "#1>#2,", "meld K;", "of ", "dd "]
)
def test_the_parsers_work_grows_no_faster_than_its_input(piece):
    copies = (MAX_TEXT - 10) // len(piece) // 4
    assert calls_made("meld " + piece * 4 * copies) <= 4.5 * calls_made("meld " + piece * copies)
    assert calls_made("meld " + piece * 10**6) < 30
