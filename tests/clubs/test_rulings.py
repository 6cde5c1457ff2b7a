"""What each ruling does to a season, when it is refused, and what its undo restores."""

from dataclasses import replace

import pytest

from bot.club import entry, rounds
from bot.club.concerns.present import PresentRound
from bot.club.outcomes import Member, Outcome
from bot.club.rulings import (
    AddPoints,
    Disqualify,
    EnterResult,
    Invite,
    MoveDeadline,
    Pause,
    Remove,
    ReplayGame,
    Reseat,
    Resume,
    Substitute,
    VoidGame,
    Walkover,
)
from bot.club.rulings.entrants import MOST_POINTS
from bot.club.season import Entrant
from bot.engine.errors import Refusal
from bot.tables.table import World
from bot.tables.timing.pace import DAY, HOUR, MINUTE
from tests.clubs.seasons import entered, in_round_one

SEASON, NOW = in_round_one(), DAY
DEADLINE = SEASON.dates.next_at
CLOSING, STOPPED = SEASON.with_ending(closing=True), SEASON.with_ending(stopped=True)
VOID, REPLAY = VoidGame(season_id=0, game=1), ReplayGame(season_id=0, game=1)
PAUSE, RESUME = Pause(season_id=0), Resume(season_id=0)
REMOVE, INVITE = Remove(season_id=0, place=1), Invite(season_id=0, holder=Entrant(2, "P2"))
SUBSTITUTE = Substitute(season_id=0, place=1, newcomer=Entrant(5, "P5"))
EXTEND = MoveDeadline(season_id=0, round=1, until=DEADLINE + DAY)
DISQUALIFY = Disqualify(season_id=0, place=1)
POINTS = AddPoints(season_id=0, place=1, points=-MOST_POINTS)


def ruled(*rulings, season=SEASON):
    for ruling in rulings:
        season, _ = ruling.apply(season, NOW)
    return season


def standing(season):
    """All that a ruling can change and that people can see."""
    points = sum(each.points for each in season.amendments.adjustments)
    return (
        season.entrants,
        points,
        season.amendments.decisions,
        season.present,
        season.dates.next_at,
        season.dates.paused,
    )


@pytest.mark.parametrize("partners", ["changing", "fixed"])
@pytest.mark.parametrize(
    "rulings",
    [
        [replace(VOID, game=0)],
        [replace(REPLAY, game=0)],
        [PAUSE],
        [PAUSE, RESUME],
        [REMOVE],
        [REMOVE, INVITE],
        [SUBSTITUTE],
        [EXTEND],
        [POINTS],
        [DISQUALIFY],
        [EnterResult(season_id=0, game=0, margin=-300)],
        [replace(REPLAY, game=0), Walkover(season_id=0, game=-1, side=1)],
    ],
    ids=lambda rulings: rulings[-1].kind,
)
def test_an_undo_restores_what_was_there(rulings, partners):
    before = ruled(*rulings[:-1], season=in_round_one(partners=partners))
    after, noted = rulings[-1].apply(before, NOW)
    assert standing(after) != standing(before)
    assert standing(noted.undo(after, NOW)) == standing(before)


@pytest.mark.parametrize(
    ("season", "ruling", "code"),
    [
        (ruled(VOID), VOID, "ruled-already"),
        (SEASON, replace(VOID, game=3), "correction-stale"),
        (SEASON.with_ending(last_round_void=True), VOID, "correction-stale"),
        (ruled(REPLAY), REPLAY, "replayed-already"),
        (ruled(REPLAY, replace(REPLAY, game=-1)), REPLAY, "replayed-already"),
        (STOPPED, REPLAY, "league-over"),
        (SEASON, replace(POINTS, points=0), "points-range"),
        (SEASON, replace(POINTS, points=MOST_POINTS + 1), "points-range"),
        (SEASON, replace(POINTS, place=4), "not-drawn-yet"),
        (SEASON, INVITE, "invited-is-in"),
        (ruled(REMOVE), REMOVE, "correction-stale"),
        (SEASON.without(2), REMOVE, "correction-stale"),
        (SEASON, replace(REMOVE, place=5), "correction-stale"),
        (SEASON, replace(REMOVE, place=-1), "correction-stale"),
        (ruled(DISQUALIFY), INVITE, "disqualified"),
        (ruled(DISQUALIFY), SUBSTITUTE, "disqualified"),
        (SEASON, replace(DISQUALIFY, place=4), "not-drawn-yet"),
        (CLOSING, REMOVE, "league-over"),
        (CLOSING, SUBSTITUTE, "league-over"),
        (SEASON, replace(SUBSTITUTE, newcomer=Entrant(1, "P1")), "substitute-plays"),
        (SEASON, replace(SUBSTITUTE, place=4), "substitute-plays"),
        (SEASON, replace(EXTEND, round=0), "correction-stale"),
        (SEASON, replace(EXTEND, round=2), "correction-stale"),
        (SEASON, replace(EXTEND, until=NOW + MINUTE - 1), "time-has-passed"),
        (SEASON.with_dates(next_at=NOW), EXTEND, "round-turning"),
        (STOPPED, PAUSE, "league-over"),
        (ruled(PAUSE), PAUSE, "league-paused"),
        (SEASON, RESUME, "league-not-paused"),
    ],
)
def test_a_ruling_that_does_not_fit_is_refused(season, ruling, code):
    with pytest.raises(Refusal, match=code):
        ruling.apply(season, NOW)


