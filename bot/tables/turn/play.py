"""A whole move, made at a table."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bot.engine.events import MoveEvent, Scored
from bot.engine.game import Game, play
from bot.engine.moves import Answer, Ask, Draw, Finish, Move, Pass, Take
from bot.engine.notation import write_move
from bot.engine.notation.position import write_position
from bot.engine.state import Deal
from bot.engine.suggest import ways_to_take
from bot.engine.turn import put
from bot.engine.view import Phase
from bot.tables import highlights
from bot.tables.header import Attendance, Status
from bot.tables.highlights import stir_of
from bot.tables.lessons import LESSONS
from bot.tables.match import play_in_match
from bot.tables.sight import Happening, OnDeal, PlanReport, SeatChanged
from bot.tables.table import Change, Record, Table, World
from bot.tables.turn.draft import Draft
from bot.tables.turn.plans import planned_draw

Mover = Literal["person", "computer", "table"]
MOST_DEALS_PLAYED_OUT = 20  # under some sheets no side ever reaches the target


def make_move(table: Table, move: Move, world: World, by: Mover = "computer") -> Change:
    """Make the move for whoever must act, and any that follows with no choice to be made."""
    number, change = table.deal_number, _make_one_move(table, move, world, by)
    table = change.table
    if table.actor is None or (table.rules.at_once and table.deal_number != number):
        return change
    if following := _automatic_move(table, table.playing().deal):
        return change.then(make_move(table, following, world, "table"))
    return change.then(_try_plan(table, world))


def _make_one_move(table: Table, move: Move, world: World, by: Mover) -> Change:
    before, at_once = table.playing().deal, table.rules.at_once
    if at_once:
        game, events = play_in_match(table.playing(), move)
    else:
        game, events = play(table.playing(), move, world.shuffle, last_deal=_is_played_out(table))
    scored = any(isinstance(event, Scored) for event in events)
    records = [Record(move.kind, write_move(move), own=by == "person", by_computer=by == "computer")]
    if by == "computer":
        events = [replace(each, by_computer=True) if isinstance(each, MoveEvent) else each for each in events]
    if by != "table" and not table.playing_out:
        table = _attended(table, before, move, own=by == "person")
    if isinstance(move, Take):
        table = table.with_standing(before.actor, None)
    moves, turn_ended = table.moves + 1, scored or game.deal.turn.seat != before.turn.seat
    table = replace(
        highlights.noted(table, events),
        game=game,
        moves=moves,
        moved_at=moves,
        actor_since=moves if turn_ended or game.deal.actor != before.actor else table.actor_since,
        turns=table.turns + turn_ended,
        stir=(stir, table.turns) if (stir := stir_of(events)) else table.stir,
        wound_back_to=None,
    )
    happenings: list[Happening] = [*events]
    if at_once:
        happenings.insert(0, OnDeal(before.number))
        records.insert(0, Record("on-deal", str(before.number)))
    elif scored and not game.over:
        records.append(deal_record(game.deal))
    table = logged(table, happenings)
    return Change(_after_a_deal(table) if scored else table, tuple(happenings), tuple(records))


def _is_played_out(table: Table) -> bool:
    """Whether this is the last deal that the computer plays for people who have gone."""
    deals = len(table.playing().sheet) + 1 - table.played_out_from
    return table.playing_out and deals >= MOST_DEALS_PLAYED_OUT


def _after_a_deal(table: Table) -> Table:
    if table.aside:
        return table.at(table.aside[0].deal.number)
    return replace(
        table,
        status=Status.FINISHED if table.playing().over else Status.PLAYING,
        end_votes=(),
        standing=(),
        plans=(),
        plan_reports=(),
        saw=(),
        saw_forgotten=(),
        turns_before_deal=table.turns,
    )


def _try_plan(table: Table, world: World) -> Change:
    """Play the turn that has just begun, if its player has a plan for it and nothing stops that."""
    deal = table.playing().deal
    if deal.turn.phase is not Phase.DRAW or (card := dict(table.plans).get(seat := deal.actor)) is None:
        return Change(table)
    owner, drew = table.actor_id, planned_draw(deal, card) if table.actor_id else ()
    others = (each for each in table.plan_reports if (each.seat, each.deal) != (seat, deal.number))
    table = replace(
        table.with_plan(seat, None), plan_reports=(*others, PlanReport(seat, deal.number, card, drew))
    )
    if owner is None or not drew:
        return Change(table)
    # Their recap stays where it was, since they have not seen the turns before this one.
    table = table.heard_from(seat).with_bookmark(seat, deal=deal.number)
    change = _make_one_move(table, Draw(), world, "person")
    change = change.then(make_move(change.table, Finish((), card), world, "person"))
    return replace(change, calls=(*change.calls, owner)) if owner not in change.table.actor_ids else change


def make_own_move(table: Table, seat: int, move: Move, world: World) -> Change:
    """A person's move. Their next recap starts where their turn ends, and so does their next turn limit."""
    if not table.has_company:
        table = replace(table if table.rules.at_once else score_read(table, seat), alone_at=world.now)
    if isinstance(move, Draw | Take):
        table = table.with_bookmark(seat, talk_shown=table.talk[-1].number if table.talk else 0)
    if isinstance(move, Pass) or (
        isinstance(move, Finish) and (move.discard or not table.view(seat).before_foot)
    ):
        table = _caught_up(table, seat).with_fresh_waits(seat)
    if table.paused == "idle":
        table = replace(table, paused="").with_fresh_waits()
    return make_move(table.heard_from(seat), move, world, "person")


