"""Every release's database must open and play on. scripts/make_fixture.py says what is in them."""

import json
import shutil
from dataclasses import replace

import pytest

from bot.clock import Clock
from bot.club.club import one_deal
from bot.club.corrections import Signature, Undo
from bot.club.rulings.entrants import AddPoints
from bot.club.season import Calendar
from bot.computer import choose
from bot.engine.notation import write_move
from bot.engine.rules import House
from bot.manager import history, playing, seating
from bot.manager.club import correcting, daily, league, log, organising, sheets
from bot.manager.table_lookup import Asker
from bot.storage import codec
from bot.storage.database import Database
from bot.storage.migrate import migrate
from bot.tables.header import Seat, Status
from bot.tables.timing.pace import DAY
from bot.tables.turn.commands import Command
from tests.cli.running import FIXTURES, sql
from tests.tabletop import PLACE, actor_of, awaited, next_due, pass_time, seats, seeded_manager, started

LOBBY, DRAFT, QUESTION, FINISHED, COMPUTER = range(1, 6)
FOOT, WILD_MELD, DAILY = 6, 7, 11  # from 1.1.0
MATCH, TAKEN_BACK = 12, 13  # from 1.2.0
WITH_A_GUEST = 16  # from 1.3.0
ORGANISER = Asker(11, 101, 201, role_ids=(9,))


@pytest.fixture(params=FIXTURES, ids=lambda path: path.stem)
async def kept(request, tmp_path, time):
    shutil.copy(request.param, tmp_path / "canasta.db")
    async with Database.open(tmp_path / "canasta.db") as database:
        yield seeded_manager(database, time)


async def test_every_kind_of_game_plays_on(kept, time):
    assert (await seating.take_seat(kept, LOBBY, seats(2)[1])).status is Status.PLAYING

    await playing.command(kept, DRAFT, 1, Command("discard", "4C"))
    assert len((await kept.games.load(DRAFT)).deals[0].state.melds[0]) == 2

    assert (await playing.command(kept, QUESTION, 3, Command("yes"))).scores[0].ending.how == "out"

    finished = await kept.sight(FINISHED, 1)
    assert (finished.status, len(finished.scores), bool(finished.events)) == (Status.FINISHED, 1, True)

    for _ in range(4):
        await Clock(kept).run_due(time.now)
        table = await kept.games.load(COMPUTER)
        await playing.command(
            kept,
            COMPUTER,
            1,
            Command("whole", write_move(choose(table.deals[0].state.view(actor_of(table)), "easy"))),
        )
    assert (await kept.games.load(COMPUTER)).tally.moves > 4


@pytest.mark.parametrize("kept", FIXTURES[1:], indirect=True, ids=lambda path: path.stem)
async def test_a_foot_and_a_wild_meld_play_on(kept):
    assert " ".join((await playing.command(kept, FOOT, 1, Command("foot"))).view.hand) == "AS AH 5D"
    await playing.command(kept, WILD_MELD, 1, Command("meld", "joker to the wilds"))
    sight = await playing.command(kept, WILD_MELD, 1, Command("discard", "4C"))
    assert sight.view.melds[0].canasta_kind == "bolivia"


