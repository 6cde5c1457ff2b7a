"""Where each candidate move leaves the deal, and what it is worth on sampled deals."""

from dataclasses import replace

from bot.computer.hard.model.batch import Batch
from bot.computer.hard.model.counts import NO_CARD, Array, ones
from bot.computer.hard.model.player import Player
from bot.computer.hard.model.rollout import dealt, finish_turn, play_out
from bot.computer.hard.model.sampling import Sample
from bot.computer.hard.model.taking import draw
from bot.engine.cards import without
from bot.engine.judge import check_finish, check_take
from bot.engine.moves import Ask, Finish, Move, Take
from bot.engine.plan import Plan
from bot.engine.view import Phase, View


def position_after(view: View, move: Move) -> Batch:
    """A question counts as answered yes. A draw or a pass is made later, in each sampled deal."""
    if isinstance(move, Ask):
        move = move.finish
    if not isinstance(move, Take | Finish):
        return Batch.of(view)
    rules, board, plan = view.rules, view.board, Plan.begin(view).extend(move.steps)
    if isinstance(move, Take):
        out, pile, hand = check_take(plan), board.pile[:0], plan.hand + board.pile[:-1]
    else:
        thrown = (move.discard,) if move.discard else ()
        out, pile, hand = check_finish(plan, move.discard), board.pile + thrown, without(plan.hand, thrown)
    melds = list(board.melds)
    melds[view.side] = tuple(meld for meld in plan.melds if meld)
    batch = Batch.of(replace(view, board=replace(board, melds=tuple(melds), pile=pile), hand=hand))
    batch.red_threes[view.side] += sum(card.red_three for card in hand)
    if out:
        batch.bonus[view.side] += rules.concealed_bonus if out == "concealed" else rules.out_bonus
        batch.live[:] = 0
    return batch


def leads(view: View, positions: list[Batch], sample: Sample) -> Array:
    """For each position and sampled deal, this side's points less the mean of the other sides'."""
    rules = view.rules
    batch, stock = dealt(positions, sample)
    if view.has_turn(Phase.DRAW):
        player = Player(view.board, batch, view.seat)
        draw(player, stock, taken=ones(batch.top == NO_CARD))
        finish_turn(player)
    points = play_out(view.board, batch, stock, view.seat + 1)
    own = points[view.side]
    lead: Array = own - (points.sum(axis=0) - own) / (rules.sides - 1)
    return lead.reshape(len(positions), -1)
