"""The whole truth of one deal, secrets included."""

from dataclasses import dataclass

from bot.engine.cards import Cards
from bot.engine.melds import Meld
from bot.engine.moves import Finish
from bot.engine.rules import Rules
from bot.engine.scoring import DealScore, Ending, score_deal
from bot.engine.view import Board, Turn, View


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """Fields shared with `Board` mean the same there. Hands are kept in order."""

    rules: Rules
    turn: Turn
    hands: tuple[Cards, ...]
    stock: Cards  # next card first
    pile: Cards
    melds: tuple[tuple[Meld, ...], ...]
    red_threes: tuple[Cards, ...]
    totals: tuple[int, ...]
    known: tuple[Cards, ...]
    melded: tuple[int, ...] = ()
    fresh: Cards = ()
    question: Finish | None = None  # the move that a yes will play
    ending: Ending | None = None
    number: int = 1
    feet: tuple[Cards, ...] = ()  # secret from everyone; none in a game without them

    @property
    def actor(self) -> int:
        return self.turn.actor(self.rules)

    def board(self) -> Board:
        return Board(
            rules=self.rules,
            turn=self.turn,
            melds=self.melds,
            red_threes=self.red_threes,
            totals=self.totals,
            pile=self.pile,
            stock_size=len(self.stock),
            hand_sizes=tuple(map(len, self.hands)),
            melded=self.melded,
            known=self.known,
            number=self.number,
            feet=tuple(map(len, self.feet)),
        )

    def score(self) -> DealScore | None:
        """None until it has ended."""
        return score_deal(self.board(), self.hands, self.ending, self.feet) if self.ending else None

    def view(self, seat: int) -> View:
        return View(self.board(), seat, self.hands[seat], self.fresh if seat == self.turn.seat else ())
