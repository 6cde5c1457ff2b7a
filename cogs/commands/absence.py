"""The `/canasta` commands that keep a table moving without one of its people, or hold it for them."""

import discord
from discord import app_commands

from bot.engine.errors import Refusal
from bot.manager import presence, seating
from bot.manager.club import league
from bot.render import names
from bot.render.club.league import away_message
from bot.render.table.timing_text import back_message, moment
from bot.render.words import Words
from bot.tables.sight import Sight
from bot.tables.timing.dates import read_return
from cogs.commands.base import Choices, GameCog, choices, slash
from cogs.interactions import members, table_actions
from cogs.interactions.context import Visit
from cogs.layout import choice

_ANSWERS = {"yes": True, "no": False, "none": None}


class AbsenceCommands(GameCog):
    @slash("away")
    async def away(
        self, interaction: discord.Interaction, table: str | None = None, until: str | None = None
    ) -> None:
        async with self.visit(interaction) as visit:
            manager, words = self.manager, visit.words
            back_at = read_return(until, manager.now(), visit.person.zone) if until else None
            if table:
                tables = await presence.go_away(
                    manager, visit.user_id, await self._one_or_all(visit, table), back_at
                )
            else:
                tables = await presence.take_holiday(manager, visit.user_id, back_at)
            said = words("reply-away", count=len(tables))
            if back_at:
                said = words("reply-away-until", count=len(tables), when=moment(back_at, "F"))
            leagues = [
                await league.report(manager, season, visit.user_id)
                for season in await league.seasons_of(manager, visit.user_id)
                if season.open and (not table or (tables[0].terms and tables[0].terms.sponsor == season.id))
            ]
            await visit.reply(away_message(words, said, leagues, visit.user_id))

    @slash("back")
    async def back(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.visit(interaction) as visit:
            on_holiday = not table and await presence.end_holiday(self.manager, visit.user_id)
            try:
                sights = await presence.come_back(
                    self.manager, visit.user_id, await self._one_or_all(visit, table)
                )
            except Refusal as refusal:
                if refusal.code != "not-away" or not on_holiday:
                    raise
                await visit.say("reply-holiday-over")
            else:
                await visit.reply(back_message(visit.words, sights))

    @slash("stand-in")
    async def stand_in(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.visit(interaction) as visit:
            if found := await self.sure_table(visit, table, "stand-in"):
                await table_actions.vote_for_stand_in(visit, found.id)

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
            if interaction.guild_id is None:
                raise Refusal("offer-in-channel")
            members.require_here(person)
            table_id = await self._named_table(visit, table)
            index = _seat_named(visit.words, await self.manager.glance(table_id), seat) if seat else None
            offered = await seating.offer_seat(self.manager, table_id, visit.asker, index, person.id)
            await table_actions.tell(visit, "reply-invited", offered)

    @slash("pause")
    async def pause(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.visit(interaction) as visit:
            paused = await presence.pause(self.manager, await self._named_table(visit, table), visit.asker)
            await table_actions.tell(visit, "reply-paused", paused)

    @slash("resume")
    async def resume(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async with self.visit(interaction) as visit:
            resumed = await presence.resume(self.manager, await self._named_table(visit, table), visit.asker)
            await table_actions.tell(visit, "reply-resumed", resumed)

    @slash("standing-answer")
    @app_commands.choices(answer=choices(*_ANSWERS))
    async def standing_answer(
        self, interaction: discord.Interaction, answer: str, table: str | None = None
    ) -> None:
        async with self.visit(interaction) as visit:
            table_id = await self._named_table(visit, table)
            changed = await presence.leave_answer(self.manager, table_id, visit.user_id, _ANSWERS[answer])
            await table_actions.tell(visit, f"reply-standing-{answer}", changed)

    @replace.autocomplete("seat")
    async def complete_seat(self, interaction: discord.Interaction, typed: str) -> Choices:
        visit = Visit(interaction, self.manager)
        try:
            table = await self.manager.glance(await self._named_table(visit, interaction.namespace.table))
        except Refusal:
            return []
        labels = [names.player(visit.words.plain, table, index) for index in range(len(table.seats))]
        return [
            choice(label, str(n)) for n, label in enumerate(labels, 1) if typed.casefold() in label.casefold()
        ]

    async def _one_or_all(self, visit: Visit, named: str | None) -> list[int]:
        if named:
            return [await self.manager.find.own_table(visit.asker, named)]
        return [each.id for each in await self.manager.tables_of(visit.user_id)]

    async def _named_table(self, visit: Visit, named: str | None) -> int:
        return await self.manager.find.any_table(visit.asker, named, guess=False)


def _seat_named(words: Words, table: Sight, typed: str) -> int:
    wanted = typed.strip().casefold()
    indices = range(len(table.seats))
    found = [n for n in indices if str(n + 1) == wanted] or [
        n for n in indices if names.player(words.plain, table, n).casefold() == wanted
    ]
    if len(found) != 1:
        raise Refusal("no-such-seat", text=typed)
    return found[0]
