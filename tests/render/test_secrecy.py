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
from bot.tables import bookmarks
from bot.tables.concerns.planned import PlanReport
from bot.tables.concerns.setup import Terms
from bot.tables.match import as_match
from bot.tables.turn.draft import Draft
from tests.positions import SAMPLE_TABLES, random_house, reshuffle_unseen
from tests.tabletop import actor_of, random_game, with_state


def all_that_is_shown(table, seat, events, language="en"):
    words, sight = Words(language), table.sight(seat, events)
    return (
        sight,
        panel(words, sight),
        details(words, sight),
        discard_choices(words, sight, ""),
        meld_choices(words, sight, "", taking=False),
        meld_choices(words, sight, "", taking=True),
        channel_message(words, table.sight(None, events)),
        details(words, table.sight(None, events)),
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
        seat = rng.choice([actor_of(table), rng.randrange(players)])
        deal = reshuffle_unseen(table.deals[0].state, seat, rng)
        if deal.turn.phase is Phase.ASKED:
            deal = replace(deal, question=Finish())
        other = with_state(table, deal)
        if seat != actor_of(table):
            other = other.with_deal(other.deals[0].with_draft(Draft(discard=deal.hands[deal.actor][0])))
        other = other.with_deal(other.deals[0].with_answer((seat + 1) % players, True))
        differed += deal.hands != table.deals[0].state.hands
        assert all_that_is_shown(other, seat, events[-30:]) == all_that_is_shown(table, seat, events[-30:])
    assert differed > 10


@pytest.mark.parametrize("game", GAMES)
def test_a_daily_deal_that_is_over_shows_nothing_of_the_other_hands_or_the_stock(game):
    rng = Random(1)
    *_, (table, events) = random_game(one_deal(game, House()), rng, terms=Terms(1, 0, sealed=True))
    deal = reshuffle_unseen(table.deals[0].state, 0, rng)
    assert deal.hands != table.deals[0].state.hands
    other = with_state(table, deal)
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
            deal = reshuffle_unseen(each.state, seat, rng)
            return replace(each, state=deal).with_plan(neighbour, deal.hands[neighbour][0])

        report = PlanReport(1, Card("KS"), (Card("JK"),))
        other = bookmarks.reporting(table.with_each_deal(reshuffled), neighbour, report)
        shown = [all_that_is_shown(each, seat, events[-40:], language) for each in (table, other)]
        assert shown[0] == shown[1]
        checked += 1
    assert checked > 3
