"""Melds as people call them. A number shows only where a side has two of one name."""

from collections import Counter
from collections.abc import Sequence

from bot.engine.cards import SUITS
from bot.engine.melds import Meld, MeldKind
from bot.engine.plan import Plan
from bot.engine.rules import Rules
from bot.render.words import Words


def twins(melds: Sequence[Meld | None], rules: Rules | None = None) -> set[int]:
    """The numbers of those that need one."""
    if rules and rules.group_after_canasta:
        return set()  # one of a rank is unfinished, and its books are all alike to add to
    names = {number: _name(meld) for number, meld in enumerate(melds, 1) if meld and _takes_cards(meld)}
    counts = Counter(names.values())
    return {number for number, name in names.items() if counts[name] > 1}


def meld_order(meld: Meld) -> tuple[int, int]:
    """Groups from aces down, as a hand is held; then sequences by suit, and wilds."""
    if meld.kind is MeldKind.SEQUENCE:
        return 1, 100 * SUITS.index(meld.cards[0].suit) - meld.rank
    return (2, 0) if meld.kind is MeldKind.WILDS else (0, -meld.rank)


def meld_name(words: Words, meld: Meld) -> str:
    if meld.kind is MeldKind.SEQUENCE:
        return words("meld-run", suit=meld.cards[0].suit)
    if meld.kind is MeldKind.WILDS:
        return words("meld-wilds")
    return words("meld-group", ranks=words("rank-many", rank=meld.rank))


def target_name(words: Words, plan: Plan, number: int) -> str:
    meld, rules = plan.melds[number - 1], plan.view.rules
    if meld and meld.canasta and rules.group_after_canasta:
        return words("meld-book", ranks=words("rank-many", rank=meld.rank))
    return meld_name(words, meld) if meld and number not in twins(plan.melds, rules) else f"#{number}"


def _name(meld: Meld) -> object:
    if meld.kind is MeldKind.WILDS:
        return meld.kind
    return meld.cards[0].suit if meld.kind is MeldKind.SEQUENCE else meld.rank


def _takes_cards(meld: Meld) -> bool:
    return not (meld.kind in (MeldKind.SEQUENCE, MeldKind.WILDS) and meld.canasta)
