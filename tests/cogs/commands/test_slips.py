"""What cannot be undone never guesses its table, names it, and asks once."""

import discord
import pytest

from bot.manager import placing
from bot.tables.header import Status
from bot.tables.timing.pace import DAY, HOUR, MINUTE
from tests.club import labels_of, text_of
from tests.cogs.commands.test_records import finished_game
from tests.cogs.sending.test_pace import long_deal
from tests.positions import KINGS, position


async def test_end_sent_twice_closes_nothing_unasked_and_names_each_table(club):
    await club.ann.slash("canasta new", name="Elsewhere", where="dm")
    await club.start(people=1, name="Here")
    question = await club.ann.slash("canasta end")
    assert ("Here #2" in text_of(question), labels_of(question)) == (True, ["End the game", "Cancel"])
    await club.ann.tap("End", question)
    again = await club.ann.slash("canasta end")
    assert "Elsewhere #1" in text_of(again)
    assert labels_of(await club.ann.tap("Cancel", again)) == []
    assert [(await club.table(n)).status for n in (1, 2)] == [Status.PLAYING, Status.CLOSED]


@pytest.mark.parametrize("command", ["canasta end", "canasta leave"])
async def test_of_several_tables_here_none_is_guessed(club, command):
    await club.start(people=2, name="Game")
    await club.ann.slash("canasta new", name="Lobby")
    choice = await club.ann.slash(command)
    assert labels_of(choice) == ["Game #1", "Lobby #2"]
    assert "Lobby #2" in text_of(await club.ann.tap("Lobby", choice))
    assert len(await club.manager.tables_of(club.ann.id)) == 2


async def test_a_name_that_ends_in_a_number_is_that_name(club):
    await club.start(people=1)
    await club.start(people=1, name="Practice #1")
    await club.ann.tap("End", await club.ann.slash("canasta end", table="Practice #1"))
    assert "no table called" in await club.ann.says("canasta end", table="Practice #1")
    assert "Canasta #1" in await club.ann.says("canasta end", table="canasta #1")
    assert [(await club.table(n)).open for n in (1, 2)] == [True, False]


async def test_a_question_about_a_lobby_does_nothing_to_the_game_that_it_became(club):
    await club.ann.slash("canasta new", players=2)
    leaving, closing = await club.ann.slash("canasta leave"), await club.ann.slash("canasta end")
    await club.bo.slash("canasta join")
    for label, question in (("Leave", leaving), ("Close", closing)):
        assert "already begun" in text_of(await club.ann.tap(label, question))
    assert len((await club.table()).people) == 2


@pytest.mark.parametrize(("people", "may_force"), [(2, True), (4, False)])
async def test_a_seated_moderator_votes_and_forces_only_where_no_rating_is_at_stake(club, people, may_force):
    club.people[1] = moderator = club.moderator()
    await club.start(people)
    question = await moderator.slash("canasta end")
    assert labels_of(question) == ["Vote to end", *["Close by force"] * may_force, "Cancel"]
    await moderator.tap("Vote", question)
    assert ((await club.table()).open, (await club.table()).votes.to_end) == (True, (moderator.id,))
    await moderator.forge(club.public()[-1], "c1:1:force-end::")
    assert (await club.table()).open is not may_force


async def test_only_a_moderator_can_force(club):
    await club.start(people=2)
    assert "moderator" in await club.bo.forge(club.public()[-1], "c1:1:force-end::")


async def test_a_table_moves_to_another_server_only_if_all_its_people_are_there(club):
    await club.start(people=2)
    await placing.note_channel(club.manager, 1, lost=True)
    guild = club.env.create_guild()
    channel, club.ann.member = guild.create_text_channel("new"), guild.add_member(club.ann.member.user)
    assert "Not in this server: Bo" in await club.ann.says("canasta move", where=channel)
    guild.add_member(club.bo.member.user)
    assert "now in this channel" in await club.ann.says("canasta move", where=channel)


async def test_an_offer_is_made_in_the_channel_to_a_member_and_lapses_leaving_no_trace(club):
    await club.start_at(long_deal(turn=1))
    assert "not in this server" in await club.ann.says("canasta replace", person=club.env.create_user("Far"))
    await club.ann.slash("canasta replace", person=club.ed.member)
    offer = club.public()[-1]
    assert (club.ed.dms, f"<@{club.ed.id}>" in offer.content) == ([], True)
    await club.wait(3 * DAY - HOUR)
    assert (await club.table()).votes.invite
    await club.wait(2 * HOUR)
    assert any("still yours" in message.content for message in club.ann.dms)
    assert "on offer to you" in await club.ed.forge(club.public()[-1], "c1:1:accept::")
    assert not await club.stores(club.ed)


