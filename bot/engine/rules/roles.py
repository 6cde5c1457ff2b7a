"""What a card is under a table's rules, and what it counts. `Rules` has these as its methods."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bot.engine.cards import FOUR, RANK_POINTS, THREE, Card

if TYPE_CHECKING:
    from bot.engine.rules.schema import Rules


def lays_out(rules: "Rules", card: Card) -> bool:
    """Whether it leaves the hand at once, and is replaced: rules 4 and S1."""
    return card.rank == THREE and card.red and rules.red_three_cost is None


def rank_points(rules: "Rules", rank: int) -> int:
    """What a card of this rank counts in a meld: rules 3 and S3."""
    return RANK_POINTS[FOUR if FOUR <= rank <= rules.fives_up_to else rank]


def points(rules: "Rules", card: Card) -> int:
    return rank_points(rules, card.rank)


def points_of(rules: "Rules", cards: Iterable[Card]) -> int:
    return sum([5 if FOUR <= card.rank <= rules.fives_up_to else card.points for card in cards])


def cost(rules: "Rules", card: Card) -> int:
    """What it costs if it is left in a hand or a foot: rules 22, B4, H9, S1 and S2."""
    if card.rank != THREE:
        return points(rules, card)
    return (rules.red_three_cost or rules.bonuses.red_three) if card.red else rules.black_three_in_hand


def suit_counts(rules: "Rules", card: Card) -> bool:
    """Whether another suit of its rank would be a different card to play."""
    return rules.suits_matter if card.natural else card.rank == THREE and rules.red_three_cost is not None
