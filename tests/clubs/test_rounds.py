"""A season's course: notices, deadlines, the turn of a round, and the end."""

from dataclasses import replace
from random import Random

import pytest

from bot.club import entry, rounds
from bot.club.outcomes import Outcome
from bot.club.rulings import ReplayGame
from bot.engine.errors import Refusal
from bot.tables.concerns.tally import Attendance
from bot.tables.table import World
from bot.tables.timing.pace import DAY, HOUR, MINUTE
from tests.clubs.seasons import entered, in_round_one

UNSEATED = in_round_one()
SEASON = rounds.pod_seated(UNSEATED, 0).season
DEADLINE = SEASON.dates.next_at
OPEN, OVER = Outcome(1), Outcome(1, (Attendance(9, 0, moved=True),) * 4, margin=500, ended_at=HOUR)
ONE_OPEN, ALL_OVER = {0: OVER, 1: OPEN, 2: OVER}, dict.fromkeys(range(3), OVER)


def told(change, subject):
    return [each.user_id for each in change.letters if each.subject == subject]


def overdue(season, outcomes, now):
    return list(rounds.overdue_games(season, outcomes, World(now, None)))


def test_a_pod_is_seated_and_told_once():
    assert told(rounds.pod_seated(UNSEATED, 0), "round-begun") == [1, 2, 3, 4]
    stopped = UNSEATED.with_ending(stopped=True)
    assert [rounds.pod_to_seat(each) for each in (UNSEATED, SEASON, entered(4), stopped)] == [
        0,
        None,
        None,
        None,
    ]


def test_downtime_moves_the_deadline_once():
    world = World(DAY, None, outages=((HOUR, 3 * HOUR),))
    assert (
        rounds.with_downtime(rounds.with_downtime(SEASON, world), world).dates.next_at == DEADLINE + 2 * HOUR
    )


def test_only_an_open_game_is_overdue_and_not_during_a_pause():
    assert (overdue(SEASON, ONE_OPEN, DEADLINE - 1), overdue(SEASON, ONE_OPEN, DEADLINE)) == ([], [1])
    assert overdue(SEASON.with_dates(paused_at=0), ONE_OPEN, DEADLINE) == []
    assert overdue(SEASON, ONE_OPEN, DEADLINE + DAY) == [1]


def test_a_replay_has_a_rounds_length_of_its_own():
    season, _ = ReplayGame(season_id=0, game=0).apply(SEASON, DAY)
    outcomes, ends_at = ALL_OVER | {-1: OPEN}, DAY + season.round_seconds
    assert (overdue(season, outcomes, ends_at - 1), overdue(season, outcomes, ends_at)) == ([], [-1])


@pytest.mark.parametrize(("outcomes", "warned"), [(ONE_OPEN, [1, 2, 3, 4]), (ALL_OVER, [])])
def test_each_notice_goes_once_and_a_warning_only_to_open_games(outcomes, warned):
    season, sent = SEASON, []
    for _ in range(4):
        change = rounds.give_notice(season, outcomes, [], now := rounds.due_at(season))
        sent.append(((DEADLINE - now) / DAY, told(change, "deadline"), told(change, "round-soon")))
        season = change.season
    assert sent == [(10.5, [], []), (3, warned, []), (2, [], [1, 2, 3, 4, 5]), (1, warned, [])]
    assert rounds.due_at(season) == DEADLINE


def test_only_an_evening_brings_its_next_round_forward_and_only_once_all_have_finished():
    evening = in_round_one(evening_at=2 * HOUR)
    assert rounds.with_rest(evening, {0: OVER}, 0).dates.next_at == OVER.ended_at + 2 * MINUTE
    late = replace(OVER, ended_at=evening.dates.next_at + 1)  # played out at the deadline
    assert rounds.with_rest(evening, {0: late}, late.ended_at).dates.next_at == late.ended_at + 2 * MINUTE
    assert rounds.with_rest(evening, {0: OPEN}, 0) == evening
    assert rounds.with_rest(SEASON, ALL_OVER, 0) == SEASON


def test_the_next_draw_leaves_out_the_absent_and_whoever_skips():
    season = entry.skip(in_round_one(6), 3)
    change = rounds.turn_round(season, ALL_OVER, [1], Random(0), DEADLINE + 5)
    assert [sorted(pod) for pod in change.season.rounds[1]] == [[0, 3, 4, 5]]
    assert (told(change, "benched"), told(change, "board")) == ([2], [None])
    assert (change.season.dates.next_at, change.season.coming) == (
        DEADLINE + season.round_seconds,
        [0, 2, 3, 4, 5],
    )


def test_a_round_with_too_few_entrants_is_called_off():
    change = rounds.turn_round(entered(3), {}, [], Random(0), DEADLINE)
    assert (change.season.rounds, change.season.next_round, told(change, "round-off")) == (
        ((),),
        2,
        [1, 2, 3],
    )


def test_a_season_ends_with_the_last_game_of_its_last_round():
    last = replace(SEASON, planned=1)
    cases = [(last, ALL_OVER), (last, ONE_OPEN), (SEASON, ALL_OVER)]
    assert [rounds.is_at_its_end(*each) for each in cases] == [True, False, False]
    assert rounds.finish(last, ONE_OPEN, DAY).season.open
    change = rounds.finish(entry.withdraw(last, [1]).changing(1, barred=True), ALL_OVER, DAY)
    assert (change.season.open, told(change, "season-over")) == (False, [None, 1, 3, 4, 5])
    assert not rounds.finish(change.season, ALL_OVER, DAY).letters


@pytest.mark.parametrize(
    ("outcomes", "count_round", "counted"), [(ONE_OPEN, False, 0), (ONE_OPEN, True, 1), (ALL_OVER, False, 1)]
)
def test_a_stop_voids_an_unfinished_round_unless_it_is_to_count(outcomes, count_round, counted):
    stopped = rounds.stop(SEASON, outcomes, DAY, count_round=count_round)
    assert (stopped.counted_rounds, stopped.next_round, rounds.due_at(stopped)) == (counted, None, DAY)
    with pytest.raises(Refusal, match="league-over"):
        rounds.stop(stopped, outcomes, DAY, count_round=count_round)


def test_the_club_hears_of_a_champion_only_when_a_correction_has_changed_them():
    season = SEASON.with_ending(champions=rounds.leaders(SEASON, ALL_OVER))
    assert not rounds.announce_champions(season, ALL_OVER, DAY).letters
    upset = {number: replace(each, margin=-each.margin) for number, each in ALL_OVER.items()}
    assert None in told(rounds.announce_champions(season, upset, DAY), "new-champion")
    assert not rounds.announce_champions(season, upset | {-1: OPEN}, DAY).letters


def test_whoever_let_a_whole_round_go_by_is_absent_unless_they_have_left():
    outcomes = {
        game.number: replace(
            OVER, attendance=tuple(Attendance(0, 9, moved=place > 1) for place in game.seats)
        )
        for game in SEASON.games()
    }
    assert rounds.absent_entrants(entry.leave(SEASON, 1), outcomes) == [1]
