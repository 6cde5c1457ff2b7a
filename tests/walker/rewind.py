"""Putting the simulated server back as it was, so that each button of a screen is tapped while fresh."""

import sqlite3
from collections.abc import MutableMapping
from contextlib import closing, contextmanager
from copy import copy
from dataclasses import dataclass, is_dataclass


@dataclass(frozen=True)
class Moment:
    now: float
    database: bytes
    messages: dict  # simcord's records, by id
    attributes: list  # each of the bot's long-lived objects, with what it held
    contents: list  # each of their caches and collections, likewise


@contextmanager
def rewinding(club):
    """A `Rewinder` of this club. It does not outlive a restart of the bot."""
    with closing(sqlite3.connect(club.path, isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous=OFF")
        yield Rewinder(club, connection)


class Rewinder:
    def __init__(self, club, connection):
        self._club, self._connection = club, connection
        self._version, self._stored = None, b""

    def moment(self):
        """The present. Nothing may be under way."""
        owners = _long_lived(self._club.manager, self._club.clock, self._club.bot.courier, *self._cogs())
        values = [value for owner in owners for value in vars(owner).values()]
        contents = [(each, dict(each)) for each in values if isinstance(each, MutableMapping)]
        contents += [(each, set(each)) for each in values if isinstance(each, set)]
        channels = self._club.env.backend.messages.values()
        messages = {each.id: copy(each) for channel in channels for each in channel.values()}
        attributes = [(owner, dict(vars(owner))) for owner in owners]
        return Moment(self._club.time.now, self._database(), messages, attributes, contents)

    def go_to(self, moment):
        self._club.time.now = moment.now
        if self._database() is not moment.database:
            self._restore(moment.database)
        for owner, attributes in moment.attributes:
            vars(owner).update(attributes)
        for collection, content in moment.contents:
            collection.clear()
            collection.update(content)
        backend = self._club.env.backend
        for channel in backend.messages.values():
            channel.clear()
        for message in moment.messages.values():
            backend.messages[message.channel_id][message.id] = copy(message)
        backend.transcript.clear()  # these two would keep every picture of a long walk
        backend.http_requests.clear()

    def _cogs(self):
        """The door that every interaction passes is held only by its method."""
        return [each for cog in self._club.bot.cogs.values() for each in (cog, cog.answering.__self__)]

    def _database(self):
        """The very same object for as long as nothing is written."""
        if (version := self._data_version()) != self._version:
            self._version, self._stored = version, self._connection.serialize()
        return self._stored

    def _restore(self, stored):
        with closing(sqlite3.connect(":memory:")) as source:
            # Bytes 18 and 19 of the header ask for a write-ahead log, which memory cannot have.
            source.deserialize(stored[:18] + b"\1\1" + stored[20:])
            source.backup(self._connection)
        self._version, self._stored = self._data_version(), stored

    def _data_version(self):
        return self._connection.execute("PRAGMA data_version").fetchone()


def _long_lived(*roots):
    """These, and all the product's objects that they hold. So a new cache is rewound without being named."""
    found, waiting = {}, list(roots)
    while waiting:
        each = waiting.pop()
        is_ours = type(each).__module__.startswith(("bot.", "cogs."))
        is_client = hasattr(each, "http")  # its state is discord.py's
        can_change = hasattr(each, "__dict__") and not is_dataclass(each)
        if is_ours and can_change and not is_client and id(each) not in found:
            found[id(each)] = each
            waiting += vars(each).values()
    return list(found.values())
