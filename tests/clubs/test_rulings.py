"""What each ruling does to a season, when it is refused, and what its undo restores."""

from dataclasses import replace

import pytest

from bot.club import rounds
from bot.club.concerns.present import PresentRound
from bot.club.outcomes import Member
from bot.club.rulings import (
    AddPoints,
    Invite,
    MoveDeadline,
    Pause,
    Remove,
    ReplayGame,
    Reseat,
    Resume,
    Substitute,
    VoidGame,
)
from bot.club.rulings.entrants import MOST_POINTS
from bot.club.season import Entrant
from bot.engine.errors import Refusal
from bot.tables.table import World
from bot.tables.timing.pace import DAY, HOUR, MINUTE
from tests.clubs.seasons import in_round_one

SEASON, NOW = in_round_one(), DAY
DEADLINE = SEASON.dates.next_at
CLOSING, STOPPED = SEASON.with_ending(closing=True), SEASON.with_ending(stopped=True)
VOID, REPLAY = VoidGame(season_id=0, game=1), ReplayGame(season_id=0, game=1)
PAUSE, RESUME = Pause(season_id=0), Resume(season_id=0)
REMOVE, INVITE = Remove(season_id=0, place=1), Invite(season_id=0, holder=Entrant(2, "P2"))
SUBSTITUTE = Substitute(season_id=0, place=1, newcomer=Entrant(5, "P5"))
EXTEND = MoveDeadline(season_id=0, round=1, until=DEADLINE + DAY)
POINTS = AddPoints(season_id=0, place=1, points=-MOST_POINTS)


def ruled(*rulings, season=SEASON):
    for ruling in rulings:
        season, _ = ruling.apply(season, NOW)
    return season


def standing(season):
    """All that a ruling can change and that people can see."""
    points = sum(each.points for each in season.amendments.adjustments)
    games = {game.number for game in season.games()} - season.amendments.void
    return season.entrants, points, games, season.dates.next_at, season.dates.paused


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
        (ruled(VOID), VOID, "void-already"),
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


@pytest.mark.parametrize(
    ("ruling", "later", "code"),
    [
        (REPLAY, replace(REPLAY, game=-1), "undo-later-first"),
        (REMOVE, SUBSTITUTE, "undo-too-late"),
        (SUBSTITUTE, replace(SUBSTITUTE, newcomer=Entrant(6, "P6")), "undo-too-late"),
    ],
)
def test_an_undo_is_refused_once_a_later_ruling_has_built_on_it(ruling, later, code):
    season, noted = ruling.apply(SEASON, NOW)
    with pytest.raises(Refusal, match=code):
        noted.undo(ruled(later, season=season), NOW)


def test_a_deadline_is_moved_back_only_during_its_round():
    season, noted = EXTEND.apply(SEASON, NOW)
    with pytest.raises(Refusal, match="undo-too-late"):
        noted.undo(replace(season, rounds=season.rounds * 2), NOW)


def test_undoing_one_replay_leaves_the_others():
    season, noted = REPLAY.apply(ruled(replace(REPLAY, game=0)), NOW)
    season = noted.undo(ruled(replace(REPLAY, game=2), season=season), NOW)
    assert {game.number: game.replay_of for game in season.games() if game.number < 0} == {
        -1: 0,
        -2: 1,
        -3: 2,
    }
    assert [each.called_off for each in season.amendments.replays] == [False, True, False]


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


@pytest.mark.parametrize("ruling", [VOID, POINTS, REMOVE, SUBSTITUTE])
def test_a_ruling_forgets_each_person_that_it_names(ruling):
    _, noted = ruling.apply(SEASON, NOW)
    named = {each.user_id for each in noted.people}
    assert 2 in named
    for user_id in named:
        assert {each.user_id for each in noted.without(user_id).people} == named - {user_id} | {None}
        assert f"P{user_id}" not in repr(noted.without(user_id))


def test_a_replay_takes_its_games_place():
    season = ruled(REPLAY)
    assert (season.amendments.void, season.present_games()) == ({1}, SEASON.present_games())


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
    assert ruled(VOID, season=replace(SEASON, rounds=SEASON.rounds * 2)).amendments.void == {1}


def test_a_substitute_plays_at_once_for_someone_who_sat_the_round_out():
    absent = replace(SEASON.changing(1, checked_in=False), present=PresentRound(sitting_out=(1, 2)))
    season = ruled(SUBSTITUTE, season=absent)
    assert (season.present.sitting_out, season.entrants[1].checked_in) == ((2,), True)
