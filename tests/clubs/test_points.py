"""Each row of the table of points, and the lengths that let games be finished."""

from dataclasses import replace
from random import Random

import pytest

from bot.club import lengths
from bot.club.club import one_deal
from bot.club.concerns.amendments import Decision
from bot.club.draw import COMPUTER, Fixture
from bot.club.outcomes import Outcome
from bot.club.points import as_played, as_ruled
from bot.club.season import Calendar, open_entry
from bot.engine.rules import House
from bot.engine.rules.variants import GAMES, VARIANTS
from bot.tables.concerns.tally import Attendance
from bot.tables.timing.pace import DAY, HOUR
from bot.tables.timing.quiet_hours import Quiet, between

THERE = Attendance(9, 0, moved=True, waited=100)
SLOW, NEARLY_SLOW = replace(THERE, waited=201), replace(THERE, waited=200)
ABSENT, SILENT = Attendance(4, 5, moved=True, waited=100), Attendance(0, 9, gone=True)
AWAY, BOT = replace(SILENT, excused=True), Attendance(0, 9, computer=True)


@pytest.mark.parametrize(
    ("own", "opponents", "closed_by", "margin", "points", "reason"),
    [
        ([THERE], [THERE, THERE], "", 450, 15, "played"),
        ([SILENT], [SILENT, SILENT], "", 450, 0, "no-move"),
        ([AWAY], [THERE, THERE], "", None, 8, "absent"),
        ([ABSENT], [ABSENT, ABSENT], "", 450, 8, "absent"),
        ([ABSENT], [THERE, THERE], "", -450, 5, "absent"),
        ([THERE, ABSENT], [THERE, THERE], "", 450, 15, "played"),
        ([THERE, BOT], [THERE, THERE], "", 450, 15, "played"),
        ([ABSENT, BOT], [THERE, THERE], "", 450, 8, "absent"),
        ([SLOW], [THERE, THERE], "deadline", 450, 8, "slow"),
        ([THERE, SLOW], [THERE, THERE], "deadline", 450, 8, "slow"),
        ([NEARLY_SLOW], [THERE, THERE], "deadline", 450, 15, "played"),
        ([NEARLY_SLOW], [THERE, BOT], "deadline", 450, 15, "played"),
        ([SLOW], [THERE, THERE], "", 450, 15, "played"),
        ([SLOW], [THERE, THERE], "season-stopped", 450, 15, "played"),
        ([THERE], [BOT, BOT], "deadline", 450, 8, "slow"),
        ([THERE], [BOT, BOT], "empty", 450, 8, "slow"),
        ([THERE], [BOT, BOT], "", -450, 5, "played"),
        ([THERE], [SILENT, ABSENT], "", -450, 12, "opponents-absent"),
        ([THERE], [SILENT, AWAY], "", 450, 15, "opponents-absent"),
        ([THERE], [SILENT, THERE], "", -450, 5, "played"),
        ([THERE], [SLOW, THERE], "deadline", -450, 12, "opponent-slow"),
    ],
)
def test_the_first_row_that_fits_decides(own, opponents, closed_by, margin, points, reason):
    seats = own[0], opponents[0], [*own, THERE][1], opponents[1]
    outcome = Outcome(1, seats, margin=margin, ended_at=1, closed_by=closed_by)
    worth = as_played(Fixture(0, 1, 0, (0, 1, 2, 3)), outcome, (0, 2)[: len(own)], 100)
    assert (worth.points, worth.reason) == (points, reason)


def test_a_computer_in_an_older_outcome_is_known_by_the_draw():
    outcome = Outcome(1, (THERE, SILENT, THERE, SILENT), margin=-450, ended_at=1)
    assert as_played(Fixture(0, 1, 0, (0, COMPUTER, 2, COMPUTER)), outcome, (0,), 100).points == 5


def test_a_table_that_the_bot_lost_is_void():
    assert as_played(Fixture(0, 1, 0, (0, 1, 2, 3)), Outcome(1, ended_at=1), (0,), 100).points == 12


@pytest.mark.parametrize(
    ("kind", "value", "points"), [("void", 0, [12, 12]), ("walkover", -1, [0, 12]), ("result", 450, [15, 5])]
)
def test_a_ruling_counts_as_entered(kind, value, points):
    assert [as_ruled(Decision(0, kind, value), seat, 100).points for seat in (2, 3)] == points


def test_a_wait_leaves_out_quiet_hours_and_downtime_once():
    night, outage = Quiet("UTC", 0, 6 * 60), (5 * HOUR, 8 * HOUR)
    assert between(-2 * HOUR, DAY + HOUR, [outage], night) == 18 * HOUR


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("partners", ["changing", "fixed"])
def test_nine_games_in_ten_fit_a_default_round(game, partners):
    """People look in at random, twice a day, and a turn has a day."""
    random, turns = Random(1), VARIANTS[game].league_turns
    season = open_entry(1, 1, one_deal(game, House()), Calendar(partners=partners), "Round", 0)

    def seconds():
        longest = max(round(random.gauss(*turns)) for _ in range(season.rules.deals))
        return sum(min(DAY, random.expovariate(2 / DAY)) for _ in range(longest))

    assert sum(seconds() <= season.round_seconds for _ in range(1000)) >= 890
    assert lengths.usual_minutes(turns) * 2 >= turns.mean + 1.28 * turns.spread


def test_an_evenings_round_sets_the_minimum_where_that_goes_by_deals():
    evening = open_entry(1, 1, one_deal("hand-and-foot", House()), Calendar(evening_at=DAY), "Round", 0)
    assert [evening.rules_in(number).minimum(0) for number in range(1, 6)] == [50, 90, 120, 150, 150]
    assert replace(evening, kind="season").rules_in(2) == evening.rules
