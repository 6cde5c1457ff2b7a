"""What an organiser puts right, by taps from the club's home, and how each is undone."""

import re

import pytest

from bot.club.corrections import Signature
from bot.club.rulings.dates import Resume
from bot.engine.errors import Refusal
from bot.manager.club import correcting
from bot.manager.table_lookup import Asker
from bot.tables.timing.pace import DAY, HOUR
from tests.club import components_of, labels_of, text_of
from tests.cogs.commands.test_pairs import play_everything, report_of
from tests.tabletop import short_decks
from tests.walker.scenes import finish


class Organiser:
    def __init__(self, club, player):
        self.club, self.player = club, player

    async def tools(self):
        return await self.player.tap("Organiser", self.club.public()[0])

    async def screen(self, *picks):
        shown = await self.player.tap("Put right", await self.tools())
        for label in picks:
            shown = await self.player.pick(label, shown)
        return shown

    async def does(self, label, *picks, reason="A reason", **typed):
        form = await self.player.open_form(label, await self.screen(*picks))
        return await self.player.fill_in(form, reason=reason, **typed)

    async def names(self, person, shown):
        return await self.player.fill_in(
            await self.player.choose_person(person.member, shown), reason="Asked"
        )

    async def undoes(self, number):
        log = await self.player.tap("Log", self.club.public()[0])
        form = await self.player.member.select(log, [f"undo {number} 0"])
        return text_of(await self.player.fill_in(form, reason="My mistake"))

    async def lobby(self):
        return await self.player.pick("Canasta #", await self.player.tap("Overview", await self.tools()))


@pytest.fixture
async def boss(club):
    club.manager._shuffle = short_decks(1, 10)
    organiser = Organiser(club, club.admin())
    await organiser.player.slash("club setup")
    return organiser


@pytest.fixture
async def season(club, boss):
    """One round among the first four, just begun."""
    await boss.player.slash("league start", rounds=1, **{"round-days": 7, "entry-days": 1})
    for player in club.people[:4]:
        await player.slash("league join")
    await club.wait(DAY + HOUR)


async def scores(club):
    return {row.members[0].name: row.score for row in (await report_of(club)).standings}


def was_told(player, text):
    return any(text in text_of(each) for each in player.dms)


async def test_points_change_a_finished_seasons_champion_and_an_undoing_changes_it_back(club, boss, season):
    await play_everything(club)
    before = await scores(club)
    first, *_, last = before
    reply = await boss.does("Add or take points", last, value="+30", reason="@everyone *won* the quiz")
    assert "changes who won" in text_of(reply)
    assert await scores(club) == before | {last: before[last] + 30}
    assert (
        "A correction has changed the result" in text_of(club.public()[-1])
        and last in club.public()[-1].content
    )
    assert was_told(next(each for each in club.people if each.name == last), "+30 points")
    log = await next(each for each in club.people if each.name == last).tap("Log", club.public()[0])
    assert "\\*won\\*" in text_of(log) and "@everyone" not in text_of(log) and not components_of(log)
    others = text_of(await club.ed.tap("Log", club.public()[0]))
    assert "+30 points" in others and "quiz" not in others

    await boss.undoes(1)
    assert await scores(club) == before and first in club.public()[-1].content
    assert "Undone by entry 2" in text_of(await club.ed.tap("Log", club.public()[0]))


async def test_a_void_game_has_no_result_and_can_be_played_on_and_brought_back(club, boss, season):
    await boss.does("Void the game", "Ann", "Round 1")
    assert all(was_told(each, "is void") for each in club.people[:4])
    await play_everything(club)
    assert {row.played for row in (await report_of(club)).standings} == {2}
    await boss.undoes(1)
    assert {row.played for row in (await report_of(club)).standings} == {3}


