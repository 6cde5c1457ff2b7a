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
from bot.tables import bookmarks
from bot.tables.open_deal import OpenDeal
from bot.tables.table import Change, Table
from bot.tables.turn.offers import offers
from bot.tables.turn.warnings import could_be_melded, next_player_can_take

_LAST_ROUNDS = 2


def set_plan(table: Table, user_id: int, typed: str | None, number: int | None = None) -> Change:
    """Leave a plan, or with None withdraw it. A button gives the number of the deal that it was made for."""
    seat = table.seat_of(user_id)
    deal = plannable(table, seat, number)
    card = None if typed is None else read_card(typed, Plan.begin(deal.state.view(seat)))
    table = bookmarks.showing(table.with_deal(deal.with_plan(seat, card)), seat, deal.number)
    return Change(table, redraws=(user_id,))


def plannable(table: Table, seat: int, number: int | None = None) -> OpenDeal:
    """The deal that a plan would be for, or a refusal."""
    deal = table.deal(number or table.deal_shown_to(seat).number)
    table.require_not_playing_out()
    if table.seats[seat].away:
        raise Refusal("plan-away")
    if deal.state.turn.seat == seat or table.setup.lesson:
        raise Refusal("plan-own-turn")
    return deal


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
