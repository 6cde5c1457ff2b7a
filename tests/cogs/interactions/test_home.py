import asyncio
from datetime import timedelta
from unittest.mock import patch

import discord
from simcord.backend import serializers

from bot.engine.rules import House
from bot.engine.rules.variants import rules_for
from bot.manager import people
from bot.tables.timing.pace import MINUTE
from cogs.interactions import context
from tests.club import components_of, labels_of, text_of
from tests.cogs.test_translation import SWEDISH

HOME = ["New table", "Play the computer", "Find a game", "Today's deal", "My record", "Learn"]


async def from_home(player, *labels, where=None):
    message = await player.slash("canasta help", where=where)
    for label in labels:
        message = await player.tap(label, message)
    return message


def shown_choices(form):
    menus = (each for each in components_of(form) if hasattr(each, "options"))
    return [option.label for menu in menus for option in menu.options if option.default]


async def announce(club, guild, **more):
    """Discord tells the bot of a server."""
    backend = club.env.backend
    backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, backend.guilds[guild.id]) | more)
    await club.env.settle()


async def test_a_dm_gets_the_home_once_a_minute_and_leaves_no_trace(club):
    for _ in range(3):
        await club.ann.member.send_dm("hello?")
    (home,) = (each for each in club.ann.dms if each.author.bot)
    assert labels_of(home)[:6] == HOME
    assert text_of(home) == text_of(await club.bo.slash("canasta help"))
    assert not await club.stores(club.ann)

    await club.ann.slash("canasta settings", language="sv")
    club.time.now += MINUTE
    await club.ann.member.send_dm("hallå?")
    assert labels_of(club.ann.panel)[0] == "Nytt bord"


async def test_every_button_answers_privately_and_leaves_the_home_as_it_is(club):
    await announce(club, club.guild, unavailable=None)
    await club.ann.member.send_dm("hi")
    await club.restart()
    for player, (home,) in ((club.bo, club.public()), (club.ann, club.ann.dms[1:])):
        for label in (each for each in labels_of(home) if each not in ("Today's deal", "My record")):
            answer = await player.tap(label, home)
            assert answer.ephemeral
            assert labels_of(answer), text_of(answer)
    assert labels_of(club.ann.panel) == labels_of(club.public()[-1]) == labels_of(home)
    assert "belongs in a server" in text_of(await club.ann.tap("New table"))