@pytest.mark.parametrize("kept", FIXTURES[1:], indirect=True, ids=lambda path: path.stem)
async def test_a_club_keeps_its_settings_and_letters_and_its_day_and_season_run_to_their_ends(kept, time):
    club = await organising.as_organiser(kept, ORGANISER)
    assert (club.name, club.zone, club.house) == ("Klubben", "Europe/Stockholm", House(draw=2))
    letters = [
        await kept.outbox.letters.load(each) for each in await kept.outbox.letters.due(time.now + 60, 99)
    ]
    assert sorted(each.user_id for each in letters if each.subject == "round-begun") == [11, 12, 13, 14]

    table, new = await daily.play(kept, club.guild_id, Asker(0), Seat(11, "Ann"), "")
    assert (table.id, table.tally.moves, new) == (DAILY, 1, False)
    second, _ = await daily.play(kept, club.guild_id, Asker(0), Seat(12, "Bo"), "")
    old, new = [json.loads((await kept.games.records(each))[0].text) for each in (DAILY, second.id)]
    assert old.items() <= new.items()

    season = await league.find(kept, ORGANISER)
    assert (len(season.present_games()), len(season.coming)) == (3, 5)
    await league.stop(kept, season, ORGANISER)
    for _ in range(2):
        await pass_time(kept, time, DAY)
        await Clock(kept).run_due(time.now)
    report = await league.report(kept, await league.find(kept, ORGANISER))
    assert not report.season.open and report.season.ending.last_round_void
    (day,) = await kept.clubs.days(club.guild_id, 1)
    results = await daily.report(kept, day)
    assert not day.open and len(results.unfinished) == 2 and results.par is not None


async def run_for(manager, time, seconds, first_game=8):
    """The clock alone, with nothing sent. The games before the club's first stand still."""
    end = time.now + seconds
    await manager.database.write(("UPDATE games SET due_at = ? WHERE id < ?", (end + DAY, first_game)))
    while True:
        await manager.database.write(("DELETE FROM letters", ()), ("DELETE FROM deliveries", ()))
        if (due_at := await next_due(manager)) > end:
            return
        await pass_time(manager, time, max(0, due_at - time.now))
        await Clock(manager).run_due(time.now)


@pytest.mark.parametrize("kept", FIXTURES[1:], indirect=True, ids=lambda path: path.stem)
async def test_a_season_carries_on_from_the_middle_of_a_round_and_can_be_corrected(kept, time):
    season = await league.find(kept, ORGANISER)
    for table_id in (8, 9, 10):
        await playing.command(kept, table_id, awaited(await kept.games.load(table_id)), Command("draw"))
    bonus = AddPoints(season_id=season.id, place=0, points=5)
    await correcting.correct(kept, ORGANISER, bonus, Signature("Ann", "Why", 0))
    await run_for(kept, time, 7 * DAY + 60)
    report = await league.report(kept, await league.find(kept, ORGANISER))
    assert len(report.season.rounds) == 2
    assert sorted(row.played for row in report.standings) == [0, 3, 3, 3, 3]
    assert sum(row.adjustment for row in report.standings) == 5


@pytest.mark.parametrize("kept", FIXTURES[2:], indirect=True, ids=lambda path: path.stem)
async def test_a_match_a_sheet_a_take_back_and_an_evening_are_kept(kept, time):
    match = await kept.games.load(MATCH)
    assert (match.rules.sheet, match.rules.red_three_cost, len(match.deals)) == ("Tisdagar", 500, 2)
    assert match.talk[0].text == "Lycka till" and any(each.plans for each in match.deals)
    assert (await playing.command(kept, MATCH, awaited(match), Command("draw"))).view.fresh
    assert (await sheets.available(kept, Asker(1)))[-1].name == "Tisdagar"
    assert (await playing.command(kept, TAKEN_BACK, 1, Command("draw"))).result.assisted

    organiser = Asker(21, 102, 202, manages_server=True)
    report = await league.report(kept, await league.find(kept, organiser))
    assert [(len(row.team), row.score) for row in report.standings] == [(2, 0), (2, -2)]
    undone = await correcting.correct(kept, organiser, Undo(1), Signature("Ann", "No", 1))
    assert [row.score for row in undone.league.standings] == [0, 0]
    await run_for(kept, time, 3600)
    assert not (await league.find(kept, organiser)).open


