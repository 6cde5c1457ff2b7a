"""Write tests/fixtures/release-VERSION.db, a small database as this release stores it.

Once a release is out, its file stays as it is: the tests play on from every one of them.
"""

import asyncio
import sqlite3
import sys
import tomllib
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from bot.clock import Clock  # noqa: E402
from bot.club.club import Club, one_deal  # noqa: E402
from bot.club.corrections import Signature  # noqa: E402
from bot.club.rulings.entrants import AddPoints, Disqualify, Substitute  # noqa: E402
from bot.club.rulings.games import ReplayGame, Walkover  # noqa: E402
from bot.club.season import Calendar, Entrant  # noqa: E402
from bot.club.sheets import READY_MADE  # noqa: E402
from bot.engine.rules import House  # noqa: E402
from bot.engine.rules.variants import rules_for  # noqa: E402
from bot.manager import GameManager, computers, making, playing, seating, solo, waiting  # noqa: E402
from bot.manager.club import correcting, daily, league, organising, sheets  # noqa: E402
from bot.manager.table_lookup import Asker  # noqa: E402
from bot.storage.backups.copying import back_up  # noqa: E402
from bot.storage.database import Database  # noqa: E402
from bot.tables.concerns.setup import Setup  # noqa: E402
from bot.tables.guests import Guests  # noqa: E402
from bot.tables.header import Place, Seat  # noqa: E402
from bot.tables.match import as_match  # noqa: E402
from bot.tables.timing.pace import DAY  # noqa: E402
from bot.tables.turn.commands import Command  # noqa: E402
from tests.positions import KINGS, position  # noqa: E402
from tests.tabletop import NAMES, PLACE, FakeTime, seats, seeded_manager, set_position, started  # noqa: E402

CLUB = Club(101, "Klubben", 201, zone="Europe/Stockholm", house=House(draw=2), role_id=9)


async def game(manager: GameManager, hand: str, melds: list[str], commands: list[str], house: House) -> None:
    table_id = await started(manager, house=house)
    deal = replace(position(hand, *melds, drawn=True), rules=rules_for("canasta", 4, house))
    await set_position(manager, table_id, deal, [1, 2, 3, 4])
    for command in commands:
        await playing.command(manager, table_id, 1, Command(*command.split(" ", 1)))


async def newer_games(manager: GameManager) -> None:
    """Games 6 and 7: a draft that reaches the foot, and a bolivia that lacks one card."""
    for deal in (
        position("9S 9H 9C", KINGS, game="hand-and-foot", feet=["AS AH 5D", "", "4S 4H", ""], drawn=True),
        position("9S 9H 9C JK 4C 5C", "2S 2H 2D 2C JK JK", game="bolivia", drawn=True),
    ):
        table_id = await started(manager, deal.rules.game)
        await set_position(manager, table_id, deal, [1, 2, 3, 4])
        await playing.command(manager, table_id, 1, Command("meld", "9 9 9"))


async def club(manager: GameManager, time: FakeTime) -> None:
    """In another server: games 8 to 10 are a league's first round, and 11 is a daily deal."""
    organiser = Asker(11, CLUB.guild_id, CLUB.channel_id, manages_server=True)
    people = [Seat(user_id, name) for user_id, name in enumerate(NAMES[:5], 11)]
    time.now -= DAY
    await organising.settle(manager, organiser, lambda _: CLUB)
    season = await league.start(manager, organiser, one_deal("canasta", House()), Calendar(2, 7, 1), "Omgång")
    for seat in people:
        await league.join(manager, season, Asker(0), seat)
    await league.skip(manager, season, 15, 1)
    time.now += DAY
    await run_club_timers(manager)
    await daily.play(manager, CLUB.guild_id, Asker(0), people[0], "Dagens giv")
    await playing.command(manager, 11, 11, Command("draw"))
    await run_club_timers(manager)


async def later_games(manager: GameManager) -> None:
    """Game 12 is a match under a saved sheet, with a plan and a remark. In 13 a turn was taken back."""
    sheet = await sheets.save_as(manager, Asker(1), READY_MADE[1], "Tisdagar", for_club=False)
    rules = as_match(rules_for(sheet.game, 4, sheet.house, sheet.name), 2)
    table = await making.create(manager, seats(1)[0], PLACE, rules, Setup())
    for seat in seats(4)[1:]:
        table = await seating.take_seat(manager, table.id, seat)
    await waiting.set_plan(manager, table.id, table.people[3], table.deals[0].state.view(3).hand[0], 1, None)
    await waiting.say(manager, table.id, 1, "Lycka till", None, None)
    table = await making.create(manager, seats(1)[0], None, rules_for("canasta", 2), Setup())
    await computers.play_until_a_person(manager, table.id)
    await playing.command(manager, table.id, 1, Command("draw"))
    await solo.take_back(manager, table.id, 1, None, None)


