"""The daily deal: one deck, one try, and no way to learn the cards early."""

import re

import pytest

from bot.computer import choose
from bot.manager import playing
from bot.manager.coaching import command_for
from bot.tables.timing.pace import DAY, HOUR
from tests.club import labels_of, text_of
from tests.tabletop import awaited, short_decks


@pytest.fixture(autouse=True)
def _short_deals(club):
    club.manager._shuffle = short_decks(1, 14)


async def finish(club, table_id, level="easy"):
    while (table := await club.table(table_id)).open:
        if awaited(table):
            await playing.command(
                club.manager,
                table_id,
                awaited(table),
                command_for(choose(table.deals[0].state.view(0), level)),
            )
        await club.clock.run_due(club.time.now)
    await club.settle()


def everything_said_to(player):
    return "\n".join(map(text_of, player.dms))


async def test_everyone_gets_the_same_cards_and_sees_the_results_only_after_finishing(club):
    await club.admin().slash("club setup")
    (home,) = club.public()
    assert "Draw" in labels_of(await club.ann.tap("Today's deal", home))
    assert "Hint" not in labels_of(club.ann.panel)
    await finish(club, 1, "expert")
    await club.restart()
    assert "place 1 of 1, and a score of 50%" in text_of(club.ann.dms[-1])

    assert "Ann" not in await club.bo.says("daily")
    assert "Ann" not in await club.bo.says("daily") and await club.manager.games.next_id() == 3
    assert "Ann" not in await club.bo.forge(home, "c1:0:daily-again::1")
    assert (await club.manager.games.records(1))[0] == (await club.manager.games.records(2))[0]
    await finish(club, 2)
    result = await club.bo.says("daily")
    assert all(part in result for part in ("of 2", "Ann: ", "Par, which is Expert", "The week"))
    assert club.public() == [home]

    await club.wait(DAY)
    assert "The deal of 2027-01-04" in text_of(club.public()[-1]) and "Bo: " in text_of(club.public()[-1])
    await club.ann.slash("daily", where="dm")
    assert (await club.manager.games.records(1))[0] != (await club.manager.games.records(3))[0]
    await finish(club, 3)
    result = await club.ann.says("daily")
    assert "from 2 days" in result and "streak is 2 days" in result


async def test_nothing_shows_the_other_cards_until_the_day_closes(club):
    await club.admin().slash("club setup")
    (home,) = club.public()
    await club.ann.slash("daily")
    assert "stay secret" in await club.ann.says("canasta history")
    await club.ann.slash("canasta move")
    assert (await club.table()).place is None
    await finish(club, 1)
    for verb in ("export::", "review::1", "review-page::1 0", "scores::", "history::1 0", "moves::1"):
        assert "stay secret" in await club.ann.forge(home, f"c1:1:{verb}")
        assert "margin" not in await club.bo.forge(home, f"c1:1:{verb}")
    assert "stay secret" in await club.ann.says("canasta history", export=True)
    assert "keep their seats" in await club.ann.forge(home, "c1:1:rematch::")
    seen = everything_said_to(club.ann) + await club.ann.forge(home, "c1:1:hand::")
    assert "is over" not in seen and not any("Review" in labels_of(each) for each in club.ann.dms)
    assert [
        event.showdown
        for event in (await club.manager.sight(1, club.ann.id)).events
        if event.kind == "scored"
    ] == [None]

    await club.wait(12 * HOUR)
    history = await club.ann.tap("Moves", await club.ann.slash("canasta history"))
    assert "is over" in text_of(await club.ann.tap("How it ended", history))
    assert "review of deal 1" in text_of(await club.ann.tap("Review", history))
    day = await club.manager.clubs.contest(1)
    assert (day.deck, day.key) == ((), "")


@pytest.mark.parametrize("command", ["canasta end", "canasta leave"])
async def test_ending_early_gives_no_second_try(club, command):
    await club.ann.slash("daily")
    await club.ann.confirm(command)
    assert "unfinished" in await club.ann.says("daily")
    await club.bo.slash("daily")
    await finish(club, 2)
    result = await club.bo.says("daily")
    assert "place 1 of 1" in result and re.search("Unfinished.*Ann", result)


async def test_nor_does_being_forgotten_and_the_id_is_gone_all_the_same(club):
    await club.ann.slash("daily")
    await club.ann.confirm("canasta forget-me")
    assert not await club.stores(club.ann)
    assert "had your try" in await club.ann.says("daily")
    await club.wait(12 * HOUR)
    assert (await club.manager.clubs.contest(1)).erased == ()
    assert "has begun" in await club.ann.says("daily")


async def test_an_open_deal_gets_one_reminder_and_closes_with_the_day_whatever_the_club_changes(club):
    await club.ann.slash("daily")
    await club.admin().slash("club setup", game="samba", **{"time-zone": "Pacific/Kiritimati"})
    await club.bo.slash("daily")
    assert (await club.table(2)).rules.game == "canasta"
    assert f"<t:{int((await club.manager.clubs.contest(1)).closes_at)}:R>" in text_of(club.ann.panel)
    await club.wait(11 * HOUR)
    assert club.ann.panel.content.startswith("Reminder")
    await club.wait(2 * HOUR)
    assert "left unfinished" in everything_said_to(club.ann) and (await club.table()).status == "closed"


async def test_a_deal_begun_just_before_midnight_has_an_hour(club):
    await club.wait(12 * HOUR - 180)
    await club.ann.slash("daily")
    await club.wait(HOUR / 2)
    assert "Draw" in labels_of(await club.ann.slash("daily")) and await club.manager.games.next_id() == 2
    await finish(club, 1)
    assert "2027-01-04" in everything_said_to(club.ann) and "place 1 of 1" in everything_said_to(club.ann)


async def test_an_outage_takes_no_time_from_a_try(club):
    await club.ann.slash("daily")
    await club.outage(2 * DAY)
    await club.wait(11 * HOUR)
    await finish(club, 1)
    assert "place 1 of 1" in everything_said_to(club.ann)


async def test_the_hosts_clock_may_step_back_past_midnight(club):
    await club.ann.slash("daily")
    await finish(club, 1)
    await club.wait((await club.manager.clubs.contest(1)).closes_at + 1 - club.time.now)
    club.time.now -= 3
    assert "Draw" in labels_of(await club.bo.slash("daily"))


async def test_in_a_dm_it_asks_which_club_if_there_are_several(club):
    assert "once in your server" in await club.ann.says("daily", where="dm")
    await club.ann.slash("daily")
    other = club.env.create_guild("Other club")
    await other.add_member(club.ann.member.user).slash(other.create_text_channel("games"), "daily")
    question = await club.ann.slash("daily", where="dm")
    assert len(labels_of(question)) == 2
    assert "Daily deal #2" in text_of(await club.ann.tap("Other club", question))


async def test_plain_history_passes_over_todays_deal_and_leads_to_other_games(club):
    for table_id in (1, 2):
        await club.ann.slash("daily")
        await finish(club, table_id)
        if table_id == 1:
            assert "`table` option" in (await club.ann.slash("canasta history")).content
        await club.wait(DAY)
    await club.ann.slash("daily")
    latest = await club.ann.slash("canasta history")
    assert "#2" in latest.content
    assert "#1" in (await club.ann.pick("Daily deal #1", latest)).content
    assert "stay secret" in await club.ann.says("canasta history", table="3")
