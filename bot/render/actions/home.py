"""What concerns no one table: the home, lessons, settings and records."""

from typing import Annotated

from pydantic import AfterValidator

from bot.engine.rules.variants import GAMES
from bot.render.actions import Action, Number
from bot.render.catalogue import LANGUAGES

AUTO_LANGUAGE = "auto"  # the choice of following Discord


def _one_of(*known: str) -> AfterValidator:
    return AfterValidator(lambda text: known[known.index(text)])


GameName = Annotated[str, _one_of(*GAMES)]


class ShowHome(Action, verb="home"):
    """The buttons that lead to everything else."""


class NewTable(Action, verb="home-new"):
    """Open the form."""


class AskWhichSoloGame(Action, verb="home-solo"):
    """**Play the computer**."""


class AskWhichLesson(Action, verb="home-learn"):
    """**Learn**."""


class AskWhichRules(Action, verb="home-rules"):
    """**Rules**."""


class ShowGames(Action, verb="home-games"):
    """The person's open tables."""


class ShowCommands(Action, verb="home-commands"):
    """The help."""


class ShowRules(Action, verb="home-rules-of"):
    game: GameName


class BeginLesson(Action, verb="home-lesson"):
    """Or go on with it."""

    game: GameName


class RestartLesson(Action, verb="lesson-afresh"):
    game: GameName


class ShowLessonFacts(Action, verb="lesson-facts"):
    game: GameName


class NextTable(Action, verb="next-table"):
    """Show the turn that has waited longest, at any table."""


class Cancel(Action, verb="cancel"):
    """Say no to a question."""


class ShowSettings(Action, verb="home-settings"):
    """The person's own."""


class SetLanguage(Action, verb="set-language"):
    language: Annotated[str, _one_of(AUTO_LANGUAGE, *LANGUAGES)]


class SetTextOnly(Action, verb="set-text-only"):
    on: bool


class HearTalk(Action, verb="hear-talk"):
    on: bool


class AskForHours(Action, verb="ask-hours"):
    """Open the form for a time zone and quiet hours."""


class SetHours(Action, verb="set-hours"):
    """That form."""


class ShowPrivacy(Action, verb="privacy"):
    """What is stored, and how to reach the host."""


class AskToForget(Action, verb="ask-forget"):
    """Say what erasing would do."""


class Forget(Action, verb="forget"):
    """Erase the person's data."""


class ShowLeaders(Action, verb="leaders"):
    game: GameName
    page: Number


class ShowOtherHistory(Action, verb="history-of"):
    table: Number


class FindGame(Action, verb="find-game"):
    """The server's open seats."""


class SeekGames(Action, verb="seek-games"):
    """Start or stop the DMs about them."""

    guild: Number
    on: bool


class ShowRecord(Action, verb="home-record"):
    """The person's own results."""
