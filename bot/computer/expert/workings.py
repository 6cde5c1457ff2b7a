"""What is worked out afresh for each choice. It is one object, since compiled code here makes none."""

from dataclasses import dataclass, field

from bot.computer.expert.faces import FACES, KINDS, RANKS, SUIT_COUNT, Counts, zeros
from bot.computer.expert.position import Side

MOST_STEPS = 128


@dataclass(slots=True)
class SambaHope:
    """The likeliest samba of one suit, for the seat's side."""

    chance: int = 0  # in thousandths
    present: int = 0  # of its cards, in the hand or laid
    laid: int = 0
    missing: int = 0  # a bit for each rank


@dataclass(slots=True)
class Workings:
    # Filled by `choices`.
    steps: list[int] = zeros(MOST_STEPS)
    step_count: int = 0
    trial_side: Side = field(default_factory=Side)
    trial_hand: Counts = field(default_factory=Counts)
    # Filled by `steps.pick_cards`.
    given: list[int] = zeros(14)
    given_count: int = 0
    # Filled by `sambas`. For each face in hand: of the best samba that needs it, the chance and the cards.
    samba_chances: list[int] = zeros(FACES)
    samba_cards: list[int] = zeros(FACES)
    arrivals: list[int] = zeros(RANKS)
    hopes: list[SambaHope] = field(default_factory=lambda: [SambaHope() for _ in range(SUIT_COUNT)])
    # Filled by `survey`, for each kind.
    unseen: list[int] = zeros(KINDS)
    thrown_by_next: list[int] = zeros(KINDS)
    thrown_by_previous: list[int] = zeros(KINDS)
    thrown_by_partner: list[int] = zeros(KINDS)
    passed_by_next: list[int] = zeros(KINDS)  # 1 on their last turn, 2 and 3 longer ago
    risks: list[int] = zeros(KINDS)  # that the next player can take it, from 0 to CERTAIN
    buried: list[int] = zeros(KINDS)  # what a take would bring
    unseen_total: int = 0
    safe_cards: int = 0
