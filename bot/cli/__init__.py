"""The `canasta` command: arguments and wiring.

Each subcommand imports what it needs when it runs, so that the referee starts without discord.py.
"""

import argparse
import asyncio
import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.cli.arguments import parser
from bot.cli.host import HostError, say

if TYPE_CHECKING:
    from bot.settings import Settings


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

    if arguments.command == "doctor":
        from bot.cli.doctor import doctor

        return doctor()

    if arguments.command == "demo":
        from bot.cli.demo import demo

        asyncio.run(demo(arguments))
        return 0

    from bot.cli.configure import load_settings, no_token_steps, require_known
    from bot.settings import read_env_file

    settings = load_settings()
    require_known(name for name in read_env_file() if "token" not in name)  # that has steps of its own
    if arguments.command is None and not settings.discord_token:
        print(*no_token_steps(), sep="\n\n", end="\n\n")
        say("host-play-meanwhile")
        arguments = parser().parse_args(["play"])
    match arguments.command:
        case "health":
            from bot.cli.health import health

            health(settings.canasta_data)
        case "backup" | "restore":
            from bot.cli.backups import backup, restore

            (backup if arguments.command == "backup" else restore)(settings, arguments.file)
        case "begin-afresh":
            from bot.cli.afresh import begin_afresh

            begin_afresh(settings)
        case "play":
            from bot.cli.play import play

            asyncio.run(play(settings, arguments))
        case _:
            if not settings.discord_token:
                raise HostError(*no_token_steps())
            return _serve(settings)
    return 0


def _serve(settings: "Settings") -> int:
    # Until the event loop takes over: a container's first process ignores a signal that has no handler.
    signal.signal(signal.SIGTERM, lambda number, frame: os._exit(0))

    from bot.cli.folder import prepare_folder, sole_use

    prepare_folder(settings.canasta_data)
    with sole_use(settings.canasta_data):
        from bot.cli.serve import serve

        return asyncio.run(serve(settings))
