"""Reasons for and against drawing, taking the pile and passing."""

from collections.abc import Iterator

from bot.computer.advice import Reason
from bot.computer.counting import Count
from bot.computer.lookahead import after_take
from bot.computer.reasons.melding import meld_reasons
from bot.computer.safeguards import winning_move
from bot.computer.verdicts import verdict
from bot.engine.melds import MELD_SIZE, MeldKind
from bot.engine.moves import Pass, Take
from bot.engine.plan import Plan
from bot.engine.scoring import cost_of
from bot.engine.suggest import ways_to_take
from bot.engine.suggest.sequences import sequence_lays
from bot.engine.view import View


def draw_reasons(count: Count) -> Iterator[Reason]:
    view = count.view
    if not (takes := ways_to_take(view)):
        yield Reason("draw-blocked" if view.board.blocked else "draw-no-take")
        return
    cheapest = min(takes, key=lambda take: _wilds_spent(view, take))
    yield Reason(
        "draw-instead", _contents(view, cheapest) | {"draw": min(view.rules.draw, view.board.stock_size)}
    )
    if wilds := _wilds_spent(view, cheapest):
        yield Reason("draw-saves-wilds", {"count": wilds})


def pass_reasons(count: Count) -> Iterator[Reason]:
    view = count.view
    if verdict(count, Pass()) == "won":
        yield Reason("pass-wins")
    elif ways_to_take(view):
        kept = tuple(card for card in view.board.buried if not card.red_three)
        yield Reason("pass-instead", {"points": cost_of(view.rules, kept)})
    else:
        yield Reason("pass")


def take_reasons(count: Count, take: Take) -> Iterator[Reason]:
    view, after = count.view, after_take(count.view, take)
    if verdict(count, take) == "won" or (after.hand and winning_move(Count(after))):
        yield Reason("take-wins")
    elif not view.board.stock_size:
        yield Reason("take-no-stock")
    yield from meld_reasons(Plan.begin(view).extend(take.steps))
    if (contents := _contents(view, take))["count"]:
        yield Reason("take-brings", contents)
    if wilds := _wilds_spent(view, take):
        yield Reason("take-spends-wilds", {"count": wilds})


def _contents(view: View, take: Take) -> dict[str, int]:
    """How many cards come into the hand, and how many of those are wild or have a meld to go to."""
    after = after_take(view, take)
    in_runs = {card for lay in sequence_lays(Plan.begin(after)) for card in lay.cards}
    groups = {meld.rank for meld in after.melds if meld.kind is MeldKind.GROUP}
    useful = sum(
        card.wild
        or card in in_runs
        or card.rank in groups
        or (card.natural and sum(other.rank == card.rank for other in after.hand) >= MELD_SIZE)
        for card in after.fresh
    )
    return {"count": len(after.fresh), "useful": useful}


def _wilds_spent(view: View, take: Take) -> int:
    return sum(card.wild for step in take.steps if step.kind == "lay" for card in step.cards)
