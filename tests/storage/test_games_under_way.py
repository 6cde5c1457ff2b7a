"""Release 1.2.0 stored these in the middle of things, and each must go on from exactly there.

Game 1 is a lesson that was left for two days, and 2 one under way. Game 3 is a match: deal 1 is over, deal 2
waits for an answer, deal 3 has a draft and a plan, and deal 4 a plan. The club's season is in its first
round, with an entry of every kind in its log.
"""

import shutil
from pathlib import Path

import pytest

from bot.manager import coaching, making, playing, table_lookup
from bot.manager.store import Tap
from bot.manager.table_lookup import Asker
from bot.storage import codec
from bot.storage.database import Database
from bot.tables.concerns.planned import Planned
from bot.tables.header import Seat
from bot.tables.stamp import Stamp
from bot.tables.turn.commands import Command
from tests.tabletop import seeded_manager

UNDER_WAY = Path(__file__).parent.parent / "fixtures" / "under-way-1.2.0.db"
MATCH = 3


@pytest.fixture
async def kept(tmp_path, time):
    shutil.copy(UNDER_WAY, tmp_path / "canasta.db")
    async with Database.open(tmp_path / "canasta.db") as database:
        yield seeded_manager(database, time)


async def test_a_match_keeps_each_deals_draft_question_plan_and_wait(kept):
    match = await kept.games.load(MATCH)
    assert match.scored_numbers == [1] and [each.text for each in match.talk] == ["Good luck"]
    assert [(deal.number, deal.actor, deal.is_asked, deal.plans) for deal in match.deals] == [
        (2, 2, True, {}),
        (3, 1, False, {2: Planned("8S")}),
        (4, 3, False, {0: Planned("9D")}),
    ]
    assert match.deal(2).wait.since - match.deal(3).wait.since == 60
    assert (len(match.deal(3).draft.entries), match.deal(3).draft.picked) == (1, ("7D",))


async def test_a_match_plays_on_from_the_buttons_that_were_sent(kept):
    before = await kept.games.load(MATCH)
    await playing.command(kept, MATCH, 2, Command("rank", "7"), Tap(500, Stamp.decode("0.3.2")))
    assert await kept.database.read("SELECT format FROM games WHERE id = ?", MATCH) == [(3,)]
    restarted = seeded_manager(kept.database, kept.now)
    assert (await restarted.games.load(MATCH)).deal(3).draft.picked == ()
    await playing.command(restarted, MATCH, 3, Command("yes"))
    await playing.command(restarted, MATCH, 4, Command("discard", "8H"))
    match = await kept.games.load(MATCH)
    assert match.scored_numbers == [1, 2] and match.scores[0] == before.scores[0]
    assert [report.card for report in match.bookmark(0).reports] == ["9D"]
    assert await kept.database.read("SELECT format FROM games WHERE id = ?", MATCH) == [(codec.FORMAT,)]


@pytest.mark.parametrize(("table_id", "learner", "game"), [(1, 5, "samba"), (2, 6, "canasta")])
async def test_a_lesson_goes_on_to_its_end(kept, table_id, learner, game):
    assert await table_lookup.own_table(kept, Asker(learner), None) == table_id
    assert (await making.learn(kept, Seat(learner, "Ed"), game, "")).id == table_id
    assert [each.id for each in await kept.tables_of(learner)] == [table_id]
    while (await kept.games.load(table_id)).open:
        _, advice = await coaching.hint(kept, table_id, learner)
        await playing.command(kept, table_id, learner, coaching.command_for(advice.move))
    assert len((await kept.games.load(table_id)).scores) == 1


@pytest.mark.parametrize("snapshot", [b"[]", b"{}", b'{"game": 3}', b"\xff"])
def test_a_damaged_old_snapshot_is_only_unreadable(snapshot):
    with pytest.raises(ValueError):
        codec.decode_table(snapshot, 3)
