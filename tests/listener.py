"""A stand-in for the courier's sender, which keeps what would have gone to Discord."""

from itertools import count
from types import SimpleNamespace


class Listener:
    def __init__(self, time):
        self.time, self.sent, self.ids, self.requests = time, [], count(1000), 0

    async def send(self, channel_id, message, *, purpose, silent, ping=None):
        self.requests += 1
        self.sent.append(
            SimpleNamespace(to=channel_id, text=message.content, loud=not silent, at=self.time.now)
        )
        return next(self.ids)

    async def open_dm(self, user_id):
        return user_id

    async def make_thread(self, place, name):
        return next(self.ids)

    async def update(self, row, message, pictures):
        self.requests += bool(row.message_id)
        return row if row.message_id else None

    def richness_at(self, place):
        return None

    async def nothing(self, *_):
        self.requests += 1
        return False

    delete = has_left = nothing

    async def edit(self, channel_id, message_id, message):
        self.requests += 1
        return True
