"""The log of what organisers have put right, and the letters that tell of it."""

from collections.abc import Sequence

from bot.club.corrections import Correction
from bot.club.outcomes import Member
from bot.club.reports import CorrectionReport
from bot.club.rulings import Ruling
from bot.club.rulings.dates import MoveDeadline
from bot.club.rulings.entrants import AddPoints, PlaceRuling, Substitute
from bot.club.rulings.games import GameRuling
from bot.club.rulings.lobbies import LobbyRuling, Reseat
from bot.render.actions.club import AskForReason, TurnLog
from bot.render.club import league
from bot.render.club.parts import for_season, season_name
from bot.render.message import (
    Button,
    Entry,
    Menu,
    Message,
    Row,
    Section,
    lines,
    page_turns,
    paragraphs,
    rows_of,
)
from bot.render.words import Words, moment


def log_message(
    words: Words,
    entries: Sequence[Correction],
    page: int,
    pages: int,
    *,
    undoable: Sequence[Correction],
    note: str = "",
) -> Message:
    if not entries:
        return Message(words("log-empty"))
    undoings = tuple(
        Entry(f"{each.id}. {words(f'fix-{each.ruling.kind}.label')}", AskForReason(0, "undo", each.id, 0))
        for each in undoable
    )
    rows: list[Row] = [Menu(words("log-undo"), undoings)] if undoings else []
    rows += rows_of([Button(words(label), TurnLog(other)) for label, other in page_turns(page, pages)])
    text = paragraphs(
        *(f"**{each.id}\\.** {moment(each.at, 'f')}\n{entry_text(words, each)}" for each in entries)
    )
    return Message(note, (Section(text, words("log-title", page=page + 1, pages=pages)),), tuple(rows))


def entry_text(words: Words, fix: Correction) -> str:
    what = _what(words, fix.ruling)
    return lines(
        words("log-undoes", number=fix.undoes, what=what) if fix.undoes else what,
        words(
            "log-by",
            name=_name(words, fix.by),
            plays=int(fix.by_player),
            reason=words.quote(fix.reason) or "…",
        ),
        words("log-undone", number=fix.undone_by) if fix.undone_by else "",
    )


def correction_letter(words: Words, report: CorrectionReport, reader: int | None) -> Message:
    fix, buttons = report.correction, []
    if report.league is None:
        return Message(entry_text(words, fix))
    season, words = report.league.season, for_season(words, report.league.season)
    if fix.ruling.kind == "invite" and fix.stands:
        buttons = league.entry_buttons(words, report.league, reader)
    buttons += [*league.table_buttons(words, report.league, reader), league.standings_button(words, season)]
    text = lines(
        league.heading(words, report.league), entry_text(words, fix), league.state_line(words, report.league)
    )
    return Message(text, rows=tuple(rows_of(buttons)))


def _what(words: Words, ruling: Ruling) -> str:
    def names(*people: Member | None) -> str:
        return " & ".join(_name(words, each) if each else words("a-computer") for each in people)

    fields: dict[str, str | int] = {}
    match ruling:
        case GameRuling(players=players):
            game = words("draw-game", ours=names(*players[::2]), theirs=names(*players[1::2]))
            fields = {"round": ruling.round, "game": game}
        case MoveDeadline():
            fields = {"round": ruling.round, "when": moment(ruling.until, "f")}
        case AddPoints():
            fields = {"name": names(*ruling.team), "points": words.signed(ruling.points)}
        case Substitute():
            fields = {"name": names(ruling.holder.member), "other": names(ruling.newcomer.member)}
        case PlaceRuling():
            fields = {"name": names(ruling.holder.member)}
        case Reseat():
            fields = {"name": names(ruling.leaver), "other": names(ruling.reserve)}
    if isinstance(ruling, LobbyRuling):
        return words(f"fix-{ruling.kind}", table=f"#{ruling.table_id}", **fields)
    return words(f"fix-{ruling.kind}", season=season_name(words, *ruling.season_name), **fields)


def _name(words: Words, who: Member) -> str:
    """Of someone who never sat down, only the id is known."""
    return words("name-erased") if who.user_id is None else words.quote(who.name) or f"<@{who.user_id}>"
