from dataclasses import replace
from random import Random

import pytest

from bot.club.club import one_deal
from bot.computer import choose
from bot.computer.reasons import explained
from bot.engine.cards import Card
from bot.engine.moves import Finish
from bot.engine.rules import House
from bot.engine.rules.variants import GAMES, rules_for
from bot.engine.view import Phase
from bot.render.table.channel import channel_message
from bot.render.turn.completion import discard_choices, meld_choices
from bot.render.turn.panel import details, panel
from bot.render.words import Words
from bot.tables.header import Terms
from bot.tables.match import as_match
from bot.tables.sight import PlanReport
from bot.tables.turn.draft import Draft
from tests.positions import SAMPLE_TABLES, random_house, reshuffle_unseen
from tests.tabletop import random_game


def all_that_is_shown(table, seat, events, language="en"):
    words, sight = Words(language), table.sight(seat, events)
    return (
        sight,
        panel(words, sight),
        details(words, sight),
        discard_choices(words, sight, ""),
        meld_choices(words, sight, "", taking=False),
        meld_choices(words, sight, "", taking=True),
        channel_message(words, table.sight(None, events), with_pile=True),
        (choose(sight.view, "easy"), explained(sight.view, choose(sight.view, "normal")))
        if sight.acting
        else None,
    )


@pytest.mark.parametrize(("game", "players"), SAMPLE_TABLES)
def test_nothing_a_seat_is_shown_depends_on_what_it_cannot_see(game, players):
    rng, differed = Random(players), 0
    for table, events in random_game(rules_for(game, players, random_house(rng, game)), rng):
        if not table.open or rng.random() < 0.7:
            continue
        seat = rng.choice([table.actor, rng.randrange(players)])
        deal = reshuffle_unseen(table.game.deal, seat, rng)
        if deal.turn.phase is Phase.ASKED:
            deal = replace(deal, question=Finish())
        other = replace(table, game=replace(table.game, deal=deal))
        if seat != table.actor:
            other = other.with_draft(Draft(discard=deal.hands[table.actor][0]))
        other = other.with_standing((seat + 1) % players, True)
        differed += deal.hands != table.game.deal.hands
        assert all_that_is_shown(other, seat, events[-30:]) == all_that_is_shown(table, seat, events[-30:])
    assert differed > 10


@pytest.mark.parametrize("game", GAMES)
def test_a_daily_deal_that_is_over_shows_nothing_of_the_other_hands_or_the_stock(game):
    rng = Random(1)
    *_, (table, events) = random_game(one_deal(game, House()), rng, terms=Terms(1, 0, sealed=True))
    deal = reshuffle_unseen(table.game.deal, 0, rng)
    assert deal.hands != table.game.deal.hands
    other = replace(table, game=replace(table.game, deal=deal))
    told_otherwise = [
        replace(each, showdown=replace(each.showdown, hands=deal.hands)) if each.kind == "scored" else each
        for each in events
    ]
    assert other.sight(0, told_otherwise) == table.sight(0, events)


@pytest.mark.parametrize(("game", "language"), list(zip(GAMES, ["en", "sv"] * 2, strict=True)))
def test_a_match_shows_nothing_of_others_hands_or_plans_in_any_of_its_deals(game, language):
    rng, checked = Random(3), 0
    for table, events in random_game(as_match(rules_for(game, 4), 3), rng):
        if not table.open or rng.random() < 0.95:
            continue
        seat = rng.randrange(4)
        neighbour = (seat + 1) % 4

        def reshuffled(each, seat=seat, neighbour=neighbour):
            deal = reshuffle_unseen(each.game.deal, seat, rng)
            return replace(each, game=replace(each.game, deal=deal)).with_plan(
                neighbour, deal.hands[neighbour][0]
            )

        report = PlanReport(neighbour, 1, Card("KS"), (Card("JK"),))
        other = replace(table.in_each_deal(reshuffled), plan_reports=(report,))
        shown = [
            all_that_is_shown(each.shown_to(seat), seat, events[-40:], language) for each in (table, other)
        ]
        assert shown[0] == shown[1]
        checked += 1
    assert checked > 3
