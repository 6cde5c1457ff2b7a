"""The simulated server, and people who use it as they would on a phone."""

from contextlib import asynccontextmanager

import discord
from simcord.actors import _component_interaction

from bot.computer import choose
from bot.engine.moves import Answer, Ask, Finish, Take
from bot.engine.notation import write_steps
from bot.simulation.server import SimulatedServer
from tests.tabletop import NAMES, awaited, pass_time, set_position


def text_of(message):
    """All that a message says, as a reader sees it. A picture says its alt text."""
    parts = [
        message.content or "",
        *(part or "" for e in message.embeds for part in (e.title, e.description)),
        *(each.description or "" for each in message.attachments),
    ]
    return (
        "\n".join(parts)
        .replace("\ufe0e", "")
        .replace("\u2060", "")
        .replace("\xa0", " ")
        .replace("**", "")
        .replace("`", "")
    )


def components_of(message):
    message = getattr(message, "message", message)
    return [child for row in message.components for child in row.children]


def labels_of(message):
    return [each.label.replace("\ufe0e", "") for each in components_of(message) if hasattr(each, "label")]


def moves_of(message):
    """The ids of the buttons and menus that play a turn."""
    return [each.custom_id for each in components_of(message) if each.custom_id.split(":")[3]]


@asynccontextmanager
async def open_club(path, time, seed=1):
    async with Club(path, time, seed).running() as club:
        yield club
    club.env.raise_errors()


class Club(SimulatedServer):
    def furnish(self):
        super().furnish()
        self.set_up = set()  # the tables that were put at a position, which their logs do not lead to
        self.people = [self.add(name) for name in NAMES]
        self.ann, self.bo, self.cy, self.di, self.ed, self.flo = self.people

    def add(self, name, **options):
        return Player(self, self.guild.add_member(self.env.create_user(name), **options))

    def moderator(self):
        role = self.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
        return self.add("Mod", roles=[role])

    def admin(self):
        role = self.guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
        return self.add("Admin", roles=[role])

    async def stores(self, player):
        """Whether their id is anywhere in the database's files."""
        await self.manager.database.empty_log()
        stored = b"".join(path.read_bytes() for path in self.path.parent.glob("canasta.db*"))
        return str(player.id).encode() in stored or player.id.to_bytes(8) in stored

    async def restart(self):
        await self.env.settle()  # no handler may outlive its database
        await self.resources.aclose()
        await self.env.restart_bot(await self.boot())

    async def outage(self, seconds):
        await self.manager.database.set_fact("alive-at", repr(self.time.now))
        self.time.now += seconds
        await self.restart()
        await self.settle()

    async def advance(self, seconds):
        """An outage starts the bot's heart, which must then be kept beating."""
        await pass_time(self.manager, self.time, seconds)

    async def start(self, people=4, **options):
        """A game of the first so many people; its id."""
        await self.ann.slash("canasta new", **{"level": "easy"} | options)
        table_id = await self.manager.games.next_id() - 1
        for player in self.people[1:people]:
            await player.slash("canasta join", table=str(table_id))
        if not (await self.table(table_id)).deals:
            await self.ann.confirm("canasta start", table=str(table_id))
        return table_id

    async def start_at(self, deal, people=None, **options):
        """A game at this position, with Ann in seat 0, and her panel in her DM."""
        players = deal.rules.players
        people = people or players
        table_id = await self.start(people, game=deal.rules.game, players=players, **options)
        user_ids = [player.id for player in self.people[:people]] + [None] * (players - people)
        await set_position(self.manager, table_id, deal, user_ids)
        self.set_up.add(table_id)
        await self.settle()
        return table_id

    async def table(self, table_id=1):
        return await self.manager.games.load(table_id)

    async def actor(self, table_id=1):
        actor_id = awaited(await self.table(table_id))
        return next(player for player in self.people if player.id == actor_id)

    def public(self, channel=None):
        return [message for message in (channel or self.channel).history() if not message.flags.ephemeral]


