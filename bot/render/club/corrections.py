"""The organiser's screens for putting things right. Each leads to a form that asks for the reason.

An action here carries a season's or a lobby's id, and the text `KIND TARGET PERSON`.
"""

from collections.abc import Sequence

from bot.club.corrections import MAX_REASON
from bot.club.draw import Fixture
from bot.club.reports import LeagueReport
from bot.club.season import Season
from bot.render import names
from bot.render.club import league
from bot.render.club.board import result_text
from bot.render.club.parts import EntrantNames, button, decimal, for_season, season_name
from bot.render.legacy import LegacyAction as Action
from bot.render.legacy import legacy_menu
from bot.render.message import (
    MENU_LENGTH,
    Button,
    Field,
    Form,
    Message,
    Option,
    PersonMenu,
    Row,
    Section,
    Style,
    lines,
    page_turns,
    rows_of,
)
from bot.render.words import Words
from bot.tables.sight import Sight

_LONGEST_VALUE = 80


def _ask(words: Words, subject: int, kind: str, target: int = 0, style: Style = "secondary") -> Button:
    return Button(words(f"fix-{kind}.label"), Action(subject, "fix-ask", f"{kind} {target} 0"), style)


def _go(label: str, season: Season, verb: str, number: int = 0) -> Button:
    return Button(label, Action(season.id, verb, str(number)))


