"""Seats that change hands in a game."""

import pytest

from bot.engine.cards import cards_of
from bot.engine.errors import Refusal
from bot.tables import ending, seats
from bot.tables.concerns.lobby import Lobby
from bot.tables.concerns.planned import Planned
from bot.tables.concerns.remarks import Remark
from bot.tables.concerns.result import Moderator
from bot.tables.concerns.setup import Terms
from bot.tables.header import Seat, Status
from bot.tables.match import as_match
from bot.tables.open_deal import OpenDeal
from bot.tables.table import World
from bot.tables.turn.commands import Command, run_command
from bot.tables.turn.draft import Draft
from tests.positions import position
from tests.tabletop import bare_table, table_at

NEWCOMER = Seat(9, "Ivy")


def offered(table, index=0, by=1):
    return seats.invite(table, by, index, NEWCOMER.user_id, moderator=False).table


@pytest.mark.parametrize(
    "give_up_seat",
    [
        lambda table: seats.accept(offered(table), NEWCOMER),
        lambda table: seats.hand_over(table, 0, NEWCOMER),
        lambda table: seats.leave(table, 1),
        lambda table: seats.lend(table, 0, "own"),
    ],
    ids=["offer", "substitute", "leave", "away"],
)
def test_a_seats_drafts_and_plans_go_with_its_player_in_every_deal(give_up_seat):
    king, queen = cards_of("KS QS")
    picking = Draft(picked=(king,))
    deals = tuple(
        OpenDeal(position("KS 4C", deal=number, turn=actor, drawn=True), picking, plans=plans)
        for number, actor, plans in [
            (1, 0, {2: Planned(queen)}),
            (2, 1, {0: Planned(king)}),
            (3, 0, {}),
            (4, 3, {0: Planned(king)}),
        ]
    )
    match = bare_table(as_match(deals[0].state.rules), deals=deals, status=Status.PLAYING)
    after = give_up_seat(match).table
    assert [deal.draft for deal in after.deals] == [Draft(), picking, Draft(), picking]
    assert [deal.plans for deal in after.deals] == [{2: Planned(queen)}, {}, {}, {}]


def game(**fields):
    return table_at(position("KS 4C"), **fields)


def away(table, index, why):
    return seats.lend(table, index, why).table


@pytest.mark.parametrize(
    ("table", "by", "moderator", "code"),
    [
        (game(), 1, False, "not-your-seat"),
        (away(game(), 1, "own"), 1, False, "not-your-seat"),
        (away(game(), 1, "voted"), 8, False, "not-seated"),
        (game(rated=True), 1, True, "not-your-seat"),
        (game(terms=Terms(1, 0, 2)), 8, True, "fixed-terms"),
    ],
)
def test_who_may_not_offer_anothers_seat(table, by, moderator, code):
    with pytest.raises(Refusal, match=code):
        seats.invite(table, by, 1, 9, moderator=moderator)


@pytest.mark.parametrize(
    ("table", "by", "moderator", "told"),
    [
        (game(), 2, False, ()),
        (away(game(), 1, "voted"), 1, False, (2,)),
        (seats.leave(game(), 2).table, 1, False, ()),
        (game(), 1, True, (2,)),
        (game(rated=True), 8, True, (2,)),
    ],
)
def test_who_may_offer_a_seat_may_also_withdraw_the_offer(table, by, moderator, told):
    change = seats.invite(table, by, 1, 9, moderator=moderator)
    assert change.calls == (9, *told)
    with pytest.raises(Refusal, match="not-seated"):
        seats.withdraw(change.table, 7, moderator=False)
    assert seats.withdraw(change.table, by, moderator=moderator).table.votes.invite is None


def test_a_table_has_one_offer_at_a_time():
    table = offered(game(), 1, by=2)
    for index, to, code in [
        (1, 9, "already-invited"),
        (0, 8, "offer-pending"),
        (2, 8, "offer-pending"),
        (1, 3, "newcomer-seated"),
    ]:
        with pytest.raises(Refusal, match=code):
            seats.invite(table, 7, index, to, moderator=True)
    assert seats.invite(table, 2, 1, 8, moderator=False).table.votes.invite.user_id == 8


