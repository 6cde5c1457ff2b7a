"""A plan for a player's next turn: draw, and discard this card. It plays the whole turn or nothing."""

from bot.engine.cards import Card, Cards
from bot.engine.errors import Refusal
from bot.engine.judge import is_legal_finish
from bot.engine.melds import count_canastas
from bot.engine.moves import Draw
from bot.engine.notation import read_card
from bot.engine.plan import Plan
from bot.engine.state import Deal
from bot.engine.suggest import way_out, way_to_foot, ways_to_take
from bot.engine.turn import apply
from bot.tables.table import Change, Table
from bot.tables.turn.offers import offers
from bot.tables.turn.warnings import could_be_melded, next_player_can_take

_LAST_ROUNDS = 2


def set_plan(table: Table, user_id: int, typed: str | None, deal_number: int | None = None) -> Change:
    """Leave a plan, or with None withdraw it. A button gives the number of the deal that it was made for."""
    seat = table.seat_of(user_id)
    table = plannable(table, seat, deal_number)
    card = None if typed is None else read_card(typed, Plan.begin(table.view(seat)))
    return Change(table.with_plan(seat, card).with_bookmark(seat, deal=table.deal_number), redraws=(user_id,))


def plannable(table: Table, seat: int, deal_number: int | None = None) -> Table:
    """The table, turned to the deal that a plan would be for; or a refusal."""
    table = table.at(deal_number) if deal_number else table.shown_to(seat)
    deal = table.playing().deal
    if deal_number not in (None, deal.number):
        raise Refusal("plan-deal-over")
    if table.playing_out or table.seats[seat].away:
        raise Refusal("playing-out" if table.playing_out else "plan-away")
    if deal.turn.seat == seat or table.lesson:
        raise Refusal("plan-own-turn")
    return table


def planned_draw(deal: Deal, card: Card) -> Cards:
    """What the plan would draw, or nothing if it must stop and leave the turn to its owner."""
    before, rules = deal.view(deal.actor), deal.rules
    if len(deal.stock) <= _LAST_ROUNDS * rules.players * rules.draw or ways_to_take(before):
        return ()
    if any(before.board.may_go_out(side) for side in range(rules.sides)):
        return ()
    drawn, _ = apply(deal, Draw())
    view = drawn.view(deal.actor)
    plan = Plan.begin(view)
    if drawn.ending or any(each.rank == card.rank for each in view.fresh) or not is_legal_finish(plan, card):
        return ()
    if way_out(plan) or way_to_foot(plan) or _allows_a_canasta(plan):
        return ()
    return () if could_be_melded(plan, card) or next_player_can_take(view, card) else view.fresh


def _allows_a_canasta(plan: Plan) -> bool:
    had = count_canastas(plan.melds)
    return any(count_canastas(plan.extend(offer.steps).melds) > had for offer in offers(plan))
