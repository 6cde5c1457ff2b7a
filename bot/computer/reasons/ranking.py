"""Every reason, the weightiest first, with the part of a move that it is about and how it speaks of it."""

from enum import Enum, auto

from bot.computer.advice import Reason


class Tone(Enum):
    GOOD = auto()
    PLAIN = auto()  # good or bad only beside what another move does
    BAD = auto()


_GOOD, _PLAIN, _BAD = Tone
_REASONS = {
    "take-wins": ("pile", _GOOD),
    "pass-wins": ("pile", _GOOD),
    "out-wins": ("end", _GOOD),
    "block-wins": ("end", _GOOD),
    "out-loses": ("end", _BAD),
    "block-loses": ("end", _BAD),
    "out-likely-wins": ("end", _GOOD),
    "out-likely-loses": ("end", _BAD),
    "stay-loses": ("end", _GOOD),
    "stay-likely-loses": ("end", _GOOD),
    "answer-likely-loses": ("end", _PLAIN),
    "out-scores": ("end", _PLAIN),
    "out-partner": ("end", _BAD),
    "ask-partner": ("end", _GOOD),
    "stay-at-risk": ("end", _PLAIN),
    "stay-safely": ("end", _GOOD),
    "answer-canasta": ("end", _GOOD),
    "answer-forgoes": ("end", _BAD),
    "answer-stock": ("end", _PLAIN),
    "answer-hands": ("end", _PLAIN),
    "risk-canasta": ("discard", _BAD),
    "meld-canasta": ("melds", _PLAIN),
    "meld-spoils": ("melds", _BAD),
    "foot-meld": ("melds", _GOOD),
    "foot-discard": ("melds", _GOOD),
    "take-no-stock": ("pile", _GOOD),
    "take-dear-threes": ("pile", _BAD),
    "take-brings": ("pile", _PLAIN),
    "take-spends-wilds": ("pile", _BAD),
    "take-spends-pair": ("pile", _BAD),
    "draw-blocked": ("pile", _PLAIN),
    "draw-unopened": ("pile", _PLAIN),
    "draw-no-take": ("pile", _PLAIN),
    "draw-instead": ("pile", _GOOD),
    "draw-spares-threes": ("pile", _GOOD),
    "draw-saves-wilds": ("pile", _GOOD),
    "pass-instead": ("pile", _GOOD),
    "pass": ("pile", _PLAIN),
    "discard-freeze": ("discard", _PLAIN),
    "discard-wild": ("discard", _PLAIN),
    "discard-dear-three": ("discard", _GOOD),
    "risk-fits": ("discard", _BAD),
    "risk-known-pair": ("discard", _BAD),
    "hold-opening": ("melds", _GOOD),
    "open": ("melds", _PLAIN),
    "hold-unopened": ("melds", _BAD),
    "hold-clean": ("melds", _GOOD),
    "hold-wilds": ("melds", _GOOD),
    "meld-wild": ("melds", _PLAIN),
    "hold-pair": ("melds", _GOOD),
    "hold-cards": ("melds", _GOOD),
    "meld-wilds": ("melds", _PLAIN),
    "meld-sequence": ("melds", _PLAIN),
    "meld-group": ("melds", _PLAIN),
    "discard-meldable": ("discard", _BAD),
    "discard-black-three": ("discard", _GOOD),
    "discard-red-three": ("discard", _GOOD),
    "risk-none": ("discard", _GOOD),
    "risk-known-one": ("discard", _PLAIN),
    "risk-pair-begun": ("discard", _PLAIN),
    "risk-one": ("discard", _PLAIN),
    "risk-pair": ("discard", _PLAIN),
    "hold-three": ("discard", _GOOD),
    "discard-lone": ("discard", _GOOD),
    "meld-points": ("melds", _GOOD),
    "threat": ("end", _PLAIN),
}
_GAINS = ("out-scores", "meld-canasta", "take-brings", "open", "discard-freeze")
_RANKS = {code: rank for rank, code in enumerate(_REASONS)}


def rank_of(reason: Reason) -> int:
    return _RANKS[reason.code]


def topic_of(reason: Reason) -> str:
    return _REASONS[reason.code][0]


def tone_of(reason: Reason) -> Tone:
    return _REASONS[reason.code][1]


def is_a_merit(reason: Reason) -> bool:
    """Whether it speaks for a move with no other move beside it."""
    return tone_of(reason) is Tone.GOOD or reason.code in _GAINS
