"""A league of fixed pairs, and an evening, by their commands and buttons."""

import pytest

from bot.club.draw import COMPUTER
from bot.computer import choose
from bot.manager import playing
from bot.manager.club import league
from bot.manager.coaching import command_for
from bot.manager.computers import play_until_a_person
from bot.tables.timing.pace import DAY, HOUR, MINUTE
from tests.club import labels_of, text_of
from tests.tabletop import short_decks

WEEKLY = {"round-days": 7, "entry-days": 3}


@pytest.fixture
async def admin(club):
    club.manager._shuffle = short_decks(1, 10)
    return club.admin()


async def pair(one, other):
    await one.slash("league join", partner=other.member)
    return await other.says("league join", partner=one.member)


async def report_of(club, kind=None):
    """Of the latest of this kind; by default the season, or else the evening."""
    latest = [each for each in await league.current(club.manager, club.guild.id) if kind in (None, each.kind)]
    return await league.report(club.manager, [each for each in latest if each.kind == latest[0].kind][-1])


async def teams_of(club):
    return {" ".join(sorted(each.name for each in row.members)) for row in (await report_of(club)).standings}


async def play_everything(club):
    for table_id in await club.manager.games.open_ids():
        await play_until_a_person(club.manager, table_id)
        while (table := await club.table(table_id)).actor_ids & set(table.present):
            view = (await club.manager.sight(table_id, user_id := min(table.actor_ids))).view
            await playing.command(club.manager, table_id, user_id, command_for(choose(view, "easy")))
            await play_until_a_person(club.manager, table_id)
    await club.settle()


async def test_partners_are_found_by_a_button_by_naming_back_or_by_the_draw(club, admin):
    await admin.slash("league start", partners="fixed", deals=2, rounds=3, **WEEKLY)
    assert "You have asked" in await club.ann.says("league join", partner=club.bo.member)
    question = club.public()[-1]
    assert f"<@{club.bo.id}>" in question.content and not club.bo.dms
    assert "for someone else" in text_of(await club.cy.tap("Play with Ann", question))
    assert "Your partner is Ann" in text_of(await club.bo.tap("Play with Ann", question))
    assert "Your partner is Bo" in text_of(club.ann.panel)
    assert "has a partner already" in await club.cy.says("league join", partner=club.ann.member)
    assert "Your partner is Cy" in await pair(club.cy, club.di)
    await club.ed.slash("league join")
    await club.flo.slash("league join")
    await club.wait(3 * DAY + HOUR)

    assert await teams_of(club) == {"Ann Bo", "Cy Di", "Ed Flo"}
    assert "Bye, worth 12" in text_of(club.public()[-1])
    assert sum("has the bye" in each.panel.content for each in club.people) == 2
    table = await club.table()
    assert (table.rules.deals, table.rules.at_once) == (2, True)
    for _ in range(3):
        await play_everything(club)
        await club.wait(7 * DAY)
    report = await report_of(club)
    assert [(row.played, 12 in row.rounds) for row in report.standings] == [(2, True)] * 3
    assert sum(row.score for row in report.standings) == 3 * (20 + 12)
    assert any("The champions are" in each.content for each in club.ann.dms)


async def test_a_no_is_passed_on_and_an_id_that_was_only_asked_is_erased(club, admin):
    await admin.slash("league start", partners="fixed")
    await club.ann.pick_person(club.bo.member, club.public()[-1])
    await club.bo.tap("No, thanks", club.public()[-1])
    assert "no partner yet" in text_of(club.ann.panel)
    await club.ann.slash("league join", partner=club.cy.member)
    await club.cy.confirm("canasta forget-me")
    assert not await club.stores(club.cy)


async def test_a_pair_plays_on_with_a_computer_until_it_names_a_substitute(club, admin):
    await admin.slash("league start", partners="fixed", deals=1, rounds=3, **WEEKLY)
    await pair(club.ann, club.bo)
    await pair(club.cy, club.di)
    await club.wait(3 * DAY + HOUR)
    await play_everything(club)
    await club.bo.slash("league leave")
    assert "keeps its points" in text_of(club.ann.panel)
    await club.wait(7 * DAY)
    assert set((await club.table(2)).people) == {club.ann.id, club.cy.id, club.di.id}
    await play_everything(club)
    before = next(row for row in (await report_of(club)).standings if row.has(club.ann.id))
    assert before.games[1].worth.reason == "played"  # like anyone who entered alone

    assert "has a partner already" in await club.ann.says("league join", partner=club.cy.member)
    await pair(club.ann, club.ed)
    await club.wait(7 * DAY)
    after = next(row for row in (await report_of(club)).standings if row.has(club.ed.id))
    assert (after.has(club.ann.id), after.score) == (True, before.score)
    table = await club.ann.says("league standings")
    assert "games played: Bo 1, Ed 0" in table
    assert "Ed takes the place of Bo.\nChosen by their partner, Ann" in "".join(map(text_of, club.bo.dms))
    assert club.ed.id in (await club.table(3)).people


