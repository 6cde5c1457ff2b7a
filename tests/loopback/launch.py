"""`python launch.py PORT ARGUMENTS…` is `canasta ARGUMENTS…` with Discord's addresses set to loopback."""

import os
import sys

import discord
import yarl


def only_loopback(event, arguments):
    if event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1":
        raise PermissionError(f"refused to look up {arguments[0]}")
    if event == "socket.connect" and isinstance(arguments[1], tuple) and arguments[1][0] != "127.0.0.1":
        raise PermissionError(f"refused to dial {arguments[1]}")


def point_at(port):
    sys.addaudithook(only_loopback)
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/ws")


def shorten_waits(request_seconds):
    from bot.manager import pump
    from cogs import client
    from cogs.sending import retries

    client.REQUEST_SECONDS = request_seconds
    pump.REST_SECONDS = 0.5
    retries.SECONDS_AFTER_REFUSALS = (1.0, 2.0)


if __name__ == "__main__":
    point_at(sys.argv[1])
    if seconds := os.environ.get("LOOPBACK_REQUEST_SECONDS"):
        shorten_waits(float(seconds))

    from bot.cli import main

    sys.exit(main(sys.argv[2:]))
