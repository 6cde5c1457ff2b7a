"""A whole move, made at a table."""

from dataclasses import replace
from typing import Literal

from bot.engine.events import Answered, MoveEvent
from bot.engine.game import Game
from bot.engine.moves import Answer, Ask, Draw, Finish, Move, Pass, Take
from bot.engine.notation import write_move
from bot.engine.state import Deal
from bot.engine.suggest import ways_to_take
from bot.engine.tuples import put
from bot.engine.view import Phase
from bot.tables import bookmarks, highlights, match
from bot.tables.concerns.clocks import Wait
from bot.tables.concerns.former import Former
from bot.tables.concerns.tally import Attendance
from bot.tables.header import Status
from bot.tables.lessons import LESSONS
from bot.tables.log import Record, SeatChanged, deal_record
from bot.tables.open_deal import OpenDeal
from bot.tables.table import Change, Table, World
from bot.tables.turn import plans
from bot.tables.turn.draft import Draft

Mover = Literal["person", "computer", "table"]
MOST_DEALS_PLAYED_OUT = 20  # under some sheets no side ever reaches the target


def make_move(table: Table, number: int, move: Move, world: World, by: Mover = "computer") -> Change:
    """Make the move for whoever must act in this deal, and any that follows with no choice to be made."""
    change = _make_one_move(table, table.deal(number), move, world, by)
    if (deal := change.table.find_deal(number)) is None:
        return change
    if following := _automatic_move(change.table, deal):
        return change.then(make_move(change.table, number, following, world, "table"))
    return change.then(_try_plan(change.table, deal, world))


def make_own_move(table: Table, number: int, move: Move, world: World) -> Change:
    """A person's move. Their next recap starts where their turn ends, and so does their next turn limit."""
    deal = table.deal(number)
    seat = deal.actor
    if not table.has_company:
        table = replace(table, clocks=replace(table.clocks, alone_at=world.now))
        table = table if table.rules.at_once else bookmarks.scores_read(table, seat)
    if isinstance(move, Draw | Take):
        table = bookmarks.turn_begun(table, seat, number)
    if isinstance(move, Pass) or (isinstance(move, Finish) and not _plays_on(deal.state, move)):
        table = bookmarks.caught_up(table, seat, number).after_turn_of(seat)
    if table.clocks.paused == "idle":
        table = replace(table, clocks=replace(table.clocks, paused="")).with_fresh_waits()
    return make_move(table.heard_from(seat), number, move, world, "person")


def take_back(table: Table, state: Deal, moves: int, world: World) -> Change:
    """Return a deal to `state`, which was so many moves ago. The logs keep those moves, marked as undone."""
    table.deal(state.number)
    tally = replace(table.tally, moves=table.tally.moves + 1, highlights=())  # so that no older button fits
    table = replace(
        bookmarks.caught_up(table, state.actor, state.number),
        tally=tally,
        result=replace(table.result, assisted=True),
        clocks=replace(table.clocks, alone_at=world.now),
    )
    table = table.with_deal(OpenDeal(state, moved_at=tally.moves, actor_since=tally.moves))
    table = bookmarks.look_at(table.with_fresh_waits(), state.actor, state.number)
    marks = match.marks_for(table.rules, state.number)
    events = *marks.events, SeatChanged(state.actor, "took-back")
    change = Change.logging(table, events, (*marks.records, Record("take-back", str(moves))))
    return replace(change, redraws=table.people, answering=table.people[0])


def _make_one_move(table: Table, deal: OpenDeal, move: Move, world: World, by: Mover) -> Change:
    before = deal.state
    game, events = match.play_move(before, table.scores, move, world.shuffle, last_deal=_is_played_out(table))
    if by == "computer":
        made = Answered if isinstance(move, Answer) else MoveEvent  # what follows an answer is the asker's
        events = [replace(each, by_computer=True) if isinstance(each, made) else each for each in events]
    scored = len(game.scores) > len(table.scores)
    turn_ended = scored or game.deal.turn.seat != before.turn.seat
    tally = highlights.noted(table, events)
    tally = replace(
        tally,
        moves=tally.moves + 1,
        turns=tally.turns + turn_ended,
        attendance=_attendance(table, before, move, by),
    )
    table = replace(table, tally=tally)
    if table.posting.wound_back_to:
        table = replace(table, posting=replace(table.posting, wound_back_to=None))
    marks = match.marks_for(table.rules, deal.number)
    record = Record(move.kind, write_move(move), own=by == "person", by_computer=by == "computer")
    records = [*marks.records, record]
    if not scored:
        table = table.with_deal(_moved(deal, game.deal, move, tally.moves, turn_ended=turn_ended))
    else:
        table = _after_a_deal(table, deal, game)
        if not game.over:
            records.append(deal_record(game.deal))
    return Change.logging(table, (*marks.events, *events), tuple(records))


