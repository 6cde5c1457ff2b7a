import csv
import io
import re
from dataclasses import replace
from fractions import Fraction

import pytest
from PIL import Image

from bot.club import rounds
from bot.club.club import one_deal
from bot.club.outcomes import Outcome
from bot.club.points import for_margin
from bot.club.reports import LeagueReport
from bot.club.rulings.entrants import AddPoints, Disqualify, Substitute
from bot.club.season import Calendar, Entrant, open_entry
from bot.club.standings import champions, standings
from bot.engine.rules import House
from bot.render.club.board import board_message, draw_message
from bot.render.club.league import league_message
from bot.render.club.parts import decimal
from bot.render.club.standings import page_count, standings_file
from bot.render.words import Words
from bot.tables.concerns.tally import Attendance
from bot.tables.table import World
from bot.tables.timing.pace import DAY
from tests.render.test_limits import check_limits

THERE, MOSTLY_AWAY, NEVER = Attendance(9, 0, True), Attendance(4, 5, True), Attendance(0, 9)


def season_of(names, played=1):
    season = open_entry(1, 1, one_deal("canasta", House()), Calendar(), "Round", 0)
    pods = tuple(tuple(range(first, first + 4)) for first in range(0, len(names), 4))
    entrants = tuple(Entrant(number, name) for number, name in enumerate(names, 1))
    return replace(season, entrants=entrants, rounds=(pods,) * played)


def results(season, margins, attendance=None):
    """Each margin is that of the side of its pod's first member."""
    outcomes = {}
    for game, margin in zip(season.games(), margins, strict=False):
        seats = tuple((attendance or {}).get(each, THERE) for each in game.seats)
        sign = -1 if game.seats.index(min(game.seats)) % 2 else 1
        outcomes[game.number] = Outcome(game.number, seats, margin=sign * margin, ended_at=1)
    return outcomes


def table(margins, played=1, **attendance):
    season = season_of("ABCD", played)
    outcomes = results(season, margins, {"ABCD".index(name): each for name, each in attendance.items()})
    return {row.members[0].name: (row.place, row.score) for row in standings(season, outcomes)}


@pytest.mark.parametrize(
    ("margin", "earned"), [(0, 10), (5, 11), (100, 11), (105, 12), (-240, 7), (1130, 20), (-9000, 0)]
)
def test_a_margin_is_rounded_up_to_points(margin, earned):
    assert for_margin(margin, 100) == earned


def test_the_worked_example():
    thirds = {"B": (1, 43), "D": (2, 37), "A": (3, 23), "C": (4, 17)}
    assert table([240, -1130, 0]) == {name: (place, Fraction(n, 3)) for name, (place, n) in thirds.items()}


def test_an_absentee_gets_at_most_eight_and_the_others_keep_theirs():
    scores = table([1000, -300, 0], A=MOSTLY_AWAY)
    assert (scores["A"][1], scores["B"][1]) == (Fraction(8 + 7 + 8, 3), Fraction(20 + 13 + 10, 3))
    assert table([1000, 1000, 1000], A=NEVER)["A"][1] == 0
    assert table([1000, 1000, 1000], A=Attendance(5, 5, True))["A"][1] == 20


def test_only_downtime_moves_a_date_and_each_outage_once():
    season, outage = season_of("ABCD"), (6 * DAY, 8 * DAY)
    moved = rounds.with_downtime(season, World(8 * DAY, None, (outage,)))
    assert moved.dates.next_at == 9 * DAY
    assert rounds.with_downtime(moved, World(8.5 * DAY, None, (outage,))).dates.next_at == 9 * DAY
    assert rounds.with_downtime(moved, World(30 * DAY, None, ())).dates.next_at == 9 * DAY


def report_of(names):
    names = [*names, *("Xa", "Xb", "Xc")[: -len(names) % 4]]
    season = season_of(names, played=4)
    outcomes = results(season, [37 * n % 900 - 400 for n in range(3 * len(names))])
    rows = tuple(standings(season, outcomes))
    return LeagueReport(season=season, club_name="Club", standings=rows, seasons=1, outcomes=outcomes, now=0)


@pytest.mark.parametrize("words", [Words(), Words("sv"), Words(text_only=True)])
def test_sixty_entrants_are_all_shown_in_pictures_that_a_phone_does_not_shrink(words):
    names = [f"{'_W' * 9}{n:02}" for n in range(59)] + ["山田"]
    report, said = report_of(names), ""
    for page in range(page_count(words, report)):
        message = league_message(words, report, 7, page)
        assert sum(len(each.text) for each in message.sections) <= 4096
        for section in message.sections:
            said += section.text + (section.picture.alt if section.picture else "")
            if section.picture:
                width, height = Image.open(io.BytesIO(section.picture.scene.draw())).size
                assert height <= width
    assert all(name in said.replace("\\", "") for name in names)
    assert any("山田" in each.text for each in league_message(Words(), report, 7).sections)


