"""The organiser's list of who is holding up which table."""

from collections.abc import Sequence

from bot.club.reports import Waiting
from bot.render import names
from bot.render.club.parts import button
from bot.render.legacy import NO_TABLE, legacy_menu
from bot.render.legacy import LegacyAction as Action
from bot.render.message import Message, Option, Row, Section, lines, page_turns
from bot.render.words import Words, moment

_A_PAGE = 10


def overview_message(words: Words, tables: Sequence[Waiting], page: int, note: str = "") -> Message:
    if not tables:
        return Message(
            lines(note, words("overview-none")), rows=((button(words("button-put-right"), "fix"),),)
        )
    pages = -(-len(tables) // _A_PAGE)
    page = max(0, min(page, pages - 1))
    shown = tables[page * _A_PAGE :][:_A_PAGE]
    awaited = [(each, each.seat) for each in shown if each.seat is not None]

    def menu(placeholder: str, verb: str, among: list[tuple[Waiting, int]]) -> list[Row]:
        options = tuple(
            Option(_label(words.plain, each, seat), f"{each.sight.id} {seat} {page}") for each, seat in among
        )
        return [legacy_menu(placeholder, Action(NO_TABLE, verb), options)] if options else []

    lobbies = tuple(
        Option(names.table_title(words.plain, each.sight), str(each.sight.id))
        for each in shown
        if each.sight.lobby.arranged and each.sight.shown is None
    )
    turns = [button(words(label), "club-page", other) for label, other in page_turns(page, pages)]
    rows = (
        *menu(words("overview-nudge"), "club-nudge", [pair for pair in awaited if pair[0].may_nudge]),
        *menu(words("overview-stand-in"), "club-stand-in", awaited),
        *([legacy_menu(words("overview-fill"), Action(NO_TABLE, "fix-lobby"), lobbies)] if lobbies else []),
        (button(words("button-put-right"), "fix"), *turns),
    )
    title = words("overview-title", count=len(tables), page=page + 1, pages=pages)
    return Message(note, (Section(lines(_line(words, each) for each in shown), title),), rows)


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