def _moved(deal: OpenDeal, state: Deal, move: Move, moves: int, *, turn_ended: bool) -> OpenDeal:
    if isinstance(move, Take):
        deal = deal.with_answer(deal.actor, None)
    later = replace(deal, state=state, moved_at=moves, draft=Draft(), draft_revision=0)
    if turn_ended or later.actor != deal.actor:
        return replace(later, wait=Wait(), actor_since=moves, began_at=0)
    return later


def _is_played_out(table: Table) -> bool:
    """Whether this is the last deal that the computer plays for people who have gone."""
    deals = len(table.scores) + 1 - table.result.played_out_from
    return table.result.playing_out and deals >= MOST_DEALS_PLAYED_OUT


def _after_a_deal(table: Table, ended: OpenDeal, game: Game) -> Table:
    """The game goes on in its other open deals, or else in the next one, or else it is over."""
    table = replace(plans.dropped(table, ended, "deal-over"), scores=game.scores)
    if others := tuple(each for each in table.deals if each.number != ended.number):
        return replace(table, deals=others)
    moves = table.tally.moves
    return replace(
        bookmarks.carried_over(table, ended.number, game.deal.number),
        deals=(OpenDeal(game.deal, moved_at=moves, actor_since=moves),),
        status=Status.FINISHED if game.over else Status.PLAYING,
        votes=replace(table.votes, to_end=()),
        former=Former(leavers=table.former.leavers),
        tally=replace(table.tally, turns_before_deal=table.tally.turns),
    )


def _try_plan(table: Table, deal: OpenDeal, world: World) -> Change:
    """Play the turn that has just begun, if its player has a plan for it and nothing stops that."""
    seat, owner = deal.actor, table.awaited_in(deal)
    if deal.state.turn.phase is not Phase.DRAW or owner is None or (planned := deal.plans.get(seat)) is None:
        return Change(table)
    report = replace(plans.outcome_of(planned, deal.state), logged=table.tally.logged)
    deal = deal.with_plan(seat, None)
    table = bookmarks.reporting(table.with_deal(deal), seat, report)
    if report.stop:
        return Change(table)
    # Their recap stays where it was, since they have not seen the turns before this one.
    change = _make_one_move(table.heard_from(seat), deal, Draw(), world, "person")
    change = change.then(make_move(change.table, deal.number, Finish((), planned.card), world, "person"))
    if owner in change.table.actor_ids:
        return replace(change, redraws=(*change.redraws, owner))
    return replace(change, calls=(*change.calls, owner))


def _plays_on(state: Deal, move: Move) -> bool:
    """Whether the move only brings its player's foot, and leaves the turn theirs."""
    return isinstance(move, Finish) and not move.discard and state.view(state.actor).before_foot


def _attendance(table: Table, state: Deal, move: Move, by: Mover) -> tuple[Attendance, ...]:
    """With the turn counted for whoever ends it, or asks to."""
    if by == "table" or table.result.playing_out:
        return table.tally.attendance
    attendance = table.tally.attendance or (Attendance(),) * table.rules.players
    so_far = attendance[state.actor]
    counted = isinstance(move, Ask | Finish) and not _plays_on(state, move) and not state.turn.barred
    if by == "person":
        now = replace(so_far, own=so_far.own + counted, moved=True)
    else:
        excused = table.seats[state.actor].away == "own"
        now = replace(so_far, by_computer=so_far.by_computer + counted, excused=excused)
    return put(attendance, state.actor, now)


def _automatic_move(table: Table, deal: OpenDeal) -> Move | None:
    """A lesson's next move, a standing answer, or the pass of a player with no stock and no take."""
    state = deal.state
    if table.setup.lesson and table.seats[deal.actor].user_id is None:
        return LESSONS[table.setup.lesson].move(table.tally.moves, state.view(deal.actor))
    if deal.is_asked and (yes := deal.answers.get(deal.actor)) is not None:
        return Answer(yes)
    if state.turn.phase is Phase.DRAW and not state.stock and not ways_to_take(state.view(deal.actor)):
        return Pass()
    return None
