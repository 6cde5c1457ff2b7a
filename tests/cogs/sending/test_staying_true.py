"""No message goes on stating what has become false."""

import asyncio
import re

from bot.engine.rules.variants import rules_for
from bot.manager import making, restoring
from bot.storage.backups.copying import back_up
from bot.tables.concerns.setup import Setup
from bot.tables.header import Seat
from bot.tables.timing.pace import DAY, HOUR
from tests.club import labels_of, text_of
from tests.positions import KINGS, position

HAND = "KS QS 9C 7D 4C"


def all_dms(player):
    return "\n".join(map(text_of, player.dms))


async def test_a_waiting_players_dm_says_whom_the_table_waited_for_and_when(club):
    await club.start_at(position(HAND, drawn=True))
    await club.ann.slash("discard", card="4C")
    assert "Bo’s turn" not in all_dms(club.ann), all_dms(club.ann)
    assert re.search(r"As of <t:\d+:R>, the table was waiting for Bo", text_of(club.ann.panel))


async def test_a_votes_count_is_current_in_every_dm_and_gone_once_it_is_settled(club):
    await club.start_at(position(HAND))
    await club.wait(3 * DAY + HOUR)
    await club.bo.tap("Agree to a stand-in")
    assert "1 of 3" in all_dms(club.cy) and "0 of 3" not in all_dms(club.cy)
    for player in (club.cy, club.di):
        await player.tap("Agree to a stand-in")
    assert not any(" of 3" in all_dms(player) for player in club.people[:4])


async def test_a_deal_that_ends_by_a_question_shows_the_turns_before_it(club):
    await club.start_at(
        position(
            HAND,
            hands=[HAND, "9S 9H 9D", "6H 6D", "QS QC"],
            melds=[[], [KINGS.replace("K", "J")]],
            stock="4S 5D 6S 8C",
            drawn=True,
        )
    )
    await club.ann.slash("discard", card="4C")
    await club.bo.slash("draw")
    await club.bo.slash("ask")
    await club.di.slash("answer", answer="yes")
    assert "Ann discarded 4♣" in all_dms(club.cy)


async def test_setting_up_in_another_channel_asks_before_the_club_moves(club):
    admin, other = club.admin(), club.guild.create_text_channel("chat")
    await admin.slash("club setup")
    question = await admin.slash("club setup", news=False, where=other)
    stored = await club.manager.clubs.get(club.guild.id)
    assert (stored.channel_id, stored.news, club.public(other)) == (club.channel.id, False, [])
    await admin.tap(labels_of(question)[0], question)
    assert (len(club.public()), len(club.public(other))) == (0, 1)


async def test_two_quick_setups_leave_one_home(club):
    admin, letters = club.admin(), club.bot.courier._letters
    deliveries = []
    for _ in range(2):
        await admin.member.slash(club.channel, "club setup")
        (letter_id,) = await club.manager.outbox.letters.due(club.time.now, 9)
        deliveries.append(await club.manager.outbox.letters.load(letter_id))
    await asyncio.gather(*(letters._attempt(each, club.time.now) for each in deliveries))
    assert len(club.public()) == 1


async def test_a_restore_tells_each_live_table_and_club_once(club, tmp_path):
    await club.admin().slash("club setup", news=False)
    await club.start_at(position(HAND))
    back_up(club.path, tmp_path / "copy.db", club.time.now)
    await club.ann.slash("draw")
    await club.resources.aclose()
    await restoring.restore(tmp_path / "copy.db", club.path, club.time)
    for _ in range(2):
        await club.restart()
        await club.settle()
    assert sum("backup" in text_of(each) for each in club.public()) == 2
    assert [sum("backup" in text_of(each) for each in player.dms) for player in club.people[:4]] == [1] * 4


async def test_coming_back_to_more_tables_than_there_are_buttons_says_so(club, monkeypatch):
    monkeypatch.setattr("bot.manager.making.MAX_TABLES_A_PERSON", 26)
    for _ in range(26):
        await making.create(
            club.manager, Seat(club.ann.id, "Ann"), None, rules_for("canasta", 2), Setup(level="easy")
        )
    await club.ann.member.slash(club.channel, "canasta away")
    assert "One more" in text_of((await club.ann.member.slash(club.channel, "canasta back")).response)


async def test_equal_ratings_share_a_place_and_those_who_left_are_not_listed(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True, totals=(4990, 0)))
    await club.ann.slash("out")
    board = await club.ann.says("canasta leaderboard")
    assert re.findall(r"^(\d)", board.replace("\\", ""), re.MULTILINE) == list("1133")
    club.guild.remove_member(club.cy.member)
    assert "Cy" not in await club.ann.says("canasta leaderboard")
