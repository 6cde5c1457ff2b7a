"""Playing on from a seat's view, with a guess in the place of the cards that it cannot see.

A view and a guess are all that go in, so a computer player can look ahead and still never hold a real deal.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.engine.cards import Cards
from bot.engine.moves import Move, Take
from bot.engine.scoring import DealScore
from bot.engine.state import Deal
from bot.engine.turn import apply
from bot.engine.view import Board, View


class Guess(NamedTuple):
    hands: tuple[Cards, ...]
    feet: tuple[Cards, ...]
    stock: Cards


class FaceUp(NamedTuple):
    """A deal with its hands and feet shown."""

    board: Board
    hands: tuple[Cards, ...]
    feet: tuple[Cards, ...]
    score: DealScore | None  # once it is over

    @classmethod
    def of(cls, deal: Deal) -> "FaceUp":
        return cls(deal.board(), deal.hands, deal.feet, deal.score())


def play_on(view: View, guess: Guess, move: Move, choose: Callable[[View], Move]) -> Iterator[FaceUp]:
    """The guessed deal after this move, and after each of `choose`'s until it ends. No question may stand."""
    board, draw = view.board, view.rules.draw
    deal = Deal(
        rules=board.rules,
        turn=board.turn,
        hands=guess.hands,
        stock=guess.stock,
        pile=board.pile,
        melds=board.melds,
        red_threes=board.red_threes,
        totals=board.totals,
        known=board.known,
        melded=board.melded,
        fresh=view.fresh,
        number=board.number,
        feet=guess.feet,
    )
    while True:
        deal, _ = apply(deal, move)
        if isinstance(move, Take):
            # The draw that is passed up goes under, so that two playouts of a guess keep the same luck.
            deal = replace(deal, stock=deal.stock[draw:] + deal.stock[:draw])
        yield FaceUp.of(deal)
        if deal.ending:
            return
        move = choose(deal.view(deal.actor))
