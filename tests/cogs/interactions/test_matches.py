"""Several deals at once, which to their players are one game."""

import json
import re
from collections import Counter

import pytest

from bot.computer import choose
from bot.engine.notation.position import read_position
from bot.engine.replay import replay
from bot.engine.rules.variants import GAMES
from bot.manager import history, playing
from bot.manager.coaching import command_for
from bot.tables.timing.pace import DAY, HOUR
from tests.club import components_of, labels_of, text_of
from tests.tabletop import awaited, short_decks

AT_ONCE = {"at-once": True}


def loud(player):
    return [each for each in player.dms if not each.flags.silent]


async def plain_turn(player, message=None):
    """By taps; the panel that follows."""
    message = await player.tap("Draw", message)
    ranks = [label for label in labels_of(message) if label[0] in "456789AKQ"]
    return await player.tap("Discard", await player.tap(ranks[-1], message))


async def play_out(club, table_id=1):
    while (table := await club.table(table_id)).open:
        for person in table.actor_ids:
            if (sight := await club.manager.sight(table_id, person)).acting:
                await playing.command(club.manager, table_id, person, command_for(choose(sight.view, "easy")))
        await club.clock.run_due(club.time.now)
    await club.settle()


async def in_seats(club, table_id=1):
    by_id = {player.id: player for player in club.people}
    return [by_id[user_id] for user_id in (await club.table(table_id)).people]


async def test_everyone_has_a_turn_at_once_and_is_led_from_deal_to_deal_after_one_call(club):
    await club.start(**AT_ONCE)
    first, second, third, _ = players = await in_seats(club)
    assert [f"Deal {n}" in text_of(each.panel) for n, each in enumerate(players, 1)] == [True] * 4
    stale_proof = third.panel
    await plain_turn(first)
    assert "Deal 2 · one more waits for you" in text_of(second.panel) and len(loud(second)) == 1
    following = await plain_turn(second)
    assert "Deal 1" in text_of(following) and f"{first.name} discarded" in text_of(following)
    assert "Draw" not in labels_of(await plain_turn(second, following))
    assert "Draw" not in labels_of(await third.tap("Draw", stale_proof))
    assert len(loud(third)) == 1 and len(club.public()) == 1
    assert text_of(club.public()[0]).count("turn began") == 4


async def test_a_command_means_the_deal_that_the_panel_shows_and_survives_a_restart(club):
    await club.start(2, players=2, deals=4, **AT_ONCE)
    first, _ = await in_seats(club)
    assert "Deal 1" in await first.says("draw")
    await club.restart()
    assert "Deal 1" in await first.says("hint") + await first.says("hand")
    card = (await club.manager.sight(1, first.id)).view.hand[0]
    assert "Deal 3" in await first.says("discard", card=str(card))


@pytest.mark.parametrize(
    ("game", "players", "people"), [*((game, 4, 4) for game in GAMES), ("samba", 3, 1), ("canasta", 6, 2)]
)
async def test_a_match_ends_in_one_result_and_every_deal_can_be_looked_back_on(club, game, players, people):
    club.manager._shuffle = short_decks(2, 24)
    await club.start(people, game=game, players=players, deals=3, **AT_ONCE)
    await play_out(club)
    table = await club.table()
    sheet = table.scores
    assert sorted(score.number for score in sheet) == [1, 2, 3]
    assert list(sheet[-1].totals) == [
        sum(each.sides[n].points for each in sheet) for n in range(table.rules.sides)
    ]
    (result,) = club.public()
    assert "Game over" in result.content and text_of(result).count("is over.") == 3
    assert "of 1." in await club.ann.says("canasta stats")
    for line, score in zip(
        (await history.export(club.manager, 1)).splitlines(),
        sorted(sheet, key=lambda each: each.number),
        strict=True,
    ):
        request = json.loads(line)
        *_, last = replay(read_position(request["position"]), request["moves"])
        assert last.after.score().sides == score.sides
    for number in (1, 3):
        page = await club.ann.slash("canasta history", deal=number)
        assert f"dealt deal {number}" in text_of(page) and "dealt deal 2" not in text_of(page)
    assert "review of deal 3" in text_of(await club.ann.tap("Review", page))
    await club.ann.tap("Rematch" if people > 1 else "Play again", result)
    assert (await club.table(2)).rules == table.rules


async def test_the_minimum_goes_by_the_deals_number_only_where_the_game_does(club):
    for game in ("hand-and-foot", "canasta"):
        await club.start(game=game, **AT_ONCE)
    minimums = [[each.state.view(0).minimum for each in (await club.table(n)).deals] for n in (1, 2)]
    assert minimums == [[50, 90, 120, 150], [50] * 4]


async def test_a_days_absence_is_one_missed_turn_however_many_deals_wait(club):
    await club.start(2, players=2, deals=6, pace="daily", **AT_ONCE)
    absent, present = await in_seats(club)
    await club.wait(5 * HOUR)
    while (await club.manager.sight(1, present.id)).acting:
        await present.type_move()
    await club.wait(19 * HOUR + 60)
    table = await club.table()
    assert (table.seats[0].missed, table.actor_ids) == (1, {present.id})
    assert table.tally.attendance[0].by_computer == 6 and len(loud(absent)) <= 3


