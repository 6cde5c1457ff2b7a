"""The command line's grammar."""

from argparse import ArgumentParser, BooleanOptionalAction
from importlib.metadata import version
from pathlib import Path

from bot.computer import LEVELS
from bot.engine.variants import GAMES
from bot.render.catalogue import LANGUAGES
from bot.render.words import Words

HOUSE_NUMBERS = ("target", "deals", "draw", "canastas", "clean", "dirty", "hand")
HOUSE_SWITCHES = ("always-frozen", "must-ask", "all-red-threes")
_HOUSE_EITHER_WAY = ("unopened-freeze", "take-onto-canasta", "whole-pile")  # each has a --no- form too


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

    play = commands.add_parser("play", help=words("cli-play"))
    play.add_argument("--new", action="store_true", help=words("cli-new"))
    play.add_argument("--game", choices=GAMES, help=words("option-game.about"))
    play.add_argument("--players", type=int, help=words("option-players.about"))
    play.add_argument("--level", choices=LEVELS, help=words("option-level.about"))
    play.add_argument("--learn", action="store_true", help=words("command-learn.about"))
    play.add_argument("--seed", type=int, help=words("cli-seed"))
    play.add_argument(
        "--language", choices=LANGUAGES, default=words.language, help=words("option-language.about")
    )
    for name in HOUSE_NUMBERS:
        play.add_argument(f"--{name}", type=int, help=words(f"option-{name}.about"))
    for name in HOUSE_SWITCHES:
        play.add_argument(f"--{name}", action="store_true", help=words(f"option-{name}.about"))
    for name in _HOUSE_EITHER_WAY:
        play.add_argument(f"--{name}", action=BooleanOptionalAction, help=words(f"option-{name}.about"))
    return root
