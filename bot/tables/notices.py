"""Whose message a change puts out of date, and who is to get a new one."""

from dataclasses import dataclass

from bot.engine.events import Dealt, Drew, RedThrees, Scored
from bot.tables.header import Status
from bot.tables.log import OnDeal
from bot.tables.stamp import Stamp
from bot.tables.table import Change, Table

CHANNEL = 0  # as an audience; every other one is a person's id

# An edit that the next change would replace waits this long, so that one request serves both.
_UNTIL_THE_DISCARD = 60.0
_UNTIL_THE_COMPUTERS_HAVE_MOVED = 3.0
_UNTIL_THE_DRAFT_RESTS = 5.0


@dataclass(frozen=True, slots=True)
class Notice:
    audience: int
    call: bool = False  # a new message, where otherwise the present one is edited
    delay: float = 0.0


def notices(before: Table | None, change: Change, now: float) -> list[Notice]:
    """The messages that a change puts behind. `before` is None for a new table."""
    after = change.table
    if after.setup.lesson:
        return []  # it is played in one sitting, in the message that began it
    if before is None and after.setup.terms and after.setup.terms.announced:
        return []
    if before and before.place and after.place and before.place.wants_thread and not after.place.wants_thread:
        return []  # its message is being posted there, and no panel has changed
    alike = before is not None and look_alike(before, after)
    if before and alike and not change.calls:
        redrawn = {*change.redraws, *(person for person, _ in _turns(after) - _turns(before))}
        if before.posting.channel_lost != after.posting.channel_lost:
            redrawn |= after.actor_ids
        return [Notice(person, delay=_UNTIL_THE_DRAFT_RESTS) for person in redrawn]
    stopped = not after.open and before is not None and before.status is Status.PLAYING
    called, edited = _called(before, change, stopped), _edited(before, change)
    if before and before.deals and after.is_being_played_alone(now):
        called, edited = set(change.calls), edited | called
    delay = _computers_delay(after)
    found = [Notice(person, person in called, delay) for person in (*called, *edited - called)]
    if after.place and not after.place.unposted and not alike:
        found.append(_channel_notice(before, change, stopped))
    return found


def look_alike(one: Table, other: Table) -> bool:
    """Whether the channel's message for the two would be the same."""
    return _in_public(one) == _in_public(other)


def _in_public(table: Table) -> tuple[object, ...]:
    clocks, posting = table.clocks, table.posting
    return (
        (table.tally.moves, table.status, table.seats, table.rules, table.place),
        (table.setup, table.lobby, table.votes, table.result),
        (clocks.paused, clocks.expected_at, clocks.closes_at, clocks.ends_at),
        (posting.placings, posting.wound_back_to),
        [deal.deadline for deal in table.deals],
    )


def _called(before: Table | None, change: Change, stopped: bool) -> set[int]:
    after = change.table
    if stopped:
        return {*change.calls, *after.people}
    if any(isinstance(event, Dealt) for event in change.events) and not after.result.playing_out:
        return {*change.calls, *after.present}
    newly_awaited = after.actor_ids - before.actor_ids if before else after.actor_ids
    return {*change.calls, *newly_awaited.intersection(after.present)}


def _edited(before: Table | None, change: Change) -> set[int]:
    after, edited = change.table, set(change.redraws)
    if before is None:
        return edited | after.actor_ids
    if before.tally.moves == after.tally.moves:
        edited |= before.actor_ids | after.actor_ids
    else:  # a move in one deal changes nothing for someone whose turn is in another
        edited |= {person for person, _ in _turns(before) ^ _turns(after)}
    if after.rules.at_once and len(after.scores) > len(before.scores):
        edited |= set(after.people)  # each is sent the ending
    edited |= {*before.asked, *before.lobby.unready} - {*after.asked, *after.lobby.unready}
    edited |= set(before.people) - set(after.people)
    if after.status is Status.LOBBY or _standing_matters(before) != _standing_matters(after):
        edited |= set(after.people)
    return edited


def _turns(table: Table) -> set[tuple[int, Stamp]]:
    """Each person that the table waits for, with the moment of each deal that does."""
    return {(person, deal.stamp) for deal in table.open_deals if (person := table.awaited_in(deal))}


def _standing_matters(table: Table) -> tuple[object, ...]:
    """What a waiting player's panel states as true now. The rest of it is dated, so a move costs no edit."""
    votes = table.votes.silent_seat, table.stand_in_tally, table.votes.to_end, table.votes.invite
    return (
        *votes,
        table.present,
        table.clocks.paused,
        table.clocks.closes_at,
        table.posting.placings,
        table.setup.talk_on,
    )


def _channel_notice(before: Table | None, change: Change, stopped: bool) -> Notice:
    after, events = change.table, change.events
    if (
        before is None
        or stopped
        or before.posting.placings != after.posting.placings
        or (
            any(isinstance(e, Scored) for e in events)
            and not (after.result.playing_out or after.rules.at_once)
        )
    ):
        return Notice(CHANNEL, call=True)
    if events and all(isinstance(event, Drew | RedThrees | OnDeal) for event in events):
        return Notice(CHANNEL, delay=_UNTIL_THE_DISCARD)
    return Notice(CHANNEL, delay=_computers_delay(after) if before.deals else 0.0)


def _computers_delay(table: Table) -> float:
    return _UNTIL_THE_COMPUTERS_HAVE_MOVED if table.computers_deal else 0.0
