"""People at several tables who send anything at any time, and what must hold whatever they do."""

from collections import defaultdict
from contextlib import contextmanager, suppress
from random import Random
from unittest.mock import patch

from bot.club.corrections import Signature, Undo
from bot.club.outcomes import Member
from bot.club.rulings import dates, entrants, games, lobbies
from bot.club.season import Entrant
from bot.engine.errors import Refusal
from bot.manager import seating
from bot.manager.club import correcting, league
from bot.manager.table_lookup import Asker
from bot.render.catalogue import LANGUAGES
from bot.render.words import Words
from bot.tables.table import Table
from bot.tables.timing.pace import DAY, HOUR, MINUTE
from tests.club import components_of, text_of

PLAIN = ["draw", "take", "undo", "pass", "out", "ask", "hand", "hint", "table", "plan"]
ABOUT_TABLES = [
    "join", "leave", "start", "end", "move", "away", "back", "back", "stand-in", "pause", "resume",
    "games", "history", "rules", "forget-me",
]  # fmt: skip
OF_THE_CLUB = [
    "daily", "daily", "league join", "league join", "league skip", "league leave", "league standings",
    "league stop", "club overview", "club setup",
]  # fmt: skip


class Monkey:
    def __init__(self, club, seed):
        self.club, self.random = club, Random(seed)
        self.organiser = club.admin()
        club.people += [club.moderator(), self.organiser]
        self.places = [club.channel, club.channel, club.guild.create_text_channel("den"), "dm"]
        self.buttons = []  # each with who could see it and its message, however old
        self.hands_seen = defaultdict(set)  # seats, by table, deal and person
        self.answers = self.corrections = 0
        club.locales |= {player.id: "sv-SE" for player in club.people[1::2]}

    async def run(self, steps):
        acts = {
            self.command: 6,
            self.club_command: 2,
            self.organise: 0.7,
            self.correct: 2,
            self.make: 1,
            self.offer: 1,
            self.invite: 1,
            self.tap: 12,
            self.play: 6,
            self.plan: 2,
            self.talk: 1,
            self.wait: 2,
            self.restart: 0.15,
        }
        with self.watching_hands():
            for act in self.random.choices(list(acts), list(acts.values()), k=steps):
                await act(self.random.choice(self.club.people))
                await self.check()

    @contextmanager
    def watching_hands(self):
        """No hand reaches a renderer but through a sight."""
        sight = Table.sight

        def noting(table, seat, *others, **options):
            shown = sight(table, seat, *others, **options)
            if shown.view and table.open:
                self.hands_seen[table.id, shown.deal_number, table.seats[seat].user_id].add(seat)
            if table.setup.terms and table.setup.terms.sealed:
                assert not any(each.kind == "scored" and each.showdown for each in shown.events)
            return shown

        with patch.object(Table, "sight", noting):
            yield

    async def check(self):
        assert all(len(seats) == 1 for seats in self.hands_seen.values()), "someone saw two hands of a deal"
        rows = await self.club.manager.database.read(
            "SELECT id, due_at FROM games WHERE status IN ('lobby', 'playing')"
        )
        for table_id, due_at in rows:
            table = await self.club.table(table_id)
            assert self.club.time.now < due_at, f"table {table_id} has no timer ahead of it"
            for person in filter(None, (*table.lobby.unready, *table.asked, *table.actor_ids)):
                assert await self.is_told(table, person), f"table {table_id} waits for one who was not told"

    async def is_told(self, table, user_id):
        """Or will be. A league game begins with no DM of its own: the round's letter has its button."""
        manager = self.club.manager
        if row := await manager.deliveries.load(table.id, user_id):
            return row.message_id or row.due_at
        if not (table.setup.terms and table.setup.terms.announced):
            return False
        unsent = "SELECT 1 FROM letters WHERE subject = 'round-begun' AND user_id = ? AND contest_id = ?"
        player = next(each for each in self.club.people if each.id == user_id)
        buttons = (each.custom_id for message in player.dms for each in components_of(message))
        return f"c1:{table.id}:hand::" in buttons or await manager.database.read(
            unsent, user_id, table.setup.terms.sponsor
        )

    def heard(self, player, reply):
        said = reply if isinstance(reply, str) else text_of(reply)
        assert not any(Words(language)("reply-failed")[:16] in said for language in LANGUAGES)
        self.answers += 1
        for message in (
            *([] if isinstance(reply, str) else [reply]),
            *player.dms[-1:],
            *self.club.public()[-2:],
        ):
            self.buttons += [(player, each.custom_id) for each in components_of(message) if each.custom_id]

    async def slash(self, player, command, **options):
        self.heard(player, await player.slash(command, where=self.random.choice(self.places), **options))

    async def command(self, player):
        name = self.random.choice([*PLAIN, *(f"canasta {each}" for each in ABOUT_TABLES * 2)])
        takes_table = name not in ("canasta games", "canasta forget-me") and self.random.random() < 0.5
        tables = await self.club.manager.games.next_id()
        await self.slash(
            player, name, **{"table": str(self.random.randint(1, tables))} if takes_table else {}
        )

    async def invite(self, player):
        """The home's buttons lead on to the list of open seats."""
        self.heard(player, await player.slash("canasta help"))
        asker = Asker(player.id, self.club.guild.id, self.club.channel.id)
        guests = [each.id for each in self.random.sample(self.club.people, self.random.randint(1, 2))]
        for table in await self.club.manager.tables_of(player.id):
            with suppress(Refusal):
                await seating.invite(self.club.manager, table.id, asker, guests)
        await self.club.settle()

    async def club_command(self, player):
        await self.slash(player, self.random.choice(OF_THE_CLUB))

    async def organise(self, player):
        people = self.random.sample(self.club.people, self.random.choice([2, 4, 5]))
        if self.random.random() < 0.5:
            named = {f"player-{number}": each.member for number, each in enumerate(people, 1)}
            self.heard(self.organiser, await self.organiser.slash("club table", **named))
            return
        dates = self.random.choice(
            [{"round-days": 7, "entry-days": 1}, {"evening": True, "start": "in 5 minutes"}]
        )
        partners = self.random.choice(["changing", "fixed"])
        self.heard(
            self.organiser, await self.organiser.slash("league start", rounds=2, partners=partners, **dates)
        )
        for other in people:
            named = {"partner": self.random.choice(people).member} if self.random.random() < 0.3 else {}
            self.heard(other, await other.slash("league join", **named))
            self.heard(other, await other.slash("league join"))

    async def correct(self, player):
        """Any correction of anything, or an undoing. The organiser's screens then give buttons to tap."""
        manager, guild_id, choice = self.club.manager, self.club.guild.id, self.random.choice
        seasons, table_id = await league.current(manager, guild_id), await manager.games.next_id() - 1
        newcomer, leaver = Member(player.id, player.name), Member(choice(self.club.people).id, "")
        rulings = [
            lobbies.StartLobby(table_id=table_id),
            lobbies.CloseLobby(table_id=table_id),
            lobbies.Reseat(table_id=table_id, leaver=leaver, reserve=newcomer),
        ]
        if seasons:
            season_id, target = choice(seasons).id, self.random.randint(-1, 3)
            later = self.club.time.now + choice([10 * MINUTE, 3 * DAY])
            rulings += [
                games.VoidGame(season_id=season_id, game=target),
                games.ReplayGame(season_id=season_id, game=target),
                dates.MoveDeadline(season_id=season_id, round=target, until=later),
                dates.Pause(season_id=season_id),
                dates.Resume(season_id=season_id),
                entrants.AddPoints(season_id=season_id, place=target, points=choice([-3, 20])),
                entrants.Invite(season_id=season_id, holder=Entrant(*newcomer)),
                entrants.Remove(season_id=season_id, place=target),
                entrants.Substitute(season_id=season_id, place=target, newcomer=Entrant(*newcomer)),
            ]
        asked = choice(rulings)
        if self.random.random() < 0.3:
            asked = Undo(self.random.randint(0, await manager.corrections.count(guild_id)))
        signed = Signature("Admin", "*_@here", self.random.getrandbits(60))
        asker = Asker(self.organiser.id, guild_id, manages_server=True)
        with suppress(Refusal):
            await correcting.correct(manager, asker, asked, signed)
            self.corrections += 1
        await self.club.settle()
        for verb in ("fix", "log") if self.club.public() else ():
            self.heard(self.organiser, await self.organiser.forge(self.club.public()[-1], f"c1:0:{verb}::"))

    async def make(self, player):
        pace, players = self.random.choice(["relaxed", "daily", "live"]), self.random.choice([2, 2, 3, 4])
        match = {"at-once": self.random.random() < 0.5}
        await self.slash(player, "canasta new", pace=pace, players=players, level="easy", deals=2, **match)
        for other in self.random.sample(self.club.people, self.random.randrange(4)):
            self.heard(other, await other.slash("canasta join"))

    async def offer(self, player):
        other = self.random.choice(self.club.people).member
        if self.random.random() < 0.5:
            self.heard(player, await player.slash("canasta join", partner=other))
        else:
            self.heard(
                player, await player.slash("canasta replace", person=other, seat=self.random.choice("12"))
            )

    async def tap(self, player):
        """Mostly a recent button by whoever saw it; sometimes any button by anyone."""
        if not self.buttons or not self.club.public():
            return
        owner, custom_id = self.random.choice(
            self.buttons[-12:] if self.random.random() < 0.7 else self.buttons
        )
        player = owner if self.random.random() < 0.7 else player
        self.heard(player, await player.forge(self.club.public()[-1], custom_id))

    async def play(self, player):
        for table_id in await self.club.manager.games.waiting_for(player.id):
            await self.slash(player, "draw", table=str(table_id))
            if (sight := await self.club.manager.sight(table_id, player.id)).acting:
                await self.slash(
                    player, "discard", card=str(self.random.choice(sight.view.hand)), table=str(table_id)
                )

    async def plan(self, player):
        for listing in await self.club.manager.tables_of(player.id):
            if view := (await self.club.manager.sight(listing.id, player.id)).view:
                await self.slash(
                    player, "plan", card=str(self.random.choice(view.hand)), table=str(listing.id)
                )

    async def talk(self, player):
        table = self.random.randint(1, await self.club.manager.games.next_id())
        await self.slash(
            player, "say", text=self.random.choice(["hej", "*" * 200, "@here", " "]), table=str(table)
        )

    async def wait(self, player):
        await self.club.wait(self.random.choice([MINUTE, 11 * MINUTE, 7 * HOUR, DAY + 1, 3 * DAY + 1]))

    async def restart(self, player):
        await self.club.restart()