def test_names_stay_text_in_the_file():
    names = ["=1+1", "+46", "-x", "@me", "007", "Mar 3", "TRUE", 'Åsa, "A"']
    data = standings_file(Words(), report_of(names)).data
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert data.startswith(b"\xef\xbb\xbf")
    assert {row["Name"] for row in rows} == {*(f"'{name}" for name in names[:-1]), names[-1]}


@pytest.mark.parametrize("name", ["x;=NOW();", "a,+1", "b\t@SUM(1)", 'c;" =1'])
def test_no_separator_makes_a_formula_of_a_name(name):
    text = standings_file(Words(), report_of([name])).data.decode("utf-8-sig")
    cells = [cell.strip('" ') for cell in re.split(r"[;,\t]", text)]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]


@pytest.mark.parametrize("words", [Words(), Words(text_only=True)])
def test_namesakes_can_be_told_apart(words):
    report = report_of(["Kim", "kim", "Lee"])
    said = "".join(each.text for each in league_message(words, report, 7).sections)
    assert "Kim (1) <@" in said and "kim (2) <@" in said and "Lee (" not in said
    rows = csv.DictReader(io.StringIO(standings_file(words, report).data.decode("utf-8-sig")))
    assert sorted(row["Name"].lstrip("'") for row in rows) == ["Kim (1)", "Lee", "Xa", "kim (2)"]


