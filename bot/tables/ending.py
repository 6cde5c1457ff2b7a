"""Ending a game early: by its people's agreement, or by a moderator."""

from dataclasses import replace

from bot.engine.errors import Refusal
from bot.tables.header import ClosedBy, Moderator, Status
from bot.tables.lobby import close
from bot.tables.table import Change, Table, World
from bot.tables.timing.pace import HOUR
from bot.tables.turn.draft import Draft

_BETWEEN_CALLS = 6 * HOUR  # so that proposing and withdrawing cannot ring the others' phones over and over


def end(table: Table, user_id: int) -> Change:
    """Close a lobby for its maker, or count a player's vote to end a game."""
    table.require_open()
    if table.status is Status.LOBBY:
        if user_id != table.maker_id:
            raise Refusal("maker-ends")
        table.require_named_answered()
        return close(table, "maker")
    table.seat_of(user_id)
    if table.playing_out:
        raise Refusal("playing-out")
    if not table.ends_by_vote:
        table.require_own_terms()
    if table.against_computers:
        return give_up(table, "given-up")
    return count_votes(replace(table, end_votes=tuple(dict.fromkeys((*table.end_votes, user_id)))))


def end_by_force(table: Table, moderator: Moderator) -> Change:
    """Close a table for a moderator with no stake in it. A contest's game is played out."""
    table.require_open()
    table.require_no_stake(moderator.user_id)
    if table.terms is None:
        return close(replace(table, moderator=moderator, playing_out=False), "moderator")
    if table.playing_out:
        raise Refusal("playing-out")
    return give_up(replace(table, moderator=moderator), "moderator")


def vote_to_end(table: Table, user_id: int, world: World) -> Change:
    """The first vote calls the others."""
    table.require(Status.PLAYING)
    change = end(table, user_id)
    if table.end_votes or not change.table.end_votes or world.now - table.end_asked_at < _BETWEEN_CALLS:
        return change
    others = tuple(voter for voter in table.end_voters if voter != user_id)
    return Change(replace(change.table, end_asked_at=world.now), calls=others)


def play_on(table: Table, user_id: int) -> Change:
    """One no settles it, and that can be the proposer's own."""
    table.require(Status.PLAYING)
    table.seat_of(user_id)
    if not table.end_votes:
        raise Refusal("no-end-vote")
    change = Change(replace(table, end_votes=()))
    for voter in table.end_votes:
        change = change if voter == user_id else change.telling(voter, "plays-on")
    return change


def count_votes(table: Table) -> Change:
    if table.status is not Status.PLAYING or table.playing_out:
        return Change(table)
    if not table.people:
        return give_up(table, "empty")
    agreed = table.end_votes and set(table.end_voters) <= set(table.end_votes)
    return give_up(table, "agreed") if agreed else Change(table)


def give_up(table: Table, why: ClosedBy) -> Change:
    """Close a game that nobody will play on, or have the computer play it out if its result must count."""
    if table.must_be_finished:
        return close(table, "unfinished")
    if not table.counts_if_ended or len(table.end_votes) == table.rules.players:
        return close(table, "untouched" if why == "deadline" else why)
    table = replace(
        table,
        playing_out=True,
        played_out_from=len(table.playing().sheet),
        closed_by=why,
        end_votes=(),
        invite=None,
        paused="",
        warned_at=None,
    )
    table = table.in_each_deal(lambda each: replace(each, plans=()).with_draft(Draft()))
    return Change(replace(table, silent_seat=None, stand_in_votes=()))
