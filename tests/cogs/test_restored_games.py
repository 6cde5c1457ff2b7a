"""What a restore does to games whose cards have been seen since the backup."""

import pytest

from bot.manager import restoring
from bot.storage.backups.copying import back_up
from bot.storage.backups.own_copies import daily_path
from bot.tables.timing.pace import DAY, HOUR
from tests.club import labels_of, text_of
from tests.cogs.commands.test_daily import finish
from tests.cogs.commands.test_pairs import play_everything, report_of
from tests.positions import KINGS, position
from tests.tabletop import short_decks

GOING_OUT = position("9S 9H 9C 4C", KINGS, players=3, drawn=True)


def backed_up(club, at_rest=False):
    back_up(club.path, copy := club.path.with_name("copy.db"), club.time.now, at_rest=at_rest)
    return copy


async def restore(club, copy, *, lost=False, **options):
    await club.env.settle()
    await club.resources.aclose()
    if lost:
        club.path.unlink()
    club.time.now += 1
    restored = await restoring.restore(copy, club.path, club.time, **options)
    await club.env.restart_bot(await club.boot())
    await club.settle()
    return restored


@pytest.mark.parametrize("how", ["deal ends", "game is closed"])
async def test_only_a_game_whose_hands_were_shown_loses_its_rating(club, how):
    shown, untouched = await club.start_at(GOING_OUT), await club.start_at(GOING_OUT)
    copy = backed_up(club)
    if how == "deal ends":
        await club.ann.slash("out", table=str(shown))
    else:
        await club.moderator().confirm("canasta end", table=str(shown))
    for _ in range(2):  # the second time, only the first restore's database can tell
        assert (await restore(club, copy)).spoiled == 1
        assert [(await club.table(each)).setup.rated for each in (shown, untouched)] == [False, True]
    assert "not rated" in await club.bo.says("hand", table=str(shown))
    assert "not rated" not in await club.bo.says("hand", table=str(untouched))
    assert not (await club.table(shown)).setup.hints_on


@pytest.mark.parametrize(
    ("at_rest", "ran_on", "rated"), [(False, False, False), (True, False, True), (True, True, False)]
)
async def test_with_the_database_lost_only_a_stopped_bots_last_backup_keeps_ratings(
    club, at_rest, ran_on, rated
):
    await club.start_at(GOING_OUT)
    copy = backed_up(club, at_rest)
    if ran_on:
        back_up(club.path, daily_path(club.path, club.time.now + DAY))
    await restore(club, copy, lost=True)
    assert (await club.table()).setup.rated == rated


async def test_an_organiser_is_offered_the_replay_of_each_spoiled_game(club):
    club.manager._shuffle, boss = short_decks(1, 10), club.admin()
    await boss.slash("league start", rounds=1, **{"round-days": 7, "entry-days": 1})
    for player in club.people[:4]:
        await player.slash("league join")
    await club.wait(DAY + HOUR)
    copy = backed_up(club)
    await play_everything(club)
    await restore(club, copy)
    offer = next(each for each in club.public() if "reopened 3 games" in each.content)
    assert "organisers" in text_of(await club.ann.pick("", offer))
    form = await boss.member.select(offer, ["replay 0 0"])
    await boss.fill_in(form, reason="The cards were seen")
    assert [game.number for game in (await report_of(club)).spoiled_games] == [1, 2]
    assert (await club.table(4)).people == (await club.table(1)).people


async def test_nobody_gets_a_second_try_at_a_daily_deal_whose_cards_they_know(club):
    club.manager._shuffle = short_decks(1, 14)
    await club.ann.slash("daily")
    await club.cy.slash("daily")
    copy = backed_up(club)
    await finish(club, 1)
    await club.bo.slash("daily")
    await restore(club, copy)
    assert [(await club.table(each)).result.closed_by for each in (1, 2)] == ["hands-shown", ""]
    assert "takes no more tries" in await club.bo.says("daily")
    await club.wait(DAY)
    assert "Draw" in labels_of(await club.bo.slash("daily"))


async def test_a_daily_deal_that_was_only_played_on_is_not_begun_again(club):
    await club.ann.slash("daily")
    copy = backed_up(club)
    await club.ann.slash("draw")
    await restore(club, copy)
    assert (await club.table()).result.closed_by == "hands-shown"


async def test_a_later_copy_in_the_second_folder_tells_of_play_and_of_erasures(club):
    await club.start_at(GOING_OUT)
    copy = backed_up(club, at_rest=True)
    await club.bo.confirm("canasta forget-me")
    (second := club.path.parent / "second").mkdir()
    back_up(club.path, second / daily_path(club.path, club.time.now + DAY).name)
    restored = await restore(club, copy, lost=True, second_folder=second)
    assert (restored.erased, restored.spoiled, await club.stores(club.bo)) == (1, 1, False)


async def test_someone_who_took_a_seat_since_the_backup_gets_no_other_hand_of_that_deal(club):
    await club.start_at(GOING_OUT, people=1)
    copy = backed_up(club)
    await club.ann.slash("canasta replace", person=club.cy.member, seat="2")
    await club.cy.tap("Take the seat", club.public()[-1])
    await restore(club, copy)
    assert "seen another hand" in await club.ann.says("canasta replace", person=club.cy.member, seat="3")
