"""The command line's grammar."""

import re
from argparse import ArgumentParser, BooleanOptionalAction
from importlib.metadata import version
from pathlib import Path

from bot.computer import LEVELS
from bot.engine.rules import House
from bot.engine.rules.options import OPTIONS
from bot.engine.rules.variants import GAMES, VARIANTS
from bot.render.catalogue import LANGUAGES
from bot.render.words import Words


def parser() -> ArgumentParser:
    words = Words()
    root = ArgumentParser(prog="canasta", description=words("cli-about"), epilog=words("cli-auto"))
    release = f"canasta {version('canasta-bot')}"
    root.add_argument("--version", action="version", version=release, help=words("cli-version"))
    commands = root.add_subparsers(dest="command")
    commands.add_parser("serve", help=words("cli-serve"))
    commands.add_parser("referee", help=words("cli-referee"))
    commands.add_parser("doctor", help=words("cli-doctor"))
    commands.add_parser("health", help=words("cli-health"))
    for name in ("backup", "restore"):
        copying = commands.add_parser(name, help=words(f"cli-{name}"))
        copying.add_argument("file", metavar="FILE", type=Path, help=words("cli-file"))
    commands.add_parser("begin-afresh", help=words("cli-begin-afresh"))

    demo = commands.add_parser("demo", help=words("cli-demo"))
    demo.add_argument("--port", type=int, default=0, help=words("cli-port"))
    demo.add_argument("--no-browser", action="store_true", help=words("cli-no-browser"))

    play = commands.add_parser("play", help=words("cli-play"))
    play.add_argument("--new", action="store_true", help=words("cli-new"))
    play.add_argument("--game", choices=GAMES, help=words("option-game.about"))
    play.add_argument("--players", type=int, help=words("option-players.about"))
    play.add_argument("--level", choices=LEVELS, help=words("option-level.about"))
    play.add_argument("--learn", action="store_true", help=words("command-learn.about"))
    play.add_argument("--seed", type=int, help=words("cli-seed"))
    for each in (demo, play):
        each.add_argument("--language", choices=LANGUAGES, default=words.language, help=words("cli-language"))
    sheets = [name for variant in VARIANTS.values() for name in variant.sheets]
    play.add_argument("--rules", type=str.lower, choices=sheets, help=words("cli-rules"))
    for rule in OPTIONS.values():
        flag, about = f"--{rule.key}", words(f"option-{rule.key}.about")
        if rule.kind == "switch":
            play.add_argument(
                flag, action=BooleanOptionalAction, default=getattr(House(), rule.name), help=about
            )
        else:
            play.add_argument(flag, type=int if rule.kind == "number" else figures, help=about)
    return root


def figures(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.split(r"[, ]+", text.strip())))
