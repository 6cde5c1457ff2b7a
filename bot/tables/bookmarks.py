"""Keeping track of what each seat's person has been shown."""

from dataclasses import replace

from bot.tables.concerns.bookmark import PlanReport
from bot.tables.table import Change, Table


def showing(table: Table, seat: int, number: int) -> Table:
    """With this seat's panel on that deal."""
    return table.with_bookmark(seat, replace(table.bookmark(seat), deal=number))


def look_at(table: Table, user_id: int, number: int) -> Change:
    """Choose which deal a waiting player's panel shows."""
    return Change(showing(table, table.seat_of(user_id), number), redraws=(user_id,))


def scores_read(table: Table, seat: int) -> Table:
    return table.with_bookmark(seat, replace(table.bookmark(seat), scores=len(table.scores)))


def turn_begun(table: Table, seat: int) -> Table:
    """What has been said so far stays on the panel for this turn, and no longer."""
    if not table.talk:
        return table
    return table.with_bookmark(seat, replace(table.bookmark(seat), talk_shown=table.talk[-1].number))


def caught_up(table: Table, seat: int, number: int) -> Table:
    """With all that this seat's panel has shown of that deal marked as read."""
    bookmark = table.bookmark(seat)
    read = replace(
        bookmark,
        deal=number,
        recaps={**bookmark.recaps, number: table.tally.logged},
        scores=len(table.scores),
        talk=bookmark.talk_shown,
        reports=(),
    )
    return table.with_bookmark(seat, read)


def reporting(table: Table, seat: int, report: PlanReport) -> Table:
    """It takes the place of any earlier report from that deal."""
    bookmark = table.bookmark(seat)
    others = (each for each in bookmark.reports if each.deal != report.deal)
    return table.with_bookmark(seat, replace(bookmark, reports=(*others, report)))


def carried_over(table: Table, ended: int, following: int) -> Table:
    """Each recap of the next deal starts where that of the last one did, so that it has the ending."""
    bookmarks = {
        seat: replace(each, recaps={following: each.recaps.get(ended, 0)}, reports=())
        for seat, each in table.bookmarks.items()
    }
    return replace(table, bookmarks=bookmarks)