@pytest.mark.parametrize("user_id", [8, 10])
def test_only_the_one_who_was_asked_can_answer(user_id):
    with pytest.raises(Refusal, match="no-invite"):
        seats.accept(offered(game()), Seat(user_id, "Jo"))
    with pytest.raises(Refusal, match="no-invite"):
        seats.decline(offered(game()), user_id)


def test_the_holder_is_told_of_either_answer():
    declined, accepted = seats.decline(offered(game()), 9), seats.accept(offered(game()), NEWCOMER)
    assert (declined.table.people, declined.calls, declined.table.asked) == ((1, 2, 3, 4), (1,), ())
    assert (accepted.table.people, accepted.calls, accepted.table.asked) == ((9, 2, 3, 4), (9, 1), ())
    assert accepted.table.setup.maker_id is None


def test_a_leavers_result_is_theirs_until_someone_takes_the_seat():
    table = game(rated=True)
    for user_id in (1, 2, 3):
        table = seats.leave(table, user_id).table
    table = seats.accept(offered(table, 1, by=4), NEWCOMER).table
    assert [user_id for user_id in (1, 2, 3, 9) if table.has_stake(user_id)] == [1, 3, 9]


@pytest.mark.parametrize("go", [seats.leave, seats.forget])
def test_whoever_has_seen_a_hand_can_have_only_that_seat_again(go):
    table = go(game(), 2).table
    for index in (0, 2):
        with pytest.raises(Refusal, match="saw-another-hand"):
            seats.invite(table, 8, index, 2, moderator=True)
        assert seats.hand_over(table, index, Seat(2, "Bo")).table.seats[index].user_id is None
    assert seats.hand_over(table, 1, Seat(2, "Bo")).table.people == (1, 2, 3, 4)


def test_handing_a_seat_to_its_holder_or_at_a_closed_table_changes_nothing():
    table, closed = game(), ending.close(game(), "agreed").table
    assert seats.hand_over(table, 0, table.seats[0]).table == table
    assert seats.hand_over(closed, 0, NEWCOMER).table == closed
    assert away(closed, 0, "own") == closed


def test_leaving_a_contests_game_is_only_absence():
    table = seats.leave(game(terms=Terms(1, 0, 2)), 2).table
    assert (table.people, table.seats[1].away) == ((1, 2, 3, 4), "left")
    assert away(table, 1, "own").seats[1].away == "own"


@pytest.mark.parametrize("user_id", [1, 2, 8, 9])
@pytest.mark.parametrize("closed", [False, True])
def test_an_erased_person_alone_is_gone_from_a_table(user_id, closed):
    table = offered(seats.leave(game(), 2).table)
    if closed:
        table = ending.end_by_force(table, Moderator(8, "Mod")).table
    after = seats.forget(table, user_id).table
    assert user_id not in {*after.mentioned, after.setup.maker_id}
    assert after.mentioned >= table.mentioned - {user_id, 9}


def test_a_player_cannot_move_while_their_stand_in_has_the_seat():
    with pytest.raises(Refusal, match="standing-in"):
        run_command(away(game(), 0, "own"), 1, 0, Command("draw"), World(0, None))


def test_an_erased_person_is_no_longer_awaited_in_a_lobby():
    lobby = bare_table(game().rules, seats=(Seat(1, "Ann"),), lobby=Lobby(awaited=(1, 2)))
    assert 2 not in seats.forget(lobby, 2).table.mentioned
    assert seats.forget(lobby, 9).table == lobby


def test_an_erased_persons_remarks_go_and_the_panels_that_quoted_them_are_redrawn():
    talk = tuple(Remark(user_id, user_id, "Name", at=0, text="Hello") for user_id in (1, 2, 3))
    change = seats.forget(game(talk=talk), 2)
    assert (change.table.talk, change.redraws) == ((talk[0], talk[2]), (1, 3, 4))
