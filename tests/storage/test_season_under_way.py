"""A season that release 1.2.0 stored in its first round, with an entry of every kind in the club's log."""

import json
import shutil

import pytest

from bot.club.corrections import Signature, Undo
from bot.computer import choose
from bot.engine.errors import Refusal
from bot.manager import coaching, people, playing
from bot.manager.club import correcting, league
from bot.manager.table_lookup import Asker
from bot.render.club.log import entry_text
from bot.render.words import Words
from bot.storage.database import Database
from bot.tables.timing.pace import DAY
from tests.storage.test_fixtures import run_for
from tests.storage.test_games_under_way import UNDER_WAY
from tests.tabletop import awaited, seeded_manager, short_decks

GUILD = 101
ORGANISER = Asker(11, GUILD, 201, manages_server=True)
FIRST_TABLE, REPLAY_TABLE, LOBBY = 4, 7, 8
AS_1_2_0_SHOWED_IT = [
    "Season 1: a game of round 1 is void (Bo & Di – Ann & Cy).",
    "Season 1: a game of round 1 is played again (Di & Cy – Ann & Bo).",
    "Season 1: +5 points for Cy.",
    "Season 1: -1 points for Di.",
    "Entry 4 is undone. It said: Season 1: -1 points for Di.",
    "Season 1: the end of round 1 moves to <t:1799841720:f>.",
    "Season 1 is paused.",
    "Season 1 resumes.",
    "Season 1: Ed takes the place of Bo.",
    "Season 1: Flo is invited to play.",
    "Season 1: Di is withdrawn, with their results so far. A computer takes over any open game.",
    "Table #8: Gus takes the seat of <@14>.",
    "Table #8 is closed.",
]


@pytest.fixture
async def kept(tmp_path, time):
    shutil.copy(UNDER_WAY, tmp_path / "canasta.db")
    time.now += 180
    async with Database.open(tmp_path / "canasta.db") as database:
        yield seeded_manager(database, time)


async def report(manager):
    return await league.report(manager, await league.find(manager, ORGANISER))


async def undo(manager, number):
    return await correcting.correct(manager, ORGANISER, Undo(number), Signature("Ann", "No", 100 + number))


async def log_of(manager):
    return [entry_text(Words("en"), each) for each in await manager.corrections.between(GUILD, 1, 99)][::-1]


async def test_the_log_reads_as_it_did_and_the_void_game_is_now_worth_twelve(kept):
    expected = [f"{what}\nAnn, who plays in it: “Reason {n}”" for n, what in enumerate(AS_1_2_0_SHOWED_IT, 1)]
    expected[3] += "\n*Undone by entry 5.*"
    assert await log_of(kept) == expected
    read = await report(kept)
    assert [(row.place, row.members[0].name, row.score) for row in read.standings] == [
        (1, "Cy", 17),
        (2, "Ann", 12),
        (2, "Ed", 12),
        (2, "Di", 12),
    ]
    assert [each.member.name for entrant in read.season.entrants for each in entrant.earlier] == ["Bo"]
    assert read.season.amendments.decisions == ((0, "void", 0), (1, "replay", -1))
    assert read.season.dates.next_at == 1799841720


async def test_every_entry_on_the_season_can_be_undone(kept, time):
    for number in (11, 10, 9, 8, 7, 6, 3, 2, 1):
        await undo(kept, number)
    await run_for(kept, time, 60, FIRST_TABLE)
    read = await report(kept)
    season = read.season
    assert [season.entrants[place].name for place in season.coming] == ["Ann", "Bo", "Cy", "Di"]
    assert not any(each.barred for each in season.entrants) and not any(row.score for row in read.standings)
    assert not season.amendments.decisions and not season.dates.paused
    assert season.dates.next_at == pytest.approx(1799841720 - 2 * DAY, abs=120)
    assert (await kept.games.load(REPLAY_TABLE)).result.closed_by == "called-off"


@pytest.mark.parametrize("number", [4, 5])
async def test_neither_an_undone_entry_nor_its_undoing_can_be_undone(kept, number):
    with pytest.raises(Refusal, match="undone-already"):
        await undo(kept, number)


@pytest.mark.parametrize(("number", "named"), [(12, {11, 12, 13, 14}), (13, {11, 12, 13, 17})])
async def test_undoing_an_entry_at_the_lobby_sets_it_out_as_it_was(kept, number, named):
    for each in range(13, number - 1, -1):
        await undo(kept, each)
    holds = (await kept.games.load(LOBBY + 14 - number)).lobby.holds
    assert {each.user_id for each in holds} == {each.partner_id for each in holds} == named


async def test_the_season_plays_to_its_end(kept, time):
    kept._shuffle = short_decks(1, 10)
    await run_for(kept, time, 60, FIRST_TABLE)  # the computer in Di's seat moves first
    for table_id in (6, REPLAY_TABLE):
        player = awaited(await kept.games.load(table_id))
        while awaited(table := await kept.games.load(table_id)) == player:
            move = choose(table.deals[0].state.view(table.seat_of(player)), "easy")
            await playing.command(kept, table_id, player, coaching.command_for(move))
    await run_for(kept, time, 17 * DAY, FIRST_TABLE)
    read = await report(kept)
    assert not read.season.open and len(read.season.rounds) == 2
    assert [row.played for row in read.standings] == [2, 2, 2, 2]


async def test_someone_is_erased_from_the_old_entries(kept):
    await people.remove_traces(kept, 14)
    stored = await kept.database.read("SELECT data FROM corrections UNION SELECT data FROM contests")
    assert not any('"Di"' in data for (data,) in stored)
    assert "<@14>" not in "".join(await log_of(kept))


@pytest.mark.parametrize(("voided", "replay_undone", "left"), [(1, True, set()), (-1, False, {-1})])
async def test_a_replay_that_was_undone_is_told_from_one_ruled_void(kept, voided, replay_undone, left):
    """The season itself was stored alike in both cases."""
    void, replay = [json.loads(data) for (data,) in await kept.database.read("SELECT data FROM corrections")][
        :2
    ]
    added = [void | {"id": 14, "target": voided}]
    if replay_undone:
        added += [replay | {"undone_by": 15}, replay | {"id": 15, "undoes": 2}]
    save = "INSERT OR REPLACE INTO corrections VALUES (?, ?, 0, ?)"
    await kept.database.write(
        ("UPDATE contests SET data = json_set(data, '$.void', json('[0, 1, -1]'))", ()),
        *((save, (GUILD, each["id"], json.dumps(each))) for each in added),
    )
    assert (await report(kept)).season.amendments.latest[1].kind == "void"
    assert (await undo(kept, 14)).league.season.amendments.wanted_replays == left
