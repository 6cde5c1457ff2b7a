"""The cards that a seat has not seen, and the odds that follow."""

from collections import Counter
from functools import cached_property
from itertools import chain

from bot.engine.cards import JOKER, TWO, Card, full_deck
from bot.engine.melds import Meld
from bot.engine.view import View


class Count:
    """One view, with the cards that it does not show counted once for the whole decision."""

    def __init__(self, view: View) -> None:
        rules = view.rules
        self.view = view
        self.next_seat = (view.seat + 1) % rules.players
        self.partner = rules.partner_of(view.seat)
        self.opponents = [seat for seat in range(rules.players) if rules.side_of(seat) != view.side]

    @cached_property
    def unseen(self) -> Counter[Card]:
        view, board = self.view, self.view.board
        seen = chain(
            view.hand,
            board.pile,
            *board.red_threes,
            *(meld.cards for melds in board.melds for meld in melds),
            *(cards for seat, cards in enumerate(board.known) if seat != view.seat),
        )
        # Counters subtract down to zero, so a referee's extra copies do no harm.
        return Counter(full_deck(view.rules.packs)) - Counter(seen)

    @cached_property
    def unseen_ranks(self) -> Counter[int]:
        return Counter(card.rank for card in self.unseen.elements())

    @property
    def unseen_wilds(self) -> int:
        return self.unseen_ranks[TWO] + self.unseen_ranks[JOKER]

    @cached_property
    def _pool(self) -> int:
        return max(1, self.unseen.total())

    @property
    def stock_ending(self) -> bool:
        """Whether the stock may be gone before this seat draws again."""
        rules = self.view.rules
        return self.view.board.stock_size < rules.players * rules.draw

    @property
    def threatened(self) -> bool:
        """Whether an opponent has the canastas to go out."""
        return any(map(self.has_canastas, self.opponents))

    @property
    def hurried(self) -> bool:
        return self.stock_ending or self.threatened

    @property
    def naturals_abound(self) -> bool:
        """Whether the deal brings a side so many cards that its long groups tend to finish by themselves."""
        return bool(self.view.rules.foot_size)

    @property
    def many_sides(self) -> bool:
        """Whether there are three or more sides. Each then sees fewer cards, and makes fewer canastas."""
        return self.view.rules.sides > 2

    def melds_of(self, seat: int) -> tuple[Meld, ...]:
        return self.view.board.melds[self.view.rules.side_of(seat)]

    def has_canastas(self, seat: int) -> bool:
        return self.view.board.may_go_out(self.view.rules.side_of(seat))

    def known(self, seat: int, rank: int) -> int:
        return sum(card.rank == rank for card in self.view.board.known[seat])

    def is_live(self, card: Card) -> bool:
        """Whether a copy that is not in this hand could still reach the side."""
        board = self.view.board
        with_partner = self.partner is not None and card in board.known[self.partner]
        return bool(self.unseen[card]) or card in board.pile or with_partner

    def chance_of_holding(self, seat: int, wanted: int, copies: int) -> float:
        """The chance that the seat's unknown cards hold `wanted` (1 or 2) of so many unseen copies."""
        if wanted <= 0:
            return 1.0
        board = self.view.board
        hidden = min(board.hand_sizes[seat] - len(board.known[seat]), self._pool)
        if min(copies, hidden) < wanted:
            return 0.0
        none, one = 1.0, 0.0
        for placed in range(copies):
            places = self._pool - placed
            none, one = (
                none * (1 - hidden / places),
                one * (1 - (hidden - 1) / places) + none * hidden / places,
            )
        return 1 - none - (one if wanted > 1 else 0)
