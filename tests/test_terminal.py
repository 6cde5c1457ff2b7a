"""The terminal never tells its player to do what only Discord has."""

import re
from random import Random

import pytest

from bot.engine.rules import House
from bot.engine.rules.variants import GAMES, rules_for
from bot.render.catalogue import LANGUAGES
from bot.render.words import Words
from bot.terminal import Terminal

OF_DISCORD = re.compile(
    r"\b(?:tap\w*|buttons?|menus?|discord|dms?|channels?|panels?|tryck\w*|knapp(?:en|ar|arna)?|meny\w*|kanal\w*)\b"
    r"|(?<!\S)/[a-zåäö]+|<[t@#]",
    re.IGNORECASE,
)
SLIPS = (
    *(
        "draw",
        "take",
        "take K K",
        "take the pile",
        "meld K K K",
        "meld 2",
        "discard",
        "discard 4",
        "discard 3",
        "undo",
    ),
    *("pass", "go out", "ask partner", "yes", "no", "foot", "take back", "end turn", "1", "2", "9", "banana"),
)


async def played(play, monkeypatch, capsys, words):
    """All that is shown to someone who follows the hints, and often tries something else first."""
    random, shown = Random(1), []

    def latest():
        shown.append(" ".join(capsys.readouterr().out.split()))
        return shown[-1]

    def lines():
        yield from ("help", "rules", "table", "hand")
        for _ in range(150):
            if random.random() < 0.5:
                yield random.choice(SLIPS)
            latest()
            yield "hint"
            advice = latest().rpartition(words("terminal-type", move="").strip("` "))
            yield advice[2] if advice[1] else "undo"
        yield from ("end", "yes")

    typing = lines()
    monkeypatch.setattr("builtins.input", lambda _: next(typing))
    await play
    latest()
    return " ".join(shown)


def of_discord(text):
    return {text[max(0, each.start() - 30) : each.end() + 30] for each in OF_DISCORD.finditer(text)}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
async def test_a_lesson_speaks_only_of_typing(manager, monkeypatch, capsys, game, language):
    words = Words(language)
    text = await played(Terminal(manager, words).learn(game), monkeypatch, capsys, words)
    assert words("lesson-over").strip("*") in text
    assert of_discord(text) == set()


@pytest.mark.parametrize(("language", "players"), [("en", 4), ("sv", 2)])
@pytest.mark.parametrize("game", GAMES)
async def test_a_game_speaks_only_of_typing(manager, monkeypatch, capsys, game, language, players):
    words, rules = Words(language), rules_for(game, players, House(deals=1))
    text = await played(Terminal(manager, words).play(rules, "easy", new=True), monkeypatch, capsys, words)
    assert words("typed-prompt-play") in text
    assert await manager.tables_of(1) == []
    assert of_discord(text) == set()


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_game_that_is_taken_up_after_a_month_speaks_only_of_typing(
    manager, time, monkeypatch, capsys, language
):
    words, rules = Words(language), rules_for("canasta", 2, House(deals=2))
    monkeypatch.setattr("builtins.input", lambda _: "quit")
    await Terminal(manager, words).play(rules, "easy", new=True)
    time.now += 30 * 24 * 3600
    text = await played(Terminal(manager, words).play(None, None, new=False), monkeypatch, capsys, words)
    assert words("terminal-resumed").partition(".")[0] in text
    assert of_discord(text) == set()
