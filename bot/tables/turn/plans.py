"""A plan for a player's next turn: draw, and discard this card. It plays the whole turn or nothing."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.cards import Card, by_rank
from bot.engine.errors import Refusal
from bot.engine.judge import is_legal_finish
from bot.engine.melds import count_canastas
from bot.engine.moves import Draw
from bot.engine.notation import read_card
from bot.engine.plan import Plan
from bot.engine.state import Deal
from bot.engine.suggest import openings, way_out, way_to_foot, ways_to_take
from bot.engine.suggest.sequences import sequence_lays
from bot.engine.turn import apply
from bot.engine.view import Board, Phase, Turn, View
from bot.tables import bookmarks
from bot.tables.concerns.planned import Planned, PlanReport, Prospect, Stop
from bot.tables.open_deal import OpenDeal
from bot.tables.table import Change, Table
from bot.tables.turn.offers import offers
from bot.tables.turn.warnings import next_player_can_take

_LAST_ROUNDS = 2


def set_plan(table: Table, user_id: int, typed: str | None, number: int | None = None) -> Change:
    """Leave a plan, or with None withdraw it. A button gives the number of the deal that it was made for."""
    seat = table.seat_of(user_id)
    if typed is None:
        deal, planned = table.deal(number or table.deal_shown_to(seat).number), None
    else:
        deal = plannable(table, seat, number)
        view = deal.state.view(seat)
        card = read_card(typed, Plan.begin(view))
        planned = Planned(card, _prospects(_as_if_drawn(view), card))
    table = bookmarks.look_at(table.with_deal(deal.with_plan(seat, planned)), seat, deal.number)
    if number:
        table = bookmarks.planned_again(table, seat, number)
    return Change(bookmarks.reports_shown(table, seat, deal.number), redraws=(user_id,), answering=user_id)


def plannable(table: Table, seat: int, number: int | None = None) -> OpenDeal:
    """The deal that a plan would be for, or a refusal."""
    deal = table.deal(number or table.deal_shown_to(seat).number)
    table.require_not_playing_out()
    if table.seats[seat].away:
        raise Refusal("plan-away")
    if deal.state.turn.seat == seat or table.setup.lesson:
        raise Refusal("plan-own-turn")
    if is_near_the_end(deal.state.board()):
        raise Refusal("plan-stock")
    return deal


def is_near_the_end(board: Board) -> bool:
    """Whether the stock is too short for any plan to play."""
    return board.stock_size <= _LAST_ROUNDS * board.rules.players * board.rules.draw


def outcome_of(planned: Planned, state: Deal) -> PlanReport:
    """What the plan of the seat that is to draw would draw, or why it must leave the turn to its owner."""
    card, seat = planned.card, state.actor

    def stopped(stop: Stop) -> PlanReport:
        return PlanReport(state.number, card, stop=stop)

    # Past this test its owner has no choice but to draw, so no reason gives away the stock.
    if ways_to_take(before := state.view(seat)):
        return stopped("take")
    if is_near_the_end(state.board()) or (drawn := apply(state, Draw())[0]).ending:
        return stopped("stock")
    view = drawn.view(seat)
    for prospect in (each for each in _prospects(view, card) if each not in planned.known):
        # One card's points are not worth a day's wait. What the draw adds is, and so is any canasta.
        if prospect != "meldable" or not _is_meldable(Plan.begin(_as_if_drawn(before)), card):
            return stopped(prospect)
    if any(each.rank == card.rank for each in view.fresh):
        return stopped("same-rank")
    if not is_legal_finish(Plan.begin(view), card):
        return stopped("no-discard")
    return PlanReport(state.number, card, view.fresh)


def dropped(table: Table, deal: OpenDeal, why: Stop, seat: int | None = None) -> Table:
    """With a report of each plan in this deal that will never fall due: one seat's, or everyone's."""
    for owner, planned in deal.plans.items():
        if seat in (None, owner):
            table = bookmarks.reporting(table, owner, PlanReport(deal.number, planned.card, stop=why))
    return table


def _prospects(view: View, card: Card) -> tuple[Prospect, ...]:
    """What this hand could do in place of discarding the card, and whether that would give the pile away."""
    plan = Plan.begin(view)
    had = count_canastas(plan.melds)
    found: dict[Prospect, bool] = {
        "way-out": bool(way_out(plan)),
        "foot": bool(way_to_foot(plan)),
        "canasta": any(count_canastas(plan.extend(each.steps).melds) > had for each in offers(plan)),
        "meldable": _is_meldable(plan, card),
        "gift": next_player_can_take(view, card),
    }
    return tuple(prospect for prospect, is_so in found.items() if is_so)


def _with_card_laid(plan: Plan, card: Card) -> Iterator[Plan]:
    """Alone, with others of its rank, with wilds too, or in a sequence."""
    ranks = by_rank(each for each in plan.hand if not each.wild)
    wilds = sorted((each for each in plan.hand if each.wild), key=lambda each: each != card)
    groups = [tuple(same) for same in ranks.values() if card.wild or card in same]
    lays = [*plan.destinations((card,)), *(each for each in sequence_lays(plan) if card in each.cards)]
    for same in groups:
        lays += plan.destinations((*same, *wilds[:1])) if wilds else []
        lays += [] if card.wild else plan.destinations(same)
    yield from (after for after in map(plan.attempt, lays) if after and len(after.hand) >= 2)


def _is_meldable(plan: Plan, card: Card) -> bool:
    return any(each.points >= each.view.minimum or openings(each) for each in _with_card_laid(plan, card))


def _as_if_drawn(view: View) -> View:
    return replace(view, board=replace(view.board, turn=Turn(view.seat, Phase.PLAY)))
