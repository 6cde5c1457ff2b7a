"""The lead that a side can expect from a deal with every card face up. It lets a playout stop early.

It is a weighted sum, which `scripts/fit_outlook.py` fits to `normal`'s deals of each game.
"""

from collections import Counter
from functools import cache
from importlib.resources import files
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards import THREE
from bot.engine.melds import MELD_SIZE, Meld, MeldKind, canastas_lacking, clean_bonus
from bot.engine.playout import FaceUp
from bot.engine.rules import CANASTA_SIZE, Rules
from bot.engine.scoring import cost_of

Doubles = NDArray[np.float64]
WEIGHTS = files("bot.computer.expert") / "weights" / "outlook.npz"
_CARD = 20  # what a count is multiplied by, so that every feature is in points


def expected_lead(deal: FaceUp, side: int) -> float:
    """The side's points from this deal, less the mean of the other sides'."""
    lead = lead_so_far(deal, side)
    if deal.score or (weights := _weights().get(deal.board.rules.game)) is None:
        return lead
    return lead + float(features(deal, side) @ weights)


def lead_so_far(deal: FaceUp, side: int) -> float:
    """By the score if the deal is over, and else by the melds."""
    rules, score = deal.board.rules, deal.score
    laid = (sum(rules.points_of(each.cards) + each.worth(rules) for each in own) for own in deal.board.melds)
    points = [each.points for each in score.sides] if score else list(laid)
    return points.pop(side) - fmean(points)


def features(deal: FaceUp, side: int) -> Doubles:
    """The side's prospects less the others', three times over: what they are worth changes with time."""
    rules = deal.board.rules
    each = np.array([_prospects(deal, other) for other in range(rules.sides)], np.float64)
    lead = each[side] - (each.sum(axis=0) - each[side]) / (rules.sides - 1)
    rounds = deal.board.stock_size / (rules.players * rules.draw)
    closing = any(map(deal.board.may_go_out, range(rules.sides)))
    return np.concatenate([lead, lead * min(1.0, rounds / 10), lead if closing else np.zeros_like(lead)])


def _prospects(deal: FaceUp, side: int) -> list[float]:
    board, rules = deal.board, deal.board.rules
    melds, seats = board.melds[side], rules.seats_of(side)
    hands = [deal.hands[seat] for seat in seats]
    held = [card for hand in hands for card in hand]
    feet = [card for seat in seats for card in deal.feet[seat]] if deal.feet else []
    ranks = Counter(card.rank for card in held + feet if card.natural)
    pairs = sum(n > 1 for hand in hands for n in Counter(c.rank for c in hand if c.natural).values())
    wilds = sum(card.wild for card in held + feet)
    pile = len(board.buried) + 1 if board.pile else 0
    to_move, unopened = rules.side_of(board.turn.seat) == side, not melds
    matches = sum(card.rank == board.pile[-1].rank for card in deal.hands[board.turn.seat]) if pile else 0
    has_pair = to_move and matches > 1 and board.pile[-1].natural
    lacking = canastas_lacking(rules, melds)
    counts = [
        len(held),
        len(feet),
        pairs,
        5 if to_move else 0,
        5 if unopened else 0,
        5 * min(lacking, 3),
        0 if lacking else 5,
        pile if has_pair else 0,
        pile if unopened else 0,
        pile * pairs / 4,
        pile * min(map(len, hands)) / 8,
    ]
    return [
        *(_CARD * count for count in counts),
        cost_of(rules, tuple(card for card in held + feet if card.rank != THREE)),
        cost_of(rules, tuple(card for card in held + feet if card.rank == THREE)),
        len(board.red_threes[side]) * rules.bonuses.red_three,
        board.minimum(side) if unopened else 0,
        wilds * rules.bonuses.mixed / 4,
        min(wilds, CANASTA_SIZE) * rules.bonuses.bolivia / 20 if rules.wild_melds else 0,
        *_bonuses_in_reach(rules, melds, ranks),
    ]


def _bonuses_in_reach(rules: Rules, melds: tuple[Meld, ...], ranks: Counter[int]) -> list[float]:
    """The bonuses of unfinished melds, summed by the kind of meld and by the cards that it still lacks."""
    bonuses, loose = rules.bonuses, ranks.copy()
    clean, dirty, special, unmelded = np.zeros((4, CANASTA_SIZE - MELD_SIZE + 1))
    for meld in melds:
        if meld.canasta:
            if meld.kind is MeldKind.GROUP and rules.wilds_on_canasta:
                del loose[meld.rank]
        elif meld.kind is MeldKind.GROUP:
            short = max(0, CANASTA_SIZE - len(meld.cards) - loose.pop(meld.rank, 0))
            if meld.wilds:
                dirty[short] += bonuses.mixed
            else:
                clean[short] += clean_bonus(rules, meld.rank)
        else:
            prize = bonuses.samba if meld.kind is MeldKind.SEQUENCE else bonuses.bolivia
            special[CANASTA_SIZE - len(meld.cards)] += prize
    for count in loose.values():
        if count >= MELD_SIZE:
            unmelded[max(0, CANASTA_SIZE - count)] += bonuses.natural
    return [*clean, *dirty, *special, *unmelded]


@cache
def _weights() -> dict[str, Doubles]:
    with WEIGHTS.open("rb") as file, np.load(file) as weights:
        return dict(weights)