def pairs_season(*rounds, deals=4):
    calendar = Calendar(deals=deals, partners="fixed")
    season = open_entry(1, 1, one_deal("canasta", House()), calendar, "Round", 0)
    entrants = tuple(Entrant(n + 1, "ABCDE"[n // 2], partner=n ^ 1) for n in range(10))

    def pod(teams):
        firsts = [2 * "ABCDE".index(each) for each in teams]
        return (*firsts, *(each + 1 for each in firsts))

    return replace(season, entrants=entrants, rounds=tuple(tuple(map(pod, each.split())) for each in rounds))


def pairs_table(season, margins, attendance=None):
    rows = standings(season, results(season, margins, attendance))
    return {row.members[0].name: (row.place, row.score, row.tie) for row in rows}


@pytest.mark.parametrize(("deals", "points"), [(1, 15), (2, 13), (4, 13), (6, 12)])
def test_a_matchs_step_grows_with_the_root_of_its_deals_and_a_bye_is_twelve(deals, points):
    scores = pairs_table(pairs_season("AB CD E", deals=deals), [420, 0])
    assert [scores[each][1] for each in "ABCE"] == [points, 20 - points, 10, 12]


@pytest.mark.parametrize("words", [Words(), Words(text_only=True)])
def test_the_table_says_what_broke_a_tie(words):
    outcomes = results(season := pairs_season("AB CD"), [390, 210])
    rows = tuple(standings(season, outcomes))
    report = LeagueReport(season=season, club_name="", standings=rows, seasons=1, outcomes=outcomes, now=0)
    said = "".join(each.text for each in league_message(words, report, 1).sections)
    assert "mean margin" in said and "+390" in said and "+210" in said


def test_a_total_below_zero_is_written_as_it_is():
    assert [decimal(Words(), Fraction(n, 3)) for n in (-6, -1, 5)] == ["-2", "-0.3", "1.7"]


@pytest.mark.parametrize("kind", ["season", "evening"])
def test_the_draw_of_a_full_field_keeps_discords_limits_and_can_all_be_read(kind):
    names = [f"{'_' * 17}{n // 2:03}" for n in range(400)]
    season = replace(season_of(names), kind=kind)
    rows = tuple(standings(season, {}))
    report = LeagueReport(season=season, club_name="C", standings=rows, seasons=1, outcomes={}, now=0)
    check_limits(board_message(Words(), report))
    check_limits(board_message(Words(), replace(report, season=replace(season, rounds=()))))
    pages = {draw_message(Words(), report, page).sections[0].text for page in range(20)}
    assert sum(page.count("<@") for page in pages) == 400


@pytest.mark.parametrize(
    ("words", "played", "shown"),
    [
        (Words(text_only=True), 3, "**20** (10 · 10 · ~~9~~)"),
        (Words(), 5, "**40** (10 · 10 · 10 · 10 · ~~9~~)"),
    ],
)
def test_the_table_shows_every_round_and_adds_up(words, played, shown):
    season = season_of("ABCD", played)
    outcomes = results(season, [0] * 3 * (played - 1) + [-300, 0, 0])
    rows = tuple(standings(season, outcomes))
    report = LeagueReport(season=season, club_name="", standings=rows, seasons=1, outcomes=outcomes, now=0)
    said = "".join(each.text for each in league_message(words, report, 1).sections)
    assert shown in said and "does not count" in said


def test_the_worst_round_is_dropped_from_three_but_not_for_pairs():
    assert table([1000] * 3 + [0] * 3, played=2)["A"][1] == 30
    assert table([0] * 6 + [-300, 0, 0], played=3)["A"][1] == 20
    scores = pairs_table(pairs_season("AB CD E", "AC BE D", "AD CE B"), [2000, 0, 0, 0, -2000, 0])
    assert scores["A"][1] == 20 + 10 + 0


def test_a_tie_of_two_goes_to_their_own_game_then_to_the_mean_margin_and_is_then_shared():
    met = pairs_table(pairs_season("AB CD", "AC BD"), [10, 2000, -200, 10])
    assert (met["A"], met["B"]) == ((2, 20, ("head-to-head", 11)), (3, 20, ("head-to-head", 9)))
    apart = pairs_table(pairs_season("AB CD"), [390, 210])
    assert (apart["A"], apart["C"]) == ((1, 12, ("margin", 390)), (2, 12, ("margin", 210)))
    level = pairs_table(pairs_season("AB CD"), [300, 300])
    assert level["A"] == level["C"] == (1, 12, None)


def test_a_bye_costs_nothing_in_a_tie():
    scores = pairs_table(pairs_season("AB CD E", "BE AD C"), [300, 0, -390, 300])
    assert (scores["E"][:2], scores["A"][:2]) == ((1, 24), (2, 24))


def test_a_pair_is_absent_only_if_both_are():
    season = pairs_season("AB CD")
    scores = pairs_table(season, [2000, 2000], {0: MOSTLY_AWAY, 4: NEVER, 5: NEVER})
    assert [scores[each][1] for each in "ABCD"] == [20, 0, 0, 12]


def test_the_disqualified_are_listed_last_with_no_place():
    season, _ = Disqualify(season_id=0, place=0).apply(pairs_season("AB CD"), 0)
    outcomes = results(season, [2000, 300])
    rows = tuple(standings(season, outcomes))
    assert [(row.place, row.members[0].name) for row in (*champions(rows), rows[-1])] == [(1, "C"), (0, "A")]
    report = LeagueReport(season=season, club_name="", standings=rows, seasons=1, outcomes=outcomes, now=0)
    for words in (Words(), Words(text_only=True)):
        assert "disqualified" in "".join(each.text for each in league_message(words, report, 3).sections)
    assert "disqualified" in standings_file(Words(), report).data.decode()


def test_a_substitute_has_the_points_and_both_are_named_with_their_own_games():
    season = season_of("ABCD")
    outcomes = results(season, [240, -1130, 0])
    outcomes[2] = replace(outcomes[2], ended_at=9)
    season, _ = Substitute(season_id=0, place=1, newcomer=Entrant(9, "Sub")).apply(season, 5)
    rows = tuple(standings(season, outcomes))
    report = LeagueReport(season=season, club_name="", standings=rows, seasons=1, outcomes=outcomes, now=0)
    first = next(csv.DictReader(io.StringIO(standings_file(Words(), report).data.decode("utf-8-sig"))))
    assert (first["Name"], first["Score"]) == ("Sub (for B)", "14.333") and "B 2, Sub 1" in first["Remarks"]
    assert "B" not in [each.member.name for each in season.without(2).entrants[1].earlier]


def test_thirds_add_up_on_screen():
    season = season_of("ABCD", 4)
    outcomes = results(season, [0, 0, 100] * 3 + [0, 0, -100])
    rows = tuple(standings(season, outcomes))
    report = LeagueReport(season=season, club_name="", standings=rows, seasons=1, outcomes=outcomes, now=0)
    said = league_message(Words(text_only=True), report, 1).sections[0].text
    assert "A: **31** (10.3 · 10.4 · 10.3 · ~~9.7~~)" in said


def test_the_picture_adds_up_with_an_organisers_points():
    season, _ = AddPoints(season_id=0, place=0, points=-3).apply(season_of("ABCD"), 0)
    outcomes = results(season, [0, 0, 0])
    rows = tuple(standings(season, outcomes))
    report = LeagueReport(season=season, club_name="", standings=rows, seasons=1, outcomes=outcomes, now=0)
    scene = league_message(Words(), report, 1).sections[0].picture.scene
    assert (scene.heads, scene.rows[-1][1:]) == (("R1", "+/-", "Total"), ("A", "10", "-3", "7"))
    assert scene.draw()
