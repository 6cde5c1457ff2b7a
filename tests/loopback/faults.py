"""Faults for the loopback server, each confined to one channel, so that games can suffer side by side."""

import math
from dataclasses import dataclass, field
from time import monotonic

from tests.loopback.server import refuse

QUOTED = "KS QH 7D"
TOO_LONG = {"embeds": {"0": {"title": {"_errors": [{"code": "BASE_TYPE_MAX_LENGTH", "message": QUOTED}]}}}}
TOO_LONG_LOGGED = "HTTP 400, code 50035, at embeds.0.title (BASE_TYPE_MAX_LENGTH)"


async def limit_uploads(request, handler):
    await request.read()
    return refuse(403, 400001) if request.content_type.startswith("multipart/") else await handler(request)


@dataclass
class Fault:
    prefix: str
    method: str | None
    respond: object  # async (request, handler) -> response
    times: float
    hits: list = field(default_factory=list)  # when it struck

    def end(self):
        self.times = 0


class Faults:
    def __init__(self, server):
        self.faults = []
        server.interference = self._interfere

    def add(self, path, respond, *, method=None, times=math.inf):
        """`path` is a channel's id, or the start of a path."""
        prefix = f"/channels/{path}/" if isinstance(path, int) else path
        self.faults.append(fault := Fault(f"/api/v10{prefix}", method, respond, times))
        return fault

    def refuse(self, path, status, code=0, errors=None, **options):
        async def respond(request, handler):
            await request.read()
            return refuse(status, code, errors)

        return self.add(path, respond, **options)

    async def _interfere(self, request, handler):
        for fault in self.faults:
            matches = request.path.startswith(fault.prefix) and fault.method in (None, request.method)
            if matches and len(fault.hits) < fault.times:
                fault.hits.append(monotonic())
                return await fault.respond(request, handler)
        return await handler(request)