async def test_a_game_that_a_ruling_has_decided_says_so_and_costs_nobody_a_turn(club, boss, season):
    await boss.does("Void the game", "Ann", "Round 1")
    void = await club.table(3)
    player = next(each for each in club.people if each.id in void.actor_ids)
    assert "this game does not count" in text_of(await player.slash("hand", table="3"))
    assert not any(each.actor_ids for each in await club.manager.tables_of(player.id) if each.id == 3)
    await club.wait(3 * DAY)
    assert (await club.table(3)).tally.moves == void.tally.moves < (await club.table(1)).tally.moves

    await boss.undoes(1)
    await club.wait(HOUR)
    assert "does not count" not in text_of(await player.slash("hand", table="3"))
    table = await club.table(3)
    assert table.tally.moves == void.tally.moves and max(each.waited for each in table.tally.attendance) < DAY
    await club.wait(DAY)
    assert (await club.table(3)).tally.moves > void.tally.moves


async def test_a_game_stays_stopped_until_both_its_ruling_and_a_pause_are_gone(club, boss, season):
    await boss.does("Pause")
    await boss.does("Void the game", "Ann", "Round 1")
    await boss.does("Resume")
    assert [(await club.table(n)).clocks.paused for n in (1, 3)] == ["", "overruled"]
    await boss.does("Pause")
    await boss.undoes(2)
    assert [(await club.table(n)).clocks.paused for n in (1, 3)] == ["person", "person"]


async def test_an_open_game_stops_once_someone_moves_in_its_replay(club, boss, season):
    await boss.does("Replay the game", "Ann", "Round 1")
    assert not (await club.table(3)).clocks.paused
    replay = await club.table(4)
    await next(each for each in club.people if each.id in replay.actor_ids).slash("draw", table="4")
    await club.wait(1)
    assert [(await club.table(n)).clocks.paused for n in (3, 4)] == ["overruled", ""]


async def test_the_last_round_does_not_wait_for_a_void_game(club, boss, season):
    await boss.does("Void the game", "Ann", "Round 1")
    for table_id in (1, 2):
        await finish(club, table_id)
    await club.wait(HOUR)
    assert not (await report_of(club)).season.open


async def test_the_news_leaves_out_a_result_that_was_overruled(club, boss, season):
    await play_everything(club)
    await boss.does("Void the game", "Ann", "Round 1")
    await club.wait(DAY)
    news = [text_of(each) for each in club.public() if "Club news" in text_of(each)][-1]
    assert "#1" in news and "#2" in news and "#3" not in news


@pytest.mark.parametrize("ruling", ["Withdraw", "Disqualify"])
async def test_someone_taken_out_is_told_so_and_is_offered_no_way_in(club, boss, ruling):
    await boss.player.slash("league start", partners="fixed", deals=1, **{"entry-days": 1})
    for player in club.people[:4]:
        await player.slash("league join")
    await club.wait(DAY + HOUR)
    await boss.does(ruling, "Di")
    shown = await club.di.slash("league standings")
    assert "The organiser has taken you out" in text_of(shown)
    assert [getattr(each, "label", "a menu") for each in components_of(shown)] == ["CSV", "Log"]


async def test_every_game_is_explained_with_those_who_played_it(club, boss):
    await boss.player.slash("league start", rounds=3, **{"round-days": 7, "entry-days": 1})
    for player in club.people[:4]:
        await player.slash("league join")
    await club.wait(DAY + HOUR)
    await play_everything(club)
    assert "All my games" not in labels_of(await club.ann.slash("league standings"))
    await boss.names(club.ed, await boss.screen("Di"))
    for _ in range(2):
        await club.wait(7 * DAY)
        await play_everything(club)

    def games(message):
        return re.findall(r"Round (\d), against (.*?):", text_of(message))

    standings = await club.ann.slash("league standings")
    assert [number for number, _ in games(standings)] == list("222333")
    every = games(await club.ann.tap("All my games", standings))
    assert [number for number, _ in every] == list("111222333")
    assert [number for number, names in every if "Di" in names] == list("11")
    assert [number for number, names in every if "Ed" in names] == list("2233")


