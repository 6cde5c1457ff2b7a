"""The `/canasta` commands that keep a table moving without one of its people, or hold it for them."""

import discord
from discord import app_commands

from bot.engine.errors import Refusal
from bot.manager import presence
from bot.manager.table_lookup import any_table, own_table
from bot.render import names
from bot.render.table.timing_text import back_message
from bot.render.words import Words
from bot.tables import absence, seats
from bot.tables.header import Status
from bot.tables.table import Table
from cogs.commands.base import Choices, GameCog, choices, slash
from cogs.interactions import table_actions
from cogs.interactions.context import Visit
from cogs.layout import choice

_ANSWERS = {"yes": True, "no": False, "none": None}


class AbsenceCommands(GameCog):
    @slash("away")
    async def away(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.visit(interaction) as visit:
            tables = await presence.go_away(self.manager, visit.user_id, await self._one_or_all(visit, table))
            await visit.say("reply-away", count=len(tables))

    @slash("back")
    async def back(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.visit(interaction) as visit:
            sights = await presence.come_back(
                self.manager, visit.user_id, await self._one_or_all(visit, table)
            )
            await visit.reply(back_message(visit.words, sights))

    @slash("stand-in")
    async def stand_in(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.visit(interaction) as visit:
            await table_actions.vote_for_stand_in(
                visit, await own_table(self.manager.games, visit.asker, table)
            )

    @slash("replace")
    async def replace(
        self,
        interaction: discord.Interaction,
        person: discord.User,
        seat: str | None = None,
        table: str | None = None,
    ) -> None:
        async with self.visit(interaction) as visit:
            if person.bot:
                raise Refusal("not-a-person")
            found = await self.manager.games.load(
                await any_table(self.manager.games, visit.asker, table, guess=False)
            )
            if found.place is None:
                raise Refusal("servers-only")
            found.require(Status.PLAYING)
            index = _seat_named(visit.words, found, seat) if seat else found.seat_of(visit.user_id)
            moderator = visit.moderates(found.place)
            await self.manager.update(
                found.id,
                lambda table, _: seats.invite(table, visit.user_id, index, person.id, moderator=moderator),
            )
            await table_actions.tell(visit, "reply-invited", found)

    @slash("pause")
    async def pause(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.visit(interaction) as visit:
            paused = await self.manager.update(await self._minded(visit, table), absence.pause)
            await table_actions.tell(visit, "reply-paused", paused)

    @slash("resume")
    async def resume(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.visit(interaction) as visit:
            resumed = await self.manager.update(
                await self._minded(visit, table),
                lambda table, world: absence.resume(table, visit.user_id, world),
            )
            await table_actions.tell(visit, "reply-resumed", resumed)

    @slash("standing-answer")
    @app_commands.choices(answer=choices(*_ANSWERS))
    async def standing_answer(
        self, interaction: discord.Interaction, answer: str, table: str | None = None
    ) -> None:
        async with self.visit(interaction) as visit:
            table_id = await any_table(self.manager.games, visit.asker, table, guess=False)
            changed = await self.manager.update(
                table_id,
                lambda table, world: absence.leave_answer(table, visit.user_id, _ANSWERS[answer], world),
            )
            await table_actions.tell(visit, f"reply-standing-{answer}", changed)

    @replace.autocomplete("seat")
    async def complete_seat(self, interaction: discord.Interaction, typed: str) -> Choices:
        visit = Visit(interaction, self.manager)
        try:
            games = self.manager.games
            table = await games.load(
                await any_table(games, visit.asker, interaction.namespace.table, guess=False)
            )
        except Refusal:
            return []
        labels = [names.player(visit.words.plain, table, index) for index in range(len(table.seats))]
        return [
            choice(label, str(n)) for n, label in enumerate(labels, 1) if typed.casefold() in label.casefold()
        ]

    async def _one_or_all(self, visit: Visit, named: str | None) -> list[int]:
        if named:
            return [await own_table(self.manager.games, visit.asker, named)]
        return [each.id for each in await self.manager.games.of_person(visit.user_id)]

    async def _minded(self, visit: Visit, named: str | None) -> int:
        """A table that this person sits at, or moderates."""
        table = await self.manager.games.load(
            await any_table(self.manager.games, visit.asker, named, guess=False)
        )
        if not visit.moderates(table.place):
            table.seat_of(visit.user_id)
        return table.id


def _seat_named(words: Words, table: Table, typed: str) -> int:
    wanted = typed.strip().casefold()
    indices = range(len(table.seats))
    found = [n for n in indices if str(n + 1) == wanted] or [
        n for n in indices if names.player(words.plain, table, n).casefold() == wanted
    ]
    if len(found) != 1:
        raise Refusal("no-such-seat", text=typed)
    return found[0]