def test_a_deadline_is_moved_back_only_during_its_round():
    season, noted = EXTEND.apply(SEASON, NOW)
    with pytest.raises(Refusal, match="undo-too-late"):
        noted.undo(replace(season, rounds=season.rounds * 2), NOW)


def test_someone_who_is_removed_is_barred_until_they_are_invited():
    removed, invited = ruled(REMOVE).entrants[1], ruled(REMOVE, INVITE).entrants[1]
    assert [(each.entered, each.barred) for each in (removed, invited)] == [(False, True), (False, False)]


def test_a_substitute_takes_over_the_place_and_its_tables():
    season = ruled(SUBSTITUTE)
    assert (season.people, season.coming, season.amendments.handovers) == (
        [1, 5, 3, 4, 2],
        [0, 1, 2, 3],
        (1,),
    )


def test_a_pause_moves_the_deadline_by_its_length():
    paused = rounds.with_downtime(ruled(PAUSE), World(NOW + HOUR, None))
    resumed, _ = RESUME.apply(paused, NOW + HOUR)
    assert rounds.with_downtime(resumed, World(NOW + DAY, None)).dates.next_at == DEADLINE + HOUR


@pytest.mark.parametrize(
    ("ruling", "places"),
    [(VOID, {0, 1, 2, 3}), (POINTS, {1}), (REMOVE, {1}), (SUBSTITUTE, {1, 4}), (PAUSE, {0, 1, 2, 3, 4})],
)
def test_whom_a_ruling_touches(ruling, places):
    season, noted = ruling.apply(SEASON, NOW)
    assert set(noted.touches(season)) == places


@pytest.mark.parametrize("ruling", [VOID.naming_players(SEASON, {}), POINTS, REMOVE, SUBSTITUTE, DISQUALIFY])
def test_a_ruling_forgets_each_person_that_it_names(ruling):
    _, noted = ruling.apply(SEASON, NOW)
    named = {each.user_id for each in noted.people}
    assert 2 in named
    for user_id in named:
        assert {each.user_id for each in noted.without(user_id).people} == named - {user_id} | {None}
        assert f"P{user_id}" not in repr(noted.without(user_id))


def test_an_invitation_does_not_enter_a_stranger():
    season = ruled(replace(INVITE, holder=Entrant(9, "P9")))
    assert (season.place_of(9), season.entered_place(9)) == (5, None)


def test_a_substitute_for_someone_who_was_removed_is_not_barred_in_their_place():
    season = ruled(REMOVE, SUBSTITUTE)
    assert [each.user_id for each in season.entrants if each.barred] == [2]


def test_a_change_of_seats_forgets_its_leaver_and_its_reserve():
    leaver, reserve = Member(1, "Ann"), Member(5, "Ed")
    ruling = Reseat(table_id=1, named=(leaver,), leaver=leaver, reserve=reserve)
    assert ruling.people == (leaver, reserve)
    for member in ruling.people:
        assert member.name not in repr(ruling.without(member.user_id))


def test_a_game_of_an_earlier_round_can_be_voided():
    assert ruled(VOID, season=replace(SEASON, rounds=SEASON.rounds * 2)).amendments.latest.keys() == {1}


def test_a_substitute_plays_at_once_for_someone_who_sat_the_round_out():
    absent = replace(SEASON.changing(1, checked_in=False), present=PresentRound(sitting_out=(1, 2)))
    season = ruled(SUBSTITUTE, season=absent)
    assert (season.present.sitting_out, season.entrants[1].checked_in) == ((2,), True)


def test_undoing_one_replay_leaves_the_others():
    season, noted = REPLAY.apply(ruled(replace(REPLAY, game=0)), NOW)
    season = noted.undo(ruled(replace(REPLAY, game=2), season=season), NOW)
    assert season.amendments.wanted_replays == {-1, -3}


def test_a_replay_takes_its_games_place_once_someone_has_moved_in_it():
    amendments = ruled(VOID, REPLAY).amendments
    kinds = [amendments.in_force({-1: Outcome(9, moved_in=moved)})[1].kind for moved in (False, True)]
    assert kinds == ["void", "replay"]


def test_a_substitute_who_has_finished_a_game_is_not_undone():
    season, noted = SUBSTITUTE.apply(SEASON, NOW)
    overtaken = [noted.is_overtaken(season, {0: Outcome(9, ended_at=at)}) for at in (None, NOW - 1, NOW + 1)]
    assert overtaken == [False, False, True]


def checked_in_evening():
    """It begins in ten minutes."""
    return entry.join(entered(0, evening_at=NOW + 10 * MINUTE), 1, "P1", NOW)


@pytest.mark.parametrize(("moves", "coming"), [([30], [0]), ([31], []), ([20, 20], []), ([7 * 24 * 60], [])])
def test_moving_an_evening_by_over_half_an_hour_clears_its_check_ins_until_that_is_undone(moves, coming):
    season = checked_in_evening()
    for minutes in moves:
        move = MoveDeadline(season_id=0, round=0, until=season.dates.next_at + minutes * MINUTE)
        season, noted = move.apply(season, NOW)
    assert (season.coming, noted.undo(season, NOW).coming) == (coming, [0])


def test_a_long_pause_before_an_evening_begins_its_check_in_anew():
    paused = rounds.with_downtime(ruled(PAUSE, season=checked_in_evening()), World(NOW + DAY, None))
    season, _ = RESUME.apply(paused, NOW + DAY)
    assert (season.coming, season.dates.next_at) == ([], NOW + DAY + 30 * MINUTE)
