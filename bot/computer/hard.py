"""`expert`'s network, played less exactly: it settles for a move that scores nearly as high as the best."""

from collections.abc import Mapping

from bot.computer import expert
from bot.engine.moves import Move
from bot.engine.view import View

_USUAL_LEEWAY = 6.0
_LEEWAYS = {"canasta": 4.5, "samba": 7.0, "hand-and-foot": 7.5}


def choose(view: View) -> Move:
    return expert.play(view, lambda: NearBest(leeway(view.rules.game)))


def leeway(game: str) -> float:
    """How far below the best the steps of one move may score, added together.

    It is tuned for each network, to put `hard` about halfway between `normal` and `expert`.
    """
    return _LEEWAYS.get(game, _USUAL_LEEWAY)


class NearBest:
    """Picks the steps of one move: each is the lowest-scored that is within what is left of the leeway.

    A pick by lot would need a wider leeway to be as weak, and so would make larger mistakes.
    """

    def __init__(self, leeway: float) -> None:
        self._left = leeway

    def __call__(self, scores: Mapping[int, float]) -> int:
        best = max(scores.values())
        step = min((step for step in scores if best - scores[step] <= self._left), key=scores.__getitem__)
        self._left -= best - scores[step]
        return step
