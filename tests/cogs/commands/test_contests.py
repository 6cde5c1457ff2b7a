"""Fair evenings and seasons, and the rulings on them, by taps."""
# ruff: noqa: F811

import pytest

from bot.tables.timing.pace import DAY, HOUR, MINUTE
from tests.club import labels_of, text_of
from tests.cogs.commands.test_corrections import boss, scores, season, was_told  # noqa: F401
from tests.cogs.commands.test_pairs import play_everything, report_of
from tests.walker.scenes import finish, play

pytestmark = pytest.mark.usefixtures("boss")


async def announce(club, organiser, **typed):
    form = await organiser.player.open_form("Start an evening", club.public()[0])
    return await organiser.player.fill_in(form, **typed)


async def evening_of_four(club, organiser, **typed):
    await announce(club, organiser, start="in 10 minutes", **typed)
    for player in club.people[:4]:
        await player.slash("league join")
    await club.wait(10 * MINUTE)


async def test_an_evening_comes_from_the_homes_form_which_keeps_what_was_refused(club, boss):
    assert "organisers" in text_of(await club.ann.tap("Start an evening", club.public()[0]))
    refused = await announce(
        club, boss, start="20:00", rules=["samba"], partners=["fixed"], rounds="3", minutes="5"
    )
    assert "from 10 to 120" in text_of(refused)
    reply = await boss.player.fill_in(await boss.player.open_form("Try again", refused), minutes="10 min")
    evening = (await report_of(club)).season
    assert (evening.rules.game, evening.partners, evening.planned, evening.round_seconds) == (
        "samba",
        "fixed",
        3,
        600,
    )
    assert "about 3 games in ten will be finished" in text_of(reply)


async def test_the_next_evening_is_announced_during_one_or_repeats_it_and_the_home_lists_winners(club, boss):
    await evening_of_four(club, boss, rounds="1", minutes="45")
    first = (await report_of(club)).season
    await announce(club, boss, start="tomorrow 19:00")
    assert "open already" in text_of(await boss.player.tap("Start an evening", club.public()[0]))
    assert "Round 1 of 1" in await club.ann.says("league standings")
    await boss.player.tap("Stop the evening", await boss.player.tap("Stop evening 2", await boss.tools()))
    await play_everything(club)
    await club.wait(5 * MINUTE)
    assert "Past winners\nEvening 1" in text_of(club.public()[0])

    over = club.public()[-1]
    assert "organisers" in text_of(await club.ann.tap("Same again next week", over))
    await boss.player.tap("Same again next week", over)
    assert "open already" in text_of(await boss.player.tap("Same again next week", over))
    third = (await report_of(club)).season
    assert (third.number, third.planned, third.round_seconds) == (3, 1, 45 * MINUTE)
    assert third.dates.next_at == first.schedule.starts_at + 7 * DAY


async def test_whoever_stalls_is_warned_and_capped_and_their_opponents_are_raised(club, boss):
    await evening_of_four(club, boss, rounds="1", minutes="10")
    while (table := await club.table()).open:
        if table.actor_ids == {club.ann.id}:
            await club.wait(4 * MINUTE)
        await play(club, 1, lambda now, turns=table.tally.turns: now.tally.turns > turns or not now.open)
    await club.wait(5 * MINUTE)
    own = await scores(club)
    opponent = next(each for each in club.people if each.id == table.people[table.seat_of(club.ann.id) - 1])
    assert own["Ann"] <= 8 and own[opponent.name] >= 12
    assert was_told(club.ann, "mostly waited for you") and not was_told(opponent, "mostly waited for you")
    rows = {row.members[0].name: row.games[0].worth for row in (await report_of(club)).standings}
    assert (rows["Ann"].reason, rows[opponent.name].reason) == ("slow", "opponent-slow")
    assert was_told(club.ann, "at most 8") and was_told(opponent, "too slow") is rows[opponent.name].changed


async def test_someone_who_walked_away_and_checks_in_between_rounds_is_seated(club, boss):
    await evening_of_four(club, boss)
    for player in (club.ann, club.bo):
        await player.slash("canasta away")
    await finish(club, 1)
    assert "not entered for round 2" in await club.bo.says("league standings")
    assert "entered for round 2" in text_of(await club.ann.tap("Check in", club.public()[1]))
    await club.wait(3 * MINUTE)
    assert set((await club.table(2)).people) == {club.ann.id, club.cy.id, club.di.id}


async def test_an_evenings_replay_waits_until_its_players_are_free(club, boss):
    await evening_of_four(club, boss, rounds="1")
    await boss.does("Replay the game", "Ann", "Round 1")
    assert was_told(club.ann, "after the evening's last round") and await club.manager.games.next_id() == 2
    await finish(club, 1)
    await club.wait(MINUTE)
    assert (await club.table(2)).open and (await report_of(club)).season.open
    await finish(club, 2)
    assert not (await report_of(club)).season.open


