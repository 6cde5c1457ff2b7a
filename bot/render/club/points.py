"""Why a member's games gave the points that they did."""

from bot.club.points import EVEN, MOST_AT_FAULT, NO_FAULT
from bot.club.reports import LeagueReport
from bot.club.standings import Scored
from bot.render.club.parts import EntrantNames
from bot.render.message import lines
from bot.render.words import Words

_MOST_SHOWN = 6


def own_points(words: Words, report: LeagueReport, reader: int | None) -> str:
    """How a game is scored, and the reader's latest games that were scored otherwise."""
    season = report.season
    if not season.counted_rounds or season.ending.kept.rows:
        return ""
    several = int(any(season.format.games_of(pod)[1:] for pod in season.rounds[-1]))
    how = words("points-how", even=EVEN, step=season.match_step, several=several)
    return lines(how, unusual_points(words, report, reader))


def unusual_points(words: Words, report: LeagueReport, reader: int | None) -> list[str]:
    games = next((row.games for row in report.standings if row.has(reader)), ())
    unusual = [
        each for each in games if each.worth.changed or each.outcome is None or each.worth.reason == "void"
    ]
    called = EntrantNames(words, report.season)
    return [_line(words, each, called) for each in unusual[-_MOST_SHOWN:]]


def _line(words: Words, game: Scored, called: EntrantNames) -> str:
    why = words(f"points-{game.worth.reason}", most=MOST_AT_FAULT, least=NO_FAULT)
    if not game.opponents:
        return words("points-of-round", round=game.round, points=game.worth.points, why=why)
    opponents = called.side(game.opponents)
    return words("points-of-game", round=game.round, opponents=opponents, points=game.worth.points, why=why)
