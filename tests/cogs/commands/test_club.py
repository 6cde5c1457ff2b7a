"""The organiser's commands and buttons, the news, and being away until a date."""

from bot.engine.rules import House
from bot.engine.rules.variants import house_of
from bot.tables.timing.pace import DAY, HOUR
from tests.club import components_of, labels_of, text_of
from tests.positions import KINGS, position


def said(club, words):
    return [message for message in club.public() if words in text_of(message)]


async def test_setup_posts_one_home_and_new_tables_start_from_its_defaults(club):
    admin = club.admin()
    assert "Only the club's organisers" in await club.ann.says("club setup")
    assert "This channel is the club's" in await admin.says("club setup")
    options = {"game": "samba", "pace": "daily", "must-ask": True, "target": 4000, "time-zone": "Göteborg"}
    assert "Europe/Stockholm" in await admin.says("club setup", **options)
    assert "Hand and Foot" in await admin.says("club setup", game="samba", clean=2)
    await club.restart()
    (home,) = club.public()
    assert "play Samba" in text_of(home)

    await club.ann.slash("canasta new")
    await club.bo.tap("Make my own", await club.bo.tap("Create", await club.bo.tap("New table", home)))
    await club.cy.slash("canasta new", game="canasta", **{"must-ask": False})
    await club.di.slash("canasta new", where="dm")
    tables = [await club.table(number) for number in (1, 2, 3, 4)]
    usual = House(target=4000, must_ask=True)
    assert [(each.rules.game, each.setup.pace, house_of(each.rules)) for each in tables] == [
        ("samba", "daily", usual),
        ("samba", "daily", usual),
        ("canasta", "daily", House(target=4000)),
        ("canasta", "relaxed", House()),
    ]


async def test_a_named_role_organises_by_tap_but_cannot_pass_that_on(club):
    role, other = club.guild.create_role("stewards"), club.guild.create_role("others")
    admin, steward = club.admin(), club.add("Steward", roles=[role])
    await admin.slash("club setup", role=role)
    (home,) = club.public()
    assert "Only the club's organisers" in text_of(await club.ann.tap("Organiser", home))
    assert "Only the club's organisers" in await club.ann.forge(home, "c1:0:form-create::samba 4 daily 0 c")
    assert "Manage Server can choose" in await steward.says("club setup", role=other)

    tools = await steward.tap("Turn news off", await steward.tap("Organiser", home))
    tools = await steward.tap(
        "Save", await steward.pick("Bolivia", await steward.tap("Game and rules", tools))
    )
    tools = await steward.fill_in(await steward.open_form("Time zone", tools), zone="Tokyo")
    assert all(part in text_of(tools) for part in ("Bolivia", "Asia/Tokyo", "news is off"))
    assert "play Bolivia" in text_of(club.public()[0])
    entry = await steward.tap("Open entry", await steward.tap("Start a league", tools))
    assert "4 rounds of Bolivia, 25 days each" in text_of(entry)

    question = await steward.tap("Seat people", await steward.tap("Organiser", home))
    await steward.member.select(question, [each.member for each in club.people[:3]])
    assert set((await club.table()).lobby.held_for) == {each.id for each in club.people[:3]}


async def test_named_people_each_accept_and_play_with_their_chosen_partners(club):
    admin, four = club.admin(), club.people[:4]
    named = {f"player-{n}": each.member for n, each in enumerate(four, 1)}
    assert "named twice" in await admin.says("club table", **named | {"player-2": club.ann.member})
    assert "Only the club's organisers" in await club.ann.says("club table", **named)
    assert "begins when all have accepted" in await admin.says("club table", **named)
    assert "held for others" in await club.ed.says("canasta join")
    assert not any(each.dms for each in four)
    for player in (club.cy, club.ann, club.di, club.bo):
        (call,) = said(club, f"<@{player.id}> The organiser has a seat for you")
        await player.tap("Take the seat", call)
    table = await club.table()
    assert table.deals and admin.id not in table.mentioned
    assert {frozenset(table.people[side::2]) for side in (0, 1)} == {
        frozenset({club.ann.id, club.bo.id}),
        frozenset({club.cy.id, club.di.id}),
    }
    assert not said(club, "has a seat for you")


