"""What concerns one entrant or one game does not do the whole season's work again. Calls are counted."""

from dataclasses import replace
from random import Random
from unittest.mock import Mock, patch

import pytest

from bot import trial
from bot.clock import Clock
from bot.club import draw, pairing, points, rounds, season, standings
from bot.club.club import one_deal
from bot.club.corrections import Signature
from bot.club.formats import FORMATS
from bot.club.letters import Letter
from bot.club.outcomes import Outcome
from bot.club.rulings import AddPoints
from bot.club.season import Calendar, Entrant
from bot.engine.game import deal_cards
from bot.engine.rules import House
from bot.manager.club import contests, correcting, league, mail, measuring
from bot.manager.table_lookup import Asker
from bot.render.home import choices
from bot.storage import clubs
from bot.tables.concerns.tally import Attendance
from bot.tables.timing.pace import DAY
from tests.clubs.seasons import in_round_one
from tests.tabletop import PLACE, short_decks

ORGANISER = Asker(99, PLACE.guild_id, PLACE.channel_id, manages_server=True)
PEOPLE = range(1, 9)
PLAYED = Outcome(1, (Attendance(own=5, moved=True),) * 4, margin=500, ended_at=1)


def counting(owner, name):
    return patch.object(owner, name, wraps=getattr(owner, name))


@pytest.fixture
async def under_way(manager, time):
    """Eight people, at the six tables of round 1."""
    opened = await league.start(manager, ORGANISER, one_deal("canasta", House()), Calendar(), "Round")
    await contests.save(manager, opened, replace(opened, entrants=tuple(Entrant(n, f"P{n}") for n in PEOPLE)))
    for seconds in (7 * DAY, 60):
        time.now += seconds
        await Clock(manager).run_due(time.now)
    assert len(await manager.clubs.outcomes(opened.id)) == 6
    return await manager.clubs.season_with_id(opened.id)


@pytest.mark.parametrize(
    ("subject", "rankings"), [("round-begun", 0), ("deadline", 0), ("points-changed", 1)]
)
async def test_letters_to_everyone_rank_the_season_once_at_most(manager, under_way, subject, rankings):
    with counting(clubs, "standings") as ranking:
        for user_id in PEOPLE:
            await mail.contents_of(
                manager, Letter(subject, 0, user_id, under_way.id, 1, guild_id=PLACE.guild_id)
            )
    assert ranking.call_count == rankings


async def test_only_a_new_result_is_decoded_and_the_standings_follow_it(manager, under_way):
    assert not any(row.played for row in (await league.report(manager, under_way)).standings)
    await manager.database.write(*clubs.booking(under_way.id, 0, PLAYED, 0))
    with counting(clubs._OUTCOME, "validate_json") as decoding:
        rows = (await league.report(manager, under_way)).standings
    assert (decoding.call_count, sum(row.played for row in rows)) == (1, 4)


async def test_a_ruling_that_changes_no_table_writes_none(manager, under_way, time):
    ruling = AddPoints(season_id=under_way.id, place=0, points=5)
    await correcting.correct(manager, ORGANISER, ruling, Signature("Org", "Why", 1))
    with counting(manager.games, "save") as saving:
        await Clock(manager).run_due(time.now)
    assert not saving.called
    assert not (await manager.clubs.season_with_id(under_way.id)).amendments.tables_behind


def test_each_game_is_scored_once_to_see_whether_it_needs_explaining():
    absent = replace(PLAYED, attendance=(Attendance(by_computer=5), *PLAYED.attendance[1:]))
    outcomes = {0: PLAYED, 1: absent, 2: PLAYED}
    with patch.object(standings, "as_played", wraps=points.as_played) as scoring:
        told, letters = rounds.explain_points(in_round_one(), outcomes, 0)
        assert not rounds.explain_points(told, outcomes, 0).letters
    assert (scoring.call_count, len(letters)) == (3 * 4, 1)


def test_a_seasons_games_are_numbered_once_however_often_they_are_asked_for():
    season._numbered.cache_clear()
    drawn, seating = in_round_one(), Mock(wraps=draw.games_of)
    with patch.dict(FORMATS, {("season", "changing"): replace(drawn.format, games_of=seating)}):
        assert [drawn.game(number) for number in range(3)] == drawn.present_games()
    assert seating.call_count == 1


def test_an_evenings_draw_compares_each_person_with_no_more_as_the_field_grows():
    def couples_each(people):
        with counting(pairing, "_cheapest_matching") as matching:
            pairing.draw_tables(draw.DrawInput([(n,) for n in range(people)], (), {}, 0), Random(1))
        return sum(len(call.args[0]) ** 2 for call in matching.call_args_list) / people

    assert couples_each(400) == couples_each(100)


async def test_a_clubs_own_rules_are_measured_by_the_worker():
    rules = one_deal("canasta", House(draw=2))
    with counting(trial, "choose") as playing_here:
        measured = await measuring.measure(rules, deals=2)
    assert measured.turns.mean > 4 and not playing_here.called


def test_a_trial_counts_each_turn_once():
    rules = one_deal("canasta", House())
    deal, _ = deal_cards(rules, short_decks(1, 8)(rules), (0, 0), 1)
    assert 4 <= trial.play(deal).turns <= 12


def test_a_form_tries_only_the_house_rules_that_are_chosen():
    with counting(choices, "_changes") as trying:
        moved = choices.TableChoices(house=House(draw=2)).at("canasta", 4)
    assert (moved.house.draw, trying.call_count) == (2, 1)
