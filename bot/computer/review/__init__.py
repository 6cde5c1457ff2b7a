"""The review of a deal, and how far one has come.

`doubt` finds the moves that `expert` dislikes, `playouts` puts a price on each, and `judging` chooses what
to say. The bot holds a `Progress` between the worker's jobs, so this module itself keeps clear of numpy.
"""

from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev

from bot.computer.advice import Finding, Praise
from bot.engine.moves import Move
from bot.engine.view import Phase, View

Decisions = tuple[tuple[View, Move], ...]

# How far the true costs of doubted moves lie from nothing: a share of one playout's luck, and of their mean.
_SHARE_OF_LUCK, _SHARE_OF_MEAN = 0.28, 0.5
# What `expert`'s move gains that a short playout misses, as a share of its luck. In taking the pile or
# drawing, that grows with the doubt. All of these are fitted to `normal`'s deals of Canasta.
_MISSED, _MISSED_A_DOUBT = 0.11, 0.02
_USUAL_DOUBT, _MOST_DOUBT = 5.0, 20.0


@dataclass(slots=True)
class Trial:
    """A doubted decision, and what `expert`'s move has gained over it in each playout so far."""

    finding: Finding
    doubt: float
    gains: list[float] = field(default_factory=list)

    @property
    def error(self) -> float:
        """The standard error of the mean gain."""
        return stdev(self.gains) / sqrt(len(self.gains))

    @property
    def cost(self) -> float:
        """The points that the move cost. The largest means are shown, so luck must be taken out of them."""
        mean, luck, missed = fmean(self.gains), stdev(self.gains), _MISSED
        if self.finding.view.has_turn(Phase.DRAW):
            missed += _MISSED_A_DOUBT * (min(self.doubt, _MOST_DOUBT) - _USUAL_DOUBT)
        spread = (_SHARE_OF_LUCK * luck) ** 2 + (_SHARE_OF_MEAN * mean) ** 2
        return mean * spread / (spread + self.error**2) + missed * luck if spread else 0.0


@dataclass(slots=True)
class Progress:
    decisions: Decisions
    looked_at: int = 0  # how many of them
    decisive: list[Finding] = field(default_factory=list)  # where the game itself was at stake
    trials: list[Trial] = field(default_factory=list)
    praises: list[tuple[float, Praise]] = field(default_factory=list)  # each with the doubt that it avoided
    work: int = 0  # spent on playouts
