"""Released names that the bot itself has no more use for. `_moved` leads here; nothing else may."""

from bot.computer.advice import Advice, Reason
from bot.computer.counting import Count
from bot.computer.normal import advise
from bot.computer.normal.discarding import best_discard
from bot.computer.reasons.discarding import discard_reasons
from bot.computer.verdicts import Verdict, verdict
from bot.engine.books import classify
from bot.engine.cards import Card
from bot.engine.melds import Meld, MeldKind
from bot.engine.moves import Finish
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE, Bonuses

_USUAL = Bonuses()
NATURAL_BONUS, MIXED_BONUS, SAMBA_BONUS = _USUAL.natural, _USUAL.mixed, _USUAL.samba
RED_THREE_POINTS = _USUAL.red_three


def meld_kind(meld: Meld) -> str:
    """The kind of canasta that the meld is, or is on its way to."""
    return str(classify(CANASTA_SIZE, meld.wilds, sequence=meld.kind is MeldKind.SEQUENCE))


def _advised(count: Count) -> Advice:
    return advise(count.view)


begin_turn = end_turn = answer = _advised


def choose_discard(count: Count, plan: Plan) -> tuple[Card, Reason]:
    card, _ = best_discard(count, plan)
    return card, next(discard_reasons(count, plan, card))


def game_result(count: Count, plan: Plan) -> Verdict:
    """How the game would end if this plan went out, whoever holds the unseen cards."""
    return verdict(count, Finish(plan.steps, next(iter(plan.hand), None)))