async def evening(manager: GameManager, time: FakeTime) -> None:
    """In a third server: game 14 is the first round of an evening of two pairs, one with a penalty."""
    organiser = Asker(21, 102, 202, manages_server=True)
    time.now -= 60
    await organising.settle(manager, organiser, lambda _: Club(102, "Kvällen", 202))
    calendar = Calendar(2, partners="fixed", evening_at=time.now + 60)
    season = await league.start(manager, organiser, one_deal("canasta", House()), calendar, "Kväll")
    for user_id, name in enumerate(NAMES[:4], 21):
        await league.join(manager, season, Asker(0), Seat(user_id, name))
    time.now += 60
    await run_club_timers(manager)
    penalty = AddPoints(season_id=season.id, place=0, points=-2)
    await correcting.correct(manager, organiser, penalty, Signature("Ann", "Sen", 0))


async def rulings_and_guests(manager: GameManager, time: FakeTime) -> None:
    """In a fourth server: game 15 is an evening's, which has been ruled on, and 16 a lobby with a guest."""
    organiser, place = Asker(31, 103, 203, manages_server=True), Place(103, 203)
    time.now -= 60
    await organising.settle(manager, organiser, lambda _: Club(103, "Domarna", 203))
    calendar = Calendar(1, evening_at=time.now + 60, minutes=20)
    season = await league.start(manager, organiser, one_deal("canasta", House()), calendar, "Kväll")
    for user_id, name in enumerate(NAMES[:4], 31):
        await league.join(manager, season, Asker(0), Seat(user_id, name))
    time.now += 60
    await run_club_timers(manager)
    rulings = (
        Walkover(season_id=season.id, game=0, side=0),
        ReplayGame(season_id=season.id, game=0),
        Substitute(season_id=season.id, place=1, newcomer=Entrant(35, NAMES[4])),
        Disqualify(season_id=season.id, place=2),
    )
    for form_id, ruling in enumerate(rulings):
        await correcting.correct(manager, organiser, ruling, Signature("Ann", "Privat", form_id))
    await run_club_timers(manager)
    await manager.seekers.set_seeking(103, 36, on=True)
    await making.create(manager, Seat(31, "Ann"), place, rules_for("canasta", 4), Setup(), Guests((32,), 32))


async def run_club_timers(manager: GameManager) -> None:
    """The whole clock would move the other games on."""
    while due := await manager.clubs.due(manager.now(), 1):
        await Clock(manager)._attend_to(due[0], manager.now())


async def fill(manager: GameManager) -> None:
    """Games 1 to 5: a lobby, a draft, a question, a finished game, and Samba against a computer."""
    await making.create(
        manager, seats(1)[0], PLACE, rules_for("samba", 2), Setup(level="easy", name="Söndag")
    )
    await game(manager, "9S 9H 9C 4C 5C 6D", [KINGS], ["meld 9 9 9"], House())
    await game(manager, "9S 9H 9C 4C", [KINGS], ["ask"], House())
    await game(manager, "9S 9H 9C 4C", [KINGS], ["out"], House(deals=1))
    await started(manager, "samba", players=2, people=1)
    await newer_games(manager)
    await manager.people.update(1, locale="sv-SE", dm_channel_id=301)
    await manager.people.update(2, language="sv", text_only=True)
    await manager.people.set_server_language(PLACE.guild_id, "sv")
    if sent := await manager.deliveries.load(2, 0):
        await manager.deliveries.record(
            replace(sent, due_at=None, called=sent.wanted, channel_id=PLACE.channel_id, message_id=400)
        )


async def main() -> None:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    target = ROOT / "tests" / "fixtures" / f"release-{version}.db"
    with TemporaryDirectory() as folder:
        path = Path(folder, "canasta.db")
        async with Database.open(path) as database:
            await fill(manager := seeded_manager(database, time := FakeTime()))
            await club(manager, time)
            await later_games(manager)
            await evening(manager, time)
            await rulings_and_guests(manager, time)
        back_up(path, target)
    with closing(sqlite3.connect(target)) as connection:
        connection.execute("VACUUM")
    print(f"Wrote {target.relative_to(ROOT)}")


if __name__ == "__main__":
    asyncio.run(main())