@pytest.mark.parametrize(
    ("typed", "margin"),
    [("1250-800", 450), ("1,250 – 800", 450), ("-120 to 330", -450), ("800:-50", 850), ("1 250 - 1 250", 0)],
)
async def test_a_result_is_entered_as_both_scores(club, boss, season, typed, margin):
    await boss.does("Enter a result", "Ann", "Round 1", value=typed)
    assert (await report_of(club)).season.amendments.decisions[0].value == margin


async def test_a_walkover_a_public_reason_and_a_disqualification_after_the_end(club, boss, season):
    assert "dash between" in text_of(await boss.does("Enter a result", "Ann", "Round 1", value="450"))
    label = next(
        each
        for each in labels_of(await boss.screen("Ann", "Round 1"))
        if "Walkover" in each and "Ann" in each
    )
    await boss.does(label, "Ann", "Round 1", reason="No show", public=["yes"])
    assert sorted((await scores(club)).values()) == [0, 0, 12, 12] and (await scores(club))["Ann"] == 12
    assert "No show" in text_of(await club.ed.tap("Log", club.public()[0]))
    await play_everything(club)
    first, second, *_ = await scores(club)
    await boss.does("Disqualify", first, reason="Signals")
    assert second in club.public()[-1].content and first not in text_of(club.public()[0])
    assert "disqualified" in await club.ed.says("league standings")


async def test_a_private_reason_stays_out_of_the_channel_when_dms_are_closed(club, boss, season):
    club.ann.close_dms()
    await boss.does("Withdraw", "Ann", reason="Unwell")
    posts = [text_of(each) for each in club.public() if "withdrawn" in text_of(each)]
    assert len(posts) == 1 and "Unwell" not in posts[0]


async def test_a_ruling_for_an_organiser_who_plays_is_posted(club, boss):
    other = club.admin()
    await boss.player.slash("league start", rounds=1, **{"entry-days": 1})
    for player in (other, *club.people[:3]):
        await player.slash("league join")
    await club.wait(DAY + HOUR)
    await boss.does("Add or take points", "Ann", value="2")
    assert not any("favour" in text_of(each) for each in club.public())
    await boss.does("Add or take points", "Admin", value="2", reason="Secret")
    assert "may favour an organiser" in text_of(club.public()[-1]) and "Secret" not in text_of(
        club.public()[-1]
    )


async def test_a_daily_result_is_struck_and_brought_back(club, boss):
    for table_id, player in enumerate((club.ann, club.bo), 1):
        await player.slash("daily")
        await finish(club, table_id)
    shown = await boss.player.tap("Strike a daily result", await boss.tools())
    await boss.player.fill_in(await boss.player.member.select(shown, ["strike 0 0"]), reason="Peeked")
    results = await club.bo.says("daily")
    assert "Struck by the organiser: Ann" in results and "1 of 1" in results and was_told(club.ann, "Peeked")
    await boss.undoes(1)
    assert "of 2" in await club.bo.says("daily")


async def test_the_opponents_of_a_withdrawn_pair_are_told_without_the_reason_and_raised(club, boss):
    await evening_of_four(club, boss, rounds="1", partners=["fixed"])
    for name in ("Ann", "Bo"):
        await boss.does("Withdraw", name, reason="Unwell")
    assert was_told(club.cy, "Bo is withdrawn") and not was_told(club.cy, "Unwell")
    await finish(club, 1)
    rows = (await report_of(club)).standings
    assert [(row.has(club.cy.id), row.games[0].worth.reason) for row in rows] == [
        (True, "opponents-absent"),
        (False, "no-move"),
    ]


async def test_a_substitute_cannot_read_an_earlier_reason_about_their_place(club, boss, season):
    await boss.does("Add or take points", "Bo", value="-3", reason="Rude")
    await boss.names(club.ed, await boss.screen("Bo"))
    logs = [text_of(await each.tap("Log", club.public()[0])) for each in (club.bo, club.ed)]
    assert ["Rude" in each for each in logs] == [True, False]


async def test_nobody_is_warned_about_a_game_that_is_decided(club, boss):
    await evening_of_four(club, boss, rounds="2")
    await boss.does("Enter a result", "Ann", "Round 1", value="100-0")
    await club.wait(3 * MINUTE)
    assert len((await report_of(club)).season.rounds) == 2
    assert not any(was_told(each, "plays out your") for each in club.people[:4])


async def test_an_evenings_draw_says_who_beat_whom(club, boss):
    await evening_of_four(club, boss)
    await finish(club, 1)
    await club.wait(10)
    table = await club.table()
    ours, theirs = table.scores[-1].totals
    sides = [" & ".join(seat.name for seat in table.seats[side::2]) for side in (0, 1)]
    assert f"{sides[ours < theirs]} beat {sides[ours > theirs]} by" in text_of(club.public()[1])
