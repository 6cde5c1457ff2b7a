"""A whole move, made at a table."""

import json
from dataclasses import replace

from bot.engine.events import Event, Scored
from bot.engine.game import Game, play
from bot.engine.moves import Finish, Move, Pass
from bot.engine.notation import write_move
from bot.engine.notation.position import write_position
from bot.engine.suggest import ways_to_take
from bot.engine.view import Phase
from bot.tables.draft import Draft
from bot.tables.header import Status
from bot.tables.table import Change, Record, Table, World


def make_move(table: Table, move: Move, world: World) -> Change:
    """Make the move for whoever must act, and the pass that follows if nothing else can: rule 21."""
    game, events = play(table.playing(), move, world.shuffle)
    records = [Record(move.kind, write_move(move))]
    if any(isinstance(event, Scored) for event in events):
        table = replace(table, end_votes=(), status=Status.FINISHED if game.over else Status.PLAYING)
        if not game.over:
            records.append(deal_record(game))
    change = Change(
        logged(replace(table, game=game, moves=table.moves + 1), events), tuple(events), tuple(records)
    )
    deal = game.deal
    if deal.turn.phase is Phase.DRAW and not deal.stock and not ways_to_take(deal.view(deal.actor)):
        return change.then(make_move(change.table, Pass(), world))
    return change


def make_own_move(table: Table, seat: int, move: Move, world: World) -> Change:
    """A person's move. Their next recap starts where their turn ends."""
    if isinstance(move, Finish | Pass):
        table = table.with_seat(seat, replace(table.seats[seat], seen=table.logged))
    return make_move(table, move, world)


def logged(table: Table, events: list[Event]) -> Table:
    return replace(table, logged=table.logged + len(events), draft=Draft(), draft_revision=0)


def deal_record(game: Game) -> Record:
    return Record("deal", json.dumps(write_position(game.deal)))
