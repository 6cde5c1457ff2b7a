"""When DM channels are opened, and what becomes of DMs that Discord will not take."""

from itertools import pairwise

import pytest

from bot.manager import people
from bot.manager.club import league
from bot.manager.dm_gate import OPENED_AT_ONCE, SECONDS_AN_OPENING
from bot.manager.table_lookup import Asker
from bot.tables.header import Seat
from bot.tables.timing.pace import DAY, HOUR, MINUTE
from cogs.sending.sender import Sender
from tests.club import labels_of, text_of
from tests.positions import position
from tests.tabletop import awaited

OPENING = "/users/@me/channels"


@pytest.fixture
async def opened(club, monkeypatch):
    """When each request to open a player's channel was made."""
    await club.settle()  # the owner's
    moments, open_dm = [], Sender.open_dm

    async def timed(sender, user_id):
        moments.append(club.time.now)
        return await open_dm(sender, user_id)

    monkeypatch.setattr(Sender, "open_dm", timed)
    return moments


def refuse(club, path, code):
    club.env.inject_error("POST", path, status=403, code=code, times=None)


def mentions(club):
    return [each.content for each in club.public() if each.content.startswith("<@")]


def most_within(seconds, moments):
    return max(sum(0 <= each - first < seconds for each in moments) for first in moments)


async def channel_of(club, player):
    return (await people.settings_of(club.manager, player.id)).dm_channel_id


async def announce(club, count, **options):
    """A contest, and a crowd that has not entered it."""
    admin = club.admin()
    await admin.slash("club setup")
    await admin.slash("league start", **options)
    return [club.add(f"P{number}") for number in range(count)]


async def enter_unheard(club, crowd):
    """As under an older release, which stored no channel for an entrant."""
    season = await league.find(club.manager, Asker(0, club.guild.id))
    for player in crowd:
        await league.join(club.manager, season, Asker(0), Seat(player.id, player.name))


async def all_awaited(club):
    return {
        user_id for each in await club.manager.games.of_guild(club.guild.id) for user_id in each.actor_ids
    }


async def test_a_channel_is_opened_after_the_answer_and_only_for_those_who_join(club, opened):
    await club.bo.slash("canasta games")
    await club.ann.member.slash(club.channel, "canasta new")
    assert not opened
    await club.settle()
    await club.ann.slash("table")
    assert len(opened) == 1
    assert await channel_of(club, club.ann) == club.ann.member.user.dm_channel.id
    assert not club.ann.dms and not await club.stores(club.bo)


async def test_a_daily_deal_opens_the_channel_and_being_named_as_a_partner_does_not(club, opened):
    await announce(club, 0, partners="fixed")
    await club.ann.slash("league join", partner=club.bo.member)
    await club.bo.slash("canasta games")
    await club.cy.slash("daily")
    assert [bool(await channel_of(club, each)) for each in club.people[:3]] == [True, False, True]
    assert len(opened) == 2


async def test_the_channel_of_a_command_or_a_message_in_a_dm_costs_no_request(club, opened):
    await announce(club, 0)
    await enter_unheard(club, [club.ann, club.bo])
    await club.ann.slash("canasta games", where="dm")
    await club.bo.member.send_dm("hello")
    await club.cy.slash("canasta games", where="dm")
    await club.settle()
    for player in (club.ann, club.bo):
        assert await channel_of(club, player) == player.member.user.dm_channel.id
    assert not opened and not await club.stores(club.cy)


async def test_sixty_who_enter_an_evening_at_once_are_opened_slowly_and_long_before_it(club, opened):
    crowd = await announce(club, 60, evening=True, start="7pm")
    for player in crowd:
        await player.member.slash(club.channel, "league join")
    for _ in range(60):
        await club.settle(SECONDS_AN_OPENING)
    assert len(opened) == 60 and most_within(MINUTE, opened) <= 20
    await club.wait(6.5 * HOUR)
    assert len(opened) == 60 and all(len(player.dms) == 1 for player in crowd)


async def test_sixty_with_no_stored_channel_are_reminded_at_the_pace_through_a_restart(club, opened):
    crowd = await announce(club, 60, evening=True, start="7pm")
    await enter_unheard(club, crowd)
    while not opened:
        await club.wait(MINUTE)
    await club.restart()
    await club.wait(5 * MINUTE)
    assert all(len(player.dms) == 1 for player in crowd) and not mentions(club)
    assert len(opened) == 60
    assert most_within(1, opened) <= OPENED_AT_ONCE and most_within(MINUTE, opened) <= 20


