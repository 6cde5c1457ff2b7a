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

from bot.engine.rules import House, rules_for  # noqa: E402
from bot.manager import GameManager  # noqa: E402
from bot.storage.backup import back_up  # noqa: E402
from bot.storage.database import Database  # noqa: E402
from bot.tables.turn.commands import Command  # noqa: E402
from tests.positions import KINGS, position  # noqa: E402
from tests.tabletop import PLACE, FakeTime, seats, seeded_manager, set_position, started  # noqa: E402


async def game(manager: GameManager, hand: str, melds: list[str], commands: list[str], house: House) -> None:
    table_id = await started(manager, house=house)
    deal = replace(position(hand, *melds, drawn=True), rules=rules_for("canasta", 4, house))
    await set_position(manager, table_id, deal, [1, 2, 3, 4])
    for command in commands:
        await manager.command(table_id, 1, Command(*command.split(" ", 1)))


async def newer_games(manager: GameManager) -> None:
    """Games 6 and 7: a draft that reaches the foot, and a bolivia that lacks one card."""
    for deal in (
        position("9S 9H 9C", KINGS, game="hand-and-foot", feet=["AS AH 5D", "", "4S 4H", ""], drawn=True),
        position("9S 9H 9C JK 4C 5C", "2S 2H 2D 2C JK JK", game="bolivia", drawn=True),
    ):
        table_id = await started(manager, deal.rules.game)
        await set_position(manager, table_id, deal, [1, 2, 3, 4])
        await manager.command(table_id, 1, Command("meld", "9 9 9"))


async def fill(manager: GameManager) -> None:
    """Games 1 to 5: a lobby, a draft, a question, a finished game, and Samba against a computer."""
    await manager.create(seats(1)[0], PLACE, rules_for("samba", 2), level="easy", name="Söndag")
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
            await fill(seeded_manager(database, FakeTime()))
        back_up(path, target)
    with closing(sqlite3.connect(target)) as connection:
        connection.execute("VACUUM")
    print(f"Wrote {target.relative_to(ROOT)}")


if __name__ == "__main__":
    asyncio.run(main())
