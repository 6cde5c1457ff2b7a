"""`expert`'s network, played less exactly: any step will do that it scores nearly as high as the best."""

from collections.abc import Mapping
from random import Random

from bot.computer import expert
from bot.engine.moves import Move
from bot.engine.view import View

# How far below the best the steps of one move may score, added together.
LEEWAY = 3.0


def choose(view: View) -> Move:
    return expert.play(view, NearBest)


class NearBest:
    """Picks the steps of one move by lot, among those that are within what is left of its leeway."""

    def __init__(self, view: View) -> None:
        self._leeway = LEEWAY
        # A string seeds alike in every process, which a `hash` would not.
        self._random = Random(" ".join(map(str, (view.seat, view.board.stock_size, *view.hand))))

    def __call__(self, scores: Mapping[int, float]) -> int:
        best = max(scores.values())
        step = self._random.choice([step for step, score in scores.items() if best - score <= self._leeway])
        self._leeway -= best - scores[step]
        return step