@pytest.mark.parametrize(("code", "tries"), [(40003, 4), (20026, 1)])
async def test_an_evening_with_no_dms_mentions_one_player_a_table(club, opened, caplog, code, tries):
    crowd = await announce(club, 60, evening=True, start=f"<t:{club.time.now + 5 * MINUTE:.0f}>")
    refuse(club, OPENING, code)
    await enter_unheard(club, crowd)
    await club.wait(6 * MINUTE)
    assert len(opened) == tries
    for _ in range(2):
        assert sorted(each.split()[0] for each in mentions(club)) == sorted(
            f"<@{user_id}>" for user_id in await all_awaited(club)
        )
        assert len(mentions(club)) == 15
        table = await club.table()
        player = next(each for each in crowd if each.id == awaited(table))
        while awaited(await club.table()) == player.id:
            await player.type_move()
    caplog.clear()


async def test_the_pause_after_40003_doubles_outlives_a_restart_and_loses_no_letter(club, opened):
    crowd = await announce(club, 12, evening=True, start=f"<t:{club.time.now + 29 * MINUTE:.0f}>")
    refuse(club, OPENING, 40003)
    await enter_unheard(club, crowd)
    await club.wait(30)
    await club.restart()
    await club.wait(9 * MINUTE)
    assert [(later - earlier) // MINUTE for earlier, later in pairwise(opened)] == [1, 1, 2, 4]
    assert not club.manager.outbox.alerts.standing
    club.env.backend.faults.clear()
    await club.wait(10 * MINUTE)
    assert all("checked in" in player.panel.content for player in crowd)


async def test_a_pause_of_opening_leaves_open_channels_alone(club, opened):
    await club.start_at(position("KS QS 9C 7D 4C", drawn=True))
    refuse(club, OPENING, 40003)
    await club.flo.slash("canasta new")
    await club.ann.slash("discard", card="4C")
    assert "Draw" in labels_of(club.bo.panel) and not mentions(club)


async def test_quarantine_stops_every_dm_until_an_hourly_try_passes(club, caplog):
    await club.start_at(position("KS QS 9C 7D 4C", drawn=True, stock="4H 5D 6S 8C 10D JH " * 4))
    for player in club.people[:4]:
        player.close_dms(20026)
    channels = {f"/channels/{player.member.user.dm_channel.id}/messages" for player in club.people[:4]}
    before = len(club.env.http_requests)
    await club.ann.slash("discard", card="4C")
    await club.restart()
    assert "quarantine" in club.manager.outbox.alerts.standing
    while await club.actor() is club.bo:
        await club.bo.type_move()
    assert [each.split()[0] for each in mentions(club)] == [f"<@{club.cy.id}>"]
    assert sum(each.path in channels for each in club.env.http_requests[before:]) == 1
    assert "20026" in caplog.text

    club.env.backend.faults.clear()
    await club.wait(HOUR)
    while await club.actor() is club.cy:
        await club.cy.type_move()
    assert "Draw" in labels_of(club.di.panel) and not mentions(club)
    assert not club.manager.outbox.alerts.standing
    caplog.clear()


async def test_under_quarantine_a_season_calls_in_the_channel_and_keeps_the_other_letters(
    club, opened, caplog
):
    crowd = await announce(club, 8)
    await enter_unheard(club, crowd)
    refuse(club, OPENING, 20026)
    while not (called := await all_awaited(club)):
        await club.wait(6 * HOUR)
    await club.wait(MINUTE)
    assert {each.split()[0] for each in mentions(club)} == {f"<@{user_id}>" for user_id in called}
    assert most_within(HOUR, opened) == 1
    club.env.backend.faults.clear()
    await club.wait(2 * HOUR)
    others = [player for player in crowd if player.id not in called]
    assert others and all("has begun" in text_of(player.dms[0]) for player in others)
    caplog.clear()


async def test_quarantine_in_a_channel_loses_no_channel_and_is_forgotten_after_a_quiet_week(club, caplog):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=20026)
    await club.ann.slash("canasta new")
    assert "quarantine" in club.manager.outbox.alerts.standing
    assert not (await club.table()).posting.channel_lost
    await club.ann.confirm("canasta end")
    await club.wait(8 * DAY)
    assert not club.manager.outbox.alerts.standing
    caplog.clear()


async def test_a_step_back_of_the_clock_lengthens_no_pause(manager, time):
    gate = manager.outbox.dm_gate
    async with gate.passing("open", 1, urgent=False):
        await gate.note_refusal("open", quarantine=False)
    time.now -= DAY
    assert gate.free_at("open", urgent=False) <= time.now + HOUR
