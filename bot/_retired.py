"""Released names that the bot itself has no more use for. `_moved` leads here; nothing else may."""

from bot.engine.books import classify
from bot.engine.melds import Meld, MeldKind
from bot.engine.rules import CANASTA_SIZE, Bonuses

_USUAL = Bonuses()
NATURAL_BONUS, MIXED_BONUS, SAMBA_BONUS = _USUAL.natural, _USUAL.mixed, _USUAL.samba
RED_THREE_POINTS = _USUAL.red_three


def meld_kind(meld: Meld) -> str:
    """The kind of canasta that the meld is, or is on its way to."""
    return str(classify(CANASTA_SIZE, meld.wilds, sequence=meld.kind is MeldKind.SEQUENCE))
