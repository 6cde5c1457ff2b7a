"""The home, and the short questions that its buttons lead to."""

from collections.abc import Iterable

from bot.engine.rules.variants import GAMES
from bot.render.actions import NO_TABLE, Action
from bot.render.home.choices import usual_choices
from bot.render.message import Button, Message, Row, Style, rows_of
from bot.render.table.rules_text import rules_message
from bot.render.words import Words
from bot.tables.lessons import LESSONS


def home_message(words: Words) -> Message:
    """With no embed, so that it can be posted wherever the bot may write."""
    games = words.listing((words(f"game-{game}") for game in GAMES), "or")
    rows = (
        _ways_to_play(words),
        (
            _learn_button(words),
            _to(words("button-my-games"), "home-games"),
            _to(words("button-home-rules"), "home-rules"),
        ),
        (_to(words("button-settings"), "home-settings"), _to(words("button-commands"), "home-commands")),
        (_to(words("button-privacy-and-contact"), "privacy"),),
    )
    return Message(words("home", games=games), rows=rows)


def no_games_message(words: Words) -> Message:
    return Message(words("home-no-games"), rows=(_ways_to_play(words), (_learn_button(words),)))


def no_table_in_dm_message(words: Words) -> Message:
    return Message(words("home-table-in-dm"), rows=((_computer_button(words),),))


def solo_question(words: Words) -> Message:
    games = [
        _to(words(f"game-{game}"), "form-create", usual_choices(game, solo=True).encode(), "primary")
        for game in GAMES
    ]
    more = _to(words("button-more-choices"), "form", usual_choices(solo=True).encode())
    return Message(words("home-solo", players=usual_choices().players), rows=(*rows_of(games), (more,)))


def lesson_question(words: Words) -> Message:
    return Message(words("home-learn"), rows=_game_rows(words, LESSONS, "home-lesson"))


def rules_question(words: Words) -> Message:
    return Message(words("home-rules"), rows=_game_rows(words, GAMES, "home-rules-of"))


def game_rules_message(words: Words, game: str) -> Message:
    """With the other games a tap away."""
    rules = rules_message(words, usual_choices(game).rules)
    others = (each for each in GAMES if each != game)
    return Message(rules.content, rules.sections, _game_rows(words, others, "home-rules-of"))


def _game_rows(words: Words, games: Iterable[str], verb: str) -> tuple[Row, ...]:
    return tuple(rows_of([_to(words(f"game-{game}"), verb, game, "primary") for game in games]))


def _ways_to_play(words: Words) -> Row:
    return _to(words("button-new-table"), "home-new", style="primary"), _computer_button(words)


def _computer_button(words: Words) -> Button:
    return _to(words("button-play-computer"), "home-solo", style="primary")


def _learn_button(words: Words) -> Button:
    return _to(words("button-learn"), "home-learn")


def _to(label: str, verb: str, text: str = "", style: Style = "secondary") -> Button:
    return Button(label, Action(NO_TABLE, verb, text), style)
