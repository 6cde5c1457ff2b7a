"""House rules with a name: choosing, editing and keeping them."""

import pytest

from bot.club.sheets import MOST_SHEETS
from bot.engine.rules import House
from bot.engine.rules.variants import rules_for
from tests.club import components_of, labels_of, text_of
from tests.positions import KINGS, position

CLUB_SHEET = {"clean": 2, "dirty": 2, "last_discard": True, "must_ask": True, "red_three_cost": 500}


def games_offered(form):
    return [each.label for each in components_of(form)[0].options]


async def new_table_form(player):
    return await player.tap("New table", await player.slash("canasta help"))


async def editor(player, sheet="Hand and Foot: Club"):
    return await player.tap("House rules", await player.pick(sheet, await new_table_form(player)))


async def edit(player, message, part, **typed):
    player.taps += 2  # to open the form, and to send it
    return await player.fill_in(await player.open_form(part, message), **typed)


async def saved(player, name="Tuesdays", button="Rename…", **scoring):
    shown = await edit(player, await editor(player), "Scoring", **scoring or {"red-three-cost": "300"})
    return await edit(player, shown, button, name=name)


async def test_the_club_sheet_with_two_changes_takes_ten_taps_once_and_then_one(club):
    form = await new_table_form(club.ann)
    assert [each for each in games_offered(form) if "Foot" in each] == [
        f"Hand and Foot: {name}" for name in ("Classic", "Club", "Long")
    ]
    club.ann.taps = 0
    shown = await club.ann.tap("House rules", await club.ann.pick("Hand and Foot: Club", form))
    shown = await edit(club.ann, shown, "Scoring", **{"red-three-cost": "300"})
    shown = await edit(club.ann, shown, "Books", dirty="3")
    await club.ann.tap("Create", shown)
    assert club.ann.taps <= 10
    await club.ann.tap("Create", await new_table_form(club.ann))
    for table_id in (1, 2):
        rules = (await club.table(table_id)).rules
        assert (rules.red_three_cost, rules.clean, rules.dirty, rules.last_discard) == (300, 2, 3, True)


async def test_the_lobby_names_the_sheet_and_how_it_differs(club):
    await club.ann.slash("canasta new", rules="club")
    assert (await club.table()).rules == rules_for("hand-and-foot", 4, House(**CLUB_SHEET), "@club")
    assert all(part in text_of(club.public()[-1]) for part in ("Club", "Classic", "500", "2 clean"))


async def test_an_option_of_the_command_goes_on_top_of_the_sheet(club):
    await club.ann.slash("canasta new", rules="Long", clean=3)
    rules = (await club.table()).rules
    assert (rules.clean, rules.hand_size, rules.closed_books) == (3, 13, True)


async def test_the_rules_of_a_table_have_its_own_numbers(club):
    await saved(club.ann)
    await club.start(rules="tuesdays")
    text = await club.bo.says("canasta rules")
    assert "Tuesdays" in text and "300" in text
    assert "laid out" not in text


@pytest.mark.parametrize("typed", ["1500", " 1,500 ", "1 500", "1.500", "１５００"])
async def test_a_figure_is_read_as_people_write_it(club, typed):
    shown = await edit(club.ann, await editor(club.ann), "Bonuses", **{"wild-bonus": typed})
    assert "1,500" in text_of(shown)


@pytest.mark.parametrize(
    ("part", "typed", "named"),
    [
        ("Scoring", {"red-three-cost": "2000"}, "“Red threes are dead, and cost” must"),
        ("Scoring", {"red-three-cost": "+300"}, "is a penalty"),
        ("The deal", {"packs": "2"}, "Raise “Packs”"),
        ("Melding", {"minimums-from": "3000, 1000"}, "rising totals"),
    ],
)
async def test_a_sheet_that_cannot_be_is_refused_by_its_rule_and_not_kept(club, part, typed, named):
    assert named in text_of(await edit(club.ann, await editor(club.ann), part, **typed))
    assert not await club.manager.sheets.of(club.ann.id, None)


async def test_boxes_turn_rules_on_and_off(club):
    shown = await edit(club.ann, await editor(club.ann), "Books", switches=["must-ask"])
    await club.ann.tap("Create", shown)
    rules = (await club.table()).rules
    assert (rules.must_ask, rules.last_discard) == (True, False)


async def test_editing_or_deleting_a_sheet_changes_no_table(club):
    shown = await saved(club.ann)
    await club.start(rules="Tuesdays")
    shown = await edit(club.ann, shown, "Scoring", **{"red-three-cost": "100"})
    await club.ann.slash("canasta new", rules="Tuesdays")
    await club.ann.tap("Delete", await club.ann.tap("Delete", shown))
    assert [(await club.table(each)).rules.red_three_cost for each in (1, 2)] == [300, 100]
    assert "Tuesdays" in await club.ann.says("canasta new", rules="Tuesdays")
    assert await club.manager.games.next_id() == 3


async def test_a_sheet_is_its_owners_alone_and_goes_when_they_are_erased(club):
    shown = await saved(club.ann)
    assert not any("Tuesdays" in each for each in games_offered(await new_table_form(club.bo)))
    await club.bo.slash("canasta new")
    for each in components_of(shown)[1:]:
        assert "Tuesdays" not in await club.bo.forge(club.public()[-1], each.custom_id)
    assert len(await club.manager.sheets.of(club.ann.id, None)) == 1
    await club.ann.confirm("canasta forget-me")
    assert not await club.stores(club.ann)


