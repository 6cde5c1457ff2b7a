"""What one move brings over another, by playing both on with cards that the player could not rule out."""

from random import Random

from bot.computer import normal
from bot.computer.counting import Count
from bot.computer.review.outlook import expected_lead
from bot.engine.cards import Card, Cards, in_order
from bot.engine.moves import Move
from bot.engine.playout import Guess, play_on
from bot.engine.view import Phase, View

_LEAST_TURNS = 6  # and two past the player's next. Later turns add more luck than they reveal.
_WORK_OF_A_MOVE = 5  # besides one for each card in the hand, since big hands are slow to play
# How likely a hand is to hold a card, against an ordinary one.
_WILD, _THREE, _MELDED = 1.5, 0.3, 0.25


def gain(view: View, played: Move, better: Move, seed: int) -> tuple[float, int]:
    """The lead that `better` brings over `played` with one guess at the cards, and the work that it took."""
    guess = guessed(view, Random(seed))
    (ahead, work), (behind, more_work) = (_lead_after(view, guess, move) for move in (better, played))
    return ahead - behind, work + more_work


def guessed(view: View, random: Random) -> Guess:
    """The unseen cards, dealt to the places that the seat cannot see."""
    board, rules = view.board, view.rules
    pool = sorted(Count(view).unseen.elements())
    hands: list[Cards] = []
    for seat, known in enumerate(board.known):
        if seat == view.seat:
            hands.append(view.hand)
            continue
        melded = {meld.rank for meld in board.melds[rules.side_of(seat)] if meld.is_group_of(meld.rank)}
        pool.sort(key=lambda card: (rules.lays_out(card), random.expovariate(_odds(card, melded))))
        hidden = board.hand_sizes[seat] - len(known)
        hands.append(in_order((*known, *pool[:hidden])))
        del pool[:hidden]
    random.shuffle(pool)
    feet = tuple(tuple(pool.pop() for _ in range(size)) for size in board.feet)
    return Guess(tuple(hands), feet, tuple(pool[: board.stock_size]))


def _odds(card: Card, melded: set[int]) -> float:
    return _WILD if card.wild else _THREE if not card.natural else _MELDED if card.rank in melded else 1.0


def _lead_after(view: View, guess: Guess, move: Move) -> tuple[float, int]:
    turns, work = max(_LEAST_TURNS, view.rules.players + 2), 0
    for deal in play_on(view, guess, move, normal.choose):
        work += _WORK_OF_A_MOVE + len(deal.hands[deal.board.actor])
        if deal.board.turn.phase is Phase.DRAW:
            turns -= 1
        if not turns:
            break
    return expected_lead(deal, view.side), work
