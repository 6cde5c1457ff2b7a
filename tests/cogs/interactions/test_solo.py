"""A game against the computer: one quiet panel, its scores, the record, and taking a turn back."""

import json

import pytest

from bot.computer import choose
from bot.manager import history, playing
from bot.manager.coaching import command_for
from bot.manager.computers import with_replies
from bot.manager.table_lookup import Asker
from tests.club import labels_of, text_of
from tests.positions import KINGS, position
from tests.tabletop import set_position, short_decks
from tests.test_referee import replies

WINNING = position("9S 9H 9C 4C", KINGS, players=3, drawn=True, totals=(4990, 0, 0))


async def plain_turn(player):
    if "Draw" in labels_of(player.panel):
        await player.tap("Draw")
    rank = labels_of(player.panel)[0]
    await player.tap(rank)
    await player.tap("Discard")


async def win(club, table_id=1):
    await set_position(club.manager, table_id, WINNING, [club.ann.id, None, None])
    return await club.ann.slash("out", where="dm", table=str(table_id))


@pytest.mark.parametrize("level", ["easy", "expert"])
async def test_the_panel_changes_in_place_and_a_score_waits_for_next_deal(club, level):
    club.manager._shuffle = short_decks(3, 14)
    await club.ann.slash("canasta new", where="dm", level=level, deals=2)
    while "Next deal" not in labels_of(club.ann.panel):
        await (club.ann.tap("Pass") if "Pass" in labels_of(club.ann.panel) else plain_turn(club.ann))
    await club.wait(3600)
    await club.restart()
    assert "Deal 1 is over" in club.ann.panel.content and "Review" in labels_of(club.ann.panel)
    assert "Draw" in labels_of(await club.ann.tap("Next deal"))
    while (await club.table()).open:
        await (club.ann.tap("Pass") if "Pass" in labels_of(club.ann.panel) else plain_turn(club.ann))
    (only,) = club.ann.dms
    assert only.flags.silent and "Play again" in labels_of(only)


async def test_the_answer_to_a_discard_is_already_the_next_turn(club):
    await club.ann.slash("canasta new", where="dm")
    await club.ann.slash("draw", where="dm")
    card = (await club.manager.sight(1, club.ann.id)).view.hand[0]
    reply = await club.ann.member.user.slash("discard", card=str(card))
    assert "Draw" in labels_of(reply.response)


async def test_someone_who_is_left_alone_at_a_table_is_still_called(club):
    await club.start_at(position("KS 4C 5D", players=2, stock="9D 4C 5C 6C 7C 8C 9C 9H", drawn=True))
    await club.ann.slash("discard", card="4C")
    await club.bo.confirm("canasta leave")
    assert "Your turn" in club.ann.panel.content and not club.ann.panel.flags.silent


async def test_the_partner_has_one_name_in_every_game_and_is_marked(club):
    seats = set()
    for table_id in range(1, 6):
        await club.ann.slash("canasta new", where="dm", level="hard")
        await plain_turn(club.ann)
        seats.add((await club.table(table_id)).seat_of(club.ann.id))
        text = text_of(club.ann.panel)
        assert text.index("Cog·Hard") < text.index("Bit·Hard (partner)") < text.index("Hex·Hard")
    assert len(seats) > 1


async def test_two_wins_running_offer_the_next_level_and_the_record_shows_in_the_dm(club):
    assert "Play the computer" in labels_of(await club.ann.slash("canasta stats", where="dm"))
    await club.ann.slash("canasta new", where="dm", players=3)
    end = await win(club)
    assert "You won" in end.content and labels_of(end)[0] == "Play again"
    await club.ann.tap("Play again", end)
    end = await win(club, 2)
    assert "2 wins in a row" in end.content
    await club.ann.tap("Next level: Hard", end)
    assert (await club.table(3)).setup.level == "hard"
    for where in ("dm", None):
        stats = await club.ann.says("canasta stats", where=where)
        assert "Normal: won 2 of 2" in stats and "Streak 2" in stats and "Best deal" in stats
    assert "has not finished" in await club.bo.says("canasta stats", player=club.ann.member)
    await club.ann.confirm("canasta forget-me")
    assert not await club.stores(club.ann)


async def test_giving_up_ends_a_streak(club):
    await club.ann.slash("canasta new", where="dm", players=3)
    await club.ann.tap("Play again", await win(club))
    await plain_turn(club.ann)
    await club.ann.confirm("canasta leave", where="dm")
    stats = await club.ann.says("canasta stats")
    assert "won 1 of 2" in stats and "Streak 0 (best 1)" in stats


