"""The kinds of canasta that a side still needs to go out, and the lays that serve or harm them."""

from collections.abc import Iterator

from bot.engine.cards import ACE, FOUR, SUITS, Card, card_of, count_wilds
from bot.engine.melds import MELD_SIZE, CanastaKind, Meld, MeldKind, pays_as_sevens
from bot.engine.moves import Lay, Step
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest.sequences import wilds_of

_PRIZE = 2  # times another book's bonus, for which sevens are worth waiting for
SAMBA_SPANS = [
    [card_of(rank, suit) for rank in range(low, low + CANASTA_SIZE)]
    for suit in SUITS
    for low in range(FOUR, ACE - CANASTA_SIZE + 2)
]


def groups_of(plan: Plan) -> list[tuple[int, Meld]]:
    """The side's groups, the largest first."""
    groups = [(number, meld) for number, meld in plan.numbered() if meld.kind is MeldKind.GROUP]
    return sorted(groups, key=lambda group: -len(group[1].cards))


def wants_clean(plan: Plan, rank: int) -> bool:
    """Whether this rank makes a book of sevens that the side needs, or that pays far more than any other."""
    rules, bonuses = plan.view.rules, plan.view.rules.bonuses
    if not pays_as_sevens(rules, rank):
        return False
    return bonuses.sevens >= _PRIZE * max(bonuses.natural, bonuses.mixed) or bool(
        plan.lacks(CanastaKind.SEVENS)
    )


def kept_clean(plan: Plan) -> list[int]:
    """The numbers of the groups that the side is counting on for clean canastas."""
    rules = plan.view.rules
    clean = [(number, meld) for number, meld in groups_of(plan) if not meld.wilds]
    sevens = [number for number, meld in clean if pays_as_sevens(rules, meld.rank)][: rules.sevens]
    others = [number for number, _ in clean if number not in sevens][: rules.clean]
    return sevens + others + [number for number, meld in clean if wants_clean(plan, meld.rank)]


def wastes_clean(plan: Plan, step: Step) -> bool:
    """Whether the step puts a wild with naturals that the side needs for a clean canasta."""
    if not isinstance(step, Lay) or not count_wilds(step.cards):
        return False
    if step.target is not None:
        return step.target in kept_clean(plan)
    if any(wants_clean(plan, card.rank) for card in step.cards):
        return True
    mixed_canasta = len(step.cards) >= CANASTA_SIZE and any(card.natural for card in step.cards)
    return mixed_canasta and bool(plan.lacks(CanastaKind.NATURAL))


def dirtying_lays(plan: Plan) -> Iterator[Lay]:
    """A wild for a clean group, while too few dirty ones are under way."""
    if not (lacking := plan.lacks(CanastaKind.MIXED)) or not (wilds := wilds_of(plan)):
        return
    unfinished = [(number, meld) for number, meld in groups_of(plan) if not meld.canasta]
    if sum(bool(meld.wilds) for _, meld in unfinished) < lacking:
        yield from (Lay((wilds[0],), number) for number, meld in unfinished if not meld.wilds)


def open_sequences(plan: Plan) -> list[Meld]:
    return [meld for _, meld in plan.numbered() if meld.kind is MeldKind.SEQUENCE and not meld.canasta]


def laid_in(span: list[Card], sequences: list[Meld]) -> tuple[Card, ...]:
    """The longest of the sequences that could grow into this samba."""
    within = [meld.cards for meld in sequences if meld.cards[0] in span and meld.cards[-1] in span]
    return max(within, key=len, default=())


def kept_for_samba(plan: Plan) -> list[Card]:
    """While the side needs a samba: the cards in hand that belong to its nearest one in each suit."""
    if not plan.lacks(CanastaKind.SAMBA):
        return []
    held, sequences = set(plan.hand), open_sequences(plan)
    nearest: dict[str, tuple[int, list[Card]]] = {}
    for span in SAMBA_SPANS:
        laid = laid_in(span, sequences)
        cards = [card for card in span if card in held and card not in laid]
        if (size := len(laid) + len(cards)) > nearest.get(span[0].suit, (MELD_SIZE, []))[0]:
            nearest[span[0].suit] = size, cards
    return [card for _, cards in nearest.values() for card in cards]
