"""Whose message a change puts out of date, and who is to get a new one."""

from dataclasses import dataclass

from bot.engine.events import Dealt, Drew, RedThrees, Scored
from bot.tables.header import Status
from bot.tables.sight import OnDeal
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
    after = change.table
    if after.lesson:
        return []  # it is played in one sitting, in the message that began it
    if before is None and after.terms and after.terms.announced:
        return []
    if before and before.place and after.place and before.place.wants_thread > after.place.wants_thread:
        return []  # its message is being posted there, and no panel has changed
    called = set(change.calls)
    if before and before.looks_like(after) and not called:
        drafting = {
            each.actor_id for each in after.each_deal() if each.stamp != before.at(each.deal_number).stamp
        }
        redrawn = {
            *change.redraws,
            *(after.actor_ids if before.channel_lost != after.channel_lost else drafting),
        }
        return [Notice(person, delay=_UNTIL_THE_DRAFT_RESTS) for person in redrawn if person]
    stopped = not after.open and before is not None and before.status is Status.PLAYING
    were_awaited = before.actor_ids if before else frozenset()
    if stopped:
        called |= set(after.people)
    elif any(isinstance(event, Dealt) for event in change.events) and not after.playing_out:
        called |= set(after.present)
    else:
        called |= (after.actor_ids - were_awaited) & set(after.present)
    edited = {*change.redraws, *were_awaited, *after.actor_ids}
    if before and after.rules.at_once and before.moves != after.moves:
        edited = {*change.redraws, *(person for person, _ in _turns(before) ^ _turns(after))}
    if before:
        edited |= {*before.asked, *before.unready} - {*after.asked, *after.unready}
        edited |= set(before.people) - set(after.people)
        if after.status is Status.LOBBY or _standing_matters(before) != _standing_matters(after):
            edited |= set(after.people)
    if before and before.game and after.is_being_played_alone(now):
        called, edited = set(change.calls), edited | called
    delay = _computers_delay(after)
    found = [Notice(person, person in called, delay) for person in (*called, *edited - called)]
    if after.place and not after.place.unposted and (before is None or not before.looks_like(after)):
        found.append(_channel_notice(before, change, stopped))
    return found


def _turns(table: Table) -> set[tuple[int, str]]:
    """Each person that a match waits for, with the moment of each deal that does."""
    return {(each.actor_id, each.stamp) for each in table.each_deal() if each.actor_id}


def _standing_matters(table: Table) -> tuple[object, ...]:
    """What a waiting player's panel states as true now. The rest of it is dated, so a move costs no edit."""
    votes = table.silent_seat, table.stand_in_tally, table.end_votes, table.invite
    return *votes, table.present, table.paused, table.closes_at, table.placings, table.talk_on


def _channel_notice(before: Table | None, change: Change, stopped: bool) -> Notice:
    after, events = change.table, change.events
    if (
        before is None
        or stopped
        or before.placings != after.placings
        or (any(isinstance(e, Scored) for e in events) and not (after.playing_out or after.rules.at_once))
    ):
        return Notice(CHANNEL, call=True)
    if events and all(isinstance(event, Drew | RedThrees | OnDeal) for event in events):
        return Notice(CHANNEL, delay=_UNTIL_THE_DISCARD)
    return Notice(CHANNEL, delay=_computers_delay(after) if before.game else 0.0)


def _computers_delay(table: Table) -> float:
    return _UNTIL_THE_COMPUTERS_HAVE_MOVED if table.awaits_computer else 0.0