def score_read(table: Table, seat: int) -> Table:
    return table.with_bookmark(seat, scores=len(table.playing().sheet))


def take_back(table: Table, deal: Deal, moves: int, world: World) -> Change:
    """Return to `deal`, which was so many moves ago. The logs keep those moves, marked as undone."""
    table = _caught_up(table.at(deal.number), deal.actor)
    events: list[Happening] = [OnDeal(deal.number)] * table.rules.at_once + [
        SeatChanged(deal.actor, "took-back")
    ]
    records = [Record("on-deal", str(deal.number))] * table.rules.at_once + [Record("take-back", str(moves))]
    table = replace(
        table,
        game=Game(deal, table.playing().sheet),
        moves=table.moves + 1,  # so that no older button fits
        moved_at=table.moves + 1,
        actor_since=0,  # of a match's deals, this one is then shown first
        assisted=True,
        alone_at=world.now,
        plans=(),
        standing=(),
        highlights=(),
    )
    table = logged(table.with_fresh_waits(), events)
    return Change(table, tuple(events), tuple(records), redraws=table.people)


def _caught_up(table: Table, seat: int) -> Table:
    """With all that this seat's panel has shown marked as read."""
    table = table.with_seat(seat, replace(table.seats[seat], seen=table.logged))
    table = replace(table, plan_reports=tuple(each for each in table.plan_reports if each.seat != seat))
    scores, talk = len(table.playing().sheet), table.bookmark(seat).talk_shown
    return table.with_bookmark(seat, deal=table.deal_number, scores=scores, talk=talk)


def _attended(table: Table, deal: Deal, move: Move, *, own: bool) -> Table:
    """Count the turn for whoever ends it, or asks to."""
    attendance = table.attendance or (Attendance(),) * table.rules.players
    so_far = attendance[deal.actor]
    plays_on = isinstance(move, Finish) and not move.discard and deal.view(deal.actor).before_foot
    counted = isinstance(move, Ask | Finish) and not plays_on and not deal.turn.barred
    if own:
        now = replace(so_far, own=so_far.own + counted, moved=True)
    else:
        now = replace(
            so_far, by_computer=so_far.by_computer + counted, excused=table.actor_seat.away == "own"
        )
    return replace(table, attendance=put(attendance, deal.actor, now))


def _automatic_move(table: Table, deal: Deal) -> Move | None:
    """A lesson's next move, a standing answer, or the pass of a player with no stock and no take."""
    if table.lesson and table.open and table.actor_seat.user_id is None:
        return LESSONS[table.lesson].move(table.moves, deal.view(deal.actor))
    if deal.turn.phase is Phase.ASKED and (yes := dict(table.standing).get(deal.actor)) is not None:
        return Answer(yes)
    if deal.turn.phase is Phase.DRAW and not deal.stock and not ways_to_take(deal.view(deal.actor)):
        return Pass()
    return None


def logged(table: Table, events: Sequence[Happening]) -> Table:
    return replace(table, logged=table.logged + len(events), draft=Draft(), draft_revision=0)


def deal_record(deal: Deal) -> Record:
    return Record("deal", json.dumps(write_position(deal, resolved=True)))
