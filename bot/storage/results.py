"""Each server's results and ratings, for each game apart."""

from openskill.models import PlackettLuce

from bot.storage.database import Database, Statement
from bot.tables.listings import PlayerRecord
from bot.tables.results import results
from bot.tables.table import Table

_MODEL = PlackettLuce()
# openskill's cautious estimate, which starts at 0, on a scale that looks like a rating.
_RATING = "CAST(round(1000 + 20 * (mu - 3 * sigma)) AS INTEGER)"
_STANDINGS = (
    f"SELECT game, user_id, name, played, won, best, rated, iif(rated, {_RATING}, NULL) FROM standings"
)
_COUNT = """
INSERT INTO standings VALUES (:guild_id, :game, :user_id, :name, 1, :won, :total, :rated, :mu, :sigma)
ON CONFLICT (guild_id, game, user_id) DO UPDATE SET
    name = iif(:name = '', name, :name), played = played + 1, won = won + :won, best = max(best, :total),
    rated = rated + :rated, mu = :mu, sigma = :sigma
"""


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def counting(self, table: Table) -> list[Statement]:
        """What a finished game adds. No other may be counted until these are committed."""
        if table.place is None or table.game is None:
            return []
        where = {"guild_id": table.place.guild_id, "game": table.rules.game}
        played, ratings = results(table), {}
        for result in played:
            sql = "SELECT mu, sigma FROM standings WHERE guild_id = ? AND game = ? AND user_id = ?"
            rows = await self._database.read(sql, *where.values(), result.user_id)
            ratings[result.user_id] = _MODEL.rating(*rows[0]) if rows else _MODEL.rating()
        if table.rated:
            sides = [
                [each.user_id for each in played if each.side == side] for side in range(table.rules.sides)
            ]
            size = table.rules.players // table.rules.sides
            # The seat of someone who has been forgotten counts as a newcomer's.
            teams = [
                [*map(ratings.__getitem__, side), *(_MODEL.rating() for _ in range(size - len(side)))]
                for side in sides
            ]
            rated = _MODEL.rate(teams, ranks=[-total for total in table.game.sheet[-1].totals])
            ratings = {
                who: new
                for side, team in zip(sides, rated, strict=True)
                for who, new in zip(side, team, strict=False)
            }
        return [
            (_COUNT, where | each._asdict() | {"rated": table.rated, "mu": rating.mu, "sigma": rating.sigma})
            for each in played
            if (rating := ratings[each.user_id])
        ]

    async def rename(self, guild_id: int, user_id: int, name: str) -> None:
        where = "WHERE guild_id = ? AND user_id = ? AND name != ?"
        if await self._database.read(f"SELECT 1 FROM standings {where}", guild_id, user_id, name):
            await self._database.write(
                (f"UPDATE standings SET name = ? {where}", (name, guild_id, user_id, name))
            )

    async def of_person(self, guild_id: int, user_id: int) -> list[PlayerRecord]:
        sql = f"{_STANDINGS} WHERE guild_id = ? AND user_id = ? ORDER BY game"
        return [PlayerRecord(*row) for row in await self._database.read(sql, guild_id, user_id)]

    async def leaders(self, guild_id: int) -> list[PlayerRecord]:
        sql = f"{_STANDINGS} WHERE guild_id = ? AND rated ORDER BY mu - 3 * sigma DESC, won DESC"
        return [PlayerRecord(*row) for row in await self._database.read(sql, guild_id)]
