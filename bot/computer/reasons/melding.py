"""Reasons for and against a move's melds, and for the cards that it could meld and does not."""

from collections.abc import Iterator
from itertools import islice

from bot.computer.advice import Reason
from bot.computer.counting import Count
from bot.engine.cards import THREE, Card, Cards, by_rank, count_wilds, without
from bot.engine.melds import MELD_SIZE, Meld, MeldKind, clean_bonus
from bot.engine.moves import Finish, Lay, Merge
from bot.engine.pile import is_shut_out
from bot.engine.plan import Plan, step_targets
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest import openings
from bot.engine.view import View

_LONG = 5  # cards, with which a group may well be finished by naturals


def meld_reasons(plan: Plan) -> Iterator[Reason]:
    """The opening, the canastas, the unfinished melds that grow, the longest first, and the points."""
    view = plan.view
    if not plan.steps:
        return
    if view.minimum and plan.points >= view.minimum:
        yield Reason("open", {"points": plan.points, "minimum": view.minimum})
    targets = step_targets(len(view.melds), plan.steps)
    touched = set(targets) - {step.source for step in plan.steps if isinstance(step, Merge)}
    had_canasta = {number for number, meld in enumerate(view.melds, 1) if meld.canasta}
    grown = {number: plan.meld(number) for number in sorted(touched - had_canasta)}
    if finished := [meld for meld in grown.values() if meld.canasta]:
        bonus = sum(meld.worth(view.rules) for meld in finished)
        yield Reason("meld-canasta", {"count": len(finished), "points": bonus})
    lays = [(step, number) for step, number in zip(plan.steps, targets, strict=True) if isinstance(step, Lay)]
    for number, meld in sorted(grown.items(), key=lambda each: -len(each[1].cards)):
        if not meld.canasta and meld.kind is not MeldKind.BLACK_THREES:
            yield _progress(view, meld, sum(count_wilds(lay.cards) for lay, to in lays if to == number))
    if plan.points:
        yield Reason("meld-points", {"points": plan.points})
    for number in sorted(touched & had_canasta):
        if (lost := view.melds[number - 1].worth(view.rules) - plan.meld(number).worth(view.rules)) > 0:
            yield Reason("meld-spoils", {"rank": plan.meld(number).rank, "points": lost})


def _progress(view: View, meld: Meld, wilds_added: int) -> Reason:
    lacking = {"count": CANASTA_SIZE - len(meld.cards)}
    if meld.kind is MeldKind.SEQUENCE:
        return Reason("meld-sequence", lacking | {"low": meld.cards[0], "high": meld.cards[-1]})
    if meld.kind is MeldKind.WILDS:
        return Reason("meld-wilds", lacking)
    if wilds_added:
        unseen = Count(view).unseen_ranks[meld.rank]
        return Reason("meld-wild", lacking | {"rank": meld.rank, "wilds": wilds_added, "unseen": unseen})
    return Reason("meld-group", lacking | {"rank": meld.rank})


def held_back_reasons(plan: Plan, discard: Card, other: Finish | None) -> Iterator[Reason]:
    """What stays in the hand that the other move gives up, or with no other, that could be melded."""
    view, kept = plan.view, without(plan.hand, [discard])
    waits = bool(view.minimum) and not plan.steps
    if waits and (other.steps if other else openings(plan)):
        yield Reason("hold-unopened" if view.rules.open_first else "hold-opening")
    if other:
        rival = Plan.begin(view).extend(other.steps)
        unmelded = rival.hand
        yield from _kept_clean(plan, rival)
        left = without(unmelded, [other.discard] if other.discard else [])
        spared, meldable = _more_in(kept, left), _more_in(kept, unmelded)
    else:
        ranks = {} if waits else by_rank(card for card in kept if card.natural)
        spared = meldable = tuple(
            card for cards in ranks.values() if _could_meld(plan, tuple(cards), kept) for card in cards
        )
        left = without(kept, spared)
    if (wilds := count_wilds(kept) - count_wilds(left)) > 0:
        yield Reason("hold-wilds", {"count": wilds})
    held, melds = by_rank(kept), [meld for _, meld in plan.numbered()]
    for rank in by_rank(card for card in spared if card.natural):
        is_pair_more = len(held[rank]) >= 2 > sum(card.rank == rank for card in left)
        if is_pair_more and not is_shut_out(view.rules, melds, rank):
            yield Reason("hold-pair", {"rank": rank})
    if naturals := tuple(card for card in meldable if card.natural):
        yield Reason("hold-cards", {"cards": naturals})
    if discard.rank != THREE and (threes := [card for card in spared if card.rank == THREE]):
        yield Reason("hold-three", {"card": threes[0]})


def _kept_clean(plan: Plan, rival: Plan) -> Iterator[Reason]:
    """The long groups that only the rival puts a first wild on, where that lowers their bonus."""
    rules = plan.view.rules
    for ours, theirs in islice(zip(plan.melds, rival.melds, strict=False), len(plan.view.melds)):
        if (
            not (ours and theirs and theirs.wilds)
            or ours.wilds
            or not _LONG <= len(ours.cards) < CANASTA_SIZE
        ):
            continue
        bonus = clean_bonus(rules, ours.rank)
        if bonus > rules.bonuses.mixed:
            yield Reason("hold-clean", {"rank": ours.rank, "points": bonus, "mixed": rules.bonuses.mixed})


def _more_in(cards: Cards, others: Cards) -> Cards:
    """Of each rank, as many of `cards` as `others` has fewer."""
    theirs, more = by_rank(others), []
    for rank, same in by_rank(cards).items():
        rivals = theirs.get(rank, [])
        more += sorted(same, key=rivals.__contains__)[: max(0, len(same) - len(rivals))]
    return tuple(more)


def _could_meld(plan: Plan, cards: Cards, kept: Cards) -> bool:
    """Whether some of the cards could be melded, with a card still left to hold."""
    some = (cards[:count] for count in (1, MELD_SIZE) if count < len(kept) and count <= len(cards))
    return any(plan.destinations(each) for each in some)