def season_screen(words: Words, report: LeagueReport, page: int = 0, note: str = "") -> Message:
    season, words = report.season, for_season(words, report.season)
    plain, drawn = EntrantNames(words.plain, season), season.drawn
    listed = sorted(
        (n for n, each in enumerate(season.entrants) if n in drawn or each.entered),
        key=lambda place: season.entrants[place].name.casefold(),
    )
    pages = max(1, -(-len(listed) // MENU_LENGTH))
    page = min(page, pages - 1)
    options = tuple(
        Option(plain.of(place), str(place)) for place in listed[page * MENU_LENGTH :][:MENU_LENGTH]
    )
    rows: list[Row] = (
        [legacy_menu(words("fix-pick-player"), Action(season.id, "fix-player"), options)] if options else []
    )
    rows += replay_menu(words, report)
    if season.next_round:
        rows.append(PersonMenu(words("fix-invite.label"), Action(season.id, "fix-picked", "invite 0")))
    dates = [
        _ask(words, season.id, "deadline", len(season.rounds)),
        _ask(words, season.id, "pause" if season.dates.paused_at is None else "resume"),
    ]
    turns = [_go(words(label), season, "fix", other) for label, other in page_turns(page, pages)]
    rows += rows_of([*dates * (not season.ending.closing and not season.ending.stopped), *turns])
    others = [
        _go(season_name(words, season.kind, number), season, "fix-season", number)
        for number in (season.number - 1, season.number + 1)
        if 1 <= number <= report.seasons
    ]
    others += [
        _go(season_name(words, each.kind, each.number), each, "fix") for each in filter(None, [report.other])
    ]
    rows.append((button(words("button-log"), "log"), *others))
    text = lines(note, league.heading(words, report), league.state_line(words, report), words("fix-how"))
    return Message(text, rows=tuple(rows))


def replay_menu(words: Words, report: LeagueReport) -> list[Row]:
    """Of the games that a restore spoiled. Those that have no room come as others are replayed."""
    called = EntrantNames(words.plain, report.season)
    options = tuple(
        Option(called.game(game.seats), f"replay {game.number} 0")
        for game in report.spoiled_games[:MENU_LENGTH]
    )
    return (
        [legacy_menu(words("fix-pick-spoiled"), Action(report.season.id, "fix-ask"), options)]
        if options
        else []
    )


def player_screen(words: Words, report: LeagueReport, place: int) -> Message:
    season, words = report.season, for_season(words, report.season)
    plain, entrant = EntrantNames(words.plain, season), season.entrant(place)
    games = [each for each in season.games() if place in each.seats and each.round <= season.counted_rounds]
    options = [
        Option(_game_row(words.plain, report, game, plain), str(game.number)) for game in reversed(games)
    ]
    rows: list[Row] = [
        legacy_menu(
            words("fix-pick-game"), Action(season.id, "fix-game", str(n)), tuple(options[n:][:MENU_LENGTH])
        )
        for n in range(0, len(options), MENU_LENGTH)[:2]
    ]
    buttons = [_ask(words, season.id, "points", place)] * (place in season.drawn)
    if not season.ending.closing:
        rows.append(
            PersonMenu(words("fix-substitute.label"), Action(season.id, "fix-picked", f"substitute {place}"))
        )
        buttons += [_ask(words, season.id, "remove", place, "danger")] * bool(
            entrant.user_id and not entrant.barred
        )
    row = next((each for each in report.standings if place in each.team), None)
    text = words(
        "fix-player",
        name=EntrantNames(words, season).of(place),
        place=row.place if row else "–",
        score=decimal(words, row.score) if row else "0",
        entered=int(entrant.entered),
    )
    back = _go(words("button-form-back"), season, "fix")
    return Message(lines(league.heading(words, report), text), rows=(*rows, (*buttons, back)))


def game_screen(words: Words, report: LeagueReport, number: int) -> Message:
    season, words = report.season, for_season(words, report.season)
    row = _game_row(words, report, season.game(number), EntrantNames(words, season))
    buttons = (
        *[_ask(words, season.id, "void", number, "danger")] * (number not in season.amendments.void),
        _ask(words, season.id, "replay", number),
        _go(words("button-form-back"), season, "fix"),
    )
    return Message(lines(league.heading(words, report), row, words("fix-game-how")), rows=(buttons,))


def _game_row(words: Words, report: LeagueReport, game: Fixture, called: EntrantNames) -> str:
    return words(
        "fix-game-row",
        round=game.round,
        result=result_text(words, report, game.number),
        game=called.game(game.seats),
        replay=int(game.replay_of is not None),
    )


def lobby_screen(words: Words, sight: Sight, named: Sequence[int]) -> Message:
    """`named` are all whom the organiser chose, whether or not they have come."""
    people = (words("fix-lobby-row", name=f"<@{each}>", seated=int(each in sight.people)) for each in named)
    buttons = _ask(words, sight.id, "start", style="success"), _ask(words, sight.id, "close", style="danger")
    menu = PersonMenu(words("fix-pick-leaver"), Action(sight.id, "fix-leaver"))
    return Message(lines(f"**{names.table_title(words, sight)}**", people), rows=(menu, buttons))


def reseat_screen(words: Words, sight: Sight, leaver: int) -> Message:
    menu = PersonMenu(words("fix-pick-reserve"), Action(sight.id, "fix-picked", f"reseat {leaver}"))
    computer = Button(words("button-a-computer"), Action(sight.id, "fix-ask", f"reseat {leaver} 0"))
    text = words("fix-who-instead", name=f"<@{leaver}>", table=names.table_title(words, sight))
    return Message(text, rows=(menu, (computer,)))


def reason_form(words: Words, subject: int, text: str, form_id: int, reason: str = "") -> Form:
    kind = text.partition(" ")[0]
    fields = [Field("reason", words("fix-reason"), MAX_REASON, reason, required=True)]
    if kind in ("points", "deadline"):
        label, example = words(f"fix-{kind}.field"), words(f"fix-{kind}.example")
        fields.insert(0, Field("value", label, _LONGEST_VALUE, example=example, required=True))
    return Form(words(f"fix-{kind}.label"), Action(subject, "fix-do", text, str(form_id)), tuple(fields))


def try_again_message(words: Words, refusal: str, form: Action, reason: str) -> Message:
    """The reason stays in this message, from where the button puts it back into the form."""
    again = Button(words("button-try-again"), Action(form.table_id, "fix-again", form.text), "primary")
    return Message(refusal, (Section(words.quote(reason), words("fix-reason")),), ((again,),))
