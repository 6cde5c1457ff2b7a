"""Joining, skipping and leaving a season, and finding a partner in it."""

import pytest

from bot.club import entry, rounds
from bot.engine.errors import Refusal
from bot.tables.timing.pace import HOUR, MINUTE
from tests.clubs.seasons import entered, in_round_one


def asks(season, *couples):
    for user_id, partner_id in couples:
        season = entry.name_partner(season, user_id, f"P{user_id}", partner_id, 0)
    return season


def partners(season):
    return {
        each.user_id: season.entrants[each.partner].user_id
        for each in season.entrants
        if each.partner is not None
    }


def letters(before, after):
    return [(each.subject, each.user_id) for each in rounds.entry_letters(before, after, 0)]


@pytest.mark.parametrize("stay_away", [entry.skip, entry.leave])
def test_joining_again_takes_back_a_skip_or_a_leaving(stay_away):
    season = entered(3)
    assert stay_away(season, 2).coming == [0, 2]
    assert entry.join(stay_away(season, 2), 2, "P2", 0) == season.changing(1, confirmed=1)


@pytest.mark.parametrize(
    ("season", "code"),
    [
        (entered(1), "league-entered"),
        (entered(1).changing(0, entered=False, barred=True), "league-barred"),
        (entered(entry.MOST_ENTRANTS + 1).changing(0, entered=False), "league-full"),
        (entry.withdraw(in_round_one(rounds=1), [1]), "no-round-to-come"),
    ],
)
def test_who_cannot_join(season, code):
    with pytest.raises(Refusal, match=code):
        entry.join(season, 1, "P1", 0)


def test_a_leaver_makes_room_in_a_full_season():
    season = entry.join(entry.leave(entered(entry.MOST_ENTRANTS), 1), 999, "New", 0)
    assert len(season.coming) == entry.MOST_ENTRANTS


def test_a_skip_is_for_an_entrant_and_for_the_round_that_was_meant():
    assert entry.skip(in_round_one(), 1, meant=2).entrants[0].skips == 2
    with pytest.raises(Refusal, match="round-begun"):
        entry.skip(in_round_one(), 1, meant=1)
    with pytest.raises(Refusal, match="league-not-entered"):
        entry.skip(entry.leave(in_round_one(), 1), 1)


@pytest.mark.parametrize(("minutes_before", "coming"), [(31, []), (30, [0]), (1, [0])])
def test_joining_an_evening_checks_in_only_in_its_last_half_hour(minutes_before, coming):
    evening = entered(0, evening_at=2 * HOUR)
    assert entry.join(evening, 1, "P1", 2 * HOUR - minutes_before * MINUTE).coming == coming


def test_a_pair_takes_both_peoples_word():
    season = entered(3, partners="fixed")
    asked = asks(season, (1, 2), (1, 2))
    assert (partners(asked), letters(season, asked)) == ({}, [("partner-asked", 2)])
    assert partners(asks(asked, (3, 1))) == {}
    paired = asks(asked, (2, 1))
    assert (partners(paired), letters(asked, paired)) == ({1: 2, 2: 1}, [("partner-answered", 1)])
    assert asks(paired, (1, 2)) == paired


def test_only_the_one_who_was_asked_can_decline():
    asked = asks(entered(3, partners="fixed"), (1, 3))
    for user_id, asker_id in [(2, 1), (4, 1), (3, 9)]:
        with pytest.raises(Refusal, match="not-asked"):
            entry.decline_partner(asked, user_id, asker_id)
    assert partners(asks(entry.decline_partner(asked, 3, 1), (3, 1))) == {}


@pytest.mark.parametrize(
    ("season", "couple", "code"),
    [
        (entered(2), (1, 2), "league-has-no-pairs"),
        (entered(2, partners="fixed"), (1, 1), "own-partner"),
        (entered(2, partners="fixed").changing(1, barred=True), (1, 2), "partner-barred"),
        (in_round_one(partners="fixed"), (1, 5), "has-partner"),
        (in_round_one(partners="fixed"), (3, 1), "has-partner"),
        (in_round_one(partners="fixed"), (5, 1), "partner-in-a-pair"),
        (entry.withdraw(in_round_one(partners="fixed"), [2, 4]), (1, 3), "both-have-played"),
        (asks(entered(1, partners="fixed"), *[(1, n) for n in range(2, 12)]), (1, 12), "too-many-wishes"),
    ],
)
def test_who_cannot_be_named_as_partner(season, couple, code):
    with pytest.raises(Refusal, match=code):
        asks(season, couple)


def test_a_pair_that_has_not_been_drawn_ends_when_one_leaves():
    paired = asks(entered(2, partners="fixed"), (1, 2), (2, 1))
    left = entry.leave(paired, 2)
    assert (partners(left), letters(paired, left)) == ({}, [("partner-left", 1)])


@pytest.mark.parametrize("couples", [[(1, 5), (5, 1)], [(5, 1), (1, 5)]])
def test_a_new_partner_takes_the_place_that_the_old_one_left(couples):
    season = asks(entry.leave(in_round_one(partners="fixed"), 2), *couples)
    assert partners(season) == {1: 5, 5: 1, 3: 4, 4: 3}
    assert (season.place_of(5), season.entrants[1].since_round, season.coming) == (1, 1, [0, 1, 2, 3])


def test_those_who_come_alone_are_paired_in_order_of_entry():
    season = entry.pair_the_single(in_round_one(9, partners="fixed"), 0)
    assert partners(season) == {1: 2, 2: 1, 3: 4, 4: 3, 5: 6, 6: 5, 7: 8, 8: 7}


def test_an_erased_person_leaves_their_place_and_no_wish_for_them():
    season = asks(in_round_one(6, partners="fixed"), (5, 6)).without(6).without(1)
    assert (season.mentioned, season.team_of(0), season.coming) == ({2, 3, 4, 5}, (0, 1), [1, 2, 3, 4])


@pytest.mark.parametrize(
    ("calendar", "code"),
    [
        ({"rounds": 0}, "house-rule-range"),
        ({"round_days": 57}, "house-rule-range"),
        ({"deals": 2}, "deals-need-pairs"),
        ({"evening_at": HOUR, "entry_days": 1}, "evening-has-no-days"),
        ({"evening_at": HOUR, "round_days": 7}, "evening-has-no-days"),
        ({"evening_at": HOUR, "deals": 2, "partners": "fixed"}, "evening-has-no-days"),
    ],
)
def test_a_calendar_that_cannot_be_played_is_refused(calendar, code):
    with pytest.raises(Refusal, match=code):
        entered(0, **calendar)
