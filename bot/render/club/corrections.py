"""The organiser's screens for putting things right. Each leads to a form that asks for the reason."""

from collections.abc import Sequence

from bot.club.corrections import MAX_REASON
from bot.club.draw import Fixture
from bot.club.points import NO_FAULT
from bot.club.reports import DayToRule, LeagueReport
from bot.club.season import Season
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
    Option,
    PersonMenu,
    Row,
    Section,
    Style,
    lines,
    page_turns,
    rows_of,
)
from bot.render.words import Words, shorten
from bot.tables.sight import Sight

_LONGEST_VALUE, _LONGEST_ABOUT = 80, 100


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
    others += (
        Button(season_name(words, each.kind, each.number), actions.PutRight(each.id, 0))
        for each in report.others
    )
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
    drawn = (
        each for each in season.games() if each.replay_of is None and each.round <= season.counted_rounds
    )
    games = [season.latest_game(each.number) for each in drawn if place in each.seats]
    entries = tuple(
        Entry(_game_row(words.plain, report, game, plain), actions.PutGameRight(season.id, game.number))
        for game in reversed(games)
    )
    rows: list[Row] = [
        Menu(words("fix-pick-game"), entries[n:][:MENU_LENGTH], key=str(n))
        for n in range(0, len(entries), MENU_LENGTH)[:2]
    ]
    buttons = [_ask(words, season.id, "points", place)] if place in season.drawn else []
    if not (season.ending.closing or entrant.disqualified):
        rows.append(
            PersonMenu(words("fix-substitute.label"), actions.PickNewcomer(season.id, "substitute", place))
        )
        if entrant.user_id and not entrant.barred:
            buttons.append(_ask(words, season.id, "remove", place, "danger"))
    if place in season.drawn and not entrant.disqualified:
        buttons.append(_ask(words, season.id, "disqualify", place, "danger"))
    row = next((each for each in report.standings if place in each.team), None)
    text = words(
        "fix-player",
        name=EntrantNames(words, season).of(place),
        place=row.place if row and row.place else "–",
        score=decimal(words, row.score) if row else "0",
        entered=int(entrant.entered),
    )
    back = Button(words("button-form-back"), actions.PutRight(season.id, 0))
    how = words("fix-player-how", pairs=int(entrant.partner is not None))
    return Message(lines(league.heading(words, report), text, how), rows=(*rows, (*buttons, back)))


def game_screen(words: Words, report: LeagueReport, number: int) -> Message:
    season, words = report.season, for_season(words, report.season)
    game, brief = (
        season.latest_game(season.game(number).fixture),
        EntrantNames(words.plain, season, brief=True),
    )
    last = season.amendments.latest.get(game.fixture)
    kinds: tuple[actions.AskedKind, ...] = ("walkover", "other-walkover")
    walkovers = tuple(
        Button(
            words("fix-walkover-to", side=brief.side(game.seats[side::2])),
            actions.AskForReason(season.id, kind, game.number, 0),
        )
        for side, kind in enumerate(kinds)
    )
    void = [] if last and last.kind == "void" else [_ask(words, season.id, "void", game.number, "danger")]
    rows = (
        (*void, _ask(words, season.id, "replay", game.number), _ask(words, season.id, "result", game.number)),
        walkovers,
        (Button(words("button-form-back"), actions.PutRight(season.id, 0)),),
    )
    row = _game_row(words, report, game, EntrantNames(words, season))
    return Message(
        lines(league.heading(words, report), row, words("fix-game-how", points=NO_FAULT)), rows=rows
    )


def _game_row(words: Words, report: LeagueReport, game: Fixture, called: EntrantNames) -> str:
    return words(
        "fix-game-row",
        round=game.round,
        result=result_text(
            words, report, game.fixture, (called.side(game.seats[::2]), called.side(game.seats[1::2]))
        ),
        game=called.game(game.seats),
        replay=int(game.replay_of is not None),
    )


def day_screen(words: Words, day: DayToRule | None, page: int) -> Message:
    back = Button(words("button-form-back"), actions.ShowTools())
    if day is None:
        return Message(words("fix-no-day"), rows=((back,),))
    people = sorted(day.finishers.items(), key=lambda each: each[1].name.casefold())
    numbers, pages = names.namesake_numbers(day.finishers.values()), max(1, -(-len(people) // MENU_LENGTH))
    page = min(page, pages - 1)
    entries = tuple(
        Entry(
            names.member(words.plain, *member, numbers), actions.AskForReason(day.day_id, "strike", place, 0)
        )
        for place, member in people[page * MENU_LENGTH :][:MENU_LENGTH]
    )
    days = [Button(each.isoformat(), actions.PutDayRight(day_id, 0)) for day_id, each in day.others.items()]
    turns = [Button(words(label), actions.PutDayRight(day.day_id, n)) for label, n in page_turns(page, pages)]
    menu = [Menu(words("fix-pick-player"), entries)] if entries else []
    text = words("fix-day", date=day.day.isoformat(), count=len(people))
    return Message(text, rows=(*menu, *rows_of(days), (*turns, back)))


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


def reason_form(
    words: Words, asked: actions.WholeRuling, form_id: int, reason: str = "", about: str = ""
) -> Form:
    """`about` explains the value that is asked for."""
    kind = asked.kind.removeprefix("other-")
    fields = [
        Field(
            "reason", words("fix-reason"), MAX_REASON, reason, required=True, about=words("fix-reason.about")
        ),
        Field("public", words("fix-public"), 0, boxes=(Option(words("fix-public.box"), "yes"),)),
    ]
    if kind in ("points", "deadline", "result"):
        label, example = words(f"fix-{kind}.field"), words(f"fix-{kind}.example")
        fields.insert(0, Field("value", label, _LONGEST_VALUE, example=example, required=True, about=about))
    action = actions.MakeRuling(asked.subject, asked.kind, asked.target, asked.newcomer, form_id)
    return Form(words(f"fix-{kind}.label"), action, tuple(fields))


def sides_in_order(words: Words, season: Season, number: int) -> str:
    game = EntrantNames(words.plain, season, brief=True).game(season.game(number).seats)
    return shorten(game, _LONGEST_ABOUT)


def try_again_message(words: Words, refusal: str, form: actions.MakeRuling, reason: str) -> Message:
    """The reason stays in this message, from where the button puts it back into the form."""
    action = actions.AskForReasonAgain(form.subject, form.kind, form.target, form.newcomer)
    again = Button(words("button-try-again"), action, "primary")
    return Message(refusal, (Section(words.quote(reason), words("fix-reason")),), ((again,),))