async def test_a_pause_a_stand_in_and_a_vote_cover_every_deal(club):
    await club.start(pace="daily", **AT_ONCE)
    await club.ann.slash("canasta pause")
    await club.wait(3 * DAY)
    await club.ann.slash("canasta resume")
    await club.wait(HOUR)
    assert (await club.table()).tally.moves == 0
    await club.bo.slash("canasta away")
    await (await in_seats(club))[(await club.table()).seat_of(club.bo.id) - 1].type_move()
    assert club.bo.id not in (await club.table()).actor_ids
    await club.cy.confirm("canasta forget-me")
    assert not await club.stores(club.cy)
    for player in (club.ann, club.bo, club.di):
        await player.confirm("canasta end")
    assert (await club.table()).status == "finished" and len((await club.table()).scores) == 4


async def test_the_others_can_seat_a_stand_in_for_someone_who_is_silent_in_a_match(club):
    await club.start(**AT_ONCE)
    silent, *others = await in_seats(club)
    for player in others:
        while (await club.manager.sight(1, player.id)).acting:
            await player.type_move()
    await club.wait(3 * DAY + HOUR)
    for player in others:
        await player.slash("canasta stand-in")
    assert (await club.table()).seats[0].away and silent.id not in (await club.table()).actor_ids


@pytest.mark.parametrize("options", [{"deals": 1}, {"deals": 7}, {"target": 3000}])
async def test_what_is_no_match_is_refused(club, options):
    assert "match" in await club.ann.says("canasta new", **AT_ONCE | options)
    assert await club.manager.games.next_id() == 1


async def test_the_form_suggests_a_match_for_a_slow_table(club):
    def chosen(form):
        return next(each.label for each in components_of(form)[3].options if each.default)

    form = await club.ann.tap("New table", await club.ann.slash("canasta help"))
    assert [each.label.split(" · about")[0] for each in components_of(form)[3].options][:3] == [
        "One deal", "4 deals at once", "To 5,000",
    ]  # fmt: skip
    assert chosen(form).startswith("4 deals at once · about")
    form = await club.ann.pick("2 players", form)
    assert chosen(form).startswith("4 deals at once")
    await club.ann.tap("Create", await club.ann.pick("4 deals at once", form))
    assert "4 deals at once" in text_of(club.public()[-1]) and (await club.table()).rules.at_once


async def test_turns_at_several_tables_make_one_call_and_one_flow(club):
    for _ in range(3):
        table_id = await club.start(2, players=2)
        if awaited(await club.table(table_id)) == club.bo.id:
            await club.bo.slash("draw", table=str(table_id))
            card = (await club.manager.sight(table_id, club.bo.id)).view.hand[0]
            await club.bo.slash("discard", card=str(card), table=str(table_id))
    assert len(loud(club.ann)) == 1
    listed = await club.ann.says("canasta games")
    assert listed.count("Your turn, which began <t:") == listed.count("0 : 0") == 3
    message, played = await plain_turn(club.ann), Counter()
    while "Next table: your turn" in labels_of(message):
        message = await plain_turn(club.ann, await club.ann.tap("Next table", message))
        played["tables"] += 1
    assert played["tables"] == 2 and not await club.manager.games.waiting_for(club.ann.id)


async def test_a_discard_is_confirmed_and_the_longest_wait_is_next_though_a_plan_has_answered_it(club):
    await club.start(2, players=2, **AT_ONCE)
    first, second = await in_seats(club)
    await plain_turn(first, await plain_turn(first))
    await first.tap("6", await first.tap("Plan", await first.pick("🟥 Deal 1")))
    panel = await second.tap("🟥 Deal 1", await second.tap("Overview"))
    panel = await plain_turn(second, panel)
    assert "✓ 🟥 Deal 1: you discarded" in text_of(panel) and "Deal 2 · 3 more wait" in text_of(panel)
    assert "Your plan drew" in text_of(first.panel)


@pytest.mark.parametrize("short_log", [1, 1000])
async def test_a_time_out_is_told_and_a_turn_is_dated_in_its_own_deal(club, monkeypatch, short_log):
    monkeypatch.setattr("bot.storage.games._FEW_EVENTS", short_log)
    await club.start(pace="daily", **AT_ONCE)
    first, second, *_ = await in_seats(club)
    await club.wait(20 * HOUR)
    began = int(club.time.now)
    await plain_turn(first)
    (since,) = re.findall(r"Deal 1: .*<t:(\d+)", text_of(club.public()[0]))
    assert int(since) >= began
    await club.wait(5 * HOUR)
    told = [f"played for {second.name}" in await first.says("canasta history", deal=n) for n in (1, 2, 3, 4)]
    assert told == [True, True, False, False]
