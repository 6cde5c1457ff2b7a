"""The one classifier: what kind of canasta some cards make, and what it scores. Rules 7, 22 and B2."""

from enum import StrEnum

from bot.engine.rules import CANASTA_SIZE, Bonuses


class CanastaKind(StrEnum):
    """Each is also a field of `Bonuses`."""

    NATURAL = "natural"
    MIXED = "mixed"
    SAMBA = "samba"
    BOLIVIA = "bolivia"


def classify(size: int, wilds: int, *, sequence: bool = False) -> CanastaKind | None:
    """None for a meld that is not finished."""
    if size < CANASTA_SIZE:
        return None
    if sequence:
        return CanastaKind.SAMBA
    if wilds == size:
        return CanastaKind.BOLIVIA
    return CanastaKind.MIXED if wilds else CanastaKind.NATURAL


def bonus_for(kind: CanastaKind | None, bonuses: Bonuses) -> int:
    return getattr(bonuses, kind) if kind else 0
