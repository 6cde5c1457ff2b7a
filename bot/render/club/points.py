"""Why a member's games gave the points that they did."""

from bot.club.points import EVEN, MOST_AT_FAULT, NO_FAULT
from bot.club.reports import LeagueReport
from bot.club.standings import Scored
from bot.render.club.parts import EntrantNames
from bot.render.message import lines
from bot.render.words import Words

_MOST_SHOWN = 8


def own_points(words: Words, report: LeagueReport, reader: int | None) -> str:
    """How a game is scored, and what the reader's latest games gave."""
    season = report.season
    if not season.counted_rounds or season.ending.kept.rows:
        return ""
    several = int(any(season.format.games_of(pod)[1:] for pod in season.rounds[-1]))
    how = words("points-how", even=EVEN, step=season.match_step, several=several)
    return lines(how, game_lines(words, report, reader))


def game_lines(
    words: Words, report: LeagueReport, reader: int | None, *, only_changed: bool = False
) -> list[str]:
    games = next((row.games for row in report.standings if row.has(reader)), ())
    shown = [each for each in games if each.worth.changed or not only_changed][-_MOST_SHOWN:]
    called = EntrantNames(words, report.season, brief=True)
    return [_line(words, each, called) for each in shown]


def _line(words: Words, game: Scored, called: EntrantNames) -> str:
    margin, is_plain = game.worth.margin, game.outcome and not game.worth.changed
    result = "" if margin is None else words("points-margin", margin=words.signed(margin))
    reason = (
        words(f"points-{game.worth.reason}", most=MOST_AT_FAULT, least=NO_FAULT)
        if margin is None or not is_plain
        else ""
    )
    why = " ".join(filter(None, (result, reason)))
    if not game.opponents:
        return words("points-of-round", round=game.round, points=game.worth.points, why=why)
    opponents = called.side(game.opponents)
    return words("points-of-game", round=game.round, opponents=opponents, points=game.worth.points, why=why)
