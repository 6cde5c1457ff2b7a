"""The log of corrections: who may write in it, what can be undone, and who is told."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from unittest.mock import patch

import pytest

from bot.club.club import one_deal
from bot.club.corrections import MAX_REASON, Signature, Undo
from bot.club.outcomes import Member
from bot.club.rulings import AddPoints, CloseLobby, Reseat, StartLobby
from bot.club.rulings.dates import Pause, Resume
from bot.club.rulings.entrants import Invite, Remove
from bot.club.rulings.games import ReplayGame, VoidGame
from bot.club.season import Calendar, Entrant
from bot.engine.errors import Refusal
from bot.engine.rules import House
from bot.engine.rules.variants import rules_for
from bot.manager import playing, seating
from bot.manager.club import contests, correcting, league, log, organising, running
from bot.manager.table_lookup import Asker
from bot.storage.database import StorageFailed
from bot.tables.header import Seat, Status
from bot.tables.table import Table
from bot.tables.turn.commands import Command
from tests.positions import position
from tests.tabletop import NAMES, PLACE, set_position, started

GUILD = PLACE.guild_id
ORGANISER = Asker(99, GUILD, PLACE.channel_id, manages_server=True)


@pytest.fixture
async def season(manager):
    """People 1 to 4 are drawn for round 1, and 5 has entered since."""
    opened = await league.start(manager, ORGANISER, one_deal("canasta", House()), Calendar(), "Round")
    entrants = tuple(Entrant(number, name) for number, name in enumerate(NAMES[:5], 1))
    drawn = replace(opened, entrants=entrants, rounds=(((0, 1, 2, 3),),))
    await contests.save(manager, opened, drawn)
    return drawn


@pytest.fixture
def correct(manager):
    """Each call sends a new form."""
    forms = count(1)
    return lambda asked, by=ORGANISER: correcting.correct(
        manager, by, asked, Signature("Org", "Why", next(forms))
    )


async def test_a_correction_is_undone_once_and_an_undo_not_at_all(manager, season, correct):
    made = (await correct(AddPoints(season_id=season.id, place=0, points=5))).correction
    undo = (await correct(Undo(made.id))).correction
    for entry in (made, undo):
        with pytest.raises(Refusal, match="undone-already"):
            await correct(Undo(entry.id))
    adjustments = (await manager.clubs.season_with_id(season.id)).amendments.adjustments
    assert sum(each.points for each in adjustments) == 0
    entries = (await log.page_of(manager, ORGANISER, 0)).entries
    assert {each.id: (each.undoes, each.undone_by) for each in entries} == {1: (None, 2), 2: (1, None)}


def five_points(season):
    return AddPoints(season_id=season.id, place=0, points=5)


async def told(manager):
    rows = await manager.database.read("SELECT user_id FROM letters WHERE subject = 'corrected'")
    return sorted(user_id for (user_id,) in rows)


async def arranged(manager, seated=(1,)):
    """The id of a lobby that is held for people 1 to 4."""
    empty = Table(rules=rules_for("canasta", 4), place=PLACE)
    table = await organising.arrange(manager, ORGANISER, empty, [1, 2, 3, 4], paired=True)
    for user_id in seated:
        await seating.take_seat(manager, table.id, Seat(user_id, NAMES[user_id - 1]))
    return table.id


@pytest.mark.parametrize(
    "asker",
    [
        Asker(1, GUILD, manages_messages=True),
        Asker(1, 999, manages_server=True),
        Asker(1, 9, manages_server=True),
    ],
)
async def test_only_the_servers_own_organiser_can_correct_or_undo(manager, season, correct, asker):
    await correct(five_points(season))
    for asked in (five_points(season), Undo(1), CloseLobby(table_id=await arranged(manager))):
        with pytest.raises(Refusal, match=r"organisers-only|no-such-table|correction-stale"):
            await correct(asked, by=asker)
    page = await log.page_of(manager, Asker(1, GUILD), 0)
    assert (len(page.entries), page.undoable) == (1, [])


async def test_a_form_that_is_sent_twice_corrects_once(manager, season):
    signed = Signature("Org", "x" * MAX_REASON, form_id=7)
    await correcting.correct(manager, ORGANISER, five_points(season), signed)
    with pytest.raises(Refusal, match="correction-done"):
        await correcting.correct(manager, ORGANISER, five_points(season), signed)
    assert (await manager.clubs.season_with_id(season.id)).amendments.count == 1


@pytest.mark.parametrize("reason", [" \n", "x" * (MAX_REASON + 1)])
async def test_a_correction_needs_a_reason_that_fits(manager, season, reason):
    with pytest.raises(Refusal, match="reason-needed"):
        await correcting.correct(manager, ORGANISER, five_points(season), Signature("Org", reason, 1))


@pytest.mark.parametrize(
    ("user_id", "plays", "letters"), [(99, False, [1]), (1, True, [None]), (5, True, [1])]
)
async def test_the_log_says_if_the_organiser_plays_and_others_are_told(
    manager, season, correct, user_id, plays, letters
):
    report = await correct(five_points(season), by=replace(ORGANISER, user_id=user_id))
    assert (report.correction.by_player, await told(manager)) == (plays, letters)
    assert report.league.season.amendments.tables_behind


async def test_the_log_is_read_in_pages_from_the_latest(manager, season, correct):
    for _ in range(log.ENTRIES_A_PAGE + 2):
        await correct(five_points(season))
    pages = [(await log.page_of(manager, ORGANISER, page))[0] for page in (0, 1, 9)]
    assert [sorted(each.id for each in page) for page in pages] == [[3, 4, 5, 6, 7], [1, 2], [1, 2]]


async def test_an_erased_person_leaves_neither_name_nor_reason_in_the_log(manager, season, correct):
    await correct(five_points(season))
    await log.forget(manager, 1)
    [entry] = (await log.page_of(manager, ORGANISER, 0)).entries
    assert (entry.ruling.people, entry.reason, entry.by) == ((Member(None, ""),), "", Member(99, "Org"))


async def test_a_table_that_no_organiser_made_cannot_be_ruled_on(manager, correct):
    with pytest.raises(Refusal, match="no-such-table"):
        await correct(CloseLobby(table_id=await started(manager)))


@pytest.mark.parametrize(("ruling", "status"), [(CloseLobby, Status.CLOSED), (StartLobby, Status.PLAYING)])
async def test_undoing_a_close_or_a_start_sets_the_lobby_out_anew(manager, correct, ruling, status):
    table_id = await arranged(manager)
    assert not (await correct(ruling(table_id=table_id))).correction.by_player
    assert (await manager.glance(table_id)).status is status
    assert await told(manager) == [1, 2, 3, 4]
    await correct(Undo(1))
    [listing] = await manager.games.of_guild(GUILD)
    holds = (await manager.glance(listing.id)).lobby.holds
    assert {hold.user_id: hold.partner_id for hold in holds} == {1: 2, 2: 1, 3: 4, 4: 3}
    with pytest.raises(Refusal, match="undone-already"):
        await correct(Undo(1))


async def test_a_start_cannot_be_undone_once_someone_has_moved(manager, correct):
    table_id = await arranged(manager, seated=(1, 2, 3))
    await correct(StartLobby(table_id=table_id))
    await set_position(manager, table_id, position("KS 4C"), [1, 2, 3, None])
    await playing.command(manager, table_id, 1, Command("draw"))
    with pytest.raises(Refusal, match="undo-too-late"):
        await correct(Undo(1))
    assert (await manager.corrections.get(GUILD, 1)).stands


async def test_a_reserve_takes_a_named_persons_seat_until_that_is_undone(manager, correct):
    table_id = await arranged(manager)
    await correct(Reseat(table_id=table_id, leaver=Member(2, ""), reserve=Member(5, "Ed")))
    assert (await correcting.lobby_to_fill(manager, ORGANISER, table_id))[1] == [1, 5, 3, 4]
    assert await told(manager) == [1, 2, 3, 4]
    await correct(Undo(1))
    assert (await correcting.lobby_to_fill(manager, ORGANISER, table_id))[1] == [1, 2, 3, 4]


async def test_undoing_a_change_of_seats_after_the_start_sets_the_lobby_out_as_it_was(manager, correct):
    table_id = await arranged(manager, seated=(1, 2, 3))
    await correct(Reseat(table_id=table_id, leaver=Member(4, ""), reserve=None))
    assert (await manager.glance(table_id)).status is Status.PLAYING
    await correct(Undo(1))
    [listing] = await manager.games.of_guild(GUILD)
    assert (await manager.glance(listing.id)).lobby.held_for == (1, 2, 3, 4)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (Remove(season_id=1, place=1), Invite(season_id=1, holder=Entrant(2, "Bo"))),
        (ReplayGame(season_id=1, game=0), VoidGame(season_id=1, game=-1)),
        (Pause(season_id=1), Resume(season_id=1)),
    ],
)
async def test_only_the_latest_entry_about_one_thing_can_be_undone(manager, season, correct, first, second):
    for ruling in (first, second, five_points(season)):
        await correct(ruling)
    with pytest.raises(Refusal, match="undo-later-first"):
        await correct(Undo(1))
    assert [each.id for each in (await log.page_of(manager, ORGANISER, 0)).undoable] == [3, 2]
    await correct(Undo(2))
    after = (await correct(Undo(1))).league.season
    assert (after.entrants, after.amendments.decisions, after.dates.paused) == (season.entrants, (), False)


async def test_a_ruling_for_another_organiser_who_plays_is_posted(manager, season, correct):
    async def fellow(user_id):
        return Asker(user_id, GUILD, manages_server=user_id == 1)

    await correct(AddPoints(season_id=season.id, place=1, points=5), by=replace(ORGANISER, fellow=fellow))
    assert await told(manager) == [2]
    await correct(five_points(season), by=replace(ORGANISER, fellow=fellow))
    assert await manager.database.read(
        "SELECT correction_id FROM letters WHERE user_id IS NULL AND correction_id"
    ) == [(2,)]


@pytest.mark.parametrize("failing", [0, 1])
async def test_an_undo_at_a_lobby_is_made_whole_or_not_at_all(manager, correct, failing):
    table_id = await arranged(manager)
    await correct(StartLobby(table_id=table_id))
    write, writes = manager.database.write, count()

    async def flaky(*statements, **keys):
        if next(writes) == failing:
            raise StorageFailed
        await write(*statements, **keys)

    with patch.object(manager.database, "write", flaky), suppress(StorageFailed):
        await correct(Undo(1))
    stands, [listing] = (await manager.corrections.get(GUILD, 1)).stands, await manager.games.of_guild(GUILD)
    assert (stands, listing.id) == ((True, table_id) if failing == 0 else (False, table_id + 1))


async def test_a_pause_in_a_rounds_last_moment_keeps_its_games_from_being_played_out(
    manager, season, correct, time
):
    await running.attend(manager, season, time.now)
    seen = await manager.clubs.season_with_id(season.id)
    time.now = seen.dates.next_at - 1
    await manager.uptime.beat(time.now)
    await correct(Pause(season_id=season.id))
    await running.attend(manager, seen, time.now + 2)  # the clock had read it just before
    assert [each.awaits_people for each in (await manager.clubs.outcomes(season.id)).values()] == [True] * 3
