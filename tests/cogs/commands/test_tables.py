from bot.tables.header import Status
from tests.club import labels_of, text_of
from tests.tabletop import awaited


async def test_a_lobby_fills_by_buttons_across_a_restart_and_starts_by_itself(club):
    await club.ann.slash("canasta new", players=3, name="Friday", **{"always-frozen": True})
    (lobby,) = club.public()
    assert {"Join", "Leave"} <= set(labels_of(lobby))
    assert "always frozen" in text_of(lobby)
    await club.bo.tap("Join", lobby)
    assert "already" in text_of(await club.bo.tap("Join", lobby))
    await club.restart()
    await club.cy.tap("Join", lobby)

    (table,) = club.public()
    assert "Friday" in table.content
    assert "Needs 50 to open" in text_of(table)
    assert all("Your hand of 13 cards" in text_of(player.panel) for player in club.people[:3])
    assert sum(not player.panel.flags.silent for player in club.people[:3]) == 1


async def test_only_the_maker_starts_early_and_the_role_passes_on_when_they_leave(club):
    await club.ann.slash("canasta new")
    await club.bo.slash("canasta join")
    assert "maker" in await club.bo.says("canasta start")
    await club.ann.slash("canasta leave")
    await club.bo.slash("canasta start")
    table = await club.table()
    assert (table.people, len(table.seats), awaited(table)) == ((club.bo.id,), 4, club.bo.id)


async def test_chosen_partners_sit_opposite(club):
    await club.ann.slash("canasta new", players=6)
    await club.bo.slash("canasta join", partner=club.flo.member)
    assert "already has a partner" in await club.cy.says("canasta join", partner=club.bo.member)
    await club.cy.slash("canasta join", partner=club.ann.member)
    for player in club.people[3:]:
        await player.slash("canasta join")
    table = await club.table()
    for one, other in ((club.bo, club.flo), (club.cy, club.ann)):
        assert table.rules.partner_of(table.seat_of(one.id)) == table.seat_of(other.id)


async def test_five_for_canasta_are_offered_samba_or_a_sixth(club):
    reply = await club.ann.says("canasta new", players=5)
    assert "Samba" in reply
    assert "six" in reply
    assert club.public() == []


async def test_a_lobby_is_ended_by_its_maker_and_a_game_by_all_its_people(club):
    await club.ann.slash("canasta new")
    await club.bo.slash("canasta join")
    assert "maker" in await club.bo.says("canasta end")
    await club.ann.confirm("canasta end")
    assert labels_of(club.public()[-1]) == []

    table_id = await club.start(people=2)
    assert "no seat" in await club.ed.says("canasta end")
    await club.ann.confirm("canasta end")
    await club.ann.confirm("canasta end")
    assert (await club.table(table_id)).open
    await club.bo.tap("Agree", club.public()[-1])
    assert (await club.table(table_id)).status is Status.CLOSED
    assert "Game over" in club.public()[-1].content


async def test_a_moderator_ends_a_game_without_a_seat(club):
    await club.start()
    await club.moderator().confirm("canasta end")
    assert (await club.table()).status is Status.CLOSED


async def test_names_and_titles_stay_text_and_ping_nobody(club):
    rogue = club.add("x", nick="**@everyone** <@1>")
    await rogue.slash("canasta new", name="[a](https://b.c) @here\n# big")
    (lobby,) = club.public()
    shown = lobby.content + lobby.embeds[0].description
    assert not lobby.mention_everyone
    assert not any(raw in shown for raw in ("@everyone", "@here", "<@1>", "[a](", "https://", "\n# "))


async def test_rules_are_this_tables_and_help_needs_no_table(club):
    assert "Rules" in labels_of(await club.ann.slash("canasta help"))
    assert "sequence" in await club.ann.says("canasta rules", game="samba")
    await club.ann.slash("canasta new", game="samba", target=3000, **{"must-ask": True})
    rules = await club.bo.says("canasta rules")
    assert all(part in rules for part in ("3,000", "sequence", "must ask", "150 from 7,000"))


async def test_commands_are_registered_again_only_when_they_change(club):
    await club.restart()
    assert sum(request.method == "PUT" for request in club.env.http_requests) == 1
