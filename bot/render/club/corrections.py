"""The organiser's screens for putting things right. Each leads to a form that asks for the reason."""

from collections.abc import Sequence

from bot.club.corrections import MAX_REASON
from bot.club.draw import Fixture
from bot.club.reports import LeagueReport
from bot.render import names
from bot.render.actions import club as actions
from bot.render.club import league
from bot.render.club.board import result_text
from bot.render.club.parts import EntrantNames, decimal, for_season, season_name
from bot.render.message import (
    MENU_LENGTH,
    Button,
    Entry,
    Field,
    Form,
    Menu,
    Message,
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


def _ask(
    words: Words, subject: int, kind: actions.AskedKind, target: int = 0, style: Style = "secondary"
) -> Button:
    return Button(words(f"fix-{kind}.label"), actions.AskForReason(subject, kind, target, 0), style)


def season_screen(words: Words, report: LeagueReport, page: int = 0, note: str = "") -> Message:
    season, words = report.season, for_season(words, report.season)
    plain, drawn = EntrantNames(words.plain, season), season.drawn
    listed = sorted(
        (n for n, each in enumerate(season.entrants) if n in drawn or each.entered),
        key=lambda place: season.entrants[place].name.casefold(),
    )
    pages = max(1, -(-len(listed) // MENU_LENGTH))
    page = min(page, pages - 1)
    shown = listed[page * MENU_LENGTH :][:MENU_LENGTH]
    players = tuple(Entry(plain.of(place), actions.PutPlayerRight(season.id, place)) for place in shown)
    rows: list[Row] = [Menu(words("fix-pick-player"), players)] if players else []
    rows += replay_menu(words, report)
    if season.next_round:
        rows.append(PersonMenu(words("fix-invite.label"), actions.PickNewcomer(season.id, "invite", 0)))
    dates = [
        _ask(words, season.id, "deadline", len(season.rounds)),
        _ask(words, season.id, "resume" if season.dates.paused else "pause"),
    ]
    turns = [
        Button(words(label), actions.PutRight(season.id, other)) for label, other in page_turns(page, pages)
    ]
    rows += rows_of(turns if season.ending.begun else dates + turns)
    others = [
        Button(season_name(words, season.kind, number), actions.PutOtherSeasonRight(season.id, number))
        for number in (season.number - 1, season.number + 1)
        if 1 <= number <= report.seasons
    ]
    if other := report.other:
        others.append(Button(season_name(words, other.kind, other.number), actions.PutRight(other.id, 0)))
    rows.append((Button(words("button-log"), actions.ShowLog()), *others))
    text = lines(note, league.heading(words, report), league.state_line(words, report), words("fix-how"))
    return Message(text, rows=tuple(rows))


def replay_menu(words: Words, report: LeagueReport) -> list[Row]:
    """A menu of the games that a restore spoiled. Those that have no room come as others are replayed."""
    called = EntrantNames(words.plain, report.season, brief=True)
    games = tuple(
        Entry(called.game(game.seats), actions.AskForReason(report.season.id, "replay", game.number, 0))
        for game in report.spoiled_games[:MENU_LENGTH]
    )
    return [Menu(words("fix-pick-spoiled"), games)] if games else []


def player_screen(words: Words, report: LeagueReport, place: int) -> Message:
    season, words = report.season, for_season(words, report.season)
    plain, entrant = EntrantNames(words.plain, season, brief=True), season.entrant(place)
    games = [each for each in season.games() if place in each.seats and each.round <= season.counted_rounds]
    entries = tuple(
        Entry(_game_row(words.plain, report, game, plain), actions.PutGameRight(season.id, game.number))
        for game in reversed(games)
    )
    rows: list[Row] = [
        Menu(words("fix-pick-game"), entries[n:][:MENU_LENGTH], key=str(n))
        for n in range(0, len(entries), MENU_LENGTH)[:2]
    ]
    buttons = [_ask(words, season.id, "points", place)] if place in season.drawn else []
    if not season.ending.closing:
        rows.append(
            PersonMenu(words("fix-substitute.label"), actions.PickNewcomer(season.id, "substitute", place))
        )
        if entrant.user_id and not entrant.barred:
            buttons.append(_ask(words, season.id, "remove", place, "danger"))
    row = next((each for each in report.standings if place in each.team), None)
    text = words(
        "fix-player",
        name=EntrantNames(words, season).of(place),
        place=row.place if row else "–",
        score=decimal(words, row.score) if row else "0",
        entered=int(entrant.entered),
    )
    back = Button(words("button-form-back"), actions.PutRight(season.id, 0))
    return Message(lines(league.heading(words, report), text), rows=(*rows, (*buttons, back)))


def game_screen(words: Words, report: LeagueReport, number: int) -> Message:
    season, words = report.season, for_season(words, report.season)
    row = _game_row(words, report, season.game(number), EntrantNames(words, season))
    void = [] if number in season.amendments.void else [_ask(words, season.id, "void", number, "danger")]
    buttons = (
        *void,
        _ask(words, season.id, "replay", number),
        Button(words("button-form-back"), actions.PutRight(season.id, 0)),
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
    menu = PersonMenu(words("fix-pick-leaver"), actions.PickLeaver(sight.id))
    return Message(lines(f"**{names.table_title(words, sight)}**", people), rows=(menu, buttons))


def reseat_screen(words: Words, sight: Sight, leaver: int) -> Message:
    menu = PersonMenu(words("fix-pick-reserve"), actions.PickNewcomer(sight.id, "reseat", leaver))
    computer = Button(words("button-a-computer"), actions.AskForReason(sight.id, "reseat", leaver, 0))
    text = words("fix-who-instead", name=f"<@{leaver}>", table=names.table_title(words, sight))
    return Message(text, rows=(menu, (computer,)))


def reason_form(words: Words, asked: actions.WholeRuling, form_id: int, reason: str = "") -> Form:
    kind = asked.kind
    fields = [Field("reason", words("fix-reason"), MAX_REASON, reason, required=True)]
    if kind in ("points", "deadline"):
        label, example = words(f"fix-{kind}.field"), words(f"fix-{kind}.example")
        fields.insert(0, Field("value", label, _LONGEST_VALUE, example=example, required=True))
    action = actions.MakeRuling(asked.subject, kind, asked.target, asked.newcomer, form_id)
    return Form(words(f"fix-{kind}.label"), action, tuple(fields))


def try_again_message(words: Words, refusal: str, form: actions.MakeRuling, reason: str) -> Message:
    """The reason stays in this message, from where the button puts it back into the form."""
    action = actions.AskForReasonAgain(form.subject, form.kind, form.target, form.newcomer)
    again = Button(words("button-try-again"), action, "primary")
    return Message(refusal, (Section(words.quote(reason), words("fix-reason")),), ((again,),))
