from random import Random

import pytest

from bot.engine.errors import Refusal
from bot.engine.game import shuffler
from bot.engine.plan import Plan
from bot.engine.rules.variants import rules_for
from bot.engine.view import Phase
from bot.tables.table import World
from bot.tables.turn.commands import Command, read_command, run_command
from bot.tables.turn.offers import offers
from tests.positions import KINGS, SAMPLE_TABLES, position, random_house
from tests.tabletop import actor_of, random_game, table_at

WORLD = World(0, shuffler(Random(0)))


def after(deal, *commands):
    table = table_at(deal)
    for command in commands:
        table = run_command(
            table, table.deals[0].number, actor_of(table), Command(*command.split(" ", 1)), WORLD
        ).table
    return table


def refused(deal, *commands):
    with pytest.raises(Refusal) as caught:
        after(deal, *commands)
    return caught.value.code


def test_additions_to_one_meld_combine_so_a_samba_wild_may_follow_the_seventh_card():
    deal = position("KD JK 4C 5C", "KS KS KH KH KC KC", game="samba", drawn=True)
    table = after(deal, "meld KD", "meld JK", "discard 4C")
    assert len(table.deals[0].state.melds[0][0].cards) == 8


def test_a_draft_cannot_strand_its_player():
    assert refused(position("9S 9H 9C 4C", "KS KH KC", drawn=True), "meld 9 9 9") == "canastas-needed"
    assert refused(position("3S 3S 3C 4C 5C", KINGS, drawn=True), "meld 3 3 3") == "black-threes-going-out"


def test_a_draft_may_leave_the_one_card_that_completes_the_canasta():
    table = after(position("9S 9H 9C KD", "KS KS KH KH KC KC", drawn=True), "meld 9 9 9", "meld K", "out")
    assert table.scores[0].ending.how == "out"


def test_the_last_card_commits_the_draft_when_there_is_nobody_to_ask():
    assert after(position("9S 9H 9C", KINGS, players=3, drawn=True), "meld 9 9 9").scores
    assert after(position("4C", KINGS, drawn=True), "discard 4C").scores


def test_a_held_draft_takes_no_more_cards_and_undo_releases_it():
    deal = position("9S 9H 9C 4C", KINGS, drawn=True)
    assert refused(deal, "meld 9 9 9", "discard 4C", "discard 4C") == "draft-held"
    assert actor_of(after(deal, "meld 9 9 9", "discard 4C", "undo", "undo", "discard 4C")) == 1


def test_cards_cannot_be_picked_before_the_draw_unless_a_take_is_being_built():
    assert refused(position("KS 4C", pile="2S"), "rank 13") == "draw-first"
    assert refused(position("KS 4C", pile="2S"), "build") == "pile-blocked"


def test_a_draw_cannot_be_undone():
    assert refused(position("KS 4C"), "draw", "undo") == "nothing-to-undo"


@pytest.mark.parametrize(("game", "players"), SAMPLE_TABLES)
def test_every_offer_can_be_taken_up(game, players):
    rng, taken = Random(players), 0
    for table, _ in random_game(rules_for(game, players, random_house(rng, game)), rng):
        if table.open and table.deals[0].state.turn.phase is not Phase.ASKED:
            for offer in offers(Plan.begin(table.deals[0].state.view(actor_of(table)), combining=True)):
                changed = run_command(
                    table, table.deals[0].number, actor_of(table), Command("offer", offer.key), WORLD
                ).table
                assert changed.deals[0].stamp != table.deals[0].stamp
                taken += 1
    assert taken > 10


@pytest.mark.parametrize(
    ("typed", "verb", "text"),
    [
        ("Dra", "draw", ""),
        ("meld K K K", "meld", "k k k"),
        ("gå-ut", "out", ""),
        ("ångra", "undo", ""),
        ("answer yes", "yes", ""),
        ("ask", "ask", ""),
        ("meld K K K; discard 4", "whole", "meld K K K; discard 4"),
    ],
)
def test_a_typed_line_is_a_step_of_the_draft_or_a_whole_move(typed, verb, text):
    assert read_command(typed) == Command(verb, text)
