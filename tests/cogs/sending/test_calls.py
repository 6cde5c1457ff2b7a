"""Whoever can unblock a table is told."""

import discord
import pytest

from bot.tables.timing.pace import DAY, HOUR
from tests.club import labels_of, text_of
from tests.cogs.sending.test_pace import long_deal
from tests.tabletop import awaited


async def test_the_others_get_the_button_by_dm_and_again_when_one_vote_is_enough(club):
    await club.start_at(long_deal())
    await club.wait(3 * DAY + HOUR)
    for player in club.people[1:4]:
        assert ("waiting for Ann" in player.panel.content, player.panel.flags.silent) == (True, False)
        assert "0 of 3 needed" in text_of(player.panel)
    await club.wait(4 * DAY)
    assert "0 of 1 needed" in text_of(club.cy.panel)
    await club.cy.tap("Agree to a stand-in")
    assert awaited(await club.table()) == club.bo.id


@pytest.mark.parametrize("how", ["away", "leave", "week"])
async def test_votes_are_recounted_when_fewer_are_needed(club, how):
    await club.start_at(long_deal())
    await club.wait(3 * DAY + HOUR)
    for player in (club.bo, club.cy):
        await player.tap("Agree to a stand-in")
    await (club.wait(4 * DAY) if how == "week" else club.di.confirm(f"canasta {how}"))
    assert (await club.table()).seats[0].away == "voted"


async def test_a_pause_and_downtime_do_not_count_toward_the_week(club, time):
    await club.start_at(long_deal())
    await club.wait(3 * DAY + HOUR)
    await club.bo.slash("canasta pause")
    await club.wait(5 * DAY)
    await club.bo.slash("canasta stand-in")
    await club.bo.slash("canasta resume")
    await club.manager.uptime.beat(time.now)
    time.now += 5 * DAY
    await club.manager.uptime.beat(time.now)
    await club.wait(3 * DAY)
    assert awaited(await club.table()) == club.ann.id
    await club.wait(DAY)
    assert awaited(await club.table()) == club.bo.id


async def test_a_moderator_seats_a_stand_in_with_no_vote(club):
    await club.start_at(long_deal())
    moderator = club.moderator()
    question = await moderator.slash("canasta stand-in")
    assert "for Ann at Canasta #1" in text_of(question)
    await moderator.tap("Seat a stand-in", question)
    assert "/canasta back" in club.ann.panel.content
    assert "moderator" in await club.cy.forge(club.public()[-1], "c1:1:seat-stand-in::1")


async def test_a_vote_to_end_calls_the_others_once_and_a_no_settles_it(club):
    await club.start_at(long_deal(players=3))
    await club.bo.confirm("canasta end")
    assert all("Bo wants to end" in player.panel.content for player in (club.ann, club.cy))
    assert "Draw" in labels_of(club.ann.panel)
    sent = len(club.cy.dms)
    await club.ann.tap("Agree to end")
    assert (len(club.cy.dms), "a yes from Cy" in text_of(club.public()[-1])) == (sent, True)
    await club.cy.tap("Play on")
    assert ("goes on" in club.bo.panel.content, (await club.table()).votes.to_end) == (True, ())


async def test_back_lifts_an_idle_pause_and_says_whose_turn_it_is(club):
    await club.start_at(long_deal(), pace="live")
    await club.wait(DAY)
    reply = await club.ann.slash("canasta back")
    assert ("it is your turn" in text_of(reply), (await club.table()).clocks.paused) == (True, "")
    assert "Draw" in labels_of(await club.ann.tap("Canasta #1", reply))


async def test_back_lists_every_table_with_its_name_as_text(club):
    for _ in range(12):
        await club.ann.slash("canasta new", name="*a* discord.gg/xyz")
    await club.ann.slash("canasta away")
    shown = "".join(each.description for each in (await club.ann.slash("canasta back")).embeds)
    assert (shown.count(r"\*a\*"), "discord.gg" in shown) == (12, False)


@pytest.mark.parametrize("code", [20009, 40004, 40003, 12345])
async def test_any_refused_dm_becomes_a_mention(club, code):
    await club.start_at(long_deal(drawn=True))
    club.bo.close_dms(code)
    await club.ann.slash("discard", card="4C")
    await club.wait(60)
    assert club.public()[-1].content.startswith(f"<@{club.bo.id}> Your turn")


async def test_a_private_thread_that_the_bot_cannot_enter_is_refused_with_the_way_in(club):
    await club.bot.get_channel(club.channel.id).create_thread(
        name="den", type=discord.ChannelType.private_thread
    )
    (thread,) = club.channel.threads
    club.env.backend.add_thread_member(thread.id, club.ann.id)
    club.bot.get_channel(thread.id).me = None
    club.env.inject_error("PUT", f"/channels/{thread.id}/thread-members/@me", status=403, code=50001)
    assert "Mention me" in await club.ann.says("canasta new", where=thread)
    assert await club.manager.tables_of(club.ann.id) == []


async def test_the_maker_of_a_lobby_that_cannot_be_posted_is_told(club):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50001, times=None)
    await club.ann.slash("canasta new")
    assert "nobody can see it" in club.ann.panel.content


async def test_a_buried_table_is_brought_down_and_the_dm_links_to_it(club):
    await club.start_at(long_deal())
    (old,) = club.public()
    await club.bo.slash("canasta move")
    (new,) = club.public()
    assert new.id > old.id
    assert f"/{club.guild.id}/{club.channel.id}/{new.id})" in await club.ann.says("hand")


async def test_a_lobby_whose_maker_has_left_the_server_passes_to_the_next(club):
    await club.ann.slash("canasta new")
    await club.bo.slash("canasta join")
    club.guild.remove_member(club.ann.member)
    await club.bo.tap("Start", await club.bo.tap("Start", club.public()[-1]))
    assert (await club.table()).people == (club.bo.id,)
    assert (await club.table()).deals


async def test_a_new_name_follows_its_owner_but_only_one_that_the_server_shows(club):
    await club.start_at(long_deal())
    club.env.backend.guilds[club.guild.id].members[club.bo.id].nick = "Bosse"
    await club.bo.slash("table")
    await club.bo.slash("hand", where="dm")
    club.env.backend.users[club.cy.id].name = "Cyril"
    club.env.backend.users[club.cy.id].global_name = "Cyril"
    await club.cy.slash("hand", where="dm")
    assert [seat.name for seat in (await club.table()).seats] == ["Ann", "Bosse", "Cy", "Di"]
    await club.cy.slash("hand")
    assert (await club.table()).seats[2].name == "Cyril"
