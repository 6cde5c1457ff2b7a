from bot.tables.header import Status
from bot.tables.timing.pace import DAY, HOUR
from tests.club import labels_of, moves_of, text_of
from tests.cogs.sending.test_pace import long_deal
from tests.positions import KINGS, position
from tests.tabletop import awaited


async def test_away_lends_every_seat_and_back_recaps_what_the_stand_in_did(club):
    for _ in range(2):
        await club.start_at(long_deal())
    assert "2 tables" in await club.ann.says("canasta away")
    assert [awaited(await club.table(n)) for n in (1, 2)] == [club.bo.id] * 2
    await club.restart()
    recap = await club.ann.says("canasta back")
    assert recap.count("Computer (for Ann) discarded") == 2
    assert "not away" in await club.ann.says("canasta back")


async def test_a_game_with_everyone_away_waits(club):
    await club.start_at(long_deal(), people=1)
    moves = (await club.table()).tally.moves
    await club.ann.slash("canasta away")
    await club.wait(40 * DAY)
    table = await club.table()
    assert (table.tally.moves, table.status) == (moves, Status.PLAYING)


async def test_after_a_long_silence_the_others_can_agree_to_a_stand_in(club):
    await club.start_at(long_deal())
    assert "silent long enough" in await club.bo.says("canasta stand-in")
    await club.wait(3 * DAY + HOUR)
    assert "awaited" in text_of(await club.ann.tap("Agree to a stand-in", club.public()[-1]))
    for player in (club.bo, club.bo, club.cy):
        await player.tap("Agree to a stand-in", club.public()[-1])
    assert awaited(await club.table()) == club.ann.id
    await club.di.slash("canasta stand-in")
    assert awaited(await club.table()) == club.bo.id
    assert "/canasta back" in club.ann.panel.content


async def test_one_vote_is_enough_after_a_week(club):
    await club.start_at(long_deal())
    await club.wait(7 * DAY + HOUR)
    await club.cy.slash("canasta stand-in")
    assert awaited(await club.table()) == club.bo.id


async def test_a_seat_changes_hands_only_with_consent_and_shows_nothing_before(club):
    await club.start_at(long_deal())
    assert "your own seat" in await club.bo.says("canasta replace", person=club.ed.member, seat="ann")
    assert "already has a seat" in await club.ann.says("canasta replace", person=club.bo.member)
    await club.ann.slash("canasta replace", person=club.ed.member)
    assert "king" not in text_of(club.public()[-1])
    assert "on offer to you" in text_of(await club.flo.tap("Take the seat", club.public()[-1]))
    assert awaited(await club.table()) == club.ann.id
    await club.restart()
    await club.ed.tap("Take the seat", club.public()[-1])
    assert "King, queen" in text_of(club.ed.panel)
    assert "Draw" in labels_of(club.ed.panel)
    assert moves_of(club.ann.panel) == moves_of(club.ann.dms[-2]) == []


async def test_nobody_takes_a_seat_after_seeing_another_hand_until_the_next_deal(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True))
    await club.bo.tap("Leave the game", await club.bo.slash("canasta leave"))
    assert "seen another hand" in await club.cy.says("canasta replace", person=club.bo.member)
    await club.ann.slash("out")
    await club.cy.slash("canasta replace", person=club.bo.member)
    await club.bo.tap("Take the seat", club.public()[-1])
    table = await club.table()
    assert (table.seat_of(club.bo.id), table.former.leavers) == (2, ())


async def test_someone_who_has_left_the_server_is_found_out_and_the_game_goes_on(club):
    await club.start_at(long_deal())
    club.guild.remove_member(club.ann.member)
    await club.wait(13 * HOUR)
    table = await club.table()
    assert (club.ann.id in table.people, awaited(table)) == (False, club.bo.id)
