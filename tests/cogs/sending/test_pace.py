import re

from bot.tables.header import Status
from bot.tables.timing.pace import DAY, HOUR, MINUTE
from tests.club import labels_of, moves_of, text_of
from tests.positions import KINGS, position
from tests.tabletop import awaited

HAND = "KS QS 9C 7D 4C"
STOCK = " ".join(["4H 5D 6S 8C 10D JH"] * 8)


def long_deal(**keys):
    return position(HAND, stock=STOCK, **keys)


def deadline_in(message):
    return int(re.search(r"runs out <t:(\d+):R>", text_of(message))[1])


async def test_the_lobby_says_how_long_the_game_takes_and_offers_one_deal(club):
    await club.ann.slash("canasta new")
    assert "about 5 weeks" in text_of(club.public()[-1])
    assert "maker" in text_of(await club.bo.tap("One deal", club.public()[-1]))
    await club.ann.tap("One deal", club.public()[-1])
    assert all(part in text_of(club.public()[-1]) for part in ("about 6 days", "one deal"))


async def test_relaxed_reminders_back_off_and_stop_and_nobody_is_played_for(club, time):
    await club.start_at(long_deal())
    moves, hours = (await club.table()).tally.moves, []
    for hour in range(12, 20 * 24, 12):
        last = club.ann.panel.id
        await club.wait(12 * HOUR)
        hours += [hour] * (club.ann.panel.id != last)
    assert hours == [12, 36, 108]
    assert club.ann.panel.content.startswith("Reminder")
    assert [each for each in club.ann.dms if moves_of(each)] == [club.ann.panel]
    assert (await club.table()).tally.moves == moves


async def test_after_the_limit_a_computer_plays_that_one_turn(club, time):
    await club.start_at(long_deal(), pace="live")
    assert 0 < deadline_in(club.public()[-1]) - time.now <= 5 * MINUTE
    await club.wait(5 * MINUTE + 10)
    assert "a computer played for Ann" in text_of(club.bo.panel)
    assert moves_of(club.ann.panel) == []
    for player in club.people[1:4]:
        while await club.actor() is player:
            await player.type_move()
    assert "Draw" in labels_of(club.ann.panel)


async def test_a_table_that_plays_only_itself_is_paused_until_someone_moves(club):
    await club.start_at(long_deal(), pace="live")
    await club.wait(DAY)
    table = await club.table()
    assert (table.clocks.paused, table.tally.turns) == ("idle", 8)
    await club.ann.slash("draw")
    assert (await club.table()).deals[0].deadline


async def test_quiet_hours_silence_notices_hold_reminders_and_stop_a_daily_limit(club, time):
    assert "time-zone" in await club.bo.says("canasta settings", **{"quiet-hours": "12-20"})
    assert await club.bo.complete("canasta settings", "time-zone", "stockh") == ["Europe/Stockholm"]
    await club.start_at(long_deal(drawn=True), pace="daily")
    await club.bo.slash("canasta settings", **{"time-zone": "london", "quiet-hours": "12-20"})
    noon = time.now // HOUR * HOUR
    await club.ann.slash("discard", card="4C")
    assert club.bo.panel.flags.silent
    assert deadline_in(club.public()[-1]) == noon + (8 + 24 + 8) * HOUR
    sent = club.bo.panel.id
    await club.wait(noon + 8 * HOUR - 1 - time.now)
    assert club.bo.panel.id == sent
    await club.wait(1)
    assert club.bo.panel.id != sent and not club.bo.panel.flags.silent


async def test_downtime_and_pauses_count_against_nobody(club):
    await club.start_at(long_deal(), pace="live")
    before = await club.table()
    await club.outage(2 * DAY)
    assert (await club.table()).deals[0].deadline == before.deals[0].deadline + 2 * DAY

    assert "no seat" in await club.flo.says("canasta pause")
    await club.bo.slash("canasta pause")
    await club.wait(DAY)
    await club.cy.slash("canasta resume")
    table = await club.table()
    assert (table.tally.moves, table.deals[0].deadline) == (
        before.tally.moves,
        before.deals[0].deadline + 3 * DAY + 6,
    )


async def test_an_abandoned_game_is_closed_after_a_warning_that_a_move_undoes(club):
    await club.start_at(long_deal())
    await club.wait(21 * DAY + HOUR)
    assert all("will soon be closed" in player.panel.content for player in club.people[:4])
    await club.ann.slash("draw")
    await club.wait(27 * DAY)
    assert (await club.table()).open
    await club.wait(2 * DAY)
    assert (await club.table()).status is Status.CLOSED
    assert "nobody was playing" in club.public()[-1].content


async def test_the_table_shows_an_expected_finish_from_its_own_pace(club, time):
    await club.start_at(long_deal())
    while (await club.table()).tally.turns < 8:
        await club.wait(HOUR / 2)
        await (await club.actor()).type_move()
    expected = int(re.search(r"would end about <t:(\d+):f>", text_of(club.public()[-1]))[1])
    assert 150 < (expected - time.now) / HOUR < 220


async def test_a_standing_answer_is_secret_until_asked_and_answers_at_once(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True))
    requests = len(club.env.http_requests)
    await club.cy.slash("canasta standing-answer", answer="no")
    assert len(club.env.http_requests) == requests + 1
    assert "standing" in await club.cy.says("hand")
    assert "standing" not in await club.ann.says("hand")
    assert "Cy answered no" in await club.ann.says("ask")


async def test_a_standing_answer_lapses_with_the_pile_and_with_the_deal(club):
    await club.start_at(position("KD 9C 4C", KINGS, pile="5H KS"))
    for player in (club.ann, club.cy):
        await player.slash("canasta standing-answer", answer="yes")
    await club.ann.slash("take")
    assert (await club.table()).deals[0].answers == {2: True}

    second = await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True))
    await club.cy.slash("canasta standing-answer", answer="yes", table=str(second))
    await club.ann.slash("ask", table=str(second))
    table = await club.table(second)
    assert (len(table.scores), table.deals[0].answers) == (1, {})


async def test_a_computer_answers_for_a_partner_who_is_silent_for_a_day(club):
    await club.start_at(position("9S 9H 9C 4C", KINGS, drawn=True))
    await club.ann.slash("ask")
    await club.wait(DAY - MINUTE)
    assert awaited(await club.table()) == club.cy.id
    await club.wait(2 * MINUTE)
    history = await club.ann.says("canasta history", deal=1)
    assert re.search(r"Computer \(for Cy\) answered (yes|no)", history)
    assert "computer" not in history
