import asyncio
import threading
from unittest.mock import Mock

import pytest
from discord import app_commands

from bot.engine.notation.position import read_position
from bot.engine.rules.variants import GAMES
from bot.render.message import MENU_LENGTH, Option
from bot.render.turn import completion
from cogs.commands.base import SlashCommand
from cogs.commands.moves import MoveCommands
from cogs.interactions.admission import BURST
from tests.cogs.interactions.test_admission import Caller
from tests.loopback.process import until
from tests.positions import position


async def test_typing_too_fast_gets_no_choices_and_leaves_the_command_its_allowance(club, time):
    await club.start_at(position("KS KH KC 10H JK 4C", "9S 9H 9C", drawn=True))
    typing = club.bot.get_cog(MoveCommands.__name__).typing
    for _ in range(BURST - 1):
        typing.admit(club.ann.member.id, time())
    assert await club.ann.complete("discard", "card", "4") == ["4C"]
    assert await club.ann.complete("meld", "cards", "kkk") == []
    assert await club.bo.complete("discard", "card", "5") == ["5S"]
    assert "too fast" not in await club.ann.says("meld", cards="K K K")
    time.now += 1
    assert await club.ann.complete("discard", "card", "4") == ["4C"]


async def test_every_autocomplete_is_throttled(club, monkeypatch):
    monkeypatch.setattr("cogs.interactions.admission.BURST", 0)
    commands = [each for each in club.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    completers = [
        (command.binding, parameter.autocomplete)
        for command in commands
        for parameter in command._params.values()
        if parameter.autocomplete
    ]
    assert len(completers) > 30
    assert all(isinstance(command, SlashCommand) for command in commands)
    for cog, complete in completers:
        assert await complete(cog, Mock(spec=["user"]), "") == []


async def test_choices_are_made_off_the_loop_and_only_for_what_was_typed_last(club):
    await club.start_at(position("KS KH KC 10H JK 4C", drawn=True))
    cog, go, begun = club.bot.get_cog(MoveCommands.__name__), threading.Event(), []

    def slow(words, sight, typed):
        begun.append(typed)
        assert go.wait(30)
        return [Option(typed, typed)]

    def type_in(number, typed):
        interaction = Caller(club.ann.member.id).interaction
        interaction.id, interaction.namespace.table = number, "1"
        return asyncio.create_task(cog._complete(interaction, typed, slow))

    first = type_in(1, "k")
    await until(lambda: begun)
    later = [type_in(2, "k k"), type_in(3, "k k k")]
    await asyncio.sleep(0)
    go.set()
    assert [len(each) for each in await asyncio.gather(first, *later)] == [1, 0, 1]
    assert begun == ["k", "k k k"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("typed", ["", "K K K, 8 8 2, 7"])
async def test_a_hand_of_a_hundred_has_labels_made_only_for_what_is_listed(club, monkeypatch, game, typed):
    hand = [rank + suit for rank in "AKQJT9876542" for suit in "SHDC"] * 2 + ["JK"] * 4
    hands = [" ".join(hand), "4S 5S", "6S 7S", "8S 9S"]
    await club.start_at(read_position({"game": game, "hands": hands, "stock": "9D 4C", "drawn": True}))
    spies = [Mock(wraps=completion.offer_label), Mock(wraps=completion._noted)]
    monkeypatch.setattr(completion, "offer_label", spies[0])
    monkeypatch.setattr(completion, "_noted", spies[1])
    assert len(await club.ann.complete("meld", "cards", typed)) == MENU_LENGTH
    assert sum(spy.call_count for spy in spies) <= MENU_LENGTH + 1
