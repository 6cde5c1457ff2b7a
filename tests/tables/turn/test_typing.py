"""Typed text, through the slash commands and as a line of the terminal."""

from random import Random

import pytest

from bot.engine.cards import cards_of
from bot.engine.errors import Refusal
from bot.engine.game import shuffler
from bot.tables.table import World
from bot.tables.turn.commands import Command, read_line, run_command
from tests.positions import KINGS, position
from tests.tabletop import actor_of, table_at

PLAYING = position("QS QH QD 8S 8H 8D 6C 5C 4C", "9S 9H 9D", drawn=True)


def after(deal, *commands):
    table = table_at(deal)
    for each in commands:
        command = read_line(each) if isinstance(each, str) else each
        table = run_command(
            table, table.deals[0].number, actor_of(table), command, World(0, shuffler(Random(0)))
        ).table
    return table


@pytest.mark.parametrize("text", ["the pile", "högen", "K K K", "K×3", "two Ks", "K's", "Take with K×3"])
def test_take_lays_the_pair_and_keeps_the_wild(text):
    deal = position("KS KH 8S 2C", "9S 9H 9D", pile="4D KC")
    assert after(deal, Command("take", text)).deals[0].state.view(0).hand == cards_of("8S 4D 2C")


@pytest.mark.parametrize(
    "lines",
    [
        ["meld 8 8 8; discard 4"],
        ["meld Q Q Q, 8 8 8; discard 4"],
        ["meld eights and queens", "discard 4"],
        ["meld 8's", "meld Q Q Q, 8 8 8; discard 4"],
        [Command("meld", "8 8 8; discard 4")],
    ],
)
def test_a_line_carries_on_from_the_draft_and_may_repeat_it(lines):
    assert after(PLAYING, "meld Q Q Q", *lines).deals[0].state.view(0).hand == cards_of("6C 5C")


def test_a_whole_move_is_from_the_start_of_the_turn():
    table = after(PLAYING, "meld Q Q Q", Command("whole", "meld 8 8 8; discard 4"))
    assert table.deals[0].state.view(0).hand == cards_of("QS QH QD 6C 5C")


def test_a_line_that_repeats_only_part_of_the_draft_is_refused():
    with pytest.raises(Refusal, match="rank-not-held"):
        after(PLAYING, "meld Q Q Q, 8 8 8", "meld Q Q Q; discard 4")


@pytest.mark.parametrize("line", ["go out", "Gå ut", "gå-ut", "out", "meld nines; discard 4"])
def test_going_out_in_words(line):
    assert after(position("9S 9H 9C 4C", KINGS, drawn=True), line).scores[0].ending.how == "out"


@pytest.mark.parametrize(
    "line",
    [
        "ask partner",
        "Fråga om lov",
        "may I go out?",
        "ask to go out",
        "fråga om lov att gå ut så här: kasta 4",
    ],
)
def test_asking_in_words(line):
    assert actor_of(after(position("9S 9H 9C 4C", KINGS, drawn=True), "meld nines", line)) == 2


@pytest.mark.parametrize("line", ["pick up", "pick up the pile", "plocka upp", "ta upp högen"])
def test_picking_up_in_words(line):
    assert after(position("KS KH 8S 4C", "9S 9H 9D", pile="4D KC"), line).deals[0].state.turn.took


@pytest.mark.parametrize("command", [Command("meld", "take 8 8"), Command("discard", "draw")])
def test_a_command_does_not_make_another_kind_of_move(command):
    with pytest.raises(Refusal, match="unreadable-cards"):
        after(PLAYING, command)
