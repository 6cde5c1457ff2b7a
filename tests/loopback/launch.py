"""`python launch.py PORT ARGUMENTS…` is `canasta ARGUMENTS…` with Discord's addresses set to loopback."""

import os
import sys
from pathlib import Path

import aiohttp
import discord
import yarl

_NEVER_SECONDS = 600.0


def only_loopback(event, arguments):
    if event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1":
        raise PermissionError(f"refused to look up {arguments[0]}")
    if event == "socket.connect" and isinstance(arguments[1], tuple) and arguments[1][0] != "127.0.0.1":
        raise PermissionError(f"refused to dial {arguments[1]}")


def point_at(port, scheme="http"):
    sys.addaudithook(only_loopback)
    discord.http.Route.BASE = f"{scheme}://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/ws")


def lift_time_limits():
    """A busy machine must not pass for a fault. A request times out only if `impatient-CHANNEL` is a file."""
    from bot.cli import serve
    from cogs import client, handlers, login
    from cogs.interactions import new_tables
    from cogs.sending import to_channel

    client.REQUEST_SECONDS = login._CHECK_SECONDS = serve._LOGIN_SECONDS = _NEVER_SECONDS
    new_tables._WAIT_FOR_THREAD_SECONDS = to_channel._WAIT_FOR_NAMESAKE_SECONDS = _NEVER_SECONDS
    handlers._FINISHING_SECONDS = _NEVER_SECONDS
    request = aiohttp.ClientSession._request

    def limited(session, method, url, **options):
        channel = str(url).partition("/channels/")[2].partition("/")[0]
        if channel and Path(f"impatient-{channel}").exists():
            assert session.timeout.total == client.REQUEST_SECONDS, "the bot has set no limit to shorten"
            options["timeout"] = aiohttp.ClientTimeout(total=0.5)
        return request(session, method, url, **options)

    aiohttp.ClientSession._request = limited


def shorten_waits():
    from bot.manager import pump
    from bot.tables import notices
    from cogs.client import CanastaBot
    from cogs.sending import retries

    pump.REST_SECONDS = 0.5
    notices._UNTIL_THE_DRAFT_RESTS = 0.2
    retries.SECONDS_AFTER_REFUSALS = (0.2, 0.4)

    async def before_identify_hook(bot, shard_id, *, initial=False):
        # discord.py holds back the news of servers until none has come for two seconds.
        bot._connection.guild_ready_timeout = 0

    CanastaBot.before_identify_hook = before_identify_hook


def shorten_an_evenings_rests():
    from dataclasses import replace

    from bot.club.formats import FORMATS

    for key, each in FORMATS.items():
        if each.timing.rest:
            FORMATS[key] = replace(each, timing=replace(each.timing, rest=3))


def outwait_the_tests_writes():
    from bot.storage import database

    database._BUSY_SECONDS = _NEVER_SECONDS


def defer_only_for_uploads():
    from cogs.interactions import context

    context._PATIENCE_SECONDS = _NEVER_SECONDS


def open_dms_at_any_rate():
    """Tests seat a crowd in a moment. The pace and the pause are tested on the injected clock."""
    from bot.manager import dm_gate
    from cogs.sending import dms

    dm_gate.OPENED_AT_ONCE = 1_000_000
    dms._WAIT_FOR_OTHERS_SECONDS = _NEVER_SECONDS


def allow_any_rate_of_taps():
    """On a fast machine a benchmark taps faster than any person may."""
    from cogs.interactions import admission

    admission.TAPS_A_SECOND = 1_000_000


if __name__ == "__main__":
    point_at(sys.argv[1], os.environ.get("LOOPBACK_SCHEME", "http"))
    lift_time_limits()
    open_dms_at_any_rate()
    if os.environ.get("LOOPBACK_SHORT_WAITS"):
        shorten_waits()
    if os.environ.get("LOOPBACK_SHORT_RESTS"):
        shorten_an_evenings_rests()
    if os.environ.get("LOOPBACK_SHARED_DATABASE"):
        outwait_the_tests_writes()
    if os.environ.get("LOOPBACK_QUICK_FINGERS"):
        allow_any_rate_of_taps()
    if os.environ.get("LOOPBACK_UNHURRIED"):
        defer_only_for_uploads()

    from bot.cli import main

    sys.exit(main(sys.argv[2:]))
