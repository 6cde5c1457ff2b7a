"""Playing a hand down to reach the foot."""

from dataclasses import replace

from bot.computer.needs import groups_of
from bot.engine.cards import TWO, card_of
from bot.engine.moves import Finish, Lay
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest import way_to_foot
from bot.engine.suggest.groups import spoils_clean

_ANY_WILD = (card_of(TWO, "S"),)


def reach_foot(plan: Plan, clean_from: int = CANASTA_SIZE) -> Finish | None:
    """A move that carries on from the plan and brings the foot.

    No wild goes on a group that is needed clean, nor on a clean one of `clean_from` cards or more.
    """
    if not plan.view.before_foot:
        return None
    plan = _emptied(plan, clean_from) or plan
    return Finish(plan.steps, next(iter(plan.hand), None)) if len(plan.hand) <= 1 else None


def _emptied(plan: Plan, clean_from: int) -> Plan | None:
    clean = {
        number: meld
        for number, meld in groups_of(plan)
        if spoils_clean(plan, Lay(_ANY_WILD, number))
        or (not meld.wilds and clean_from <= len(meld.cards) < CANASTA_SIZE)
    }
    for number, meld in clean.items():
        if naturals := tuple(card for card in plan.hand if card.rank == meld.rank):
            plan = plan.then(Lay(naturals, number))
    # The search cannot spoil a group that it does not see.
    others = tuple(None if number in clean else meld for number, meld in enumerate(plan.melds, 1))
    found = way_to_foot(replace(plan, melds=others, combining=False))
    return plan.attempt(*found.steps[len(plan.steps) :]) if found else None
