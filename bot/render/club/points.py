"""Why a member's games gave the points that they did."""

from collections.abc import Sequence

from bot.club.draw import COMPUTER
from bot.club.points import EVEN, MOST_AT_FAULT, NO_FAULT
from bot.club.reports import LeagueReport
from bot.club.season import Season
from bot.club.standings import Scored
from bot.render.actions.club import ShowOwnPoints, TurnLeague
from bot.render.club.parts import EntrantNames, for_season, season_name
from bot.render.message import Button, Message, Section, lines, page_turns, pages_of
from bot.render.words import Words

_MOST_SHOWN, _PAGE_ROOM = 8, 3000


def own_points(words: Words, report: LeagueReport, reader: int) -> tuple[list[Section], list[Button]]:
    """How a game is scored and what the reader's latest rounds gave, with a button for any earlier ones."""
    season, games = report.season, _games_of(report, reader)
    if not season.counted_rounds or season.ending.kept.rows:
        return [], []
    last_hidden = games[-_MOST_SHOWN - 1].round if games[_MOST_SHOWN:] else 0
    latest = [each for each in games if each.round > last_hidden]
    section = Section(lines(_how(words, season), _lines(words, report, latest)), words("points-title"))
    return [section], [
        Button(words("button-all-my-games"), ShowOwnPoints(season.id, 0))
    ] if last_hidden else []


def all_games_message(words: Words, report: LeagueReport, reader: int, page: int) -> Message:
    season, words = report.season, for_season(words, report.season)
    pages = pages_of(_lines(words, report, _games_of(report, reader)), _PAGE_ROOM)
    page = min(page, len(pages) - 1)
    turns = [Button(words(label), ShowOwnPoints(season.id, n)) for label, n in page_turns(page, len(pages))]
    back = Button(words("button-standings"), TurnLeague(season.id, season.number, 0))
    section = Section(lines(_how(words, season), pages[page]), words("points-title"))
    return Message(season_name(words, season.kind, season.number), (section,), ((*turns, back),))


def changed_games(words: Words, report: LeagueReport, reader: int | None) -> list[str]:
    """The reader's latest that were capped or raised."""
    changed = [each for each in _games_of(report, reader) if each.worth.changed]
    return _lines(words, report, changed[-_MOST_SHOWN:])


def _games_of(report: LeagueReport, reader: int | None) -> Sequence[Scored]:
    return next((row.games for row in report.standings if row.has(reader)), ())


def _how(words: Words, season: Season) -> str:
    several = int(any(season.format.games_of(pod)[1:] for pods in season.rounds[-1:] for pod in pods))
    return words("points-how", even=EVEN, step=season.match_step, several=several)


def _lines(words: Words, report: LeagueReport, games: Sequence[Scored]) -> list[str]:
    called = EntrantNames(words, report.season, brief=True)
    return [_line(words, each, _opponents(report, each, called)) for each in games]


def _opponents(report: LeagueReport, scored: Scored, called: EntrantNames) -> str:
    """Those who sat there, who need not be the places' holders."""
    if scored.game is None:
        return ""
    outcome = report.outcomes.get(scored.game.number)
    computers = {seat for seat, each in enumerate(outcome.attendance if outcome else ()) if each.computer}
    places = [COMPUTER if seat in computers else place for seat, place in enumerate(scored.game.seats)]
    return " & ".join(called.in_game(place, outcome) for place in places[1 - scored.seats[0] % 2 :: 2])


def _line(words: Words, game: Scored, opponents: str) -> str:
    margin, is_plain = game.worth.margin, game.outcome and not game.worth.changed
    result = "" if margin is None else words("points-margin", margin=words.signed(margin))
    reason = (
        words(f"points-{game.worth.reason}", most=MOST_AT_FAULT, least=NO_FAULT)
        if margin is None or not is_plain
        else ""
    )
    why = " ".join(filter(None, (result, reason)))
    if not opponents:
        return words("points-of-round", round=game.round, points=game.worth.points, why=why)
    return words("points-of-game", round=game.round, opponents=opponents, points=game.worth.points, why=why)
