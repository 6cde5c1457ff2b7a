"""The state of many deals, all at the same seat's turn."""

from dataclasses import dataclass, fields

import numpy as np

from bot.computer.hard.model.counts import (
    NO_CARD,
    RANKS,
    Array,
    by_rank,
    counted,
    kind_of,
    kind_points,
    kinds_of,
    ones,
    total,
)
from bot.computer.support import supports
from bot.engine.cards import FOUR, SUITS
from bot.engine.melds import Meld, MeldKind
from bot.engine.rules import CANASTA_SIZE, Rules
from bot.engine.view import View

RUNS_A_SUIT = 2


@dataclass(slots=True)
class Batch:
    """Every array's last axis is the deal. A side has one group a rank and two sequences a suit.

    Melds beyond those take no more cards, and count only through `laid`, `bonus` and `closed`.
    """

    hands: Array  # by seat and kind
    known: Array  # naturals that came with a pile, by seat and rank
    laid: Array  # by side and kind
    sizes: Array  # of the groups, by side and rank
    wilds: Array  # in those groups
    runs: Array  # unfinished sequences as a bit a rank, by side, place and suit
    closed: Array  # canastas that are not in `sizes`, by side
    bonus: Array  # for those, and for going out
    opened: Array  # by side
    red_threes: Array  # by side
    pile: Array  # by kind
    pile_threes: Array  # the red ones
    top: Array  # its kind
    frozen: Array
    live: Array

    @classmethod
    def of(cls, view: View) -> "Batch":
        """One deal, with the other seats' hands left empty."""
        rules, board = view.rules, view.board
        if not supports(rules):
            raise ValueError("the model does not know these rules")
        batch = cls(
            hands=np.zeros((rules.players, kinds_of(rules)), np.int8),
            known=np.array([by_rank(counted(rules, cards)[:, None])[:, 0] for cards in board.known]),
            laid=np.array([counted(rules, (c for meld in side for c in meld.cards)) for side in board.melds]),
            sizes=np.zeros((rules.sides, RANKS), np.int8),
            wilds=np.zeros((rules.sides, RANKS), np.int8),
            runs=np.zeros((rules.sides, RUNS_A_SUIT * rules.sequences, len(SUITS)), np.int16),
            closed=np.zeros(rules.sides, np.int8),
            bonus=np.zeros(rules.sides, np.int16),
            opened=np.array([bool(melds) for melds in board.melds], np.int8),
            red_threes=np.array([len(threes) for threes in board.red_threes], np.int8),
            pile=counted(rules, board.pile),
            pile_threes=np.array(sum(card.red_three for card in board.pile), np.int8),
            top=np.array(kind_of(rules, board.pile[-1]) if board.pile else NO_CARD, np.int8),
            frozen=np.array(board.frozen, np.int8),
            live=np.array(1, np.int8),
        )
        batch.hands[view.seat] = counted(rules, view.hand)
        for side, melds in enumerate(board.melds):
            for meld in sorted(melds, key=lambda meld: (meld.canasta, -len(meld.cards))):
                if not batch._place(side, meld):
                    batch.closed[side] += meld.canasta
                    batch.bonus[side] += meld.worth(rules)
        return cls(*(array[..., None] for array in batch._arrays()))

    @classmethod
    def side_by_side(cls, batches: "list[Batch]", copies: int) -> "Batch":
        """So many copies of the first deal, then of the second, and so on."""
        each_field = zip(*(batch._arrays() for batch in batches), strict=True)
        return cls(*(np.concatenate(arrays, axis=-1).repeat(copies, axis=-1) for arrays in each_field))

    def only(self, columns: Array) -> "Batch":
        return Batch(*(array.take(columns, axis=-1) for array in self._arrays()))

    def canastas(self, side: int) -> Array:
        count: Array = self.closed[side] + total(ones(self.sizes[side] >= CANASTA_SIZE))
        return count

    def points(self, rules: Rules) -> Array:
        """Each side's score as the cards lie: rule 22."""
        return np.array([self._points(rules, side) for side in range(rules.sides)])

    def _points(self, rules: Rules, side: int) -> Array:
        cards = total((self.laid[side] - total(self.hands[side :: rules.sides])) * kind_points(rules))
        finished = ones(self.sizes[side] >= CANASTA_SIZE)
        natural = total(finished * ones(self.wilds[side] == 0)).astype(np.int32)
        canastas = natural * rules.bonuses.natural + (total(finished) - natural) * rules.bonuses.mixed
        threes = self.red_threes[side].astype(np.int32) * rules.bonuses.red_three
        if rules.all_red_threes:
            threes[self.red_threes[side] == 2 * rules.packs] = rules.all_red_threes
        earned = (
            self.canastas(side) >= rules.canastas if rules.red_threes_need_canastas else self.opened[side]
        )
        points: Array = cards + canastas + self.bonus[side] + np.where(earned, threes, -threes)
        return points

    def _place(self, side: int, meld: Meld) -> bool:
        row = meld.rank - FOUR
        if meld.kind is MeldKind.GROUP and not self.sizes[side, row]:
            self.sizes[side, row], self.wilds[side, row] = len(meld.cards), meld.wilds
            return True
        if meld.kind is MeldKind.SEQUENCE and not meld.canasta:
            suit = SUITS.index(meld.cards[0].suit)
            for runs in self.runs[side]:
                if not runs[suit]:
                    runs[suit] = (2 ** len(meld.cards) - 1) << row
                    return True
        return False

    def _arrays(self) -> list[Array]:
        return [getattr(self, field.name) for field in fields(self)]
