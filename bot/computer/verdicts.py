"""Whether a move wins or loses the whole game, whoever holds the cards that the seat has not seen."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from statistics import fmean
from typing import Literal, NamedTuple

from bot.computer.counting import Count
from bot.computer.lookahead import after_taking, finish_of
from bot.engine.cards import Card, Cards, in_order, without
from bot.engine.effects import after_melds, offered_to_next
from bot.engine.judge import check_finish, check_take
from bot.engine.melds import CanastaKind, canastas_lacking
from bot.engine.moves import Answer, Finish, Move, Pass, Take
from bot.engine.plan import Plan
from bot.engine.rules import Rules
from bot.engine.scoring import Ending, earns_red_threes, score_deal
from bot.engine.suggest import way_out, ways_to_take
from bot.engine.tuples import put
from bot.engine.view import View

Verdict = Literal["won", "lost"] | None
_CHEAPEST_CARD = 5
_MELDED_CARD = 12  # a guess at the mean
_UNBOUNDED = 1_000_000


class Totals(NamedTuple):
    """Each side's total in the game, with this deal counted: the least, the likely and the most."""

    least: list[int]
    likely: list[int]
    most: list[int]


def verdict(count: Count, move: Move) -> Verdict:
    """Whether the move wins or loses the game for certain."""
    totals = totals_after(count, move)
    return _judged(count.view, totals.least, totals.most) if totals else None


def likely_verdict(count: Count, move: Move) -> Verdict:
    """Whether the move wins or loses the game, with unseen cards at their mean worth."""
    totals = totals_after(count, move)
    return _judged(count.view, totals.likely, totals.likely) if totals else None


def _judged(view: View, least: list[int], most: list[int]) -> Verdict:
    if not view.rules.ends_game(least, view.board.number):
        return None
    others = [side for side in range(view.rules.sides) if side != view.side]
    if all(least[view.side] >= most[side] for side in others):
        return "won"
    return "lost" if any(least[side] > most[view.side] for side in others) else None


def totals_after(count: Count, move: Move) -> Totals | None:
    """The totals after the move, or None unless it is sure to end the deal."""
    view = count.view
    if finish := finish_of(move):
        return _after_finish(count, finish)
    match move:
        case Pass():
            return _totals(count, view, Ending("pass", view.seat))
        case Answer(yes=True):
            return _after_yes(count)
        case Take() if not view.before_foot:
            after = after_taking(view, move)
            if out := check_take(Plan.begin(view).extend(move.steps)):
                return _totals(count, after, Ending(out, view.seat))
            if len(after.hand) == 1 and (forced := way_out(Plan.begin(after))):
                return _after_finish(Count(after), forced)
    return None


def _after_finish(count: Count, finish: Finish) -> Totals | None:
    view, card = count.view, finish.discard
    plan = Plan.begin(view).extend(finish.steps)
    out, left = check_finish(plan, card), without(plan.hand, [card] if card else [])
    if not out and not (left and card and forces_pass(count, card)):
        return None
    return _totals(count, replace(after_melds(plan), hand=left), Ending(out or "pass", view.seat))


def _totals(count: Count, view: View, ending: Ending) -> Totals:
    """Bound the totals. Our dearest cards and their cheapest can be held at once, so two sides' are exact."""
    board, rules = view.board, view.rules
    hands = put(put(board.known, ending.seat, ()), view.seat, view.hand)
    seen = score_deal(board, hands, ending).totals
    costs = sorted(rules.cost(card) for card in count.unseen.elements() if not rules.lays_out(card))
    only_in_feet = [rules.cost(card) for card in count.unseen.elements() if rules.lays_out(card)]
    totals = Totals([], [], [])
    for side, total in enumerate(seen):
        holders = [seat for seat in rules.seats_of(side) if seat not in (view.seat, ending.seat)]
        in_feet = sum(map(board.foot, rules.seats_of(side)))
        hidden = in_feet + sum(board.hand_sizes[seat] - len(board.known[seat]) for seat in holders)
        dearest = sorted([*costs, *only_in_feet[:in_feet]], reverse=True)
        totals.least.append(total - sum(dearest[:hidden]))
        totals.likely.append(total - round(hidden * fmean(costs or [0])))
        totals.most.append(total - sum(costs[:hidden]))
    return totals


def _after_yes(count: Count) -> Totals:
    """Bound the totals after a yes. Partner's last melds are secret, so they might bring any amount."""
    view, rules, bonuses = count.view, count.view.rules, count.view.rules.bonuses
    asker, side = view.board.turn.seat, view.side
    totals, cards = _totals(count, view, Ending("out", asker)), view.board.hand_sizes[asker]
    to_come = _least_bonus(rules) * canastas_lacking(rules, view.melds)
    if not earns_red_threes(rules, view.melds):
        to_come += 2 * bonuses.red_three * len(view.board.red_threes[side])
    spoilt = 0
    if rules.wilds_on_canasta:
        wilds = count.unseen_wilds + sum(card.wild for card in view.board.known[asker])
        naturals = sum(meld.canasta_kind is CanastaKind.NATURAL for meld in view.melds)
        spoilt = (bonuses.natural - bonuses.mixed) * min(naturals, wilds, cards)
    # Spoiling one can itself make the mixed canasta that the side lacks.
    totals.least[side] += _CHEAPEST_CARD * (cards - 1) - spoilt + (0 if spoilt and rules.dirty else to_come)
    totals.likely[side] += _MELDED_CARD * (cards - 1) + to_come
    totals.most[side] = _UNBOUNDED
    return totals


def _least_bonus(rules: Rules) -> int:
    """What the cheapest canasta scores. On a sheet that can be of any kind."""
    bonuses = rules.bonuses
    possible = [bonuses.natural, bonuses.mixed]
    if rules.wild_melds and bonuses.bolivia:
        possible.append(bonuses.bolivia)
    if bonuses.sevens:
        possible.append(bonuses.sevens)
    return min(possible)


def forces_pass(count: Count, card: Card) -> bool:
    """Whether, with no stock, the discard leaves the next player only the pass, whatever they hold."""
    board, seat = count.view.board, count.next_seat
    if board.stock_size:
        return False
    board = offered_to_next(count.view, card)
    return board.blocked or not any(_may_take(View(board, seat, hand)) for hand in _best_hands(count))


def _best_hands(count: Count) -> Iterator[Cards]:
    """The next player's best hands. More cards never stop a take, so all the unseen stand for several."""
    board, seat = count.view.board, count.next_seat
    known, hidden = board.known[seat], board.hand_sizes[seat] - len(board.known[seat])
    choices = combinations(count.unseen, hidden) if hidden < 2 else [tuple(count.unseen.elements())]
    for cards in choices:
        yield in_order((*known, *(card for card in cards if not board.rules.lays_out(card))))


def _may_take(view: View) -> bool:
    # Among all the unseen cards the search for an opening is slow, and all but sure to find one.
    if view.minimum and len(view.hand) > view.board.hand_sizes[view.seat]:
        matching = sum(card.rank == view.board.pile[-1].rank for card in view.hand)
        if matching >= 2:
            return True
    return bool(ways_to_take(view))