async def test_the_odd_one_plays_with_a_computer_until_another_comes(club, admin):
    await admin.slash("league start", partners="fixed", deals=1, **WEEKLY)
    for player in club.people[:3]:
        await player.slash("league join")
    await club.wait(3 * DAY + HOUR)
    assert COMPUTER in (await report_of(club)).season.rounds[0][0]
    await play_everything(club)
    await club.di.slash("league join")
    await club.wait(7 * DAY)
    assert await teams_of(club) == {"Ann Bo", "Cy Di"}


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"deals": 3}, "for fixed pairs"),
        ({"start": "19:00"}, "evening:True"),
        ({"evening": True, "round-days": 7}, "is one deal"),
        ({"evening": True, "start": "teatime"}, "cannot read"),
    ],
)
async def test_options_that_cannot_go_together_are_refused(club, admin, options, said):
    assert said in await admin.says("league start", **options)
    assert not await league.current(club.manager, club.guild.id)


async def test_an_evening_runs_beside_a_season_in_one_message(club, admin):
    await admin.slash("club setup", **{"time-zone": "Stockholm"})
    await admin.slash("league start")
    starts_at = club.time.now // DAY * DAY + 18 * HOUR
    assert f"<t:{starts_at:.0f}" in await admin.says("league start", evening=True, start="7pm", rounds=2)
    posts = len(club.public())
    assert "partners change" in (await club.ann.says("league join", partner=club.bo.member)).lower()
    which = await club.ann.slash("league join")
    assert labels_of(which) == ["Season 1", "Evening 1"]
    await club.ann.tap("Evening 1", which)
    await club.flo.tap("Join the evening", club.public()[-1])
    await club.outage(HOUR)
    await club.wait(starts_at - 20 * MINUTE - club.time.now)
    await club.ann.tap("Check in")
    for player in (club.bo, club.cy):
        await player.tap("Check in", club.public()[-1])
    assert "Ann ✓, Flo, Bo ✓" in text_of(club.public()[-1])
    await club.wait(starts_at + 10 - club.time.now)

    table = await club.table()
    assert (table.setup.pace, set(table.people)) == ("live", {club.ann.id, club.bo.id, club.cy.id})
    assert all("You play with" in each.panel.content for each in club.people[:3])
    assert "Stock" in text_of(await club.bo.tap("My table", club.public()[-1])).title()
    await club.di.tap("Check in", club.public()[-1])
    await play_everything(club)
    await club.wait(MINUTE)
    assert "The next begins" in text_of(club.public()[-1]) and " beat " in text_of(club.public()[-1])
    await club.wait(MINUTE)
    assert len((await club.table(2)).people) == 4
    await play_everything(club)
    await club.wait(MINUTE)
    board, winner = club.public()[-2:]
    assert "The evening is over" in text_of(board) and "Flo" not in text_of(board)
    assert "The evening is over" in winner.content
    assert len(club.public()) == posts + 1 and (await report_of(club)).season.open


async def test_an_evening_of_pairs_starts_by_taps_and_the_odd_pair_meets_computers(club, admin):
    await admin.slash("club setup")
    tools = await admin.tap("Organiser", club.public()[-1])
    form = await admin.open_form("Start an evening", tools)
    await admin.fill_in(form, start="in 10 minutes", rounds="1", partners=["fixed"])
    await pair(club.ann, club.bo)
    await club.wait(11 * MINUTE)
    table = await club.table()
    assert {table.seat_of(club.ann.id) % 2, table.seat_of(club.bo.id) % 2} in ({0}, {1})


async def test_an_evening_that_nobody_comes_to_ends(club, admin):
    await admin.slash("league start", evening=True)
    await club.wait(31 * MINUTE)
    assert "no game that counts" in text_of(club.public()[-1])