async def test_a_server_is_greeted_on_joining_only_and_where_the_bot_may_post(club):
    guild = club.env.create_guild(preferred_locale=SWEDISH)
    closed = {guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    staff = guild.create_text_channel("staff", overwrites=closed)
    first, welcome = guild.create_text_channel("first"), guild.create_text_channel("welcome")

    def greetings():
        return [len(each.history()) for each in (staff, first, welcome)]

    await announce(club, guild, unavailable=None, system_channel_id=str(welcome.id))
    assert greetings() == [0, 0, 1]
    assert labels_of(welcome.history()[0])[0] == "Nytt bord"
    await announce(club, guild, unavailable=None, system_channel_id=str(staff.id))
    assert greetings() == [0, 1, 1]

    await announce(club, guild, unavailable=False)
    await club.restart()
    await club.env.advance_time(timedelta(hours=1).total_seconds())
    await announce(club, guild, unavailable=None)
    assert greetings() == [0, 1, 1]


async def test_the_computer_is_two_taps_away_and_the_hand_comes_though_dms_are_closed(club):
    club.ann.close_dms()
    answer = await from_home(club.ann, "Play the computer", "Samba")
    table = await club.table()
    assert (table.place, table.rules, table.people) == (None, rules_for("samba", 4), (club.ann.id,))
    assert "Your hand" in text_of(answer)
    assert club.public() == []
    assert labels_of(await from_home(club.ann, "My games")) == ["Samba #1"]

    form = await from_home(club.bo, "Play the computer", "More choices", where="dm")
    await club.bo.tap("Deal", await club.bo.pick("Computer: Easy", await club.bo.pick("2 players", form)))
    table = await club.table(2)
    assert (table.setup.level, table.rules.players) == ("easy", 2)
    assert "Your hand" in text_of(club.bo.panel)


async def test_learn_and_rules_offer_each_game(club):
    await from_home(club.ann, "My games", "Learn", "Samba")
    assert (await club.table()).setup.lesson == "samba"
    rules = await from_home(club.ann, "Rules", "Canasta")
    assert "sequence" not in text_of(rules)
    assert "sequence" in text_of(await club.ann.tap("Samba", rules))


async def test_the_form_makes_the_table_that_it_shows_across_a_restart(club):
    ann = club.ann
    form = await from_home(ann, "New table")
    for choice in ("Samba", "6 players", "Daily"):
        form = await ann.pick(choice, form)
    form = await ann.tap("House rules", form)
    form = await ann.fill_in(await ann.open_form("The pile", form), switches=["always-frozen"])
    form = await ann.tap("Back", form)
    for choice in ("To 3,000", "One deal", "To 5,000"):
        form = await ann.pick(choice, form)
    assert shown_choices(form)[:3] == ["Samba: My Samba", "6 players, in 3 pairs", "Daily: 24 hours a turn"]
    assert "play to 5,000; pile always frozen." in text_of(form)

    box = await ann.open_form("Create with a name…", form)
    await club.restart()
    answer = await ann.fill_in(box, name="Friday")
    table = await club.table()
    assert table.rules == rules_for("samba", 6, House(target=5000, always_frozen=True), "My Samba")
    assert (table.setup.name, table.setup.pace, table.place.channel_id) == (
        "Friday",
        "daily",
        club.channel.id,
    )
    assert "You have a seat at Friday" in text_of(answer)
    assert labels_of(answer) == []


async def test_a_double_tap_on_create_makes_one_table(club):
    form, taps = await from_home(club.ann, "New table"), []
    buttons = club.bot.get_cog("Buttons")

    async def note(interaction):
        taps.append(interaction)

    # simcord makes one tap at a time, so this one is held back and then served twice at once.
    with patch.dict(club.bot.extra_events, on_interaction=[note]):
        await club.ann.member.click(form, label="Create")
    with patch.object(context.Context, "redraw") as redraw:
        await asyncio.gather(*map(buttons.on_interaction, taps * 2))
    assert ["Canasta #1" in each.args[0].content for each in redraw.call_args_list] == [True, True]
    assert len(await club.manager.tables_of(club.ann.id)) == 1

    await from_home(club.ann, "New table", "Create")
    assert len(await club.manager.tables_of(club.ann.id)) == 2


async def test_settings_change_by_tap_and_by_a_form_that_reads_its_own_text_back(club):
    ann = club.ann

    async def stored():
        person = await people.settings_of(club.manager, ann.id)
        return person.language, person.text_only, person.zone, person.quiet_hours

    async def fill_in(**typed):
        return text_of(await ann.fill_in(await ann.open_form("Time zone and quiet hours…", shown), **typed))

    shown = await from_home(ann, "Settings", "Switch to text only")
    assert "city or country too" in await fill_in(hours="22-7")
    assert "I don't know where" in await fill_in(zone="Xyzzy")
    assert "22:00–07:00" in await fill_in(zone="New York", hours="22-7")
    box = await ann.open_form("Time zone and quiet hours…", shown)
    boxes = [each["component"] for each in box.modal["components"]]
    await ann.fill_in(box, **{each["custom_id"]: each["value"] for each in boxes})
    assert await stored() == ("", True, "America/New_York", (22 * 60, 7 * 60))

    await fill_in(zone="UTC+2", hours="")
    await ann.tap("Byt till bilder", await ann.pick("Svenska", shown))
    assert await stored() == ("sv", False, "Etc/GMT-2", None)


async def test_a_form_that_can_no_longer_open_says_so(club):
    settings = await from_home(club.ann, "Settings")
    load_person = context.Context.load_person

    async def slowly(ctx):
        ctx._defer(False)
        await load_person(ctx)

    with patch.object(context.Context, "load_person", slowly):
        assert "tap it again" in text_of(await club.ann.tap("Time zone", settings))


async def test_a_lobby_of_pairs_offers_a_partner_by_tap(club):
    await club.ann.slash("canasta new")
    (lobby,) = club.public()
    robot = club.guild.add_member(club.env.create_user("Robot", bot=True))
    for nobody in (robot, club.ann.member):
        assert "another person" in text_of(await club.ann.pick_person(nobody, lobby))
    assert f"<@{club.bo.id}> as your partner" in text_of(await club.ann.pick_person(club.bo.member, lobby))
    await club.cy.pick_person(club.di.member, lobby)
    table = await club.table()
    assert (table.people, table.lobby.held_for) == ((club.ann.id, club.cy.id), (club.bo.id, club.di.id))

    await club.ed.slash("canasta new", players=3)
    assert not any("partner" in getattr(each, "placeholder", "") for each in components_of(club.public()[-1]))


async def test_an_id_that_means_nothing_is_refused(club):
    await club.ann.slash("canasta new")
    for tail in ("home-lesson::x", "home-rules-of::x", "set-language::x", "form-create::x", "partner::"):
        assert "no longer works" in await club.ann.forge(club.public()[-1], f"c1:1:{tail}")
