"""The libraries' private names are used in one module, and the pinned versions still have them."""

import ast
import asyncio
import gc
import inspect
import re
import weakref
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from discord import app_commands
from discord.ext import commands

from cogs import private_api

ROOT = Path(private_api.__file__).parents[1]
LIBRARIES = ("discord", "aiohttp")
PUBLIC_MODULES = {*LIBRARIES, "discord.abc", "discord.app_commands", "discord.ext", "discord.ui"}
UNDOCUMENTED = {"http", "ws", "fp"}  # attributes that lead to the insides, though they have no underscore
PUBLIC_IN_PYTHON = {"_asdict", "_exit", "_fields", "_make", "_replace"}
SOURCES = [*ROOT.glob("cogs/**/*.py"), *ROOT.glob("bot/cli/**/*.py")]  # the wiring holds the client too


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in PUBLIC_IN_PYTHON


def inherited_names():
    """What a private method of ours could override in the libraries' usual base classes."""
    classes = [aiohttp.TraceConfig, discord.File, discord.ui.View, discord.ui.Modal, commands.AutoShardedBot]
    classes += [commands.GroupCog, app_commands.Command, app_commands.CommandTree, app_commands.Translator]
    return {name for each in classes for name in dir(each) if is_private(name)}


INHERITED = inherited_names()


def private_uses(source):
    """Private names that the source does not define itself, and whatever it assigns to in a library."""
    nodes = list(ast.walk(ast.parse(source)))
    own, imported = set(), set()
    for node in nodes:
        match node:
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                own.add(name)
            case ast.Name(id=name, ctx=ast.Store()):
                own.add(name)
            case ast.Attribute(value=ast.Name(id="self" | "cls"), attr=name, ctx=ast.Store()):
                own.add(name)
            case ast.Import(names=names):
                imported |= {each.asname or each.name for each in names if each.name.startswith(LIBRARIES)}
            case ast.ImportFrom(module=module, names=names) if module.startswith(LIBRARIES):
                imported |= {each.asname or each.name for each in names}
    for node in nodes:
        match node:
            case ast.Import(names=names):
                modules = {each.name for each in names if each.name.startswith(LIBRARIES)}
                yield from modules - PUBLIC_MODULES
            case ast.ImportFrom(module=module, names=names) if module.startswith(LIBRARIES):
                yield from {module} - PUBLIC_MODULES
                yield from (each.name for each in names if is_private(each.name) or each.name in UNDOCUMENTED)
            case ast.Attribute(ctx=ast.Store() | ast.Del()) if ast.unparse(node).split(".")[0] in imported:
                yield ast.unparse(node)
            case ast.Attribute(attr=name) if name in UNDOCUMENTED or (is_private(name) and name not in own):
                yield name
            case ast.Call(func=ast.Name(id="setattr" | "delattr"), args=[target, *_]):
                yield from {ast.unparse(target).split(".")[0]} & imported
            case ast.Call(func=ast.Name(id="getattr" | "hasattr"), args=[_, ast.Constant(value=name), *_]):
                yield from filter(is_private, [name])
            case ast.ClassDef(bases=[_, *_], body=body):
                yield from {getattr(each, "name", "") for each in body} & INHERITED


def test_no_other_module_uses_a_private_name():
    found = {
        (path.name, name)
        for path in SOURCES
        if path.name != "private_api.py"
        for name in private_uses(path.read_text(encoding="utf-8"))
    }
    assert len(SOURCES) > 30
    assert found == set()


@pytest.mark.parametrize(
    "source",
    [
        "user._roles",
        "getattr(error, '_errors', None)",
        "client.ws.close()",
        "from discord.http import Route",
        "import discord.state",
        "import aiohttp; aiohttp.client.DEFAULT_TIMEOUT = None",
        "from discord import ui; setattr(ui.View, 'stop', None)",
        "class Ours(Bot):\n async def _run_event(self): ...",
    ],
)
def test_each_way_of_reaching_inside_is_noticed(source):
    assert list(private_uses(source))


def test_what_is_overridden_is_still_called():
    assert "self._run_event(" in inspect.getsource(discord.Client._schedule_event)
    assert "ratelimit.update(response, use_clock=" in inspect.getsource(discord.http.HTTPClient.request)
    assert "async with ratelimit" in inspect.getsource(discord.http.HTTPClient.request)


def test_what_is_read_is_still_there():
    used = set(re.findall(r"client\.http\.(\w+)", "".join(path.read_text("utf-8") for path in SOURCES)))
    assert {"request", "get_member"} <= used <= set(dir(discord.Client(intents=discord.Intents.none()).http))
    assert {"acquire", "expires", "reset_after", "__aexit__"} <= set(dir(private_api.Ratelimit))
    assert all(
        f"if VoiceClient.warn_{name}" in inspect.getsource(discord.Client.__init__)
        for name in ("nacl", "dave")
    )
    assert "_roles" in discord.Member.__slots__
    assert private_api.is_api_address(discord.http.Route("GET", "/gateway").url)


def test_an_error_tells_json_from_a_page():
    reply, fields = SimpleNamespace(status=403, reason=""), {"name": {"_errors": [{"code": "BAD"}]}}
    errors = [discord.HTTPException(reply, body) for body in ({"errors": fields}, {}, "<html>")]
    assert list(map(private_api.came_as_json, errors)) == [True, True, False]
    assert list(map(private_api.field_errors, errors)) == [fields, None, None]


def test_a_sent_file_is_freed_without_the_garbage_collector():
    upload = private_api.Upload(BytesIO(b"picture"), "a.png")
    buffer = weakref.ref(upload.fp)
    gc.disable()
    try:
        upload.close()
        del upload
        assert buffer() is None
    finally:
        gc.enable()


@pytest.fixture
def unpatched_afterwards(monkeypatch):
    monkeypatch.setattr(aiohttp.client, "DEFAULT_TIMEOUT", aiohttp.client.DEFAULT_TIMEOUT)
    monkeypatch.setattr(discord.http, "Ratelimit", private_api.Ratelimit)


async def test_the_patches_reach_the_sessions_and_buckets_that_discord_py_makes(unpatched_afterwards):
    client = discord.Client(intents=discord.Intents.none())
    private_api.limit_waits(client, 7)
    assert isinstance(client.http.get_ratelimit("a route"), private_api._Bucket)
    async with aiohttp.ClientSession() as session:
        assert session.timeout.total == 7


async def test_a_call_that_never_ends_is_given_up(unpatched_afterwards):
    client = SimpleNamespace(http=SimpleNamespace(request=lambda route: asyncio.Event().wait()))
    private_api.limit_waits(client, 0.01)
    with pytest.raises(TimeoutError):
        await client.http.request(None)