@pytest.mark.parametrize("kept", FIXTURES[3:], indirect=True, ids=lambda path: path.stem)
async def test_rulings_private_reasons_and_a_guests_seat_are_kept(kept):
    report = await league.report(kept, await league.find(kept, Asker(31, 103)))
    rows = {row.members[0].name: (bool(row.place), row.games[0].worth.reason) for row in report.standings}
    assert rows == {name: (name != "Cy", "walkover") for name in ("Ann", "Ed", "Cy", "Di")}
    assert (report.season.round_seconds, report.season.amendments.wanted_replays) == (20 * 60, {-1})
    assert {each.reason for each in (await log.page_of(kept, Asker(36, 103), 0)).entries} == {""}
    assert (await seating.take_seat(kept, WITH_A_GUEST, Seat(32, "Bo"))).people == (31, 32)


async def test_a_server_with_stored_games_can_begin_a_club(kept):
    admin = Asker(1, PLACE.guild_id, PLACE.channel_id, manages_server=True)
    await organising.settle(kept, admin, lambda club: replace(club, channel_id=PLACE.channel_id))
    season = await league.start(kept, admin, one_deal("samba", House()), Calendar(), "Round")
    assert (await league.join(kept, season, Asker(0), seats(1)[0])).people == [1]


async def test_settings_and_deliveries_are_kept(kept, time):
    assert (await kept.people.get(1)).dm_channel_id == 301
    assert (await kept.people.get(2)).text_only
    assert await kept.people.server_language(PLACE.guild_id) == "sv"
    assert (await kept.deliveries.load(DRAFT, 0)).message_id == 400
    assert (QUESTION, 3) in await kept.deliveries.due(time.now + 60, 100)


async def test_a_stored_score_is_unchanged_line_by_line_and_its_game_exports(kept):
    (score,) = (await kept.sight(FINISHED)).scores
    ours = (("natural", 500, 1), ("melded", 100, 0), ("out", 100, 0), ("hand", -10, 0))
    assert (score.sides[0].lines, score.totals) == (ours, (690, -30))
    assert json.loads(await history.export(kept, FINISHED))["moves"] == ["meld 9S 9H 9C > new; discard 4C"]


def test_the_upgrade_numbers_each_stored_deal_and_leaves_a_damaged_game_alone(tmp_path):
    path = shutil.copy(FIXTURES[0], tmp_path / "canasta.db")
    snapshots = {id_: json.loads(data) for id_, data in sql(path, "SELECT id, snapshot FROM games")}
    for id_ in (DRAFT, FINISHED):
        snapshots[id_]["game"]["sheet"] = snapshots[FINISHED]["game"]["sheet"][:1] * 2
        sql(
            path,
            f"UPDATE games SET snapshot = x'{json.dumps(snapshots[id_]).encode().hex()}' WHERE id = {id_}",
        )
    sql(path, f"UPDATE games SET snapshot = x'ff00' WHERE id = {QUESTION}")
    migrate(path)
    stored = dict(sql(path, "SELECT id, snapshot FROM games"))
    numbers = [
        codec.decode_table(stored[id_], 2).deals[0].state.number for id_ in (DRAFT, FINISHED, COMPUTER)
    ]
    assert (numbers, codec.decode_table(stored[LOBBY], 2).setup.name, stored[QUESTION]) == (
        [3, 2, 1],
        "Söndag",
        b"\xff\0",
    )


async def test_a_deal_scored_with_no_final_table_gets_it_by_replay(manager):
    table_id = await started(manager, players=2, house=House(deals=1))
    while (table := await manager.games.load(table_id)).open:
        move = write_move(choose(table.deals[0].state.view(actor_of(table)), "easy"))
        await playing.command(manager, table_id, awaited(table), Command("whole", move))
    stored = (await history.deal_sight(manager, table_id, 1))[0].events[-1]
    sql = "UPDATE events SET data = json_remove(CAST(data AS TEXT), '$.showdown') WHERE kind = 'scored'"
    await manager.database.write((sql, ()))
    assert (await history.deal_sight(manager, table_id, 1))[0].events[-1] == stored
    assert stored.showdown.hands == table.deals[0].state.hands
