"""`canasta play`."""

from argparse import Namespace
from dataclasses import fields
from random import Random

from bot.cli.folder import prepare_folder
from bot.cli.host import HostError, explaining_database_faults
from bot.engine.errors import Refusal
from bot.engine.game import shuffler
from bot.engine.rules import House
from bot.engine.rules.options import overlaid
from bot.engine.rules.variants import DEFAULT_GAME, VARIANTS, rules_for
from bot.manager import GameManager
from bot.render.words import Words
from bot.settings import Settings
from bot.storage.database import Database
from bot.terminal import Terminal


async def play(settings: Settings, arguments: Namespace) -> None:
    """Play a game or a lesson in the terminal, on a database of its own."""
    prepare_folder(settings.canasta_data)
    words = Words(arguments.language)
    try:
        with explaining_database_faults():
            await _play(settings, arguments, words)
    except Refusal as refusal:
        raise HostError(words.plain_refusal(refusal)) from None


async def _play(settings: Settings, arguments: Namespace, words: Words) -> None:
    house = House(**{each.name: getattr(arguments, each.name) for each in fields(House)})
    players = 4 if arguments.players is None else arguments.players
    game, sheet = arguments.game, arguments.rules
    if sheet:
        owner = next(each for each in VARIANTS.values() if sheet in each.sheets)
        if (game := game or owner.name) != owner.name:
            raise Refusal("sheet-of-another-game", games=[owner.name])
        house = overlaid(owner.sheets[sheet], house)
    rules = rules_for(game or DEFAULT_GAME, players, house, f"@{sheet}" if sheet else "")
    chosen = bool(game or arguments.players) or house != House()
    shuffle = None if arguments.seed is None else shuffler(Random(arguments.seed))
    async with Database.open(settings.terminal_database) as database:
        terminal = Terminal(GameManager(database, shuffle=shuffle), words)
        if arguments.learn:
            await terminal.learn(rules.game)
        else:
            await terminal.play(rules if chosen else None, arguments.level, new=arguments.new)
