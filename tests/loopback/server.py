"""Enough of Discord's HTTP API and gateway, on loopback, for the real `canasta serve`."""

import asyncio
import itertools
import json
import math
import time
from collections import defaultdict, deque
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from aiohttp import web

TOKEN = "MTAwMA.loopback.a-token-that-only-this-server-knows"
OWNER, BOT, GUILD, CHANNEL = 1, 1000, 2000, 3000
DM_OFFSET = 10**9  # a person's DM channel is their id plus this
EPHEMERAL, SILENT = 1 << 6, 1 << 12
EVERY_PERMISSION = str((1 << 50) - 1)
REQUESTS_A_SECOND = 50


def user(user_id):
    return {"id": str(user_id), "username": f"P{user_id}", "discriminator": "0", "avatar": None}


def pictures(message):
    return [embed["image"]["url"] for embed in message["embeds"] if "image" in embed]


def reply(data, status=200, **headers):
    limits = {"X-Ratelimit-Limit": "50", "X-Ratelimit-Remaining": "49", "X-Ratelimit-Reset-After": "1"}
    # discord.py reads JSON only under exactly this type, and a 429 as Discord's only with a Via.
    headers = {"Content-Type": "application/json", "Via": "loopback"} | limits | headers
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def refuse(status, code=0, errors=None):
    body = {"code": code, "message": "refused", "retry_after": 0.2, "global": False}
    return reply(body | ({"errors": errors} if errors else {}), status)


def too_fast(seconds, *, everywhere=False, **headers):
    return reply({"retry_after": seconds, "global": everywhere}, 429, **headers)


def cloudflare(status, **headers):
    """A page in place of Discord's reply: with no Via, and nothing about buckets."""
    return web.Response(
        text="<html>Access denied</html>", status=status, content_type="text/html", headers=headers
    )


def guild(guild_id, channel_id, permissions=EVERY_PERMISSION):
    """The gateway's account of a server with one channel, where everyone has these permissions."""
    role = {
        "id": str(guild_id),
        "name": "@everyone",
        "permissions": str(getattr(permissions, "value", permissions)),
    }
    return {
        "id": str(guild_id),
        "name": "club",
        "owner_id": "1",
        "member_count": 1,
        "roles": [role],
        "members": [{"user": user(BOT), "roles": [], "flags": 0}],
        "channels": [{"id": str(channel_id), "type": 0, "name": "cards", "position": 0}],
    }


@dataclass
class Bucket:
    """So many requests, counted from the first. The defaults are those reported for making threads."""

    limit: int = 50
    seconds: float = 300
    used: int = 0
    resets_at: float = 0

    async def serve(self, request, handler):
        if (now := time.monotonic()) >= self.resets_at:
            self.used, self.resets_at = 0, now + self.seconds
        self.used += 1
        headers = {
            "X-Ratelimit-Bucket": "long",
            "X-Ratelimit-Limit": str(self.limit),
            "X-Ratelimit-Remaining": str(max(0, self.limit - self.used)),
            "X-Ratelimit-Reset-After": str(self.resets_at - now),
        }
        response = await handler(request) if self.used <= self.limit else too_fast(self.resets_at - now)
        response.headers.update(headers)
        return response


@dataclass
class Asked:
    """An interaction, and what has come of it."""

    channel_id: int
    message_id: int | None  # the one that an edit goes to
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged_at: float | None = None
    answered_at: float | None = None
    answer: asyncio.Future = field(default_factory=asyncio.Future)
    flags: int = 0  # which a deferral has fixed for its message
    requests: int = 0


