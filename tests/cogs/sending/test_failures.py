"""Threads, letters and uploads that fail, and what the courier learns from each send."""

import asyncio
from types import SimpleNamespace

import discord
import pytest

from bot.manager import StorageFailed, placing
from bot.render.message import TEXT_ROOM, File, Message, Picture, Section
from bot.render.words import Words
from bot.tables.timing.pace import HOUR
from cogs.interactions import new_tables
from cogs.sending.fallbacks import or_as_text
from tests.club import labels_of, text_of
from tests.positions import position
from tests.tabletop import awaited


def fail_posts(club, status, code=0, to="messages", times=1):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/{to}", status=status, code=code, times=times)


async def test_a_failed_write_leaves_one_thread(club, monkeypatch):
    async def fail(*_):
        raise StorageFailed

    with monkeypatch.context() as patch:
        patch.setattr(placing, "note_thread", fail)
        await club.ann.slash("canasta new", thread=True)
    await club.wait(60)
    (thread,) = club.channel.threads
    assert (await club.table()).place.channel_id == thread.id
    assert len(club.public(thread)) == 1


async def test_a_table_that_is_refused_makes_no_thread(club):
    await club.ann.slash("canasta new", thread=True, name="x" * 99)
    assert not club.channel.threads


async def test_a_refused_thread_leaves_the_table_in_the_channel(club):
    fail_posts(club, 400, 160006, to="threads")
    assert "refused it a thread" in await club.ann.says("canasta new", thread=True)
    await club.wait(HOUR)
    assert len(club.public()) == 1 and not club.channel.threads


async def test_a_game_goes_on_in_the_channel_while_threads_fail(club):
    fail_posts(club, 503, to="threads", times=6)
    await club.ann.slash("canasta new", thread=True, players=2)
    await club.wait(10)
    await club.bo.slash("canasta join")
    assert "turn" in club.public()[-1].content
    await club.wait(HOUR)
    (thread,) = club.channel.threads
    assert "turn" in club.public(thread)[-1].content
    assert not [each for each in club.public() if each.embeds]


async def test_a_slow_thread_does_not_hold_the_answer(club, monkeypatch):
    answered, create, tell = asyncio.Event(), discord.TextChannel.create_thread, new_tables.tell_made

    async def slow(*given, **options):
        await answered.wait()
        return await create(*given, **options)

    async def tell_made(*given):
        await tell(*given)
        answered.set()

    monkeypatch.setattr(discord.TextChannel, "create_thread", slow)
    monkeypatch.setattr(new_tables, "tell_made", tell_made)
    monkeypatch.setattr(new_tables, "_WAIT_FOR_THREAD_SECONDS", 0)
    assert "will move there later" in await club.ann.says("canasta new", thread=True)
    (thread,) = club.channel.threads
    assert len(club.public(thread)) == 1


async def test_an_empty_thread_that_another_table_has_is_not_taken_after_a_restart(club):
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await club.ann.slash("canasta new", thread=True)
    await club.restart()
    await club.bo.slash("canasta new", thread=True)
    assert len({(await club.table(number)).place.channel_id for number in (1, 2)}) == 2


@pytest.mark.parametrize(("status", "code"), [(403, 40333), (403, 400001), (503, 0)])
async def test_a_letter_outlasts_a_passing_failure(club, status, code):
    fail_posts(club, status, code)
    await club.admin().slash("club setup")
    await club.wait(60)
    assert len(club.public()) == 1


async def test_a_letter_outlasts_an_unavailable_server(club):
    admin = club.admin()
    await admin.slash("club setup")
    fail_posts(club, 403, 50001, times=3)
    club.bot.get_guild(club.guild.id).unavailable = True
    await admin.slash("league start")
    await club.wait(60)
    assert any("A new season" in text_of(each) for each in club.public())


async def test_time_in_which_discord_takes_no_message_costs_nobody_a_turn(club):
    await club.start_at(position("KS QS 9C 7D 4C", drawn=True), pace="daily")
    await club.manager.uptime.beat(club.time.now)
    club.env.inject_error("*", "/channels/*", status=503, times=None)
    await club.ann.slash("discard", card="4C")
    moves, sent = (await club.table()).tally.moves, len(club.bo.dms)
    for _ in range(30):
        await club.settle(0)
        club.time.now += HOUR  # the tries between these would fail alike
        await club.bot.courier.deliver_pending()
    assert ((await club.table()).tally.moves, len(club.bo.dms)) == (moves, sent)
    club.env.backend.faults.clear()
    await club.wait(HOUR)
    assert "Draw" in labels_of(club.bo.panel)
    assert 22 * HOUR < (await club.table()).deals[0].deadline - club.time.now < 24 * HOUR


async def test_one_closed_dm_stops_no_clock(club):
    await club.start_at(position("KS QS 9C 7D 4C", drawn=True), pace="daily")
    await club.manager.uptime.beat(club.time.now)
    club.bo.close_dms()
    await club.ann.slash("discard", card="4C")
    await club.wait(25 * HOUR)
    assert awaited(await club.table()) == club.cy.id


async def test_an_answer_whose_upload_is_refused_comes_as_text(club):
    await club.start_at(position("KS QS 9C 7D 4C"))
    club.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001, times=1)
    hand = await club.ann.slash("hand")
    assert "Draw" in labels_of(hand) and not hand.attachments and "king" in text_of(hand).lower()


async def test_alt_text_takes_the_place_of_pictures_within_discords_limits():
    async def show(message):
        if message.file:
            raise discord.Forbidden(SimpleNamespace(status=403, reason=""), {"code": 400001})
        return message

    sections = [Section("x" * 900, picture=Picture("a.png", "*Ann* " * 170, None))] * 4
    shown = await or_as_text(show, Message("", tuple(sections), file=File("a.csv", b"")), Words())
    assert "cannot attach the file" in shown.content
    assert not any(each.picture for each in shown.sections)
    assert sum(len(each.text) for each in shown.sections) <= TEXT_ROOM
    assert shown.sections[-1].text.count(r"\*Ann\*") == 170
