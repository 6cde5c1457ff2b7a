"""Random legal moves are rebuilt with nothing but the buttons that the panel shows."""

from collections import Counter
from random import Random

import pytest

from bot.engine.game import shuffler
from bot.engine.moves import Ask, Finish, Lay, Take
from bot.engine.variants import rules_for
from bot.render.message import Menu
from bot.render.turn.panel import panel
from bot.render.words import Words
from bot.tables.table import World
from bot.tables.turn.commands import VERBS, Command, obey
from bot.tables.turn.offers import find_offer
from bot.tables.turn.play import make_move
from tests.positions import TABLES, position, random_house, random_move
from tests.tabletop import random_game, table_at


def world():
    return World(0, shuffler(Random(0)))


def shown(table):
    for row in panel(Words(), table.sight(table.actor)).rows:
        if isinstance(row, Menu):
            yield from (Command(row.action.verb, option.value) for option in row.options)
        else:
            yield from (Command(b.action.verb, b.action.text) for b in row if b.action.verb in VERBS)


def tap(table, verb, text=""):
    assert Command(verb, text) in list(shown(table)), (verb, text)
    return obey(table, table.actor, Command(verb, text), world()).table


def offer_for(table, steps, discard=None):
    def alike(step):
        return (Counter(step.cards), step.target) if isinstance(step, Lay) else step

    plan = table.draft.plan(table.view(table.actor))
    for command in shown(table):
        if command.verb == "offer":
            offer = find_offer(plan, table.draft.picked, command.text)
            same = (list(map(alike, offer.steps)), offer.discard) == (list(map(alike, steps)), discard)
            if same and offer.purpose != "take":
                return command.text
    return None


def pick(table, card):
    table = tap(table, "rank", str(card.rank))
    return tap(table, "pick", card) if table.draft.asked_rank else table


def build(table, move):
    finish, before = move.finish if isinstance(move, Ask) else move, table.moves
    if isinstance(move, Take):
        table = tap(table, "build")
    for step in finish.steps:
        hand = table.draft.plan(table.view(table.actor)).hand
        for card in step.cards if isinstance(step, Lay) and (len(hand) > 1 or isinstance(move, Take)) else ():
            table = pick(table, card)
        key = offer_for(table, [step_as_picked(table, step)])
        if key is None:
            return tap(table, "ask" if isinstance(move, Ask) else "out")
        table = tap(table, "offer", key)
        if table.moves > before:
            return table
    if isinstance(move, Take):
        return tap(table, "take")
    hand = table.draft.plan(table.view(table.actor)).hand
    if len(hand) > 1:
        table = tap(table, "rank", str(finish.discard.rank))
        return tap(table, "discard", table.draft.picked[0] if table.draft.picked else finish.discard)
    if hand and (key := offer_for(table, [], hand[0])):
        table = tap(table, "offer", key)
    return table if table.moves > before else tap(table, "ask" if isinstance(move, Ask) else "out")


def step_as_picked(table, step):
    """Where suits change nothing, the buttons choose them."""
    if not isinstance(step, Lay) or not step.cards:
        return step
    return Lay(table.draft.picked or table.draft.plan(table.view(table.actor)).hand, step.target)


def outcome(table):
    """The position, with suits only where they matter."""
    deal = table.game.deal

    def seen(cards):
        return sorted(card if deal.rules.sequences and card.natural else str(card.rank) for card in cards)

    melds = [[seen(meld.cards) for meld in side] for side in deal.melds]
    return melds, list(map(seen, deal.hands)), seen(deal.pile), deal.turn.phase, table.game.sheet


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_any_legal_move_can_be_built_by_taps(game, players):
    rng, built = Random(players), 0
    for table, _ in random_game(rules_for(game, players, random_house(rng)), rng):
        move = random_move(table.view(table.actor), rng) if table.open else None
        if isinstance(move, Take | Finish | Ask):
            assert outcome(build(table, move)) == outcome(make_move(table, move, world()).table)
            built += 1
    assert built > 20


def test_every_button_that_is_shown_is_legal():
    rng, tapped = Random(5), Counter()
    for game in ("canasta", "samba"):
        for table, _ in random_game(rules_for(game, 4, random_house(rng)), rng):
            start = table.moves
            while table.open and table.moves == start:
                command = rng.choice(list(shown(table)))
                table = obey(table, table.actor, command, world()).table
                tapped[command.verb] += 1
    assert {"draw", "build", "take", "rank", "pick", "offer", "undo", "discard"} <= set(tapped)


def test_a_merge_is_on_the_menu():
    table = table_at(position("4C 5C 6D", "KS KH KC 2S", "KD KD JK", game="samba", drawn=True))
    (menu,) = (row for row in panel(Words(), table.sight(0)).rows if isinstance(row, Menu))
    assert [option.label for option in menu.options] == ["Merge #2 into #1"]
