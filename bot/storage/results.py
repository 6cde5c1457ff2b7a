"""Each server's results and ratings, and each person's against the computer, for each game apart."""

from dataclasses import replace

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.storage.database import Database, Statement
from bot.tables.concerns.result import RatingChange
from bot.tables.header import Status
from bot.tables.listings import PlayerRecord, SoloRecord
from bot.tables.results import results, with_game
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


def _shown(rating: PlackettLuceRating) -> int:
    """As `_RATING`."""
    return int(1000 + 20 * rating.ordinal() + 0.5)


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def counting(self, before: Table, table: Table) -> tuple[Table, list[Statement]]:
        """What a game that has just ended adds, and the table with what that came to.

        No other may be counted until these are committed.
        """
        table, statements = await self._counting_in_server(table)
        if (
            before.against_computers
            and table.tally.touched
            and (table.status is Status.FINISHED or table.was_given_up)
        ):
            (user_id,), key = before.people, (table.rules.game, table.setup.level)
            known = {(each.game, each.level): each for each in await self.against_computers(user_id)}
            record = with_game(known.get(key, SoloRecord(*key)), table, before.seat_of(user_id))
            statements.append(
                (f"INSERT OR REPLACE INTO solo_records VALUES (?{', ?' * len(record)})", (user_id, *record))
            )
            table = replace(table, result=replace(table.result, streak=record.streak))
        return table, statements

    async def against_computers(self, user_id: int) -> list[SoloRecord]:
        sql = f"SELECT {', '.join(SoloRecord._fields)} FROM solo_records WHERE user_id = ?"
        return [SoloRecord(*row) for row in await self._database.read(sql, user_id)]

    async def _counting_in_server(self, table: Table) -> tuple[Table, list[Statement]]:
        if table.place is None or table.status is not Status.FINISHED or table.result.assisted:
            return table, []
        where = {"guild_id": table.place.guild_id, "game": table.rules.game}
        played, ratings = results(table), {}
        for result in played:
            sql = "SELECT mu, sigma FROM standings WHERE guild_id = ? AND game = ? AND user_id = ?"
            rows = await self._database.read(sql, *where.values(), result.user_id)
            ratings[result.user_id] = _MODEL.rating(*rows[0]) if rows else _MODEL.rating()
        if table.setup.rated:
            before_game = {user_id: _shown(rating) for user_id, rating in ratings.items()}
            sides = [
                [each.user_id for each in played if each.side == side] for side in range(table.rules.sides)
            ]
            size = table.rules.players // table.rules.sides
            # The seat of someone who has been forgotten counts as a newcomer's.
            teams = [
                [*map(ratings.__getitem__, side), *(_MODEL.rating() for _ in range(size - len(side)))]
                for side in sides
            ]
            rated = _MODEL.rate(teams, ranks=[-total for total in table.scores[-1].totals])
            ratings = {
                who: new
                for side, team in zip(sides, rated, strict=True)
                for who, new in zip(side, team, strict=False)
            }
            changes = (
                RatingChange(each.seat, before_game[each.user_id], _shown(ratings[each.user_id]))
                for each in played
            )
            table = replace(table, result=replace(table.result, ratings=tuple(changes)))
        return table, [
            (
                _COUNT,
                where | each._asdict() | {"rated": table.setup.rated, "mu": rating.mu, "sigma": rating.sigma},
            )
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
