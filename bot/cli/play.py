"""`canasta play`."""

from argparse import Namespace
from dataclasses import fields
from random import Random

from bot.cli.host import HostError
from bot.engine.errors import Refusal
from bot.engine.game import shuffler
from bot.engine.rules import House
from bot.engine.variants import DEFAULT_GAME, rules_for
from bot.manager import GameManager
from bot.render.words import Words
from bot.settings import Settings
from bot.storage.database import Database
from bot.terminal import Terminal


async def play(settings: Settings, arguments: Namespace) -> None:
    words = Words(arguments.language)
    house = House(**{each.name: getattr(arguments, each.name) for each in fields(House)})
    try:
        rules = rules_for(
            arguments.game or DEFAULT_GAME, 4 if arguments.players is None else arguments.players, house
        )
    except Refusal as refusal:
        raise HostError(words.plain_refusal(refusal)) from None
    chosen = bool(arguments.game or arguments.players) or house != House()
    shuffle = None if arguments.seed is None else shuffler(Random(arguments.seed))
    async with Database.open(settings.terminal_database) as database:
        terminal = Terminal(GameManager(database, shuffle=shuffle), words)
        try:
            if arguments.learn:
                await terminal.learn(rules.game)
            else:
                await terminal.play(rules if chosen else None, arguments.level, new=arguments.new)
        except Refusal as refusal:
            raise HostError(words.plain_refusal(refusal)) from None
