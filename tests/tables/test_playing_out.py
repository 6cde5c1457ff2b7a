"""A game that its people have left always ends."""

from bot.clock import Clock
from bot.engine.rules.options import House
from bot.manager import seating
from bot.manager.table_lookup import Asker
from bot.render.table.score import record_line
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.turn.play import MOST_DEALS_PLAYED_OUT
from tests.tabletop import PLACE, started

ENDLESS = House(packs=2, red_three_cost=1000, target=10_000)


async def left_by_all(manager):
    table_id = await started(manager, "hand-and-foot", 3, house=ENDLESS)
    for user_id in (1, 2, 3):
        table = await seating.leave(manager, table_id, user_id)
    assert table.result.playing_out
    return table_id


async def test_a_sheet_that_never_reaches_its_target_is_played_out_for_a_stated_number_of_deals(
    manager, time
):
    table_id = await left_by_all(manager)
    await Clock(manager).run_due(time.now)
    table = await manager.games.load(table_id)
    assert (table.status, len(table.scores)) == (Status.FINISHED, MOST_DEALS_PLAYED_OUT)
    assert max(table.scores[-1].totals) < ENDLESS.target
    assert (await manager.results.of_person(PLACE.guild_id, 1))[0].rated == 1


async def test_a_moderator_can_close_a_game_that_is_being_played_out(manager):
    table_id, moderator = await left_by_all(manager), Asker(9, PLACE.guild_id, manages_server=True)
    assert (await seating.authority_to_end(manager, table_id, moderator)).by_force
    table = await seating.close_by_force(manager, table_id, moderator, "Mod")
    assert (table.status, table.result.playing_out) == (Status.CLOSED, False)


async def test_the_result_gives_the_rating_of_those_who_left_too(manager, time):
    table_id = await started(manager, players=2, house=House(deals=1))
    for user_id in (1, 2):
        await seating.leave(manager, table_id, user_id)
    await Clock(manager).run_due(time.now)
    assert record_line(Words(), await manager.glance(table_id)).count("a player who left") == 2
