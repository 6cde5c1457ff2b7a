"""Random legal moves are rebuilt with nothing but the buttons that the panel shows."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.engine.cards import Card, full_deck, in_order
from bot.engine.game import shuffler
from bot.engine.moves import Ask, Finish, Lay, Take
from bot.engine.plan import Plan
from bot.engine.rules.variants import rules_for
from bot.engine.suggest import openings
from bot.render.actions.panel import Play
from bot.render.message import Menu
from bot.render.turn.panel import panel
from bot.render.words import Words
from bot.tables.table import World
from bot.tables.turn.commands import Command, run_command
from bot.tables.turn.offers import find_offer, offers
from bot.tables.turn.play import make_move
from tests.positions import KINGS, SAMPLE_TABLES, after, position, random_house, random_move
from tests.tabletop import actor_of, random_game, table_at
from tests.tapping import verb_of


def world():
    return World(0, shuffler(Random(0)))


def shown(table):
    for row in panel(Words(), table.sight(actor_of(table))).rows:
        if isinstance(row, Menu):
            yield from (Command(each.action.verb, each.action.text) for each in row.entries)
        else:
            yield from (Command(b.action.verb, b.action.text) for b in row if isinstance(b.action, Play))


def tap(table, verb, text=""):
    assert Command(verb, text) in list(shown(table)), (verb, text)
    return run_command(table, table.deals[0].number, actor_of(table), Command(verb, text), world()).table


def offer_for(table, steps, discard=None):
    def alike(step):
        return (Counter(step.cards), step.target) if isinstance(step, Lay) else step

    plan = table.deals[0].draft.plan(table.deals[0].state.view(actor_of(table)))
    for command in shown(table):
        if command.verb == "offer":
            offer = find_offer(plan, table.deals[0].draft.picked, command.text)
            same = (list(map(alike, offer.steps)), offer.discard) == (list(map(alike, steps)), discard)
            if same and offer.purpose != "take":
                return command.text
    return None


def pick(table, card):
    table = tap(table, "rank", str(card.rank))
    return tap(table, "pick", card) if table.deals[0].draft.asked_rank else table


def build(table, move):
    finish, before = move.finish if isinstance(move, Ask) else move, table.tally.moves
    before_foot = table.deals[0].state.view(actor_of(table)).before_foot
    last = "foot" if before_foot else "ask" if isinstance(move, Ask) else "out"
    if isinstance(move, Take):
        table = tap(table, "build")
    for step in finish.steps:
        hand = table.deals[0].draft.plan(table.deals[0].state.view(actor_of(table))).hand
        for card in (
            step.cards
            if isinstance(step, Lay) and (len(hand) > 1 or isinstance(move, Take) or before_foot)
            else ()
        ):
            table = pick(table, card)
        key = offer_for(table, [step_as_picked(table, step)])
        if key is None:
            return tap(table, last)
        table = tap(table, "offer", key)
        if table.tally.moves > before:
            return table
    if isinstance(move, Take):
        return tap(table, "take")
    hand = table.deals[0].draft.plan(table.deals[0].state.view(actor_of(table))).hand
    if len(hand) > 1 or (hand and before_foot):
        table = pick(table, finish.discard)
        return tap(table, "discard", table.deals[0].draft.picked[0])
    if hand and (key := offer_for(table, [], hand[0])):
        table = tap(table, "offer", key)
    return table if table.tally.moves > before else tap(table, last)


def step_as_picked(table, step):
    """Where suits change nothing, the buttons choose them."""
    if not isinstance(step, Lay) or not step.cards:
        return step
    return Lay(
        table.deals[0].draft.picked
        or table.deals[0].draft.plan(table.deals[0].state.view(actor_of(table))).hand,
        step.target,
    )


def outcome(table):
    """The position, with suits only where they matter."""
    deal = table.deals[0].state

    def seen(cards):
        return sorted(card if deal.rules.sequences and card.natural else str(card.rank) for card in cards)

    melds = [[seen(meld.cards) for meld in side] for side in deal.melds]
    return melds, list(map(seen, deal.hands)), seen(deal.pile), deal.turn.phase, table.scores


@pytest.mark.parametrize(("game", "players"), SAMPLE_TABLES)
def test_any_legal_move_can_be_built_by_taps(game, players):
    rng, built = Random(players), 0
    for table, _ in random_game(rules_for(game, players, random_house(rng, game)), rng):
        move = random_move(table.deals[0].state.view(actor_of(table)), rng) if table.open else None
        if isinstance(move, Take | Finish | Ask):
            assert outcome(build(table, move)) == outcome(
                make_move(table, table.deals[0].number, move, world()).table
            )
            built += 1
    assert built > 20


def test_every_button_that_is_shown_is_legal():
    rng, tapped = Random(8), Counter()
    for game in ("canasta", "samba", "hand-and-foot"):
        for table, _ in random_game(rules_for(game, 4, random_house(rng, game)), rng):
            start = table.tally.moves
            while table.open and table.tally.moves == start:
                command = rng.choice(list(shown(table)))
                table = run_command(table, table.deals[0].number, actor_of(table), command, world()).table
                tapped[command.verb] += 1
    assert {"draw", "build", "rank", "pick", "offer", "undo", "discard"} <= set(tapped)


def test_a_merge_is_offered():
    table = table_at(position("4C 5C 6D", "KS KH KC 2S", "KD KD JK", game="samba", drawn=True))
    assert labels(table)[3:] == ["Merge #2 into #1", "Hint", "Details"]


def labels(table):
    rows = panel(Words(), table.sight(actor_of(table))).rows
    return [each.label.replace("\ufe0e", "") for row in rows for each in getattr(row, "entries", row)]


def prompt(table):
    return panel(Words(markup=False), table.sight(actor_of(table))).sections[-1].text.replace("\ufe0e", "")


@pytest.mark.parametrize("game", ["canasta", "samba"])
def test_the_ranks_keep_their_places_whatever_is_picked(game):
    def places(table):
        rows = panel(Words(), table.sight(0)).rows
        buttons = (
            (y, x, b) for y, row in enumerate(rows) if isinstance(row, tuple) for x, b in enumerate(row)
        )
        return [(y, x, button.action.text) for y, x, button in buttons if verb_of(button) == "rank"]

    table = table_at(
        position("KS KH JS JD 9C 8C 6D 5D 4S 3S 2C", "JS JH JC", "7S 7H 7D", game=game, drawn=True)
    )
    before = places(table)
    for rank in ("13", "13", "2", "11", "3", "2", "9"):
        table = tap(table, "rank", rank)
        assert places(table) == before


def test_a_wild_is_added_by_its_rank_and_then_the_name_of_a_meld():
    two = table_at(position("2C 4S 5S", "JS JH JC", "7S 7H 7D", drawn=True))
    assert labels(tap(two, "rank", "2"))[3:5] == ["Add 2♣ to the jacks", "Add 2♣ to the sevens"]
    melds = [f"{rank}S {rank}H {rank}D" for rank in "AKQJ987"]
    many = tap(table_at(position("2C 4S 5S", *melds, "7C 7C 7S", game="samba", drawn=True)), "rank", "2")
    assert labels(many)[3:11] == [
        f"2♣ to {n}" for n in ("aces", "kings", "queens", "jacks", "nines", "eights", "#7", "#8")
    ]


def test_a_run_goes_by_its_suit_and_a_meldable_pick_comes_before_its_discard():
    table = tap(table_at(position("8H 4S 5C", "5H 6H 7H", game="samba", drawn=True)), "rank", "8")
    assert labels(table)[3:] == ["Add 8♥ to the heart run", "Undo", "Details", "Discard 8♥ anyway"]


def test_a_pick_that_is_replaced_is_named_and_undo_brings_it_back_and_a_ready_made_play_keeps_it():
    table = table_at(position("KS KH 9S 9H 9D 4C 5C", "JS JH JC", drawn=True))
    for rank in ("13", "13", "4"):
        table = tap(table, "rank", rank)
    assert "Put back K♠ K♥" in prompt(table)
    assert tap(table, "undo").deals[0].draft.picked == ("KS", "KH")
    (key,) = (command.text for command in shown(table) if command.verb == "offer")
    assert "Discard 4" in labels(tap(table, "offer", key))


def test_an_opening_that_spends_no_wild_comes_first_whenever_there_is_one():
    rng, found = Random(1), 0
    deck = [card for card in full_deck(3) if card not in ("3H", "3D")]
    for _ in range(150):
        hand = rng.sample(deck, 17)
        deal = position(" ".join(hand), game="samba", drawn=True, totals=[rng.choice([0, 1500, 3000]), 0])
        naturals = replace(deal.view(0), hand=in_order(Card("3S") if card.wild else card for card in hand))
        if openings(Plan.begin(naturals)):
            first = next(offer for offer in offers(Plan.begin(deal.view(0))) if offer.purpose == "open")
            assert not any(card.wild for step in first.steps for card in step.cards)
            found += 1
    assert found > 30


def test_partners_question_shows_the_score_as_far_as_it_can_be_known():
    deal = position(
        "9S 9H 9C 4C", melds=[[KINGS], ["8S 8H 8D"]], totals=[4500, 1000], red_threes=["3H", ""], drawn=True
    )
    text = prompt(table_at(after(deal, "ask meld 9 9 9; discard 4")))
    assert all(part in text for part in ("+760** (total 5,260)", "+30** (total 1,030), less 4 cards"))


def test_meld_all_says_where_the_cards_go():
    table = table_at(position("KD 9S 9H 9C 7D 5S 4C", "KS KH KC", drawn=True))
    labels = [
        each.label for row in panel(Words(), table.sight(0)).rows for each in getattr(row, "entries", row)
    ]
    assert "Meld all: K to kings, 9×3" in labels
