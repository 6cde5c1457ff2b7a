"""A league by its commands and buttons. A whole season is in tests/manager/test_season.py."""

import json

import pytest

from bot.computer import choose
from bot.manager import history, playing
from bot.manager.club import league
from bot.manager.coaching import command_for
from bot.manager.computers import play_until_a_person
from bot.manager.table_lookup import Asker
from bot.tables.header import Seat
from bot.tables.timing.pace import DAY, HOUR
from tests.club import labels_of, text_of
from tests.tabletop import actor_of, awaited, short_decks


@pytest.fixture
async def admin(club):
    """Who has opened entry, which the first four have joined."""
    club.manager._shuffle = short_decks(1, 14)
    admin = club.admin()
    assert "no league here yet" in await club.ann.says("league join")
    await admin.slash("league start", rounds=2, **{"round-days": 7, "entry-days": 3})
    entry = next(each for each in club.public() if "A new season" in text_of(each))
    for player in club.people[:4]:
        assert "You are entered for round 1" in text_of(await player.tap("Join the league", entry))
    return admin


async def everyone_moves(club, rounds=1):
    """At each open table, so many turns from each person who is there."""
    for table_id in await club.manager.games.open_ids():
        for _ in range(8 * rounds):
            await play_until_a_person(club.manager, table_id)
            if awaited(table := await club.table(table_id)) in table.present:
                move = choose(table.deals[0].state.view(actor_of(table)), "easy")
                await playing.command(club.manager, table_id, awaited(table), command_for(move))
    await club.settle()


async def report_of(club):
    return await league.report(club.manager, await club.manager.clubs.season(club.guild.id))


def told(player, text):
    return any(text in each.content for each in player.dms)


async def test_entry_skipping_and_a_round_with_too_few(club, admin):
    assert "one at a time" in await admin.says("league start")
    assert "Only the club's organisers" in await club.ann.says("league stop")
    assert "already" in await club.ann.says("league join")
    assert "not in the league" in await club.ed.says("league skip")
    await club.wait(DAY + HOUR)
    notice = club.ann.panel
    assert "Round 1 begins" in notice.content
    assert "You sit out round 1" in text_of(await club.ann.tap("Skip round 1", notice))
    await club.wait(2 * DAY)
    assert "is not played" in club.bo.panel.content and await club.manager.games.next_id() == 1
    assert "That round has begun" in text_of(await club.bo.tap("Skip round 1", club.bo.dms[0]))
    assert "You are entered for round 2" in await club.ann.says("league standings", where="dm")
    assert "not entered for round 2" in await club.ann.says("league leave")


async def test_a_round_calls_each_person_once_and_its_games_keep_their_terms(club, admin, monkeypatch):
    monkeypatch.setattr("bot.manager.making.MAX_TABLES_A_PERSON", 1)
    club.cy.close_dms()
    await club.wait(3 * DAY + HOUR)
    for player in (club.ann, club.bo, club.di):
        assert ["has begun" in each.content for each in player.dms] == [False, True]
    assert any(f"<@{club.cy.id}>" in each.content and "has begun" in each.content for each in club.public())
    tables = [await club.table(number) for number in (1, 2, 3)]
    (draw,) = [each for each in club.public() if "The draw for round 1" in text_of(each)]
    assert all(player.name in text_of(draw) for player in club.people[:4])
    assert len(club.public()) == 4  # the home, the call for entries, the draw, and Cy's mention
    assert all(f"You play with {name}, against" in club.ann.panel.content for name in ("Bo", "Cy", "Di"))
    assert all(
        (table.setup.pace, table.setup.rated, table.rules.deals) == ("daily", False, 1) for table in tables
    )

    player = next(each for each in (club.ann, club.bo) if any(awaited(t) == each.id for t in tables))
    table = str(next(t.id for t in tables if awaited(t) == player.id))
    assert "Draw" in labels_of(await player.tap(f"League round 1 #{table}"))
    for command, options in (("pause", {}), ("end", {}), ("replace", {"person": club.ed.member})):
        assert "keep their seats" in await player.says(f"canasta {command}", table=table, **options)
    assert "keep their seats" in await player.forge(club.public()[0], f"c1:{table}:end::")
    assert "Hints are off" in await player.says("hint", table=table)
    assert "You have a seat" in await player.says("canasta new")

    assert "stands in for you" in text_of(await player.confirm("canasta leave", table=table))
    assert player.id in (await club.table(int(table))).people
    await everyone_moves(club)
    assert "plays out" in text_of(await admin.confirm("canasta end", table=table))
    assert (await club.table(int(table))).status == "finished"
    history_page = await player.slash("canasta history", table=table)
    assert "Admin" in text_of(player.panel) and "Admin" in text_of(history_page)
    assert "Computer (for " in text_of(player.panel)
    assert "Computer (for " in text_of(await player.tap("Moves", history_page))
    export = json.loads(await history.export(club.manager, int(table)))
    assert export["played_out"] == "moderator" and 0 < len(export["by_computer"]) < len(export["moves"])
    assert "keep their seats" in await player.forge(club.public()[0], f"c1:{table}:rematch::")


