"""A whole move, made at a table."""

import json
from dataclasses import replace
from typing import Literal

from bot.engine.events import Event, MoveEvent, Scored
from bot.engine.game import Game, play
from bot.engine.moves import Answer, Ask, Finish, Move, Pass, Take
from bot.engine.notation import write_move
from bot.engine.notation.position import write_position
from bot.engine.state import Deal
from bot.engine.suggest import ways_to_take
from bot.engine.turn import put
from bot.engine.view import Phase
from bot.tables import highlights
from bot.tables.header import Attendance, Status
from bot.tables.lessons import LESSONS
from bot.tables.table import Change, Record, Table, Wait, World
from bot.tables.turn.draft import Draft

Mover = Literal["person", "computer", "table"]


def make_move(table: Table, move: Move, world: World, by: Mover = "computer") -> Change:
    """Make the move for whoever must act, and any that follows with no choice to be made."""
    before = table.playing().deal
    game, events = play(table.playing(), move, world.shuffle)
    scored = any(isinstance(event, Scored) for event in events)
    records = [Record(move.kind, write_move(move), own=by == "person", by_computer=by == "computer")]
    if by == "computer":
        events = [replace(each, by_computer=True) if isinstance(each, MoveEvent) else each for each in events]
    if by != "table" and not table.playing_out:
        table = _attended(table, before, move, own=by == "person")
    if scored or game.deal.turn.seat != before.turn.seat:
        table = replace(table, turns=table.turns + 1)
    if isinstance(move, Take):
        table = table.with_standing(before.actor, None)
    if scored:
        status = Status.FINISHED if game.over else Status.PLAYING
        table = replace(
            table,
            status=status,
            end_votes=(),
            standing=(),
            saw=(),
            saw_forgotten=(),
            turns_before_deal=table.turns,
        )
        if not game.over:
            records.append(deal_record(game))
    table = highlights.noted(table, events)
    table = logged(replace(table, game=game, moves=table.moves + 1, wound_back_to=None), events)
    change = Change(table, tuple(events), tuple(records))
    following = _automatic_move(table, game.deal)
    return change.then(make_move(table, following, world, "table")) if following else change


def make_own_move(table: Table, seat: int, move: Move, world: World) -> Change:
    """A person's move. Their next recap starts where their turn ends."""
    if isinstance(move, Pass) or (
        isinstance(move, Finish) and (move.discard or not table.view(seat).before_foot)
    ):
        table = table.with_seat(seat, replace(table.seats[seat], seen=table.logged))
    if table.paused == "idle":
        table = replace(table, paused="", wait=Wait())
    return make_move(table.heard_from(seat), move, world, "person")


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


def logged(table: Table, events: list[Event]) -> Table:
    return replace(table, logged=table.logged + len(events), draft=Draft(), draft_revision=0)


def deal_record(game: Game) -> Record:
    return Record("deal", json.dumps(write_position(game.deal)))