class Loopback:
    def __init__(self):
        self.ids = itertools.count(1 << 50)
        self.messages = {}  # by id, oldest first, without the deleted ones
        self.posted = []  # every message ever made outside an interaction
        self.nonces = {}
        self.asked = {}
        self.requests = []  # (method, path) of the requests that Discord rate-limits
        self.guilds = {}  # by id, as `guild` gives them; each is unavailable for a moment after a login
        self.outages = set()  # the ids of those that stay so
        self.admins = set()  # the ids of those with Manage Server
        self.threads = {}  # by id
        self.thread_buckets = defaultdict(Bucket)  # by channel
        self.over_global_limit = 0  # requests
        self._arrivals = deque(maxlen=REQUESTS_A_SECOND)
        self._banned_until = 0
        self.interference = None  # async (request, handler) -> response, to stand in for a fault
        self.edits_drop_files = False  # unless they upload them, as Discord's have been known to
        self.socket, self.sequence, self.logins = None, 0, 0
        self.connected = asyncio.Event()
        self.token_reset = False
        self.team = None  # the one that owns the application

    @classmethod
    @asynccontextmanager
    async def open(cls):
        server = cls()
        app = web.Application(middlewares=[server._gate], client_max_size=2**24)
        api, message = "/api/v10", "/api/v10/channels/{channel}/messages"
        app.add_routes(
            [
                web.get("/ws", server._gateway),
                web.get("/ws/", server._gateway),
                web.get(f"{api}/users/@me", server._me),
                web.get(f"{api}/oauth2/applications/@me", server._application),
                web.get(f"{api}/gateway/bot", server._gateway_address),
                web.put(f"{api}/applications/{BOT}/commands", server._register),
                web.get(f"{api}/applications/{BOT}/commands", server._registered),
                web.post(f"{api}/users/@me/channels", server._open_dm),
                web.post(api + "/channels/{channel}/threads", server._start_thread),
                web.get(api + "/guilds/{guild}/threads/active", server._active_threads),
                web.post(message, server._post),
                web.patch(message + "/{message}", server._edit),
                web.delete(message + "/{message}", server._delete),
                web.post(api + "/interactions/{id}/{token}/callback", server._callback),
                web.post(api + "/webhooks/{app}/{token}", server._follow_up),
                web.patch(api + "/webhooks/{app}/{token}/messages/@original", server._follow_up),
            ]
        )
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        server.port = runner.addresses[0][1]
        try:
            yield server
        finally:
            await runner.cleanup()

    def visible(self, channel_id):
        return [
            m
            for m in self.messages.values()
            if m["channel_id"] == str(channel_id) and not m["flags"] & EPHEMERAL
        ]

    def threads_in(self, channel_id):
        return [each for each in self.threads.values() if each["parent_id"] == str(channel_id)]

    def ban(self, seconds):
        """Have Cloudflare answer every request that bears the token."""
        self._banned_until = time.monotonic() + seconds

    async def announce(self, guild_id):
        """The server is available, with its channels and threads."""
        self.outages.discard(guild_id)
        more = {"unavailable": False, "threads": self._threads_of(guild_id)}
        await self.dispatch("GUILD_CREATE", self.guilds[guild_id] | more)

    async def command(
        self, user_id, name, *, channel_id=CHANNEL, guild_id=GUILD, permissions=EVERY_PERMISSION, **options
    ):
        kinds = {str: 3, int: 4, bool: 5}
        given = [{"name": key, "type": kinds[type(value)], "value": value} for key, value in options.items()]
        root, _, sub = name.partition(" ")
        data = {
            "id": "1",
            "name": root,
            "type": 1,
            "options": [{"name": sub, "type": 1, "options": given}] if sub else given,
        }
        return await self._interact(2, user_id, channel_id, guild_id, data, app_permissions=permissions)

    async def tap(self, user_id, message, custom_id, value=None):
        data = {"custom_id": custom_id, "component_type": 3 if value else 2} | (
            {"values": [value]} if value else {}
        )
        return await self._interact(
            3,
            user_id,
            int(message["channel_id"]),
            GUILD,
            data,
            message=message,
            app_permissions=EVERY_PERMISSION,
        )

    async def dispatch(self, event, data):
        self.sequence += 1
        await self.socket.send_json({"op": 0, "t": event, "s": self.sequence, "d": data})

    async def reset_token(self):
        """Ask for a reconnection, and refuse every one from now on.

        One close from here would not do: aiohttp then hangs up without waiting for the reply, and a client
        whose reply fails reads that as a dropped line, and resumes.
        """
        self.token_reset = True
        await self.socket.send_json({"op": 7, "d": None})

    async def _interact(self, kind, user_id, channel_id, guild_id, data, **more):
        id_ = str(next(self.ids))
        payload = {
            "id": id_,
            "token": id_,
            "application_id": str(BOT),
            "type": kind,
            "version": 1,
            "data": data,
        }
        payload |= {"locale": "en-US", "attachment_size_limit": 2**23, "channel_id": str(channel_id)} | more
        if channel_id > DM_OFFSET and channel_id not in self.threads:
            payload |= {
                "user": user(user_id),
                "channel": {"id": str(channel_id), "type": 1, "recipients": [user(user_id)]},
            }
        else:
            own = EVERY_PERMISSION if user_id in self.admins else "0"
            member = {"user": user(user_id), "roles": [], "flags": 0, "permissions": own}
            channel = {"id": str(channel_id), "type": 0, "name": "cards", "position": 0}
            payload |= {
                "guild_id": str(guild_id),
                "guild_locale": "en-US",
                "member": member,
                "channel": channel,
            }
        asked = self.asked[id_] = Asked(channel_id, int(more["message"]["id"]) if "message" in more else None)
        await self.dispatch("INTERACTION_CREATE", payload)
        return asked

    @web.middleware
    async def _gate(self, request, handler):
        if request.path.startswith("/ws"):
            return await handler(request)
        if not request.path.startswith(("/api/v10/interactions", "/api/v10/webhooks")):
            self.requests.append((request.method, request.path.removeprefix("/api/v10")))
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return refuse(401)
            if (now := time.monotonic()) < self._banned_until:
                return cloudflare(429, **{"Retry-After": str(math.ceil(self._banned_until - now))})
            if len(self._arrivals) == REQUESTS_A_SECOND and now < self._arrivals[0] + 1:
                self.over_global_limit += 1
                return too_fast(self._arrivals[0] + 1 - now, everywhere=True)
            self._arrivals.append(now)
        try:
            return await (self.interference(request, handler) if self.interference else handler(request))
        except ConnectionResetError:  # the bot was killed in the middle of a request
            return refuse(400)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                op = json.loads(frame.data)["op"]
                if op == 1:
                    await socket.send_json({"op": 11})
                elif self.token_reset:
                    await socket.close(code=4004)
                elif op in (2, 6):
                    self.socket = socket
                    await (self._ready() if op == 2 else self.dispatch("RESUMED", {}))
                    self.connected.set()
        if self.socket is socket:
            self.connected.clear()
        return socket

    async def _ready(self):
        self.logins += 1
        address = f"ws://127.0.0.1:{self.port}/ws"
        ready = {
            "user": user(BOT),
            "guilds": [{"id": str(each), "unavailable": True} for each in self.guilds],
            "session_id": "s",
            "resume_gateway_url": address,
            "shard": [0, 1],
        }
        await self.dispatch("READY", ready | {"application": {"id": str(BOT), "flags": 0}})
        for guild_id in self.guilds.keys() - self.outages:
            await self.announce(guild_id)

    async def _me(self, request):
        return reply(user(BOT) | {"bot": True})

    async def _application(self, request):
        about = {"id": str(BOT), "name": "Canasta", "description": "", "icon": None, "verify_key": ""}
        about |= {"bot_public": True, "bot_require_code_grant": False, "flags": 0}
        return reply(about | {"owner": user(OWNER), "team": self.team})

    async def _gateway_address(self, request):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return reply({"url": f"ws://127.0.0.1:{self.port}/ws", "shards": 1, "session_start_limit": starts})

    async def _register(self, request):
        self.commands = await request.json()
        return await self._registered(request)

    async def _registered(self, request):
        return reply(
            [
                {"description": ""} | each | {"id": "1", "application_id": str(BOT), "version": "1"}
                for each in self.commands
            ]
        )

    async def _open_dm(self, request):
        user_id = int((await request.json())["recipient_id"])
        return reply({"id": str(user_id + DM_OFFSET), "type": 1, "recipients": [user(user_id)]})

    async def _start_thread(self, request):
        return await self.thread_buckets[int(request.match_info["channel"])].serve(request, self._make_thread)

    async def _make_thread(self, request):
        body, parent_id = await request.json(), request.match_info["channel"]
        homes = (each["id"] for each in self.guilds.values() if each["channels"][0]["id"] == parent_id)
        dates = {"archive_timestamp": "2026-01-01T00:00:00+00:00", "auto_archive_duration": 10080}
        thread = {
            "id": str(next(self.ids)),
            "guild_id": next(homes, str(GUILD)),
            "parent_id": parent_id,
            "owner_id": str(BOT),
            "name": body["name"],
            "type": body["type"],
            "last_message_id": None,
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": {"archived": False} | dates,
        }
        self.threads[int(thread["id"])] = thread
        with suppress(ConnectionError):
            if self.connected.is_set() and int(thread["guild_id"]) not in self.outages:
                await self.dispatch("THREAD_CREATE", thread | {"newly_created": True})
        return reply(thread, 201)

    async def _active_threads(self, request):
        return reply({"threads": self._threads_of(request.match_info["guild"]), "members": []})

    def _threads_of(self, guild_id):
        return [each for each in self.threads.values() if each["guild_id"] == str(guild_id)]

    async def _post(self, request):
        body = await _body(request)
        if (first := self.nonces.get(body.get("nonce"))) and body.get("enforce_nonce"):
            return reply(first)
        message = self.nonces[body.get("nonce")] = self._make(int(request.match_info["channel"]), body)
        self.posted.append(message)
        if thread := self.threads.get(int(message["channel_id"])):
            thread["last_message_id"] = message["id"]
        return reply(message)

    async def _edit(self, request):
        body, message = await _body(request), self.messages.get(int(request.match_info["message"]))
        return reply(self._update(message, body)) if message else refuse(404, 10008)

    async def _delete(self, request):
        return (
            web.Response(status=204)
            if self.messages.pop(int(request.match_info["message"]), None)
            else refuse(404, 10008)
        )

    async def _callback(self, request):
        body, asked = await _body(request), self.asked[request.match_info["token"]]
        if asked.acknowledged_at:
            return refuse(400, 40060)
        asked.acknowledged_at = time.perf_counter()
        asked.requests += 1
        result = {"interaction": {"id": request.match_info["id"], "type": 3}}
        if body["type"] == 5:
            asked.message_id, asked.flags = None, body.get("data", {}).get("flags", 0)
        elif body["type"] in (4, 7):
            message = self._answer(asked, body["data"], edit=body["type"] == 7)
            result["resource"] = {"type": body["type"], "message": message}
        return reply(result)

    async def _follow_up(self, request):
        asked = self.asked[request.match_info["token"]]
        if not asked.acknowledged_at:
            return refuse(404, 10015)
        asked.requests += 1
        return reply(self._answer(asked, await _body(request), edit=request.method == "PATCH"))

    def _answer(self, asked, body, edit):
        tapped = self.messages.get(asked.message_id) if edit else None
        message = (
            self._update(tapped, body)
            if tapped
            else self._make(asked.channel_id, {"flags": asked.flags} | body)
        )
        if not asked.answer.done():
            asked.answered_at = time.perf_counter()
            asked.answer.set_result(message)
        return message

    def _make(self, channel_id, body):
        message = {"id": str(next(self.ids)), "channel_id": str(channel_id), "author": user(BOT), "type": 0}
        message |= {
            "content": "",
            "embeds": [],
            "components": [],
            "attachments": [],
            "flags": body.get("flags", 0),
        }
        self.messages[int(message["id"])] = message
        return self._update(message, body)

    def _update(self, message, body):
        given = [key for key in ("content", "embeds", "components") if key in body]
        message.update({key: body[key] or type(message[key])() for key in given})
        if "attachments" in body or self.edits_drop_files:
            files = body.get("attachments", ())
            message["attachments"] = [
                {"id": "1", "size": 1, "url": "", "proxy_url": ""} | each for each in files
            ]
        names = {each["filename"] for each in message["attachments"]}
        for embed in message["embeds"]:
            if (name := embed.pop("image", {}).get("url", "").rpartition("/")[2]) in names:
                embed["image"] = {"url": f"https://cdn.invalid/{name}"}
        return message


async def _body(request):
    if request.content_type == "application/json":
        return await request.json()
    # The payload is the first part; the pictures after it need only arrive.
    first = (await request.read()).split(b"\r\n\r\n", 1)[1]
    return json.JSONDecoder().raw_decode(first.split(b"\r\n--", 1)[0].decode())[0]
