"""`python launch.py PORT ARGUMENTS…` is `canasta ARGUMENTS…` with Discord's addresses set to loopback."""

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


if __name__ == "__main__":
    point_at(sys.argv[1])

    from bot.cli import main

    sys.exit(main(sys.argv[2:]))
