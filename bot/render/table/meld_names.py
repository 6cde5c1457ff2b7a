"""Melds as people call them. A number shows only where a side has two of one name."""

from collections import Counter
from collections.abc import Sequence

from bot.engine.melds import Meld, MeldKind
from bot.render.words import Words


def twins(melds: Sequence[Meld | None]) -> set[int]:
    """The numbers of those that need one."""
    names = {number: _name(meld) for number, meld in enumerate(melds, 1) if meld and _takes_cards(meld)}
    counts = Counter(names.values())
    return {number for number, name in names.items() if counts[name] > 1}


def meld_name(words: Words, meld: Meld) -> str:
    if meld.kind is MeldKind.SEQUENCE:
        return words("meld-run", suit=meld.cards[0].suit)
    return words("meld-group", ranks=words("rank-many", rank=meld.rank))


def target_name(words: Words, melds: Sequence[Meld | None], number: int) -> str:
    meld = melds[number - 1]
    return meld_name(words, meld) if meld and number not in twins(melds) else f"#{number}"


def _name(meld: Meld) -> object:
    return meld.cards[0].suit if meld.kind is MeldKind.SEQUENCE else meld.rank


def _takes_cards(meld: Meld) -> bool:
    return not (meld.kind is MeldKind.SEQUENCE and meld.canasta)
