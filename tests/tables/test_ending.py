"""Who can end a game early, and whether its result then counts."""

from dataclasses import replace
from random import Random

import pytest

from bot.engine.errors import Refusal
from bot.engine.game import shuffler
from bot.tables import ending, seats
from bot.tables.concerns.result import Moderator
from bot.tables.concerns.setup import Terms
from bot.tables.concerns.tally import Attendance, Tally
from bot.tables.header import Seat, Status
from bot.tables.table import World
from bot.tables.timing.pace import DAY, HOUR
from tests.positions import position
from tests.tabletop import table_at

LEAGUE, DAILY = Terms(1, 0, stand_in_after=2), Terms(1, 0)
TOUCHED = Tally(attendance=(Attendance(moved=True), *[Attendance()] * 3))
ALONE = (Seat(1, "Ann"), Seat(), Seat(), Seat())


def game(**fields):
    return table_at(position("KS 4C"), **fields)


def vote(table, user_id, now=DAY):
    return ending.vote_to_end(table, user_id, World(now, shuffler(Random(0))))


def voted(table, *user_ids):
    for user_id in user_ids:
        table = vote(table, user_id).table
    return table


def fate(table):
    return table.status, table.result.closed_by, table.result.playing_out


def test_it_takes_every_players_vote_to_end_a_game():
    table = voted(game(rated=True), 1, 2, 3, 3)
    assert fate(table) == (Status.PLAYING, "", False)
    assert fate(voted(table, 4)) == (Status.CLOSED, "agreed", False)


def test_a_rated_game_that_is_ended_without_a_silent_player_is_played_out():
    table = voted(seats.lend(game(rated=True), 3, "voted").table, 1, 2, 3)
    assert fate(table) == (Status.PLAYING, "agreed", True)
    with pytest.raises(Refusal, match="playing-out"):
        vote(table, 1)


def test_an_outsider_has_no_say_and_a_contest_has_no_vote():
    with pytest.raises(Refusal, match="not-seated"):
        vote(game(), 9)
    with pytest.raises(Refusal, match="not-seated"):
        ending.play_on(voted(game(), 1), 9)
    with pytest.raises(Refusal, match="fixed-terms"):
        vote(game(terms=LEAGUE), 1)


def test_one_no_clears_the_votes_and_tells_the_other_voters():
    change = ending.play_on(voted(game(), 1, 2, 3), 2)
    assert (change.table.votes.to_end, change.calls) == ((), (1, 3))
    with pytest.raises(Refusal, match="no-end-vote"):
        ending.play_on(change.table, 2)


def test_only_the_first_vote_calls_the_others_and_not_again_soon():
    first = vote(game(), 2)
    assert (first.calls, vote(first.table, 1, 2 * DAY).calls) == ((1, 3, 4), ())
    withdrawn = ending.play_on(first.table, 2).table
    assert [vote(withdrawn, 2, DAY + hours * HOUR).calls for hours in (5, 6)] == [(), (1, 3, 4)]


@pytest.mark.parametrize(("terms", "why"), [(None, "given-up"), (DAILY, "unfinished")])
def test_someone_who_plays_alone_ends_the_game_at_once(terms, why):
    table = game(seats=ALONE, terms=terms, tally=TOUCHED)
    assert fate(seats.leave(table, 1).table) == fate(voted(table, 1)) == (Status.CLOSED, why, False)


def test_a_moderator_cannot_force_an_end_to_their_own_rated_game():
    with pytest.raises(Refusal, match="force-own-game"):
        ending.end_by_force(seats.leave(game(rated=True), 1).table, Moderator(1, "Ann"))


def test_a_contests_game_is_played_out_if_anyone_has_moved():
    table = game(terms=LEAGUE)
    assert fate(ending.give_up(table, "deadline").table) == (Status.CLOSED, "untouched", False)
    forced = ending.end_by_force(replace(table, tally=TOUCHED), Moderator(9, "Mod")).table
    assert fate(forced) == (Status.PLAYING, "moderator", True)