async def test_an_offer_is_withdrawn_by_whoever_could_make_it_and_its_maker_hears_how_it_ends(club):
    await club.start_at(long_deal())
    await club.ann.slash("canasta replace", person=club.ed.member)
    assert "your own seat" in text_of(await club.bo.tap("Withdraw", club.public()[0]))
    await club.ann.tap("Withdraw")
    assert ((await club.table()).votes.invite, len(club.public())) == (None, 1)
    for label, news in (("No, thanks", "declined"), ("Take the seat", "no longer play")):
        await club.ann.slash("canasta replace", person=club.ed.member)
        await club.ed.tap(label, club.public()[-1])
        assert news in club.ann.panel.content


async def test_a_rematch_calls_its_people_and_holds_their_seats_until_its_maker_opens_them(club):
    await finished_game(club)
    await club.ann.tap("Rematch")
    lobby = club.public()[-1]
    assert all("rematch" in player.panel.content for player in club.people[1:4])
    assert "held for others" in text_of(await club.ed.tap("Join", lobby))
    await club.bo.tap("Rematch")
    await club.cy.tap("No, thanks")
    await club.ann.tap("Open the seat")
    await club.ed.tap("Join", lobby)
    assert "held for others" in text_of(await club.flo.tap("Join", lobby))
    await club.wait(DAY)
    await club.ann.tap("Open the seat")
    assert labels_of(club.di.panel) == []
    assert "has begun" in text_of(await club.flo.tap("Join", lobby))


async def test_a_named_partner_is_asked_in_the_channel_and_waited_for(club):
    await club.ann.slash("canasta new")
    await club.bo.slash("canasta join", partner=club.flo.member)
    lobby, call = club.public()
    assert f"<@{club.flo.id}> Bo wants you as partner" in call.content
    assert "no seat left" in await club.cy.says("canasta join", partner=club.ed.member)
    await club.cy.tap("Join", lobby)
    assert "held for others" in text_of(await club.di.tap("Join", lobby))
    await club.flo.tap("Take the seat", call)
    table = await club.table()
    assert table.rules.partner_of(table.seat_of(club.bo.id)) == table.seat_of(club.flo.id)


async def test_a_seated_partner_is_asked_too_and_can_say_no(club):
    await club.ann.slash("canasta new")
    await club.bo.slash("canasta join", partner=club.ann.member)
    await club.ann.tap("No, thanks")
    assert "said no" in club.bo.panel.content
    assert not any(seat.partner_id for seat in (await club.table()).seats)


async def test_a_live_lobby_that_fills_later_starts_when_all_are_ready_at_once(club):
    await club.ann.slash("canasta new", players=2, pace="live")
    await club.wait(2 * DAY)
    assert "ready" in await club.bo.says("canasta join")
    assert ("Ready to play" in club.ann.panel.content, club.ann.panel.flags.silent) == (True, False)
    await club.wait(8 * HOUR)
    await club.ann.tap("Ready")
    assert (await club.table()).lobby.unready == (club.bo.id,)
    await club.wait(2 * MINUTE)
    await club.bo.tap("Ready")
    assert (await club.table()).status is Status.PLAYING


async def test_start_says_how_many_computers_and_asks_again_if_that_grows(club):
    await club.ann.slash("canasta new")
    await club.bo.slash("canasta join")
    question = await club.ann.tap("Start with 2 computers", club.public()[-1])
    await club.bo.slash("canasta leave")
    question = await club.ann.tap("Together", question)
    assert (await club.table()).status is Status.LOBBY
    assert "has begun" in text_of(await club.ann.tap("Start with 3", question))


@pytest.mark.parametrize("then", ["end", "leave", "forget-me", "nothing"])
async def test_a_rated_game_that_its_loser_left_is_played_out_and_counts(club, then):
    await club.start_at(position("4C 5C", KINGS, KINGS.replace("K", "Q"), players=2, totals=[4900, 0]))
    await club.bo.confirm("canasta leave")
    await (club.wait(29 * DAY) if then == "nothing" else club.ann.confirm(f"canasta {then}"))
    assert (await club.table()).status is Status.FINISHED
    (lost,) = await club.manager.results.of_person(club.guild.id, club.bo.id)
    assert (lost.rated, lost.won) == (1, 0)


async def test_a_thread_that_is_rate_limited_is_refused_in_words(club, monkeypatch):
    async def limited(*_, **__):
        raise discord.RateLimited(300)

    monkeypatch.setattr(discord.TextChannel, "create_thread", limited)
    assert "would not make the thread" in await club.ann.says("canasta new", thread=True)
