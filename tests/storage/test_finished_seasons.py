"""Seasons that release 1.2.0 finished and stored, each with the table that its own code gave."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from bot.club.corrections import Signature, Undo
from bot.club.rulings.entrants import Disqualify
from bot.club.rulings.games import Walkover
from bot.manager.club import correcting, league
from bot.manager.table_lookup import Asker

FIXTURE = Path(__file__).parents[1] / "fixtures" / "finished-1.2.0.jsonl"
ORGANISER = Asker(99, 1, manages_server=True)


@pytest.fixture(
    params=list(map(json.loads, FIXTURE.read_text().splitlines())),
    ids=lambda each: each["season"]["partners"],
)
async def shown(request, manager):
    old = request.param
    await manager.database.write(
        (
            "INSERT INTO contests (id, guild_id, kind, data) VALUES (1, 1, ?, ?)",
            (old["season"]["kind"], json.dumps(old["season"])),
        ),
        *(
            ("INSERT INTO outcomes VALUES (1, ?, ?, ?)", (int(n), each["table_id"], json.dumps(each)))
            for n, each in old["outcomes"].items()
        ),
    )
    return {tuple(team): (place, Fraction(score)) for team, place, score in old["shown"]}


async def table(manager):
    report = await league.report(manager, await manager.clubs.season_with_id(1))
    return {row.team: (row.place, row.score) for row in report.standings}


async def test_it_keeps_its_points_places_and_champions(manager, shown):
    assert await table(manager) == shown
    [season] = await manager.clubs.finished(1, 5)
    assert set(season.ending.champions) == {team for team, (place, _) in shown.items() if place == 1}


async def test_it_can_be_ruled_on_and_an_undo_brings_the_old_table_back(manager, shown):
    winner = min(shown, key=shown.get)
    for form, ruling in enumerate(
        (Walkover(season_id=1, game=0, side=0), Disqualify(season_id=1, place=winner[0]))
    ):
        await correcting.correct(manager, ORGANISER, ruling, Signature("Org", "Why", form))
    assert (await table(manager))[winner][0] == 0
    for entry in (2, 1):
        await correcting.correct(manager, ORGANISER, Undo(entry), Signature("Org", "Why", 10 + entry))
    assert await table(manager) == shown