async def test_a_stopped_round_can_be_counted_and_the_season_stays_readable_without_the_erased(club, admin):
    await club.wait(3 * DAY + HOUR)
    assert (await club.table()).place.channel_id == club.channel.id
    await club.di.confirm("canasta forget-me")
    await everyone_moves(club)
    question = await admin.slash("league stop")
    assert "0 of 3 games" in text_of(question)
    assert "will be told" in text_of(await admin.tap(labels_of(question)[1], question))
    await club.wait(HOUR)
    assert any("The season is over. The champion" in each.content for each in club.ann.dms)
    assert "over already" in await admin.says("league stop")
    assert not await club.stores(club.di)

    await admin.slash("league start")
    past = await club.ed.tap("Earlier season", await club.ed.slash("league standings"))
    assert "season 1" in text_of(past) and "Ann: " in past.attachments[0].description
    assert "(erased)" in text_of(past) and "Di" not in text_of(past)
    assert (await club.ed.tap("CSV", past)).attachments[0].filename == "league-1.csv"
    assert "no season 5" in await club.ed.says("league standings", season=5)
    await club.bo.slash("canasta settings", language="sv", **{"text-only": True})
    written = await club.bo.slash("league standings", season=1)
    assert not written.attachments and "Säsongen är slut" in text_of(written) and "Ann: " in text_of(written)


async def test_two_missed_turns_seat_a_stand_in_with_no_vote(club, admin):
    await club.wait(3 * DAY + HOUR)
    silent = awaited(await club.table())
    for _ in range(2):
        assert not (await club.table()).seats[0].away
        await club.wait(DAY)
        while awaited(table := await club.table()) not in (silent, None) and not table.seats[0].away:
            await playing.command(
                club.manager,
                1,
                awaited(table),
                command_for(choose(table.deals[0].state.view(actor_of(table)), "easy")),
            )
    assert (await club.table()).seats[0].away and not (await club.table()).clocks.paused


async def test_stopping_keeps_the_complete_rounds_and_voids_the_one_under_way(club, admin):
    await club.wait(3 * DAY + HOUR)
    await everyone_moves(club, 9)
    before = (await report_of(club)).standings
    await club.wait(7 * DAY)
    await everyone_moves(club)
    await admin.confirm("league stop")
    await club.wait(HOUR)
    assert (await report_of(club)).standings == before
    assert {(await club.table(number)).status for number in (4, 5, 6)} == {"closed"}
    assert told(club.ann, "stopped in round 2, which does not count")


async def test_a_game_that_nobody_had_begun_by_a_stop_is_void(club, admin):
    await club.wait(3 * DAY + HOUR)
    question = await admin.slash("league stop")
    await admin.tap(labels_of(question)[1], question)
    await club.wait(HOUR)
    assert {(row.played, row.score) for row in (await report_of(club)).standings} == {(0, 12)}
    assert told(club.ann, "no game that counts")


async def test_a_stop_while_pods_are_seated_leaves_nobody_out(club, admin):
    for number in range(4):
        await club.add(f"P{number}").slash("league join")
    await club.wait((await report_of(club)).season.dates.next_at - club.time.now)
    assert await club.manager.games.next_id() == 4
    await league.stop(
        club.manager, (await report_of(club)).season, Asker(admin.id, club.guild.id, manages_server=True)
    )
    await club.wait(HOUR)
    report = await report_of(club)
    assert not report.season.open and len(report.standings) == 8


async def test_someone_who_is_away_keeps_their_place_and_gets_capped_points(club, admin):
    await club.wait(2 * DAY)
    reply = await club.ann.slash("canasta away", until="12 days")
    assert "at most 8" in text_of(reply) and labels_of(reply) == ["Skip round 1"]
    await club.wait(DAY + HOUR)
    await everyone_moves(club, 9)
    await club.wait(7 * DAY)
    report = await report_of(club)
    own = next(row for row in report.standings if row.has(club.ann.id))
    assert 0 < own.rounds[0] <= 8 and own.by_computer(1) == 3
    assert len(report.season.rounds[1][0]) == 4 and "†" in await club.ann.says("league standings")


async def test_a_command_just_after_an_outage_ends_no_round(club, admin):
    await club.wait(8 * DAY)
    ends_at = (await report_of(club)).season.dates.next_at
    await club.manager.database.set_fact("alive-at", repr(club.time.now))
    club.time.now += 3 * DAY
    await club.restart()
    await league.join(club.manager, (await report_of(club)).season, Asker(0), Seat(club.ed.id, "Ed"))
    await club.settle()
    season = (await report_of(club)).season
    assert (len(season.rounds), season.dates.next_at) == (1, ends_at + 3 * DAY)


async def test_a_last_round_ends_with_its_last_game_and_the_channel_hears_the_winner(club, admin):
    await admin.slash("club setup", news=False)
    for days in (3, 7):
        await club.wait(days * DAY + HOUR)
        await everyone_moves(club, 9)
    await club.wait(60)
    assert told(club.ann, "The champion")
    assert sum("The champion" in each.content for each in club.public()) >= 1


@pytest.mark.parametrize(("days", "expected"), [(7, "one game in ten"), (28, "at least nine games in ten")])
async def test_starting_says_what_to_expect_of_the_length(club, days, expected):
    assert expected in (await club.admin().says("league start", **{"round-days": days})).lower()


async def test_those_who_have_left_the_server_hold_no_place(club, admin, monkeypatch):
    monkeypatch.setattr("bot.club.entry.MOST_ENTRANTS", 4)
    assert "full" in await club.ed.says("league join")
    club.guild.remove_member(club.di.member)
    assert "You are entered" in await club.ed.says("league join")


async def test_a_player_can_bring_a_league_table_into_view(club, admin):
    await club.wait(3 * DAY + HOUR)
    await club.ann.slash("canasta move", table="2")
    assert "League round 1 #2" in text_of(club.public()[-1])


async def test_whoever_has_left_the_server_is_withdrawn_before_the_draw(club, admin):
    await club.ed.slash("league join")
    club.env.backend.remove_member(club.guild.id, club.bo.id)
    await club.wait(3 * DAY + HOUR)
    assert set((await club.table()).people) == {each.id for each in (club.ann, club.cy, club.di, club.ed)}
