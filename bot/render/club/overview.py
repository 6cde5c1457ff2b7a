"""The organiser's list of who is holding up which table."""

from collections.abc import Sequence

from bot.club.reports import Waiting
from bot.render import names
from bot.render.actions.club import ImposeStandIn, NudgeAsOrganiser, PutLobbyRight, PutRight, TurnOverview
from bot.render.message import Button, Entry, Menu, Message, Row, Section, lines, page_turns, rows_of
from bot.render.words import Words, moment

_A_PAGE = 10


def overview_message(
    words: Words, tables: Sequence[Waiting], page: int, note: str = "", *, has_seasons: bool
) -> Message:
    put_right = [Button(words("button-put-right"), PutRight())] if has_seasons else []
    if not tables:
        return Message(lines(note, words("overview-none")), rows=tuple(rows_of(put_right)))
    pages = -(-len(tables) // _A_PAGE)
    page = max(0, min(page, pages - 1))
    shown = tables[page * _A_PAGE :][:_A_PAGE]
    awaited = [(each, each.seat) for each in shown if each.seat is not None]
    nudges = tuple(
        Entry(_label(words.plain, each, seat), NudgeAsOrganiser(each.sight.id, seat, page))
        for each, seat in awaited
        if each.may_nudge
    )
    stand_ins = tuple(
        Entry(_label(words.plain, each, seat), ImposeStandIn(each.sight.id, seat, page))
        for each, seat in awaited
    )
    lobbies = tuple(
        Entry(names.table_title(words.plain, each.sight), PutLobbyRight(each.sight.id))
        for each in shown
        if each.sight.lobby.arranged and each.sight.shown is None
    )
    menus = (
        Menu(words("overview-nudge"), nudges),
        Menu(words("overview-stand-in"), stand_ins),
        Menu(words("overview-fill"), lobbies),
    )
    turns = [Button(words(label), TurnOverview(other)) for label, other in page_turns(page, pages)]
    rows: list[Row] = [*(each for each in menus if each.entries), *rows_of([*put_right, *turns])]
    title = words("overview-title", count=len(tables), page=page + 1, pages=pages)
    return Message(note, (Section(lines(_line(words, each) for each in shown), title),), tuple(rows))


def _label(words: Words, table: Waiting, seat: int) -> str:
    return f"{names.player(words, table.sight, seat)} · {names.table_title(words, table.sight)}"


def _line(words: Words, waiting: Waiting) -> str:
    sight, since = waiting.sight, moment(waiting.since)
    table = names.table_title(words, sight)
    if sight.shown is None:
        return words("overview-lobby", table=table, free=sight.free_seats, since=since)
    if waiting.seat is None:
        return words("overview-computer" if sight.present else "overview-all-away", table=table, since=since)
    name = names.player(words, sight, waiting.seat)
    return words(
        "overview-paused" if sight.clocks.paused else "overview-waits", table=table, name=name, since=since
    )
