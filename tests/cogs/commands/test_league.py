"""A league by its commands and buttons. A whole season is in tests/manager/test_season.py."""

import pytest

from bot.computer import choose
from bot.manager.hints import command_for
from bot.tables.timing.pace import DAY, HOUR
from tests.club import labels_of, text_of
from tests.tabletop import short_decks


@pytest.fixture
async def admin(club):
    """Who has opened entry, which the first four have joined."""
    club.manager._shuffle = short_decks(1, 14)
    admin = club.admin()
    assert "no league here yet" in await club.ann.says("league join")
    await admin.slash("league start", rounds=2, **{"round-days": 7, "entry-days": 3})
    entry = next(each for each in club.public() if "Entry is open" in text_of(each))
    for player in club.people[:4]:
        assert "You are entered for round 1" in text_of(await player.tap("Join the league", entry))
    return admin


async def test_entry_skipping_and_a_round_with_too_few(club, admin):
    assert "one at a time" in await admin.says("league start")
    assert "Only the club's organisers" in await club.ann.says("league stop")
    assert "already" in await club.ann.says("league join")
    assert "not in the league" in await club.ed.says("league skip")
    await club.wait(DAY + HOUR)
    notice = club.ann.panel
    assert "Round 1 begins" in notice.content
    assert "You sit out round 1" in text_of(await club.ann.tap("Skip round 1", notice))
    await club.wait(2 * DAY)
    assert "is not played" in club.bo.panel.content and await club.manager.games.next_id() == 1
    assert "That round has begun" in text_of(await club.bo.tap("Skip round 1", club.bo.dms[0]))
    assert "You are entered for round 2" in await club.ann.says("league standings", where="dm")
    assert "not entered for round 2" in await club.ann.says("league leave")


async def test_a_round_calls_each_person_once_and_its_games_keep_their_terms(club, admin, monkeypatch):
    monkeypatch.setattr("bot.manager.core.MAX_TABLES_A_PERSON", 1)
    club.cy.close_dms()
    await club.wait(3 * DAY + HOUR)
    for player in (club.ann, club.bo, club.di):
        assert ["has begun" in each.content for each in player.dms] == [False, True]
    assert any(f"<@{club.cy.id}>" in each.content and "has begun" in each.content for each in club.public())
    tables = [await club.table(number) for number in (1, 2, 3)]
    assert len({table.place.channel_id for table in tables} - {club.channel.id}) == 3
    assert all((table.pace, table.rated, table.rules.deals) == ("daily", False, 1) for table in tables)

    player = next(each for each in (club.ann, club.bo) if any(t.actor_id == each.id for t in tables))
    table = str(next(t.id for t in tables if t.actor_id == player.id))
    assert "Draw" in labels_of(await player.tap(f"League round 1 #{table}"))
    for command, options in (("pause", {}), ("end", {}), ("replace", {"person": club.ed.member})):
        assert "keep their seats" in await player.says(f"canasta {command}", table=table, **options)
    assert "keep their seats" in await player.forge(club.public()[0], f"c1:{table}:end::")
    assert "Hints are off" in await player.says("hint", table=table)
    assert "You have a seat" in await player.says("canasta new")

    assert "stands in for you" in text_of(await player.confirm("canasta leave", table=table))
    assert player.id in (await club.table(int(table))).people
    assert "plays out" in text_of(await admin.confirm("canasta end", table=table))
    assert (await club.table(int(table))).status == "finished"
    assert "keep their seats" in await player.forge(club.public()[0], f"c1:{table}:rematch::")


async def test_stopping_plays_the_round_out_and_the_season_stays_readable_without_the_erased(club, admin):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/threads", status=403, code=50013, times=None)
    await club.wait(3 * DAY + HOUR)
    assert (await club.table()).place.channel_id == club.channel.id
    await club.di.confirm("canasta forget-me")
    assert "will be told" in text_of(await admin.confirm("league stop"))
    await club.wait(HOUR)
    assert any("The season is over. The champion" in each.content for each in club.ann.dms)
    assert "over already" in await admin.says("league stop")
    assert not await club.stores(club.di)

    await admin.slash("league start")
    past = await club.ed.tap("Earlier season", await club.ed.slash("league standings"))
    assert "season 1" in text_of(past) and "Ann: " in past.attachments[0].description
    assert "(erased)" in text_of(past) and "Di" not in text_of(past)
    assert (await club.ed.tap("CSV", past)).attachments[0].filename == "league-1.csv"
    assert "no season 5" in await club.ed.says("league standings", season=5)
    await club.bo.slash("canasta settings", language="sv", **{"text-only": True})
    written = await club.bo.slash("league standings", season=1)
    assert not written.attachments and "Säsongen är slut" in text_of(written) and "Ann: " in text_of(written)


async def test_two_missed_turns_seat_a_stand_in_with_no_vote(club, admin):
    await club.wait(3 * DAY + HOUR)
    silent = (await club.table()).actor_id
    for _ in range(2):
        assert not (await club.table()).seats[0].away
        await club.wait(DAY)
        while (table := await club.table()).actor_id not in (silent, None) and not table.seats[0].away:
            await club.manager.command(
                1, table.actor_id, command_for(choose(table.view(table.actor), "easy"))
            )
    assert (await club.table()).seats[0].away and not (await club.table()).paused