async def test_a_replay_counts_in_place_of_its_game_even_after_the_season(club, boss, season):
    await play_everything(club)
    before = await scores(club)
    await boss.does("Replay the game", "Ann", "Round 1")
    assert (await club.table(4)).people == (await club.table(3)).people
    assert await scores(club) == before  # until someone has moved in it
    await play_everything(club)
    assert {row.played for row in (await report_of(club)).standings} == {3}
    assert await scores(club) != before
    await boss.undoes(1)
    assert await scores(club) == before

    await boss.does("Replay the game", "Ann", "Round 1")
    await boss.undoes(3)
    assert (await club.table(5)).result.closed_by == "called-off"
    await boss.does("Replay the game", "Ann", "Round 1")
    await club.wait(8 * DAY)
    assert not (await club.table(6)).open


async def test_a_deadline_moves_and_bad_input_keeps_the_reason(club, boss, season):
    ends_at = (await report_of(club)).season.dates.next_at
    refused = await boss.does("Move the deadline", value="whenever", reason="Exams *this* week")
    assert "cannot read" in text_of(refused)
    await boss.player.fill_in(await boss.player.open_form("Try again", refused), value="+3 days")
    await club.wait(HOUR)
    assert (await report_of(club)).season.dates.next_at == ends_at + 3 * DAY
    assert all(was_told(each, "Exams \\*this\\* week") for each in club.people[:4])
    await boss.undoes(1)
    assert (await report_of(club)).season.dates.next_at == ends_at


async def test_a_pause_stops_the_round_and_every_clock(club, boss, season):
    ends_at, paused_at = (await report_of(club)).season.dates.next_at, club.time.now
    await boss.does("Pause")
    assert "keep their seats" in await club.ann.says("canasta resume", table="1")
    await club.wait(20 * DAY)
    await club.restart()
    assert [(await club.table(number)).tally.moves for number in (1, 2, 3)] == [0, 0, 0]
    await boss.does("Resume")
    assert (await report_of(club)).season.dates.next_at == pytest.approx(
        ends_at + club.time.now - paused_at, abs=60
    )
    await club.wait(DAY + HOUR)
    assert (await club.table()).tally.moves


async def test_a_substitute_takes_over_the_open_games_and_gives_them_back(club, boss, season):
    seat = (await club.table()).seat_of(club.bo.id)
    await boss.names(club.ed, await boss.screen("Bo"))
    assert (await club.table()).seat_of(club.ed.id) == seat and "Ed" in await scores(club)
    assert "not playing" in (
        await club.bo.says("hand", table="1")
    ).lower() or not await club.manager.tables_of(club.bo.id)
    assert any("Ed takes the place of Bo" in each.content for each in (*club.public(), *club.ed.dms))
    assert "not been in a draw" in text_of(await boss.names(club.cy, await boss.screen("Ann")))
    await boss.undoes(1)
    assert (await club.table()).seat_of(club.bo.id) == seat and "Ed" not in await scores(club)


async def test_nobody_sees_a_second_hand_by_coming_back_as_a_substitute(club, boss, season):
    await boss.names(club.ed, await boss.screen("Bo"))
    await boss.names(club.bo, await boss.screen("Ann"))
    assert not await club.manager.tables_of(club.bo.id) and not await club.manager.tables_of(club.ann.id)


async def test_someone_removed_is_out_until_they_are_invited(club, boss):
    await boss.player.slash("league start")
    await club.ann.slash("league join")
    await boss.does("Withdraw", "Ann", reason="Rude")
    assert was_told(club.ann, "Rude") and "has taken you out" in await club.ann.says("league join")
    await boss.names(club.ann, await boss.screen())
    assert "You are entered" in text_of(await club.ann.tap("Join the league"))
    await club.ann.confirm("canasta forget-me")
    assert not await club.stores(club.ann)
    assert "Rude" not in text_of(await club.bo.tap("Log", club.public()[0]))


