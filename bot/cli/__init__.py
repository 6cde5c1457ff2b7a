"""The `canasta` command: arguments and wiring.

Each subcommand imports what it needs when it runs, so that the referee starts without discord.py.
"""

import argparse
import asyncio
import io
import os
import sys
from collections.abc import Sequence

from bot.cli.arguments import parser
from bot.cli.host import HostError, prepare_folder, say
from bot.render.words import Words


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # suit signs, whatever the locale
    arguments = parser().parse_args(argv)
    try:
        return _run(arguments)
    except HostError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python would otherwise complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run(arguments: argparse.Namespace) -> int:
    if arguments.command == "referee":
        from bot import referee

        referee.run(sys.stdin.buffer, sys.stdout)
        return 0

    from bot.settings import Settings

    settings = Settings()
    if arguments.command is None and not settings.token:
        say("host-no-token", "host-token-steps", "host-play-meanwhile")
        arguments = parser().parse_args(["play"])
    if arguments.command == "play":
        from bot.cli.play import play

        prepare_folder(settings.canasta_data)
        asyncio.run(play(settings, arguments))
        return 0
    if not settings.token:
        raise HostError(Words()("host-no-token"), Words()("host-token-steps"))

    from bot.cli.serve import serve

    prepare_folder(settings.canasta_data)
    asyncio.run(serve(settings))
    return 0
