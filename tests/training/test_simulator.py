"""The compiled simulator and the engine play the same deals, move for move."""

from copy import deepcopy
from random import Random

import numpy as np
import pytest

from bot.computer.expert.building import MoveBuilder
from bot.computer.expert.faces import face_of
from bot.computer.expert.position import ASKED, OVER, Position
from bot.computer.expert.reading import position_of
from bot.computer.expert.steps import DISCARD, DRAW, verb_in
from bot.computer.lookahead import goes_out
from bot.engine.game import deal_cards, shuffler
from bot.engine.moves import Ask
from bot.engine.rules.variants import VARIANTS, random_house, rules_for
from bot.engine.turn import apply
from tests.positions import TABLES
from training import simulator
from training.compiling import compiled
from training.records import dtype_of, record_of
from training.selfplay import DEAL
from training.starts import as_records, start_of

DEALS_A_TABLE = 4
RANDOM_SHEETS = 40
POSITION = dtype_of(Position())


@compiled
def deal_out(deals, starts, cards):
    simulator.deal_out(deals[0], starts[0], cards)


@compiled
def list_or_back_out(deals):
    return simulator.list_or_back_out(deals[0])


@compiled
def play(deals, step):
    simulator.play(deals[0], step)


def assert_same(deals, deal):
    """All that the seat to act can see, and every hand."""
    simulated, rules = deals[0]["position"], deal.rules
    read = position_of(deal.view(deal.actor))
    for seat in range(rules.players):
        read.seats[seat].hand = position_of(deal.view(seat)).seats[seat].hand
    expected = np.array(record_of(read), POSITION)
    for name in ("setup", "seats", "melded", "pile", "stock", "actor", "phase", "barred"):
        assert simulated[name].tobytes() == expected[name].tobytes(), name
    assert list(simulated["pile_order"][: len(deal.pile)]) == read.pile_order[: len(deal.pile)]
    for ours, theirs in zip(simulated["sides"], expected["sides"], strict=True):
        for name in ours.dtype.names:
            live = slice(ours["runs"]) if name.startswith("run_") else ()
            assert np.array_equal(ours[name][live], theirs[name][live]), name


def random_move(deals, view, rng, eager):
    """The same steps in the simulator and in the player's own code, which must offer the same ones."""
    builder = MoveBuilder(view)
    while True:
        if list_or_back_out(deals):
            assert not builder.steps()
            builder = MoveBuilder(view, gave_up=True)
        scratch = deals[0]["scratch"]
        steps = builder.steps()
        assert steps == list(scratch["steps"][: scratch["step_count"]])
        laying = [step for step in steps if DRAW < verb_in(step) < DISCARD]
        step = rng.choice(laying if laying and rng.random() < eager else steps)
        play(deals, step)
        if move := builder.make(step):
            return move


def dealt(rules, deck, totals, number):
    deals = np.zeros(1, DEAL)
    deals[0]["stock"][: len(deck)] = [face_of(card, rules.suits_matter) for card in reversed(deck)]
    deal_out(deals, as_records([start_of(rules, totals, number)]), len(deck))
    return deals, deal_cards(rules, deck, totals, number)[0]


def play_both(rules, rng):
    """One deal of random moves, each of which must be legal and leave the two alike."""
    deck, number = shuffler(rng)(rules), rng.randrange(1, 7)
    totals = tuple(rng.randrange(-300, 8000, 5) for _ in range(rules.sides))
    deals, deal = dealt(rules, deck, totals, number)
    eager = rng.choice([0.3, 0.9, 1])
    while not deal.ending:
        assert_same(deals, deal)
        move = random_move(deals, deal.view(deal.actor), rng, eager)
        deal, _ = apply(deal, Ask(move) if deals[0]["position"]["phase"] == ASKED else move)
    assert deals[0]["position"]["phase"] == OVER
    assert list(deals[0]["scores"][: rules.sides]) == [side.points for side in deal.score().sides]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_move_is_legal_and_leaves_the_same_deal(game, players):
    for seed in range(DEALS_A_TABLE):
        rng = Random(f"{game} {players} {seed}")
        play_both(rules_for(game, players, random_house(game, players, rng) if seed % 2 else None), rng)


@pytest.mark.parametrize("sheet", [*VARIANTS["hand-and-foot"].sheets, *range(RANDOM_SHEETS)])
def test_so_it_is_under_any_sheet(sheet):
    rng, game = Random(f"sheet {sheet}"), "hand-and-foot"
    players = rng.randint(2, 6)
    house = VARIANTS[game].sheets.get(sheet) or random_house(game, players, rng)
    play_both(rules_for(game, players, house), rng)


@pytest.mark.parametrize(("own", "other", "stays_in"), [(0, 9000, True), (9000, 0, False), (-3000, 0, False)])
def test_a_wary_player_stays_in_only_if_going_out_loses_the_game(own, other, stays_in):
    rules, rng = rules_for("canasta", 2), Random(0)
    deals, deal = dealt(rules, shuffler(rng)(rules), (0, 0), 1)
    while not deal.ending:
        before, view, chance = deals.copy(), deal.view(deal.actor), deepcopy(rng)
        deal, _ = apply(deal, random_move(deals, view, rng, 1))
    assert goes_out(view, random_move(before.copy(), view, deepcopy(chance), 1))
    before[0]["wary"] = 1
    for each in ("position", "before_move"):
        before[0][each]["sides"]["total"][[view.seat, 1 - view.seat]] = own, other
    random_move(before, view, chance, 1)
    after = before[0]["position"]
    assert (after["phase"] != OVER) == after["barred"] == stays_in
    assert (after["seats"][view.seat]["size"] == len(view.hand)) == stays_in
