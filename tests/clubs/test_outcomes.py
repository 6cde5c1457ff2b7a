"""What a contest learns of one of its tables."""

from dataclasses import replace
from random import Random

from bot.club.outcomes import Outcome, outcome_of
from bot.engine.cards import Card
from bot.engine.game import shuffler
from bot.engine.moves import Finish
from bot.tables import ending, seats
from bot.tables.concerns.setup import Terms
from bot.tables.concerns.tally import Attendance, Tally
from bot.tables.table import World
from bot.tables.turn.play import make_own_move
from tests.positions import KINGS, position
from tests.tabletop import table_at

TABLE = table_at(position("4C", KINGS, drawn=True, house={"deals": 1}), terms=Terms(1, 0, 2))


def test_a_finished_game_has_a_margin_for_each_side():
    table = make_own_move(TABLE, 1, Finish((), Card("4C")), World(0, shuffler(Random(0)))).table
    outcome, (ours, theirs) = outcome_of(table, 7), table.scores[0].totals
    assert (outcome.ended_at, outcome.finished_by_people) == (7, True)
    assert [outcome.margin_of(seat) for seat in range(4)] == [ours - theirs, theirs - ours] * 2


def test_attendance_is_known_once_a_game_is_left_to_be_played_out():
    table = replace(TABLE, tally=Tally(attendance=(Attendance(moved=True),) * 4))
    table = seats.leave(seats.lend(table, 1, "own").table, 3).table
    assert outcome_of(table, 7).awaits_people
    outcome = outcome_of(ending.give_up(table, "deadline").table, 7)
    assert (outcome.awaits_people, outcome.played_out, outcome.ended_at) == (False, True, None)
    assert [each.gone for each in outcome.attendance] == [False, True, True, False]
    assert [each.excused for each in outcome.attendance] == [False, True, False, False]


def test_a_game_that_was_closed_or_that_no_person_moved_in_has_no_margin():
    closed = outcome_of(ending.close(TABLE, "untouched").table, 7)
    assert (closed.ended_at, closed.margin_of(0)) == (7, None)
    assert Outcome(1, (Attendance(),) * 4, margin=500).margin_of(0) is None
