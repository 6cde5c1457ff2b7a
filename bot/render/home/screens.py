"""The home, and the short questions that its buttons lead to."""

from collections.abc import Callable, Iterable

from bot.engine.rules.variants import GAMES
from bot.render.actions import Action
from bot.render.actions.club import PlayDaily
from bot.render.actions.form import Create, ShowForm
from bot.render.actions.home import (
    AskWhichLesson,
    AskWhichRules,
    AskWhichSoloGame,
    BeginLesson,
    FindGame,
    NewTable,
    ShowCommands,
    ShowGames,
    ShowPrivacy,
    ShowRecord,
    ShowRules,
    ShowSettings,
)
from bot.render.home.choices import usual_choices
from bot.render.message import Button, Message, Row, rows_of
from bot.render.table.rules_text import rules_message
from bot.render.words import Words
from bot.tables.lessons import LESSONS


def home_message(words: Words) -> Message:
    """With no embed, so that it can be posted wherever the bot may write."""
    games = words.listing((words(f"game-{game}") for game in GAMES), "or")
    rows = (
        _ways_to_play(words),
        (
            _find_button(words),
            Button(words("button-daily"), PlayDaily(0)),
            Button(words("button-my-record"), ShowRecord()),
        ),
        (
            _learn_button(words),
            Button(words("button-my-games"), ShowGames()),
            Button(words("button-home-rules"), AskWhichRules()),
        ),
        (Button(words("button-settings"), ShowSettings()), Button(words("button-commands"), ShowCommands())),
        (Button(words("button-privacy-and-contact"), ShowPrivacy()),),
    )
    return Message(words("home", games=games), rows=rows)


def no_games_message(words: Words) -> Message:
    return Message(
        words("home-no-games"), rows=(_ways_to_play(words), (_find_button(words), _learn_button(words)))
    )


def no_table_in_dm_message(words: Words) -> Message:
    return Message(words("home-table-in-dm"), rows=((_computer_button(words),),))


def solo_question(words: Words) -> Message:
    games = [
        Button(words(f"game-{game}"), Create(usual_choices(game, solo=True)), "primary") for game in GAMES
    ]
    more = Button(words("button-more-choices"), ShowForm(usual_choices(solo=True)))
    return Message(words("home-solo", players=usual_choices().players), rows=(*rows_of(games), (more,)))


def lesson_question(words: Words) -> Message:
    return Message(words("home-learn"), rows=_game_rows(words, LESSONS, BeginLesson))


def rules_question(words: Words) -> Message:
    return Message(words("home-rules"), rows=_game_rows(words, GAMES, ShowRules))


def game_rules_message(words: Words, game: str) -> Message:
    """With the other games a tap away."""
    rules = rules_message(words, usual_choices(game).rules)
    others = (each for each in GAMES if each != game)
    return Message(rules.content, rules.sections, _game_rows(words, others, ShowRules))


def _game_rows(words: Words, games: Iterable[str], action: Callable[[str], Action]) -> tuple[Row, ...]:
    return tuple(rows_of([Button(words(f"game-{game}"), action(game), "primary") for game in games]))


def _ways_to_play(words: Words) -> Row:
    return Button(words("button-new-table"), NewTable(), "primary"), _computer_button(words)


def _computer_button(words: Words) -> Button:
    return Button(words("button-play-computer"), AskWhichSoloGame(), "primary")


def _find_button(words: Words) -> Button:
    return Button(words("button-find-game"), FindGame())


def _learn_button(words: Words) -> Button:
    return Button(words("button-learn"), AskWhichLesson())
