"""Ending a table early: by its people's agreement, or by a moderator."""

from dataclasses import replace

from bot.engine.errors import Refusal
from bot.tables.concerns.result import ClosedBy, Moderator
from bot.tables.concerns.votes import Votes
from bot.tables.header import Status
from bot.tables.table import Change, Table, World
from bot.tables.timing.pace import HOUR
from bot.tables.turn.draft import Draft

_BETWEEN_CALLS = 6 * HOUR  # so that proposing and withdrawing cannot ring the others' phones over and over


def close(table: Table, why: ClosedBy) -> Change:
    """With no winner."""
    closed = replace(
        table,
        status=Status.CLOSED,
        seats=tuple(replace(seat, partner_id=None) for seat in table.seats),
        result=replace(table.result, closed_by=why, playing_out=False),
        votes=Votes(),
        lobby=table.lobby.ended(),
        posting=replace(table.posting, notes=()),
        former=replace(table.former, saw_forgotten=()),
    )
    return Change(closed)


def end(table: Table, user_id: int) -> Change:
    """Close a lobby for its maker, or count a player's vote to end a game."""
    table.require_open()
    if table.status is Status.LOBBY:
        if user_id != table.setup.maker_id:
            raise Refusal("maker-ends")
        table.require_named_answered()
        guests = (each for each in table.people if each != user_id and table.lobby.by_invitation)
        return replace(close(table, "maker"), calls=tuple(guests))
    table.seat_of(user_id)
    table.require_not_playing_out()
    if not table.ends_by_vote:
        table.require_own_terms()
    if table.against_computers:
        return give_up(table, "given-up")
    votes = replace(table.votes, to_end=tuple(dict.fromkeys((*table.votes.to_end, user_id))))
    return count_votes(replace(table, votes=votes))


def end_by_force(table: Table, moderator: Moderator) -> Change:
    """Close a table for a moderator with no stake in it. A contest's game is played out."""
    table.require_open()
    table.require_no_stake(moderator.user_id)
    marked = replace(table, result=replace(table.result, moderator=moderator))
    if table.setup.terms is None:
        return close(marked, "moderator")
    table.require_not_playing_out()
    return give_up(marked, "moderator")


def vote_to_end(table: Table, user_id: int, world: World) -> Change:
    """The first vote calls the others."""
    table.require(Status.PLAYING)
    change = end(table, user_id)
    votes = change.table.votes
    if table.votes.to_end or not votes.to_end or world.now - votes.end_asked_at < _BETWEEN_CALLS:
        return change
    others = tuple(voter for voter in table.end_voters if voter != user_id)
    return Change(replace(change.table, votes=replace(votes, end_asked_at=world.now)), calls=others)


def play_on(table: Table, user_id: int) -> Change:
    """One no settles it, and that can be the proposer's own."""
    table.require(Status.PLAYING)
    table.seat_of(user_id)
    if not table.votes.to_end:
        raise Refusal("no-end-vote")
    change = Change(replace(table, votes=replace(table.votes, to_end=())))
    for voter in table.votes.to_end:
        if voter != user_id:
            change = change.telling(voter, "plays-on")
    return change


def count_votes(table: Table) -> Change:
    """Give the game up if all its people agree to, or none is left."""
    if table.status is not Status.PLAYING or table.result.playing_out:
        return Change(table)
    if not table.people:
        return give_up(table, "empty")
    agreed = table.votes.to_end and set(table.end_voters) <= set(table.votes.to_end)
    return give_up(table, "agreed") if agreed else Change(table)


def give_up(table: Table, why: ClosedBy) -> Change:
    """Close a game that nobody will play on, or have the computer play it out if its result must count."""
    if table.must_be_finished:
        return close(table, "unfinished")
    if not table.counts_if_ended or len(table.votes.to_end) == table.rules.players:
        return close(table, "untouched" if why == "deadline" else why)
    table = replace(
        table,
        result=replace(table.result, closed_by=why, playing_out=True, played_out_from=len(table.scores)),
        votes=Votes(),
        clocks=replace(table.clocks, paused="", warned_at=None),
    )
    return Change(table.with_each_deal(lambda deal: replace(deal, plans={}).with_draft(Draft())))
