"""Going out is a button whenever it is possible, and says what it would bring."""

from dataclasses import replace

import discord
import pytest

from bot.engine.plan import Plan
from bot.engine.scoring import DealScore, Ending
from bot.engine.suggest import way_out as find_way_out
from bot.render.turn.way_out import way_out_text
from bot.render.words import Words
from bot.tables.match import as_match
from tests.club import components_of, labels_of, text_of
from tests.positions import KINGS, position
from tests.tabletop import table_at

BIG = "4S 4H 4D 5S 5H 5D 6S 6H 6D 7S 7H 7D 8S 8H 8D 9S 9H 9D TS TH TD JS JH JD QS QH QD AS AH AD 4C"


def way_out(message):
    (button,) = (each for each in components_of(message) if getattr(each, "label", "").startswith("Go out"))
    return button


async def test_a_big_hand_has_go_out_and_ask_partner_whatever_is_picked(club):
    await club.start_at(position(BIG, KINGS, "4C 5C 6C 7C 8C 9C TC", game="samba", drawn=True))
    for panel in (club.ann.panel, picked := await club.ann.tap("9×3")):
        assert "Ask partner" in labels_of(panel) and way_out(panel).style is discord.ButtonStyle.success
    assert sum(label.startswith("Discard") for label in labels_of(picked)) == 1
    await club.ann.tap("Go out", picked)
    assert (await club.table()).scores


async def test_with_no_partner_the_figure_is_the_score(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, players=3, drawn=True))
    label = way_out(club.ann.panel).label
    await club.ann.tap("Go out")
    assert label == f"Go out (+{(await club.table()).scores[0].sides[0].points})"


@pytest.mark.parametrize(("theirs", "says"), [(6000, ", loses the game"), (5700, "likely loses")])
async def test_one_that_loses_the_game_says_so_and_is_not_green(club, theirs, says):
    await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True, totals=(4950, theirs)))
    button = way_out(club.ann.panel)
    assert says in button.label and button.style is discord.ButtonStyle.danger
    assert "⚠️" in text_of(club.ann.panel)


async def test_the_partner_who_is_asked_is_warned_too(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True, totals=(4950, 6000)))
    await club.ann.tap("Ask partner")
    assert "A yes is likely to end the game" in text_of(club.cy.panel)


@pytest.mark.parametrize(("others_open", "warned"), [(1, False), (0, True)])
def test_in_a_match_only_the_last_open_deal_can_lose_the_game(others_open, warned):
    deal = position("9S 9H 9C 4C", KINGS, drawn=True)
    deal = replace(deal, rules=as_match(deal.rules))
    sight = table_at(deal).sight(0)
    behind = DealScore(Ending("out", 1), (), (0, 3000), 2)
    sight = replace(sight, scores=(behind,), open_deals=sight.open_deals * (1 + others_open))
    assert way_out_text(Words(), sight, sight.view, find_way_out(Plan.begin(sight.view))).loses == warned
