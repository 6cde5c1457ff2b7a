"""The demo's web page, and what it asks for. Only this machine's own browser is answered."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from html import escape
from pathlib import Path
from socket import socket
from typing import Annotated, Any

import simcord
from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from bot.render.words import Words
from bot.simulation import typed, window
from bot.simulation.demo import ORGANISER, Demo
from bot.tables.timing.pace import DAY

_PAGE = Path(__file__).with_name("page")
_FRAME_EXTRAS = (
    '<link rel="stylesheet" href="/demo/frame.css"><script type="module" src="/demo/frame.js"></script>'
)
_RELOAD_SECONDS = 3
_ACTION = TypeAdapter(dict[str, Any])
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self' blob:; frame-ancestors 'self'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
}


class _Controls(BaseModel, extra="forbid"):
    wait: Annotated[int, Field(ge=0, le=DAY)] = 0
    others_play: bool | None = None


@asynccontextmanager
async def serving(demo: Demo, listener: socket) -> AsyncIterator[None]:
    """Answer on this socket."""
    site = _Site(demo, listener.getsockname()[1])
    app = web.Application(middlewares=[site.guard])
    app.add_routes(
        [
            web.get("/", site.page),
            web.get("/demo/tab", site.tab),
            web.post("/demo/controls", site.control),
            web.static("/demo", _PAGE),
            # The rest is what simcord's own page asks for.
            web.get("/frame", site.frame),
            web.post("/api/pages", site.open_page),
            web.delete("/api/pages/{id}", site.close_page),
            web.get("/api/state", site.page_state),
            web.get("/api/commands", site.commands),
            web.post("/api/action", site.act),
            web.get("/api/assets/{id}", site.file),
            web.static("/", window.FILES),
        ]
    )
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()


class _Site:
    def __init__(self, demo: Demo, port: int) -> None:
        self._demo = demo
        self._words = Words(demo.language)
        suffix = "" if port == 80 else f":{port}"
        self._hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}
        self._windows: dict[str, window.Window] = {}
        self._notice = ""  # about the last thing that the visitor did

    @web.middleware
    async def guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site that is open in the browser may neither read this one nor act in it."""
        own_origin = f"http://{request.host}"
        if request.host not in self._hosts or request.headers.get("Origin", own_origin) != own_origin:
            raise web.HTTPForbidden
        try:
            response = await handler(request)
        except ValidationError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        except simcord.SetupError as error:
            raise web.HTTPGone(text=str(error)) from None
        response.headers.update(_HEADERS)
        return response

    async def page(self, request: web.Request) -> web.Response:
        template = (_PAGE / "index.html").read_text(encoding="utf-8")
        text = re.sub(r"{{(.+?)}}", lambda found: escape(self._words(found[1])), template)
        return web.Response(text=text, content_type="text/html")

    async def frame(self, request: web.Request) -> web.Response:
        text = (window.FILES / "index.html").read_text(encoding="utf-8")
        return web.Response(text=text.replace("</head>", f"{_FRAME_EXTRAS}</head>"), content_type="text/html")

    async def tab(self, request: web.Request) -> web.WebSocketResponse:
        """Open as long as a tab is. It says whom it shows, and is told the state."""
        connection = web.WebSocketResponse()
        await connection.prepare(request)
        try:
            with suppress(ConnectionError):
                async for message in connection:
                    if message.data in self._demo.people:
                        self._demo.shown[id(connection)] = message.data
                    await connection.send_json(await self._state())
            await asyncio.sleep(_RELOAD_SECONDS)  # so that a reload does not give away a turn
        finally:
            self._demo.shown.pop(id(connection), None)
        return connection

    async def _state(self) -> dict[str, Any]:
        """What our own part of the page shows."""
        demo = self._demo
        people = [
            {
                "name": name,
                "organiser": name == ORGANISER,
                "awaited": bool(await demo.manager.games.waiting_for(member.id)),
            }
            for name, member in demo.people.items()
        ]
        channels = [{"id": str(each.id), "name": each.name} for each in self._channels()]
        return {
            "now": demo.time.now,
            "othersPlay": demo.others_play,
            "people": people,
            "channels": channels,
            "seat": self._words("demo-seat", name=demo.seat),
            "notice": self._notice,
        }

    async def control(self, request: web.Request) -> web.Response:
        controls = _Controls.model_validate_json(await request.read())
        async with self._demo.lock:
            if controls.others_play is not None:
                self._demo.others_play = controls.others_play
            task = await self._demo.leap(controls.wait)
        self._notice = self._words(f"demo-stopped-for-{task.kind}", name=task.name) if task else ""
        return web.Response()

    async def open_page(self, request: web.Request) -> web.Response:
        return web.json_response(self._window(request).open_page())

    async def close_page(self, request: web.Request) -> web.Response:
        self._window(request).close_page(_page_id(request))
        return web.Response()

    async def page_state(self, request: web.Request) -> web.Response:
        return web.json_response(self._window(request).state(_page_id(request)))

    async def commands(self, request: web.Request) -> web.Response:
        return web.json_response(self._window(request).commands(_page_id(request)))

    async def act(self, request: web.Request) -> web.Response:
        action = _ACTION.validate_json(await request.read())
        demo, view, page_id = self._demo, self._window(request), _page_id(request)
        text = str(action.get("content")).strip()
        is_typed_command = action.get("kind") == "send_message" and text.startswith("/")
        if is_typed_command:
            user_ids = {name: each.id for name, each in demo.people.items()}
            action |= typed.command_in(text, view.commands(page_id)["entries"], user_ids)
            action["kind"] = "run_command"
        async with demo.lock:
            tasks = await demo.tasks_of(view.person)
            receipt = await view.act(page_id, action)
            if tasks - await demo.tasks_of(view.person):
                demo.seat = view.person
            await demo.settle(0)
        if is_typed_command and receipt["rejected"]:
            self._notice = self._words("demo-unread-command")
        elif action.get("kind") != "configure_presentation":  # which a notice causes, by taking room
            self._notice = ""
        return web.json_response(receipt)

    async def file(self, request: web.Request) -> web.Response:
        content_type, body = self._window(request).file(_page_id(request), request.match_info["id"])
        return web.Response(body=body, headers={"Content-Type": content_type})

    def _channels(self) -> list[simcord.ChannelHandle]:
        return [self._demo.channel, *self._demo.channel.threads]

    def _window(self, request: web.Request) -> window.Window:
        """A frame's address ends in `#PERSON/PLACE`, which simcord's page sends with every request."""
        key = request.headers.get("X-Simcord-Capability", "")
        if key not in self._windows:
            name, _, place = key.partition("/")
            if (member := self._demo.people.get(name)) is None:
                raise web.HTTPNotFound
            places = {str(each.id): each for each in self._channels()} | {"dm": member.user.dm_channel}
            if place not in places:
                raise web.HTTPNotFound
            self._windows[key] = window.Window(
                self._demo.env, places[place], member, self._demo.locales[member.id]
            )
        return self._windows[key]


def _page_id(request: web.Request) -> str:
    return request.headers.get("X-Simcord-Context", "")
