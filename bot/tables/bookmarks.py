"""Which deal each person's panel shows, and what they have been shown. Nothing counts as read before that."""

from dataclasses import replace

from bot.tables.concerns.planned import PlanReport
from bot.tables.table import Change, Table


def look_at(table: Table, seat: int, number: int) -> Table:
    """For when this deal is about to be shown to the seat's person."""
    bookmark = table.bookmark(seat)
    if not table.rules.at_once:
        return table
    looked = replace(bookmark, deal=number, seen=True, left=None, last_command=None)
    return table if looked == bookmark else table.with_bookmark(seat, looked)


def follow(before: Table | None, change: Change) -> Change:
    """Lead each panel of a match to a deal that wants its person, and call whoever has a new question."""
    if change.table.rules.at_once and change.table.open_deals:
        for seat, each in enumerate(change.table.seats):
            if each.user_id is not None:
                change = _lead(before, change, seat, each.user_id)
    return change


def _lead(before: Table | None, change: Change, seat: int, person: int) -> Change:
    table = change.table
    waiting, bookmark = table.turns_of(seat), table.bookmark(seat)
    waited = {deal.number for deal in before.turns_of(seat)} if before and person in before.people else set()
    shown, is_answered = table.deal_shown_to(seat), change.answering == person
    # Someone who chose a deal in which it is not their turn is left there until they are called.
    is_browsing = waited and shown.number not in waited and person not in change.calls
    if urgent := [deal for deal in waiting if deal.is_about_going_out and deal.number not in waited]:
        shown = urgent[0]
        change = change if is_answered else replace(change, calls=(*change.calls, person))
    elif waiting and shown.actor != seat and not is_browsing:
        shown = waiting[0]
    began_to_wait = shown.number not in waited and shown.actor == seat
    if shown.number == bookmark.deal and not began_to_wait:
        return change
    left = bookmark.left if is_answered else None
    led = replace(bookmark, deal=shown.number, seen=is_answered, left=left)
    return replace(change, table=table.with_bookmark(seat, led), redraws=(*change.redraws, person))


def scores_read(table: Table, seat: int) -> Table:
    return table.with_bookmark(seat, replace(table.bookmark(seat), scores=len(table.scores)))


def turn_begun(table: Table, seat: int, number: int) -> Table:
    """The answer to a draw or a take shows all that is new, and that stays on the panel for this turn."""
    bookmark = table.bookmark(seat)
    unheard = bookmark.unheard(table.talk)
    shown = replace(
        bookmark,
        talk_shown=unheard[-1].number if unheard else bookmark.talk,
        scores_shown=len(table.scores),
    )
    return reports_shown(table.with_bookmark(seat, shown), seat, number)


def reports_shown(table: Table, seat: int, number: int) -> Table:
    """For when an answer is about to show this deal's panel. A deal that still waits keeps its report."""
    bookmark, later = table.bookmark(seat), {deal.number for deal in table.turns_of(seat)} - {number}
    reports = tuple(each if each.deal in later else replace(each, shown=True) for each in bookmark.reports)
    return table.with_bookmark(seat, replace(bookmark, reports=reports))


def caught_up(table: Table, seat: int, number: int) -> Table:
    """At the end of a turn: that deal's recap is read, and so is all that was shown when the turn began."""
    bookmark = table.bookmark(seat)
    read = replace(
        bookmark,
        recaps={**bookmark.recaps, number: table.tally.logged},
        scores=max(bookmark.scores, bookmark.scores_shown),
        talk=max(bookmark.talk, bookmark.talk_shown),
        reports=tuple(each for each in bookmark.reports if not each.shown),
    )
    return table.with_bookmark(seat, read)


def reporting(table: Table, seat: int, report: PlanReport) -> Table:
    """The report takes the place of any from the same deal that has been shown."""
    bookmark = table.bookmark(seat)
    kept = (each for each in bookmark.reports if not (each.shown and each.deal == report.deal))
    return table.with_bookmark(seat, replace(bookmark, reports=(*kept, report)))


def planned_again(table: Table, seat: int, number: int) -> Table:
    """A plan is chosen under the last one's report and the moves before it, so those are read."""
    bookmark = table.bookmark(seat)
    reported_at = [each.logged for each in bookmark.reports if each.deal == number]
    recaps = {**bookmark.recaps, number: max([bookmark.recaps.get(number, 0), *reported_at])}
    others = tuple(each for each in bookmark.reports if each.deal != number)
    return table.with_bookmark(seat, replace(bookmark, recaps=recaps, reports=others))


def carried_over(table: Table, ended: int, following: int) -> Table:
    """Each recap of the next deal starts where that of the last one did, so that it has the ending."""
    bookmarks = {
        seat: replace(each, recaps={**each.recaps, following: each.recaps.get(ended, 0)})
        for seat, each in table.bookmarks.items()
    }
    return replace(table, bookmarks=bookmarks)
