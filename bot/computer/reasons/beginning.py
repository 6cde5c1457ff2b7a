"""Reasons for and against drawing, taking the pile and passing."""

from collections.abc import Iterator

from bot.computer.advice import Reason
from bot.computer.counting import Count
from bot.computer.lookahead import after_taking
from bot.computer.reasons.melding import meld_reasons
from bot.computer.safeguards import winning_move
from bot.computer.verdicts import verdict
from bot.engine.cards import THREE, count_wilds
from bot.engine.melds import MELD_SIZE, MeldKind
from bot.engine.moves import Lay, Pass, Take
from bot.engine.pile import must_open_first
from bot.engine.plan import Plan
from bot.engine.scoring import cost_of
from bot.engine.suggest import ways_to_take
from bot.engine.suggest.sequences import sequence_lays
from bot.engine.view import View


def draw_reasons(count: Count, forgone: Take | None) -> Iterator[Reason]:
    view = count.view
    if not (takes := [forgone] if forgone else ways_to_take(view)):
        if view.board.blocked:
            yield Reason("draw-blocked")
        elif must_open_first(view.rules, view.melds):
            yield Reason("draw-unopened")
        else:
            yield Reason("draw-no-take")
        return
    cheapest = min(takes, key=lambda take: _wilds_spent(view, take))
    yield Reason(
        "draw-instead", _contents(view, cheapest) | {"draw": min(view.rules.draw, view.board.stock_size)}
    )
    if wilds := _wilds_spent(view, cheapest):
        yield Reason("draw-saves-wilds", {"count": wilds})
    if points := _dear_threes(view):
        yield Reason("draw-spares-threes", {"points": points})


def pass_reasons(count: Count) -> Iterator[Reason]:
    view = count.view
    if verdict(count, Pass()) == "won":
        yield Reason("pass-wins")
    elif ways_to_take(view):
        yield Reason("pass-instead", {"points": cost_of(view.rules, view.board.brought)})
    else:
        yield Reason("pass")


def take_reasons(count: Count, take: Take) -> Iterator[Reason]:
    view, after = count.view, after_taking(count.view, take)
    if verdict(count, take) == "won" or (after.hand and winning_move(Count(after))):
        yield Reason("take-wins")
    elif not view.board.stock_size:
        yield Reason("take-no-stock")
    yield from meld_reasons(Plan.begin(view).extend(take.steps))
    if (contents := _contents(view, take))["count"]:
        yield Reason("take-brings", contents)
    rank = view.board.pile[-1].rank
    held, left = (sum(card.rank == rank for card in hand) for hand in (view.hand, after.hand))
    if held >= 2 > left:
        yield Reason("take-spends-pair", {"rank": rank})
    if wilds := _wilds_spent(view, take):
        yield Reason("take-spends-wilds", {"count": wilds})
    if points := _dear_threes(view):
        yield Reason("take-dear-threes", {"points": points})


def _dear_threes(view: View) -> int:
    """What the threes that a take brings would cost in the hand; 0 if no more than their face."""
    rules = view.rules
    threes = tuple(card for card in view.board.brought if card.rank == THREE)
    cost = cost_of(rules, threes)
    return cost if cost > rules.points_of(threes) else 0


def _contents(view: View, take: Take) -> dict[str, int]:
    """How many cards come into the hand, how many are wild, and how many others have a meld to go to."""
    after = after_taking(view, take)
    plan = Plan.begin(after)
    in_runs = {card for lay in sequence_lays(plan) for card in lay.cards}
    groups = [(number, meld) for number, meld in plan.numbered() if meld.kind is MeldKind.GROUP]
    ready = sum(
        card in in_runs
        or any(meld.rank == card.rank and plan.attempt(Lay((card,), number)) for number, meld in groups)
        or (card.natural and sum(other.rank == card.rank for other in after.hand) >= MELD_SIZE)
        for card in after.fresh
        if not card.wild
    )
    return {"count": len(after.fresh), "wilds": count_wilds(after.fresh), "ready": ready}


def _wilds_spent(view: View, take: Take) -> int:
    return sum(card.wild for step in take.steps if step.kind == "lay" for card in step.cards)