async def test_a_clubs_sheet_serves_its_tables_its_league_and_its_daily_deal(club):
    admin = club.admin()
    assert not any("club" in each for each in labels_of(await editor(club.bo)))
    await saved(admin, button="Save for the club…")
    await admin.slash("club setup", rules="Tuesdays")
    await admin.slash("league start", rules="Tuesdays")
    await club.bo.slash("canasta new")
    await club.cy.slash("daily")
    season = await club.manager.clubs.season(club.guild.id)
    for rules in (season.rules, (await club.table(1)).rules, (await club.table(2)).rules):
        assert (rules.sheet, rules.red_three_cost) == ("Tuesdays", 300)


async def test_a_member_who_edits_the_clubs_sheet_gets_a_copy(club):
    await saved(club.admin(), button="Save for the club…")
    await edit(
        club.bo, await editor(club.bo, "Hand and Foot: Tuesdays"), "Scoring", **{"red-three-cost": "5"}
    )
    sheets = await club.manager.sheets.of(club.bo.id, club.guild.id)
    assert {each.user_id: each.house.red_three_cost for each in sheets} == {None: 300, club.bo.id: 5}


async def test_another_games_house_rules_are_saved_the_same_way(club):
    shown = await edit(club.ann, await editor(club.ann, "Samba"), "The deal", draw="1")
    await edit(club.ann, shown, "Rename…", name="Slow @everyone")
    await club.ann.slash("canasta new", rules="slow @everyone")
    rules = (await club.table()).rules
    assert (rules.game, rules.draw) == ("samba", 1)
    assert "@everyone" not in club.public()[-1].content


async def test_one_sheet_too_many_is_refused(club):
    for number in range(MOST_SHEETS):
        await saved(club.ann, name=f"Sheet {number}")
    reply = await edit(club.ann, await editor(club.ann), "Scoring", **{"red-three-cost": "300"})
    assert str(MOST_SHEETS) in text_of(reply)
    assert len(await club.manager.sheets.of(club.ann.id, None)) == MOST_SHEETS


async def test_two_taps_throw_the_dearest_three(club):
    house = {"red-three-cost": 500}
    await club.start_at(position("3S 3H 3C 9D 8D", KINGS, game="hand-and-foot", drawn=True, house=house))
    shown = await club.ann.tap("3×3")
    await club.ann.tap("Discard", shown)
    assert (await club.table()).deals[0].state.pile[-1] == "3H"


async def test_a_leagues_step_follows_the_sheets_prices(club):
    admin = club.admin()
    shown = await editor(admin, "Hand and Foot: Classic")
    shown = await edit(admin, shown, "Bonuses", **{"clean-bonus": "5000", "dirty-bonus": "3000"})
    await edit(admin, shown, "Rename…", name="Dear")
    await admin.slash("league start", rules="Dear")
    assert 5 * 220 < (await club.manager.clubs.season(club.guild.id)).step < 15 * 220


async def test_a_tables_length_enters_no_sheet_and_stays_the_tables(club):
    form = await club.ann.pick("One deal", await club.ann.pick("Samba", await new_table_form(club.ann)))
    shown = await edit(club.ann, await club.ann.tap("House rules", form), "The deal", draw="1")
    await club.ann.tap("Create", await edit(club.ann, shown, "Rename…", name="Slow"))
    (sheet,) = await club.manager.sheets.of(club.ann.id, None)
    assert (sheet.house, (await club.table()).rules.deals) == (House(draw=1), 1)


async def test_an_edit_can_be_saved_as_a_copy_and_a_commands_option_changes_no_sheet(club):
    shown = await edit(
        club.ann, await saved(club.ann), "Scoring", switches=["as-copy"], **{"red-three-cost": "50"}
    )
    assert "already" in text_of(await edit(club.ann, shown, "Save a copy…", name="tuesdays 2"))
    await edit(club.ann, shown, "Save a copy…", name="Fridays")
    await club.ann.slash("canasta new", rules="Tuesdays", clean=3)
    shown = await club.ann.tap("House rules", await new_table_form(club.ann))
    await edit(club.ann, shown, "Scoring", **{"red-three-cost": "10"})
    sheets = await club.manager.sheets.of(club.ann.id, None)
    assert [(each.name, each.house.red_three_cost, each.house.clean) for each in sheets] == [
        ("Tuesdays", 300, 2), ("Tuesdays 2", 50, 2), ("Fridays", 50, 2), ("My Tuesdays", 10, 3),
    ]  # fmt: skip


async def test_a_sheet_for_two_stops_neither_the_form_nor_the_daily_deal(club):
    admin = club.admin()
    await saved(admin, name="Small", button="Save for the club…")
    await admin.slash("club setup", rules="Small")
    form = await admin.pick("2 players", await new_table_form(admin))
    await admin.tap("Create", await edit(admin, await admin.tap("House rules", form), "The deal", packs="2"))
    for player in (admin, club.bo):
        form = await new_table_form(player)
        assert sum("Small" in each for each in games_offered(form)) == 1
        assert [each.label[0] for each in components_of(form)[1].options] == ["2", "3"]
    await club.bo.slash("daily")
    assert (await club.table(2)).rules.packs == 5


async def test_no_two_sheets_have_one_name(club):
    await saved(club.admin(), button="Save for the club…")
    for name in ("tuesdays", "Long"):
        assert "already" in text_of(await saved(club.bo, name=name))


async def test_one_bad_figure_keeps_the_forms_other_boxes(club):
    typed = {"red-three-cost": "lots", "black-three-cost": "50"}
    form = await club.ann.open_form(
        "Scoring", await edit(club.ann, await editor(club.ann), "Scoring", **typed)
    )
    await club.ann.tap("Create", await club.ann.fill_in(form, **{"red-three-cost": "300"}))
    assert (await club.table()).rules.black_three_in_hand == 50
