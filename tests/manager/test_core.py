import asyncio
from random import Random

import pytest

from bot.clock import Clock
from bot.computer import DEFAULT_LEVEL, choose
from bot.engine.errors import Refusal
from bot.engine.game import shuffler
from bot.engine.rules import House
from bot.engine.rules.variants import rules_for
from bot.manager import Tap, making, playing, seating
from bot.storage import codec
from bot.tables.concerns.setup import Setup
from bot.tables.header import Status
from bot.tables.table import World
from bot.tables.turn.commands import Command
from bot.tables.turn.play import make_move
from tests.positions import SAMPLE_TABLES, TABLES, position, random_house
from tests.tabletop import actor_of, awaited, random_game, seats, set_position, started


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_state_and_event_survives_storage(game, players):
    rng = Random(players)
    for table, events in random_game(rules_for(game, players, random_house(rng, game)), rng):
        assert codec.decode_table(codec.encode_table(table), codec.FORMAT) == table
        assert table.tally.logged == len(events)
    assert table.status is Status.FINISHED
    assert all(codec.decode_event(codec.encode_event(event)) == event for event in events)


async def test_of_two_taps_at_once_one_counts(manager):
    table = await manager.games.load(await started(manager))
    taps = [
        playing.command(manager, table.id, awaited(table), Command("draw"), Tap(stamp=table.deals[0].stamp))
        for _ in range(2)
    ]
    results = await asyncio.gather(*taps, return_exceptions=True)
    assert [result.code for result in results if isinstance(result, Refusal)] == ["stale"]
    assert (await manager.games.load(table.id)).tally.moves == 1


async def test_the_last_seat_goes_to_one_of_those_who_reach_for_it(manager):
    maker, *others = seats(4)
    table = await making.create(
        manager,
        maker,
        (await manager.sight(await started(manager))).place,
        rules_for("samba", 2),
        Setup(level="easy"),
    )
    results = await asyncio.gather(
        *(seating.take_seat(manager, table.id, seat) for seat in others), return_exceptions=True
    )
    assert sum(not isinstance(result, Refusal) for result in results) == 1
    assert len((await manager.games.load(table.id)).seats) == 2


async def test_a_player_with_no_stock_and_no_take_is_passed_for(manager):
    table_id = await started(manager)
    await set_position(manager, table_id, position("4C 9C", stock="", drawn=True), [1, 2, 3, 4])
    sight = await playing.command(manager, table_id, 1, Command("discard", "9C"))
    assert (sight.scores[0].ending.how, sight.scores[0].ending.seat, sight.deal_number) == ("pass", 1, 2)


async def test_computer_players_move_at_once_until_a_person_must(manager, time):
    table_id = await started(manager, people=1, house=House(deals=1))
    await set_position(manager, table_id, position("4C 9C", drawn=True), [1, None, None, None])
    await playing.command(manager, table_id, 1, Command("discard", "9C"))
    await Clock(manager).run_due(time.now)
    table = await manager.games.load(table_id)
    assert (awaited(table), len(table.deals[0].state.pile)) == (1, 5)


@pytest.mark.parametrize(("game", "players"), SAMPLE_TABLES)
def test_a_stand_in_has_a_legal_move_wherever_people_have_left_the_game(game, players):
    rng, moves = Random(players), 0
    for table, _ in random_game(rules_for(game, players, random_house(rng, game)), rng):
        if table.open:
            move = choose(table.deals[0].state.view(actor_of(table)), DEFAULT_LEVEL)
            moves += (
                make_move(table, table.deals[0].number, move, World(0, shuffler(Random(0)))).table.tally.moves
                > table.tally.moves
            )
    assert moves > 30
