"""The walker's scenes are small. These add the crowd's own, and send every command with seeded options."""

from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from typing import Any

from discord import AppCommandOptionType, AppCommandType

from benchmarks.everything import names
from benchmarks.everything.inputs import Inputs
from benchmarks.everything.server import ROUNDS, Builder, Server, build
from bot.engine.rules.variants import GAMES
from bot.render.actions.club import ShowDraw
from bot.storage.clubs import ClubTimer
from bot.tables.timing.pace import DAY, MINUTE
from tests.club import Player, labels_of
from tests.positions import KINGS, position, with_large_hand
from tests.walker.scenes import finish, last_table, play, put_right
from tests.walker.walk import Walker

Stops = AsyncIterator[list[Any]]
_TRIES = 4  # of each command and autocomplete, besides those with the longest text
_ORGANISERS = ("club", "league start", "league stop")


class Crowd:
    """Flo is the regular. `wanted` says which commands are to be sent."""

    def __init__(
        self, walker: Walker, server: Server, builder: Executor, inputs: Inputs, wanted: Callable[[str], bool]
    ) -> None:
        self._walker, self._club, self._server = walker, walker.club, server
        self._builder, self._inputs, self._wanted = builder, inputs, wanted

    @property
    def scenes(self) -> list[Callable[[Any], Stops]]:
        return [
            self.commands,
            self.rare_commands,
            self.large_hands,
            self.computers,
            self.records,
            self.league,
            self.evening_on,
            self.draws,
        ]

    @property
    def widest(self) -> list[Callable[[Any], Stops]]:
        """The scenes in which every kind of button is tapped again, since it has more to do there."""
        return [self.records, self.league, self.evening_on]

    def build(self, step: Callable[..., Any], **keys: Any) -> None:
        self._builder.submit(build, self._server, self._club.time.now, step, keys).result()

    async def commands(self, club: Any) -> Stops:
        """All of them, with the regular on turn at many tables."""
        await self._send_all("")
        menu = club.bot.tree.get_commands(type=AppCommandType.user)[0]
        await club.flo.member.context_menu(club.channel, menu.name, club.ann.member)
        tables = await club.manager.tables_of(club.flo.id)
        yield [await club.flo.slash("hand", table=str(each.id)) for each in tables[: len(GAMES)]]

    async def rare_commands(self, club: Any) -> Stops:
        """Those that need a moment of their own."""
        await club.start_at(position("AS AH AD 4C", KINGS, drawn=True))
        await club.ann.slash("meld", cards="A A A")
        await club.ann.slash("undo")
        await club.bo.slash("canasta standing-answer", answer="no")
        await club.ann.slash("ask")
        await club.cy.slash("answer", answer="no")
        await club.ann.slash("discard", card="4C")
        await club.organiser.slash("club setup")
        await club.organiser.slash("club table", **{"player-1": club.ed.member, "player-2": club.mod.member})
        await club.ed.slash("canasta join")
        overview = await club.organiser.slash("club overview")
        while "Next" in labels_of(overview):  # to where the newest table is
            overview = await club.organiser.tap("Next", overview)
        yield [overview]
        deal = position("KS KH 4C 7D", KINGS, pile="5H KC", stock="9D 4C 5C 6C 6D 6H 7C 7H 7S 8C 8D 8H 5S 5D")
        table = str(await club.start_at(deal))
        await club.bo.slash("plan", card=str(deal.hands[1][0]), table=table)
        await club.ann.slash("take", table=table)
        await club.mod.slash("canasta pause", table=table)
        await club.mod.slash("canasta resume", table=table)
        yield [await club.mod.slash("canasta end", table=table)]
        table = str(await club.start_at(position("KS", KINGS, stock="", pile="5H 9C")))
        await club.ann.slash("pass", table=table)

    async def large_hands(self, club: Any) -> Stops:
        """As after taking a huge pile, in each game."""
        for game in GAMES:
            table = str(await club.start_at(with_large_hand(game, self._inputs.random)))
            for command in ("out", "hint"):
                with self._walker.undoing():
                    await club.ann.slash(command, table=table)
            yield [await club.ann.slash("hand", table=table)]

    async def computers(self, club: Any) -> Stops:
        """A deal of each game at its largest table, where `normal` thinks on the event loop."""
        for game in GAMES:
            table_id = await club.start(1, game=game, players=6, deals=1, level="normal")
            await play(club, table_id, lambda table: not table.open)
        yield []

    async def records(self, club: Any) -> Stops:
        """Looking back, and the daily deal of each game."""
        asked = ("daily", "canasta history", "canasta stats", "canasta leaderboard", "canasta games")
        yield [await club.flo.slash(each) for each in (*asked, "canasta forget-me", "league standings")]
        for table_id in range(1, len(GAMES) + 1):
            await club.flo.slash("canasta history", table=str(table_id), export=True)
        yield [await club.flo.slash("canasta history", table=str(len(GAMES)))]
        for game in GAMES:
            await club.organiser.slash("club setup", game=game)
            await club.wait(DAY)
            await club.ann.slash("daily")
        await finish(club, await last_table(club))

    async def league(self, club: Any) -> Stops:
        self.build(Builder.contest, kind="season", partners="changing", played=ROUNDS - 2, in_play=True)
        async for stop in self._under_way(club):
            yield stop

    async def evening_on(self, club: Any) -> Stops:
        self.build(Builder.contest, kind="evening", partners="fixed", played=3, in_play=True)
        async for stop in self._under_way(club):
            yield stop

    async def draws(self, club: Any) -> Stops:
        """The last round of each format is drawn, and its first tables are seated."""
        for kind in ("season", "evening"):
            for partners in ("changing", "fixed"):
                with self._walker.undoing():
                    self.build(
                        Builder.contest, kind=kind, partners=partners, played=ROUNDS - 1, in_play=False
                    )
                    await club.settle(MINUTE)
                    await club.settle()
        yield []

    async def _under_way(self, club: Any) -> Stops:
        await self._send_all("league", "club overview", "canasta games", "canasta away", "hand")
        screens = [await club.flo.slash("league standings"), await club.organiser.slash("club overview")]
        yield [*screens, await put_right(club)]
        season = next(each for each in await club.manager.clubs.current(club.guild.id) if each.open)
        # An ordinary server's draw fits one page, so no message there has this button.
        await club.flo.forge(screens[0].message, ShowDraw(season.id, 0).encode())
        for ahead in (*sorted(season.notices.values(), reverse=True), 0):
            # Only the season's own timer rings, so the computers do not play its tables out.
            club.time.now = season.dates.next_at - ahead
            await club.clock._attend_to(ClubTimer("contest", season.id), club.time.now)
            await club.bot.courier.deliver_pending()

    async def _send_all(self, *beginnings: str) -> None:
        club, inputs = self._club, self._inputs
        for command in names.slash_commands(club.bot.tree):
            name = command.qualified_name
            if not (name.startswith(beginnings) and self._wanted(f"/{name}")):
                continue
            player = club.organiser if name.startswith(_ORGANISERS) else club.flo
            texts = [each for each in command.parameters if each.type is AppCommandOptionType.string]
            tries = [inputs.options(command, number / 2 / _TRIES) for number in range(_TRIES)]
            for option in (each.display_name for each in texts if not each.choices):
                typed = (inputs.longest(option), *(inputs.text(option) for _ in range(_TRIES)))
                tries += [inputs.options(command, 0) | {option: each} for each in typed]
            for number, options in enumerate(tries):
                own = await self._own_table(command) if number else {}
                with self._walker.undoing():
                    await player.slash(name, **own | options)
            for option in (each.display_name for each in texts if each.autocomplete):
                await self._complete(player, command, option)

    async def _complete(self, player: Player, command: Any, option: str) -> None:
        inputs = self._inputs
        for typed in ("", inputs.longest(option), *(inputs.text(option) for _ in range(_TRIES))):
            filled = {} if option == "table" else await self._own_table(command)
            with self._walker.undoing():
                await player.complete(command.qualified_name, option, typed, **filled)

    async def _own_table(self, command: Any) -> dict[str, str]:
        if command.get_parameter("table") is None:
            return {}
        tables = await self._club.manager.tables_of(self._club.flo.id)
        return {"table": str(self._inputs.random.choice(tables).id)}