async def test_the_first_to_accept_can_neither_start_nor_close_until_the_others_have_answered(club):
    await club.admin().slash("club table", **{"player-1": club.ann.member, "player-2": club.bo.member})
    assert labels_of(said(club, "is waiting for 2 players to accept")[0]) == ["Join"]
    await club.ann.tap("Take the seat", said(club, f"<@{club.ann.id}> The organiser")[0])
    assert labels_of(said(club, "is waiting for one player to accept")[0]) == ["Join", "Leave"]
    assert "have not answered yet" in await club.ann.says("canasta start")
    assert "have not answered yet" in await club.ann.says("canasta end")
    await club.bo.tap("No, thanks", said(club, f"<@{club.bo.id}> The organiser")[0])
    await club.ann.confirm("canasta start")
    assert (await club.table()).deals


async def test_a_table_that_nobody_accepts_closes(club):
    await club.admin().slash("club table", **{"player-1": club.ann.member, "player-2": club.bo.member})
    await club.ann.tap("No, thanks", said(club, f"<@{club.ann.id}> The organiser")[0])
    await club.wait(DAY + HOUR)
    assert not (await club.table()).open


async def test_the_overview_has_the_longest_wait_first_a_nudge_a_day_and_a_stand_in(club):
    admin = club.admin()
    assert "no open table" in await admin.says("club overview")
    await club.start_at(position("AS QH JC 9C"))
    await club.start(2, players=2)
    await club.wait(HOUR)
    await club.ann.slash("draw", table="1")
    await club.ann.slash("discard", card="JC", table="1")
    assert "Only the club's organisers" in await club.ann.says("club overview")
    overview = await admin.slash("club overview")
    text = text_of(overview)
    assert text.index("#2") < text.index("#1 began waiting for Bo") and not set(text) & set("♠♥♦♣")

    overview = await admin.pick("Bo · Canasta #1", overview)
    assert "The organiser reminds you" in club.bo.panel.content and not club.bo.panel.flags.silent
    assert "has had its nudge" in await admin.forge(club.public()[0], "c1:0:club-nudge::1 1 0")
    nudges, stand_ins = components_of(overview)
    assert (len(nudges.options), len(stand_ins.options)) == (1, 2)
    await admin.pick("Bo · Canasta #1", overview)
    assert (await club.table()).seats[1].away


async def test_the_news_is_one_silent_post_on_a_day_that_has_any(club):
    admin = club.admin()
    await admin.slash("club setup")
    await club.wait(2 * DAY)
    assert not said(club, "Club news")
    for _ in range(2):
        await club.start_at(position("KD", KINGS, players=2, drawn=True, house={"deals": 1, "canastas": 1}))
        await club.ann.slash("out")
        await club.wait(2 * DAY)
        (news,) = said(club, "Club news")
        await admin.slash("club setup", news=False)
    assert news.flags.silent and "<@" not in text_of(news) and "Ann wins" in text_of(news)
    assert labels_of(news) == ["Today's deal"]


async def test_a_return_date_gives_the_seats_back_by_itself(club):
    await club.start_at(position("AS QH JC 9C", players=2), people=1)
    assert "cannot read “soon”" in await club.ann.says("canasta away", until="soon")
    assert not (await club.table()).seats[0].away
    assert "and then get your seats back" in await club.ann.says("canasta away", until="6 weeks")
    await club.wait(41 * DAY)
    await club.restart()
    assert (await club.table()).seats[0].away
    await club.wait(2 * DAY)
    table = await club.table()
    assert not table.seats[0].away and not table.clocks.closes_at
    await club.bo.slash("canasta away", until="monday")
    assert "Welcome back" in await club.bo.says("canasta back")


async def test_a_named_table_takes_a_length_a_sheet_and_a_thread(club):
    named = {f"player-{n}": each.member for n, each in enumerate(club.people[:4], 1)}
    await club.admin().slash("club table", rules="club", deals=3, thread=True, **named, **{"at-once": True})
    table = await club.table()
    assert (table.rules.sheet, table.rules.deals, table.rules.at_once) == ("@club", 3, True)
    assert table.place.parent_id == club.channel.id
