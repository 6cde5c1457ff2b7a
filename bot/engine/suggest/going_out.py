"""Melds that empty a hand."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.cards import (
    THREE,
    Card,
    Cards,
    by_rank,
)
from bot.engine.melds import MELD_SIZE, MeldKind, canastas_lacking, count_canastas
from bot.engine.moves import Finish
from bot.engine.pile import buried_count
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest.bounds import most_group_canastas, most_sambas
from bot.engine.suggest.groups import (
    Arrangement,
    Tally,
    groups_by_rank,
    steps_of,
    summed,
    tallied_spreads,
    wanted_tally,
    wild_spreads,
)
from bot.engine.suggest.reach import Reach
from bot.engine.suggest.sequences import sequence_lays


def way_out(plan: Plan) -> Finish | None:
    """A move that carries on from the plan and goes out, if there is one."""
    if plan.view.board.turn.barred or not (emptied := empty_hand(plan)):
        return None
    return Finish(emptied.steps, emptied.hand[0] if emptied.hand else None)


def empty_hand(plan: Plan) -> Plan | None:
    """The plan carried on until the side has its canastas, and the hand at most one card."""
    view, sambas = plan.view, most_sambas(plan)
    if view.board.has_feet_down(view.side) or sambas < view.rules.sambas:
        return None
    if most_group_canastas(plan) + sambas < canastas_lacking(view.rules, ()):
        return None
    threes = tuple(card for card in plan.hand if card.rank == THREE)
    if threes and not plan.taking and (places := plan.destinations(threes)):
        plan = plan.then(places[0])
    return next(_search(plan, Reach(plan), set()), None)


def way_to_foot(plan: Plan) -> Plan | None:
    """The plan carried on until the hand has at most one card, for a player whose foot comes next."""
    if (
        not plan.view.before_foot
        or len(_ungrouped(plan, 2 if any(card.wild for card in plan.hand) else MELD_SIZE)) > 1
    ):
        return None
    return _with_groups(plan, Tally())


def _search(plan: Plan, reach: Reach, seen: set[tuple[Cards, ...]]) -> Iterator[Plan]:
    """Groups for the whole hand, then the same after each sequence that keeps going out within reach."""
    sequences = [meld for _, meld in plan.numbered() if meld.kind is MeldKind.SEQUENCE]
    key = plan.hand, *sorted(meld.cards for meld in sequences)
    if key in seen:
        return
    seen.add(key)
    short = max(plan.view.rules.sambas, plan.view.rules.canastas - most_group_canastas(plan))
    needs_samba = short > count_canastas(sequences)
    if needs_samba and short > most_sambas(plan):
        return
    loose = _ungrouped(plan, 2 if any(card.wild for card in plan.hand) else MELD_SIZE)
    if len(loose) < 2 and not needs_samba and (emptied := _with_groups(plan, wanted_tally(plan.view.rules))):
        yield emptied
    if not plan.view.rules.sequences or not reach.allows(plan):
        return
    lays = sequence_lays(plan)
    sambas = [lay for lay in lays if plan.length_after(lay) == CANASTA_SIZE]
    if len(loose) >= 2:
        # Only one card can be discarded, so one of any two must go into a sequence.
        placed = Counter(card for lay in lays for card in lay.cards)
        two = set(sorted(loose, key=placed.__getitem__)[:2])
        lays = [lay for lay in lays if two.intersection(lay.cards)]
    else:
        # A sequence helps only as a samba, or by taking a card that has no group of naturals to go to.
        needy = set(_ungrouped(plan, MELD_SIZE))
        lays = sambas + [lay for lay in lays if needy.intersection(lay.cards)]
    if needs_samba:
        lays = sambas
    for lay in sorted(lays, key=lambda lay: -plan.length_after(lay)):
        if reach.allows(plan, lay):
            yield from _search(plan.then(lay), reach, seen)


def _ungrouped(plan: Plan, enough: int) -> list[Card]:
    """Black threes, and the cards of each rank that has no group and fewer than `enough` in hand."""
    groups = groups_by_rank(plan)
    return [
        card
        for rank, cards in by_rank(card for card in plan.hand if not card.wild).items()
        if rank == THREE or (rank not in groups and len(cards) < enough)
        for card in cards
    ]


class _Progress(NamedTuple):
    """What the ranks settled so far have used and made."""

    wilds: int
    tally: Tally
    left_over: int  # the points of the card kept for the discard; 0 while there is none


def _with_groups(plan: Plan, wanted: Tally) -> Plan | None:
    """The best-scoring way to put all but at most one card into groups."""
    rules, groups = plan.view.rules, groups_by_rank(plan)
    naturals = [card for card in plan.hand if card.natural]
    wilds = [card for card in reversed(plan.hand) if card.wild]  # jokers first, so a two is the one left
    ranks = by_rank(naturals)
    sambas = sum(meld.canasta for _, meld in plan.numbered() if meld.kind is MeldKind.SEQUENCE)
    threes = [card for card in plan.hand if card.rank == THREE]
    best = {
        _Progress(used, summed(bolivias, Tally(sambas), wanted), rules.points_of(threes)): spread
        for (used, bolivias), spread in wild_spreads(plan).items()
    }
    for rank in sorted({*ranks, *groups}, reverse=True):
        held, earlier, best = len(ranks.get(rank, ())), best, {}
        for kept in range(min(held, 1) + 1):
            options = tallied_spreads(rules, rank, groups.get(rank, ()), held - kept, may_start=True)
            for before, so_far in earlier.items():
                for (used, made), spread in () if kept and before.left_over else options.items():
                    if before.wilds + used > len(wilds):
                        continue
                    after = _Progress(
                        before.wilds + used,
                        summed(before.tally, made, wanted),
                        before.left_over + kept * rules.rank_points(rank),
                    )
                    if after not in best or so_far.bonus + spread.bonus > best[after].bonus:
                        best[after] = Arrangement(so_far.bonus + spread.bonus, so_far.recipe + spread.recipe)
    # Only a concealed hand after a draw is excused the minimum: rule 19.
    excused = rules.concealed and not plan.taking and plan.view.seat not in plan.view.board.melded
    spare = plan.points + rules.points_of(plan.hand) - (0 if excused else plan.view.minimum)
    # Rule S9. A take may bring the card to discard.
    brings_discard = plan.taking and buried_count(plan.view) > 0
    must_keep = rules.last_discard and not plan.view.before_foot and not brings_discard
    may_keep = (1,) if must_keep else (0, 1)
    endings = []
    for progress, spread in best.items():
        if progress.tally != wanted:
            continue
        cards_kept = len(wilds) - progress.wilds
        if progress.left_over:
            cards_kept += 1
        unlaid = progress.left_over + rules.points_of(wilds[progress.wilds :])
        if cards_kept in may_keep and unlaid <= spare:
            endings.append(Arrangement(spread.bonus - unlaid, spread.recipe))
    if not endings:
        return None
    return plan.extend(steps_of(max(endings, key=lambda ending: ending.bonus).recipe, naturals, wilds))
