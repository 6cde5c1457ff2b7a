"""The log of what organisers have put right, and the letters that tell of it."""

from dataclasses import replace

from bot.club.corrections import Correction
from bot.club.outcomes import Member
from bot.club.reports import CorrectionReport, LogPage
from bot.club.rulings import Ruling
from bot.club.rulings.daily import StrikeResult
from bot.club.rulings.dates import MoveDeadline
from bot.club.rulings.entrants import AddPoints, PlaceRuling, Substitute
from bot.club.rulings.games import EnterResult, GameRuling, Walkover
from bot.club.rulings.lobbies import LobbyRuling, Reseat
from bot.render.actions.club import AskForReason, TurnLog
from bot.render.club import league
from bot.render.club.parts import for_season, margin_text, season_name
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


def log_message(words: Words, shown: LogPage) -> Message:
    entries, undoable, page, pages = shown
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
    return Message("", (Section(text, words("log-title", page=page + 1, pages=pages)),), tuple(rows))


def entry_text(words: Words, fix: Correction) -> str:
    what, name = _what(words, fix.ruling), _name(words, fix.by)
    by = words("log-by-partner" if fix.by_partner else "log-by", name=name, plays=int(fix.by_player))
    return lines(
        words("log-undoes", number=fix.undoes, what=what) if fix.undoes else what,
        words("log-reason", by=by, reason=words.quote(fix.reason)) if fix.reason else by,
        words("log-undone", number=fix.undone_by) if fix.undone_by else "",
    )


def correction_letter(
    words: Words, report: CorrectionReport, reader: int | None, *, private: bool
) -> Message:
    """To someone whom it concerns; or with no reader, to the club, since it may favour an organiser."""
    fix, own_season = report.correction, report.league.season if report.league else None
    if not fix.shows_reason_to(reader if private else None, own_season):
        fix = replace(fix, reason="")
    text = lines(words("log-favours") if reader is None else "", entry_text(words, fix))
    if report.league is None:
        return Message(text)
    season, words = report.league.season, for_season(words, report.league.season)
    place, buttons = season.entered_place(reader), []
    must_check_in = place is not None and not season.entrants[place].checked_in
    if reader and (must_check_in or (fix.ruling.kind == "invite" and fix.stands)):
        buttons = league.entry_buttons(words, report.league, reader)
    buttons += [*league.table_buttons(words, report.league, reader), league.standings_button(words, season)]
    is_put_off = (
        season.kind == "evening" and fix.ruling.kind == "replay" and not (fix.undoes or season.ending.closing)
    )
    text = lines(
        league.heading(words, report.league),
        text,
        words("fix-replay-later") if is_put_off else "",
        league.state_line(words, report.league),
        words("league-must-check-in") if must_check_in and season.next_round else "",
    )
    return Message(text, rows=tuple(rows_of(buttons)))


def _what(words: Words, ruling: Ruling) -> str:
    def names(*people: Member | None) -> str:
        return " & ".join(_name(words, each) if each else words("a-computer") for each in people)

    fields: dict[str, str | int] = {}
    match ruling:
        case GameRuling(players=players):
            sides = names(*players[::2]), names(*players[1::2])
            fields = {"round": ruling.round, "game": words("draw-game", ours=sides[0], theirs=sides[1])}
            if isinstance(ruling, EnterResult):
                fields["result"] = margin_text(words, ruling.margin, sides)
            if isinstance(ruling, Walkover):
                fields["side"] = sides[ruling.side]
        case StrikeResult():
            return words("fix-strike", name=names(ruling.player), date=ruling.day.isoformat())
        case MoveDeadline():
            fields = {"round": ruling.round, "when": moment(ruling.until, "f")}
        case AddPoints():
            fields = {"name": names(*ruling.team), "points": words.signed(ruling.points)}
        case Substitute():
            fields = {"name": names(ruling.holder.member), "other": names(ruling.newcomer.member)}
        case PlaceRuling():
            fields = {"name": names(*ruling.people)}
        case Reseat():
            fields = {"name": names(ruling.leaver), "other": names(ruling.reserve)}
    if isinstance(ruling, LobbyRuling):
        return words(f"fix-{ruling.kind}", table=f"#{ruling.table_id}", **fields)
    return words(f"fix-{ruling.kind}", season=season_name(words, *ruling.season_name), **fields)


def _name(words: Words, who: Member) -> str:
    """Of someone who never sat down, only the id is known."""
    return words("name-erased") if who.user_id is None else words.quote(who.name) or f"<@{who.user_id}>"
