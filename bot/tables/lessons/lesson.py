"""A lesson: a stacked deal, played by the real engine, in which every move is written down."""

from dataclasses import dataclass

from bot.engine.cards import Card, Cards, cards_of, full_deck, without
from bot.engine.events import Scored
from bot.engine.moves import Ask, Move
from bot.engine.notation import read_move
from bot.engine.rules import Rules
from bot.engine.state import Deal
from bot.engine.turn import apply
from bot.engine.view import View


@dataclass(frozen=True, slots=True)
class Lesson:
    rules: Rules
    hands: tuple[str, ...]  # the learner's first
    stock: str  # from the card that starts the pile
    script: tuple[tuple[str, str], ...]  # each move, and for the learner's, the topic that explains it
    feet: tuple[str, ...] = ()

    def deck(self, rules: Rules) -> Cards:
        stacked = cards_of(" ".join((*self.hands, *self.feet, self.stock)))
        return stacked + without(full_deck(rules.packs), stacked)

    def move(self, number: int, view: View) -> Move:
        return read_move(self.script[number][0], view)

    def allows(self, number: int, deal: Deal, move: Move) -> bool:
        """The written move, in any order and any suits that change nothing. The move must be legal."""
        wanted = self.move(number, deal.view(deal.actor))
        return _outcome(deal, move) == _outcome(deal, wanted)


def face(rules: Rules, card: Card) -> str:
    """Equal for cards that can stand in for each other."""
    return card if rules.suit_counts(card) else str(card.rank)


def _outcome(deal: Deal, move: Move) -> object:
    after, events = apply(deal, move)
    if isinstance(move, Ask) or isinstance(events[-1], Scored):
        return move.kind  # any way out will do

    def faces(cards: Cards) -> list[str]:
        return sorted(face(deal.rules, card) for card in cards)

    return move.kind, sorted(faces(meld.cards) for meld in after.melds[0]), faces(after.pile[-1:])
