"""Finding a game with nobody in mind."""

import discord

from bot.tables.timing.pace import DAY, HOUR
from tests.club import labels_of, text_of


def hidden_channel(club, *allowed):
    closed, opened = (discord.PermissionOverwrite(view_channel=each) for each in (False, True))
    overwrites = {club.guild.default_role: closed} | {each.member: opened for each in allowed}
    channel = club.guild.create_text_channel("hidden", overwrites=overwrites)
    bots = club.env.backend.get_channel(channel.id).overwrites
    bots.append(type(bots[-1])(**vars(bots[-1]) | {"target_id": club.bot.user.id}))
    return channel


async def open_seats(player):
    return await player.tap("Find a game", await player.slash("canasta help"))


async def test_open_seats_are_listed_from_the_channels_that_the_reader_can_see(club):
    other, hidden = club.guild.create_text_channel("other"), hidden_channel(club, club.bo)
    await club.ann.slash("canasta new", where=other, game="samba", pace="daily")
    await club.bo.slash("canasta new", where=hidden, name="Secret")
    for listed in (await open_seats(club.cy), await club.cy.slash("canasta join")):
        assert all(part in text_of(listed) for part in ("Samba #1", "3 open seats", "Daily", "weeks", "<t:"))
        assert "Secret" not in text_of(listed)
    await club.cy.tap("Join Samba", listed)
    await club.cy.slash("canasta new")
    await club.cy.forge(club.public()[-1], "c1:2:join::")
    assert [(await club.table(each)).people for each in (1, 2)] == [(club.ann.id, club.cy.id), (club.bo.id,)]


async def test_someone_about_to_make_a_table_is_shown_a_like_one(club):
    await club.ann.slash("canasta new")
    asked = await club.bo.tap("Create", await club.bo.tap("New table", await club.bo.slash("canasta help")))
    assert labels_of(asked) == ["Join Canasta #1", "Make my own"]
    await club.bo.tap("Make my own", asked)
    assert (await club.table(2)).people == (club.bo.id,)


async def test_one_dm_a_day_outside_quiet_hours_until_it_is_stopped(club):
    await club.ed.slash("canasta settings", **{"time-zone": "UTC", "quiet-hours": "11-15"})
    await club.ed.tap("Tell me", await open_seats(club.ed))
    await club.ann.slash("canasta new")
    await club.wait(2 * HOUR)
    assert not club.ed.dms
    await club.wait(2 * HOUR)
    await club.bo.slash("canasta new", game="samba")
    await club.wait(20 * HOUR)
    assert (len(club.ed.dms), club.flo.dms) == (1, [])
    await club.wait(4 * HOUR)
    assert len(club.ed.dms) == 2
    called = club.ed.panel
    await club.ed.tap("Join Samba", called)
    assert club.ed.id in (await club.table(2)).people
    await club.ed.tap("Stop telling me", called)
    await club.cy.slash("canasta new")
    await club.wait(2 * DAY)
    assert sum("needs players" in each.content for each in club.ed.dms) == 2


async def test_no_dm_tells_of_a_hidden_table_and_the_wish_can_be_forgotten(club):
    await club.ed.tap("Tell me", await open_seats(club.ed))
    await club.bo.slash("canasta new", where=hidden_channel(club, club.bo))
    await club.wait(HOUR)
    assert (await club.table()).open_seats and not club.ed.dms
    await club.ed.confirm("canasta forget-me")
    assert not await club.stores(club.ed)


async def test_the_home_leads_to_the_daily_deal_and_to_ones_record(club):
    home = await club.ann.slash("canasta help")
    assert text_of(await club.ann.tap("My record", home)) == await club.ann.says("canasta stats")
    await club.ann.tap("Today's deal", home)
    assert (await club.table()).setup.terms
