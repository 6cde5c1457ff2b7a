"""What a play's wilds do to the side's clean canastas. Only this file says which plays are harmful."""

from collections import Counter
from enum import StrEnum
from functools import lru_cache

from bot.engine.melds import CanastaKind, Meld, MeldKind
from bot.engine.moves import Lay, Merge, Steps
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE

_PROMISING = 4  # naturals of one rank in hand that count as the start of a clean canasta


class Dirtying(StrEnum):
    HARMLESS = "harmless"  # it finishes a mixed canasta out of naturals that the side can spare
    HARMFUL = "harmful"  # it costs a natural canasta that the side has, could finish now, or needs


@lru_cache(maxsize=64)
def dirtying(plan: Plan, steps: Steps) -> Dirtying | None:
    """How the steps, following the plan, bring wilds to naturals that had none. None if it hardly matters."""
    if all(isinstance(step, Lay) and not any(card.wild for card in step.cards) for step in steps):
        return None
    after = plan.extend(steps)
    if not (dirtied := _dirtied(plan, after, steps)):
        return None
    spoils_sevens = after.lacks(CanastaKind.SEVENS) and any(new.rank == 7 for _, new in dirtied)
    if spoils_sevens or _loses_natural(plan, after, dirtied) or _sets_back_needed(plan, after):
        return Dirtying.HARMFUL
    return Dirtying.HARMLESS if any(new.canasta for _, new in dirtied) else None


def is_harmful(plan: Plan, steps: Steps) -> bool:
    return dirtying(plan, steps) is Dirtying.HARMFUL


def _dirtied(plan: Plan, after: Plan, steps: Steps) -> list[tuple[Meld | None, Meld]]:
    """Each group that gets its first wild, before and after. A new one has nothing before."""
    now = dict(after.numbered())
    for step in reversed(steps):
        if isinstance(step, Merge):
            now[step.source] = now[step.target]
    before = dict(plan.numbered())
    return [
        (old, new)
        for number, new in now.items()
        if new.kind is MeldKind.GROUP and new.wilds and not ((old := before.get(number)) and old.wilds)
    ]


def _loses_natural(plan: Plan, after: Plan, dirtied: list[tuple[Meld | None, Meld]]) -> bool:
    """Whether one was a natural canasta, or would be with the hand's naturals and is not needed mixed."""
    held = _naturals_held(plan)
    needed_mixed = after.lacks(CanastaKind.MIXED) < plan.lacks(CanastaKind.MIXED)
    return any(
        (old and old.canasta)
        or (not needed_mixed and len(old.cards if old else ()) + held[new.rank] >= CANASTA_SIZE)
        for old, new in dirtied
    )


def _sets_back_needed(plan: Plan, after: Plan) -> bool:
    """Whether the clean canastas that going out needs are further off than they were."""
    needed = plan.view.rules.clean_needed
    return sum(_clean_prospects(after)[:needed]) < sum(_clean_prospects(plan)[:needed])


def _clean_prospects(plan: Plan) -> list[int]:
    """How many cards the side has toward each clean canasta, with those in hand. The nearest first."""
    held, sizes = _naturals_held(plan), []
    for _, meld in plan.numbered():
        if meld.kind is MeldKind.GROUP:
            more = 0 if meld.canasta else held.pop(meld.rank, 0)
            if not meld.wilds:
                sizes.append(len(meld.cards) + more)
    sizes += [count for count in held.values() if count >= _PROMISING]
    return sorted((min(size, CANASTA_SIZE) for size in sizes), reverse=True)


def _naturals_held(plan: Plan) -> Counter[int]:
    return Counter(card.rank for card in plan.with_top_card(plan.hand) if card.natural)
