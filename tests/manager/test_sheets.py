"""Whose a sheet is to change, and what follows when it is."""

import pytest

from bot.club.sheets import CLUBS_DEFAULT, MAX_SHEET_NAME, MOST_SHEETS, READY_MADE, Sheet
from bot.engine.errors import Refusal
from bot.engine.rules import House
from bot.manager.club import organising, sheets
from bot.manager.table_lookup import Asker

GUILD = 100
ORGANISER, MEMBER = Asker(99, GUILD, 200, manages_server=True), Asker(1, GUILD, 200)
UNSAVED = Sheet("", "hand-and-foot")


@pytest.mark.parametrize("asker", [MEMBER, Asker(99), Asker(99, 999, manages_server=True)])
async def test_only_an_organiser_in_its_server_may_delete_the_clubs_sheet(manager, asker):
    sheet = await sheets.save_as(manager, ORGANISER, UNSAVED, "Friday", for_club=True)
    with pytest.raises(Refusal, match="sheet-not-yours"):
        await sheets.delete(manager, asker, sheet)
    assert await sheets.find(manager, MEMBER, sheet.key) == sheet
    await sheets.delete(manager, ORGANISER, sheet)
    with pytest.raises(Refusal, match="sheet-gone"):
        await sheets.find(manager, MEMBER, sheet.key)


async def test_a_member_cannot_save_a_sheet_for_the_club(manager):
    with pytest.raises(Refusal, match="organisers-only"):
        await sheets.save_as(manager, MEMBER, UNSAVED, "Friday", for_club=True)


async def test_a_persons_sheet_is_theirs_alone(manager):
    sheet = await sheets.save_as(manager, MEMBER, UNSAVED, "Mine", for_club=False)
    assert await sheets.find(manager, Asker(MEMBER.user_id), sheet.key) == sheet
    assert await sheets.available(manager, ORGANISER) == list(READY_MADE)
    for asker, unowned in [(ORGANISER, sheet), (Asker(0), sheet), (MEMBER, READY_MADE[0])]:
        with pytest.raises(Refusal, match="sheet-not-yours"):
            await sheets.delete(manager, asker, unowned)
    await sheets.delete(manager, MEMBER, sheet)
    assert await sheets.available(manager, MEMBER) == list(READY_MADE)


async def test_a_member_who_changes_the_clubs_sheet_gets_a_copy(manager):
    sheet = await sheets.save_as(manager, ORGANISER, UNSAVED, "Friday", for_club=True)
    copies = [await sheets.change_rules(manager, MEMBER, sheet, House(deals=2), 4, "Ours") for _ in range(2)]
    assert [(each.name, each.user_id, each.guild_id) for each in copies] == [
        ("Ours", 1, None),
        ("Ours 2", 1, None),
    ]
    assert await sheets.find(manager, MEMBER, sheet.key) == sheet


async def test_a_club_follows_its_default_sheet_alone_and_keeps_the_rules_when_it_is_deleted(manager):
    default, other = [await sheets.save_as(manager, ORGANISER, UNSAVED, name, for_club=True) for name in "AB"]
    await organising.settle(manager, ORGANISER, lambda club: club.with_sheet(default))
    await sheets.change_rules(manager, ORGANISER, default, House(deals=2), 4, "Copy")
    await sheets.change_rules(manager, ORGANISER, other, House(deals=3), 4, "Copy")
    await sheets.delete(manager, ORGANISER, default)
    assert (await sheets.find(manager, MEMBER, CLUBS_DEFAULT)).house == House(deals=2)


async def test_saving_again_renames_and_a_name_is_used_once(manager):
    sheet = await sheets.save_as(manager, MEMBER, UNSAVED, "Mine", for_club=False)
    assert await sheets.save_as(manager, MEMBER, UNSAVED, "mine", for_club=False) == sheet
    with pytest.raises(Refusal, match="sheet-name-taken"):
        await sheets.save_as(manager, MEMBER, Sheet("", "samba"), "MINE", for_club=False)
    renamed = await sheets.save_as(manager, MEMBER, sheet, "MINE", for_club=False)
    assert (renamed.key, renamed.name) == (sheet.key, "MINE")
    assert await sheets.available(manager, MEMBER) == [*READY_MADE, renamed]


@pytest.mark.parametrize("name", ["", " @ ", "x" * (MAX_SHEET_NAME + 1)])
async def test_a_sheet_needs_a_name_that_fits(manager, name):
    with pytest.raises(Refusal, match="sheet-name-length"):
        await sheets.save_as(manager, MEMBER, UNSAVED, name, for_club=False)


async def test_a_person_has_only_so_many_sheets(manager):
    for number in range(MOST_SHEETS):
        await sheets.save_as(manager, MEMBER, UNSAVED, str(number), for_club=False)
    with pytest.raises(Refusal, match="too-many-sheets"):
        await sheets.save_as(manager, MEMBER, UNSAVED, "x" * MAX_SHEET_NAME, for_club=False)
