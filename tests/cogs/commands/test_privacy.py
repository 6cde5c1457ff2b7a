from bot.tables.timing.pace import DAY
from tests.club import text_of
from tests.cogs.commands.test_records import finished_game
from tests.cogs.sending.test_pace import long_deal


async def test_being_forgotten_gives_no_second_hand_in_the_deal(club):
    await club.start_at(long_deal())
    await club.bo.confirm("canasta forget-me")
    assert not await club.stores(club.bo)
    assert "seen another hand" in await club.cy.says("canasta replace", person=club.bo.member)
    assert "on offer" in await club.cy.says("canasta replace", person=club.bo.member, seat="2")


async def test_forgetting_restarts_no_retention_and_reposts_no_result(club):
    await finished_game(club)
    await club.wait(300 * DAY)
    before, shown = await club.table(), [each.id for each in club.public()]
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/messages/*", status=400, code=30046)
    await club.bo.confirm("canasta forget-me")
    assert ((await club.table()).clocks.active_at, [each.id for each in club.public()]) == (
        before.clocks.active_at,
        shown,
    )


async def test_a_table_named_like_anothers_number_opens_no_history_of_it(club):
    await finished_game(club)
    other = club.guild.create_text_channel("other")
    await club.flo.slash("canasta new", name="1", where=other)
    await club.flo.slash("canasta start", where=other)
    for custom_id in ("c1:1:history::1 0", "c1:1:export::"):
        assert "no table called" in await club.flo.forge(club.public(other)[-1], custom_id)


async def test_historys_autocomplete_matches_names_in_any_case_and_numbers(club):
    for name in ("Söndag", ""):
        await club.start(people=1, name=name)
    found = [
        await club.ann.complete("canasta history", "table", typed) for typed in ("", "SÖN", "canasta #2")
    ]
    assert found == [["2", "1"], ["1"], ["2"]]


async def test_help_leads_to_the_privacy_text_the_hosts_contact_and_erasing(club):
    club.bot.contact = "host@example.org"
    privacy = await club.ann.tap("Privacy", await club.ann.slash("canasta help"))
    assert all(part in text_of(privacy) for part in ("host can read", "within 30 days", "host@example.org"))
    assert "cannot be undone" in text_of(await club.ann.tap("Erase", privacy))