async def test_a_rated_games_end_shows_the_change_that_the_stats_show(club):
    await club.start_at(WINNING)
    await club.ann.slash("out")
    (record,), _ = await history.records_of(club.manager, Asker(club.ann.id, club.guild.id), club.ann.id)
    assert f"Ann {record.rating:,} (+{record.rating - 1000})" in text_of(club.bo.panel)


@pytest.mark.parametrize("match", [{}, {"at-once": True, "deals": 2}])
async def test_a_turn_is_taken_back_and_the_game_still_replays(club, match):
    club.manager._shuffle = short_decks(3, 30)
    await club.ann.slash("canasta new", where="dm", **{"deals": 1} | match)
    starts = []
    for _ in range(6 if match else 3):
        starts.append((await club.manager.sight(1, club.ann.id)).view)
        await plain_turn(club.ann)
    shown = (await club.manager.sight(1, club.ann.id)).deal_number
    starts = [view for view in starts if view.board.number == shown]
    old = club.ann.panel
    stale = next(
        each.custom_id for row in old.components for each in row.children if each.label == "Take back"
    )
    assert "assisted" in text_of(await club.ann.tap("Take back"))
    for view in starts[:0:-1]:
        await club.ann.tap("Take back")
        assert (await club.manager.sight(1, club.ann.id)).view == view
    await club.ann.slash("canasta new")
    await club.ann.forge(club.public()[-1], stale)
    assert (await club.manager.sight(1, club.ann.id)).view == starts[1]

    while (await club.table()).open:
        await play_a_move(club)
    lines = (await history.export(club.manager, 1)).splitlines()
    assert [each["refused"] for each in replies(b"\n".join(lines))] == [None] * len(lines)
    assert json.loads(lines[-1])["assisted"]
    assert "won 0 of 1. 1 assisted" in await club.ann.says("canasta stats")
    assert "went wrong" not in text_of(await club.ann.tap("Review"))


async def play_a_move(club):
    view = (await club.manager.sight(1, club.ann.id)).view
    sight = await playing.command(club.manager, 1, club.ann.id, command_for(choose(view, "easy")))
    await with_replies(club.manager, sight, club.ann.id)
    await club.settle()


async def test_no_turn_is_taken_back_with_other_people_or_in_the_daily_deal(club):
    await club.start(2)
    await club.ann.slash("daily")
    for table_id in (1, 2):
        moves = (await club.table(table_id)).tally.moves
        said = await club.ann.forge(club.public()[-1], f"c1:{table_id}:take-back::{moves} 1")
        assert "against computer players alone" in said


@pytest.mark.parametrize("command", ["canasta end", "canasta leave"])
@pytest.mark.parametrize("moved", [False, True])
async def test_giving_up_says_truly_whether_it_is_a_loss(club, command, moved):
    await club.ann.slash("canasta new", where="dm")
    if moved:
        await club.ann.tap("Draw")
    question = await club.ann.slash(command, where="dm")
    assert ("counts as a loss" in text_of(question)) == moved
    assert ("no result is kept" in text_of(question)) != moved and "takes your seat" not in text_of(question)
    assert "is closed" in text_of(await club.ann.tap("End the game", question))
    assert any("counts as a loss" in text_of(each) for each in club.ann.dms) == moved
    assert [each.played for each in await club.manager.results.against_computers(club.ann.id)] == [1] * moved


async def test_a_game_that_a_moderator_closes_is_no_loss(club):
    await club.start(1)
    await club.ann.tap("Draw")
    await club.moderator().confirm("canasta end")
    assert not (await club.table()).open and await club.manager.results.against_computers(club.ann.id) == []


async def test_no_seat_changes_hands_once_a_turn_is_taken_back(club):
    await club.start(1)
    await plain_turn(club.ann)
    await club.ann.slash("canasta replace", person=club.bo.member, seat="Bit·Easy")
    refused = await club.ann.tap("Take back", await club.ann.tap("Take back"))
    assert "Withdraw the offer first" in text_of(refused)
    await club.ann.forge(club.public()[0], "c1:1:withdraw::")
    await club.ann.tap("Take back", await club.ann.tap("Take back"))
    assert (await club.table()).result.assisted
    assert "cards have been seen" in await club.ann.says(
        "canasta replace", person=club.bo.member, seat="Bit·Easy"
    )