class Player:
    def __init__(self, club, member):
        self.club, self.member, self.id, self.name = club, member, member.id, member.name
        self.taps = 0

    @property
    def dms(self):
        return [message for message in self.member.user.dm_channel.history() if not message.flags.ephemeral]

    @property
    def panel(self):
        return self.dms[-1]

    def close_dms(self, code=50007, times=None):
        path = f"/channels/{self.member.user.dm_channel.id}/messages"
        self.club.env.inject_error("POST", path, status=403, code=code, times=times)

    async def slash(self, command, /, *, where=None, **options):
        """The private reply. `where` is a channel, or "dm"."""
        if where == "dm":
            result = await self.member.user.slash(command, **options)
        else:
            result = await self.member.slash(where or self.club.channel, command, **options)
        return await self._reply(result)

    async def says(self, command, /, **options):
        return text_of(await self.slash(command, **options))

    async def confirm(self, command, /, **options):
        """The command, and then its first button if it asks a question."""
        reply = await self.slash(command, **options)
        return await self.tap(labels_of(reply)[0], reply) if labels_of(reply) else reply

    async def forge(self, message, custom_id):
        """What a tap on a button with this id is answered with, though the public message has none."""
        stored = self.club.env.backend.get_message(message.channel.id, message.id)
        data = {"custom_id": custom_id, "component_type": 2}
        result = await _component_interaction(self.member, stored, data)
        return result.modal["title"] if result.modal else text_of(await self._reply(result))

    async def complete(self, command, option, typed="", **filled):
        found = await self.member.autocomplete(self.club.channel, command, option, typed, **filled)
        return [choice["value"] for choice in found]

    async def tap(self, label, message=None):
        """Tap the button with this label, or else the one whose label starts so; the message that answers."""
        message = message or self.panel
        buttons = dict(
            zip(labels_of(message), (c for c in components_of(message) if hasattr(c, "label")), strict=True)
        )
        matching = [label] if label in buttons else [each for each in buttons if each.startswith(label)]
        assert matching, f"no {label!r} among {list(buttons)}"
        self.taps += 1
        return await self._reply(
            await self._hands(message).click(message, custom_id=buttons[matching[0]].custom_id)
        )

    async def details(self, message=None):
        return text_of(await self.tap("Details", message))

    async def pick(self, label, message=None):
        """A ready-made play: its button, or else two taps in the menu."""
        message = message or self.panel
        if any(each.startswith(label) for each in labels_of(message)):
            return await self.tap(label, message)
        options = [(menu, each) for menu in components_of(message) for each in getattr(menu, "options", ())]
        matching = [pair for pair in options if pair[1].label.replace("\ufe0e", "").startswith(label)]
        assert matching, f"no {label!r} among {[each.label for _, each in options]}"
        menu, option = matching[0]
        self.taps += 2
        return await self._reply(
            await self._hands(message).select(message, [option.value], custom_id=menu.custom_id)
        )

    async def pick_person(self, member, message):
        return await self._reply(await self.choose_person(member, message))

    async def choose_person(self, member, message):
        """In the message's first menu of people. The result may be a form."""
        menu = next(each for each in components_of(message) if each.type is discord.ComponentType.user_select)
        return await self.member.select(message, [member], custom_id=menu.custom_id)

    async def open_form(self, label, message):
        return await self._hands(message).click(message, label=label)

    async def fill_in(self, form, by_dm=False, **typed):
        """Boxes that are left alone are sent as they were shown, as Discord sends them."""
        for box in (each["component"] for each in form.modal["components"] if "component" in each):
            ticked = [each["value"] for each in box.get("options", ()) if each.get("default")]
            if shown := box.get("value") or ticked:
                typed.setdefault(box["custom_id"], shown)
        return await self._reply(await (self.member.user if by_dm else self.member).submit_modal(form, typed))

    async def type_move(self, table_id=1, where=None):
        """Make the easy player's next move by slash commands, asking partner before going out."""
        table = await self.club.table(table_id)
        view = table.deal_shown_to(seat := table.seat_of(self.id)).state.view(seat)
        move = choose(view, "easy")
        move = move.finish if isinstance(move, Ask) else move
        if isinstance(move, Finish):
            if move.steps:
                reply = await self.slash("meld", cards=write_steps(move.steps), where=where)
            if move.discard:
                reply = await self.slash("discard", card=str(move.discard), where=where)
            if "Ask partner" in labels_of(reply):
                await self.slash("ask", where=where)
        elif isinstance(move, Take):
            await self.slash("take", cards=write_steps(move.steps), where=where)
        elif isinstance(move, Answer):
            await self.slash("answer", answer="yes", where=where)
        else:
            await self.slash(move.kind, where=where)
        assert (await self.club.table(table_id)).tally.moves > table.tally.moves
        return move

    def _hands(self, message):
        channel_id = getattr(message, "channel_id", None) or message.channel.id
        return self.member.user if channel_id == self.member.user.dm_channel.id else self.member

    async def _reply(self, result):
        reply = (result.followups or [result.response])[-1]
        assert reply is not None, "the interaction was not answered"
        assert reply.ephemeral or reply.channel_id == self.member.user.dm_channel.id
        await self.club.settle()
        return reply