async def test_only_an_organiser_corrects_once_and_the_log_says_if_they_play(club, boss):
    await boss.player.slash("league start")
    await boss.player.slash("league join")
    screen = await boss.screen()
    form = await boss.player.open_form("Pause", screen)
    players, *others, _log = (each.custom_id for each in components_of(screen))
    for custom_id in (f"{players}0", *others, form.modal["custom_id"]):
        assert "organisers" in await club.ann.forge(club.public()[0], custom_id)
    assert "Give a reason" in text_of(await boss.player.fill_in(form, reason="\u200b"))
    assert "who plays in it" in text_of(await boss.does("Pause"))
    sent_again = Signature("Admin", "Again", (await club.manager.corrections.get(club.guild.id, 1)).form_id)
    asker = Asker(boss.player.id, club.guild.id, manages_server=True)
    with pytest.raises(Refusal, match="correction-done"):
        await correcting.correct(club.manager, asker, Resume(season_id=1), sent_again)


@pytest.fixture
async def lobby(club, boss):
    """Ann and Bo against Cy and Di, of whom Di has not come."""
    await boss.player.slash("club table", **{f"player-{n + 1}": club.people[n].member for n in range(4)})
    for player in club.people[:3]:
        await player.slash("canasta join")


async def test_a_reserve_takes_a_seat_with_its_partner(club, boss, lobby):
    await boss.names(club.ed, await boss.player.pick_person(club.di.member, await boss.lobby()))
    assert (await club.table()).lobby.held_for == (club.ed.id,)
    await boss.undoes(1)
    assert (await club.table()).lobby.held_for == (club.di.id,)
    await boss.names(club.ed, await boss.player.pick_person(club.di.member, await boss.lobby()))
    await club.ed.slash("canasta join")
    table = await club.table()
    assert abs(table.seat_of(club.ed.id) - table.seat_of(club.cy.id)) == 2


@pytest.mark.parametrize("label", ["Start with computers", "Close the lobby", "A computer"])
async def test_a_lobby_is_started_or_closed_and_set_out_again(club, boss, lobby, label):
    shown = await boss.lobby()
    if label not in labels_of(shown):
        shown = await boss.player.pick_person(club.di.member, shown)
    await boss.player.fill_in(await boss.player.open_form(label, shown), reason="No Di")
    assert (await club.table()).status == ("closed" if "Close" in label else "playing")
    assert was_told(club.ann, "No Di")
    await boss.undoes(1)
    assert not (await club.table()).open
    assert set((await club.table(2)).lobby.held_for) == {each.id for each in club.people[:4]}


@pytest.mark.parametrize("label", ["Withdraw", "substitute"])
async def test_the_log_keeps_no_id_of_someone_who_was_only_asked_to_be_a_partner(club, boss, label):
    await boss.player.slash("league start", partners="fixed")
    await club.ann.slash("league join", partner=club.bo.member)
    await (boss.does(label, "Ann") if label == "Withdraw" else boss.names(club.ed, await boss.screen("Ann")))
    await club.bo.confirm("canasta forget-me")
    assert not await club.stores(club.bo)
    assert "entry 1" in (await boss.undoes(1)).lower()
    assert not await club.stores(club.bo)


async def test_a_dm_offers_no_menu_of_the_servers_people(club, boss):
    await boss.player.slash("league start", partners="fixed")
    await club.ann.slash("league join")
    await club.ann.slash("canasta new")
    for command in ("league standings", "table"):
        here, in_dm = [await club.ann.slash(command, where=where) for where in (None, "dm")]
        assert (
            len(components_of(in_dm))
            == len(labels_of(in_dm))
            == len(labels_of(here))
            < len(components_of(here))
        )
