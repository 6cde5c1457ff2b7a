"""Which of a deal's decisions are worth a word, each judged by what its player could see.

The work is counted and seeded, never timed, so a deal always gets the same review.
"""

from collections.abc import Iterable
from dataclasses import replace
from math import inf
from statistics import fmean

from bot.computer import easy, expert, normal
from bot.computer.advice import Finding, Praise, Remarks
from bot.computer.counting import Count
from bot.computer.reasons import contrasted
from bot.computer.reasons.ranking import is_a_merit
from bot.computer.review import Progress, Trial
from bot.computer.review.doubt import are_alike, are_same, doubt_of
from bot.computer.review.playouts import gain
from bot.computer.verdicts import likely_verdict
from bot.engine.moves import Answer, Move
from bot.engine.view import View

MOST_FINDINGS = 3
LEAST_COST = 35  # points; anything less is left out
_DOUBTFUL = 2.0  # below it, the network can hardly tell the two moves apart
_CLEARLY_WORSE = 5.0  # the doubt of a move that it is praiseworthy to avoid
_MOST_TRIALS = 6
_FIRST_PLAYOUTS, _ENOUGH_PLAYOUTS, _MOST_PLAYOUTS = 6, 12, 48  # of one trial; with too few it is not shown
_MOST_WORK, _WORK_OF_A_LOOK = 24_000, 100  # a long deal takes longer to look at, and so has fewer playouts
_DECISIONS_A_STEP, _WORK_A_STEP = 5, 1000


def review(decisions: Iterable[tuple[View, Move]]) -> Remarks:
    state: Progress | Remarks = Progress(tuple(decisions))
    while isinstance(state, Progress):
        state = advance(state)
    return state


def advance(progress: Progress) -> Progress | Remarks:
    """Do a little more of the review, so that the worker is soon free for another table's move."""
    if waiting := range(progress.looked_at, len(progress.decisions))[:_DECISIONS_A_STEP]:
        for index in waiting:
            _look_at(progress, index)
        progress.looked_at = waiting.stop
        progress.trials = sorted(progress.trials, key=lambda trial: -trial.doubt)[:_MOST_TRIALS]
        return progress
    pause = progress.work + _WORK_A_STEP
    limit = max(_MOST_WORK // 2, _MOST_WORK - _WORK_OF_A_LOOK * progress.looked_at)
    while progress.work < pause:
        if progress.work >= limit or not (trial := _next_trial(progress.trials)):
            return _remarks(progress)
        finding, seed = trial.finding, trial.finding.index * _MOST_PLAYOUTS + len(trial.gains)
        points, work = gain(finding.view, finding.played.move, finding.better.move, seed)
        trial.gains.append(points)
        progress.work += work
    return progress


def _look_at(progress: Progress, index: int) -> None:
    view, played = progress.decisions[index]
    better = expert.choose(view)  # the hint, so that neither praise nor blame can contradict it
    if are_same(view, played, better):
        progress.praises += _praises(index, view, played)
    elif not are_alike(view, played, better) and (doubt := doubt_of(view, played)) >= _DOUBTFUL:
        finding = Finding(index, view, *contrasted(view, played, better), cost=None)
        if doubt == inf:
            progress.decisive.append(finding)
        # An answer cannot be played on, since the partner's way out is secret.
        elif (finding.played.reasons or finding.better.reasons) and not isinstance(played, Answer):
            progress.trials.append(Trial(finding, doubt))


def _praises(index: int, view: View, played: Move) -> Iterable[tuple[float, Praise]]:
    if likely_verdict(Count(view), played) == "lost":
        return
    for other in (normal.choose(view), easy.choose(view)):
        if not are_alike(view, played, other) and (doubt := doubt_of(view, other)) >= _CLEARLY_WORSE:
            _, advice = contrasted(view, other, played)
            if any(map(is_a_merit, advice.reasons)):
                yield doubt, Praise(index, view, advice)


def _next_trial(trials: list[Trial]) -> Trial | None:
    """Of those that may still be worth showing, the one that could cost most."""
    if unbegun := [trial for trial in trials if len(trial.gains) < _FIRST_PLAYOUTS]:
        return unbegun[0]

    def most(trial: Trial) -> float:
        return trial.cost + trial.error

    def is_open(trial: Trial) -> bool:
        if len(trial.gains) < _ENOUGH_PLAYOUTS:
            return True
        is_known = trial.error < trial.cost / 5
        return len(trial.gains) < _MOST_PLAYOUTS and most(trial) > LEAST_COST and not is_known

    return max(filter(is_open, trials), key=lambda trial: most(trial) / len(trial.gains), default=None)


def _remarks(progress: Progress) -> Remarks:
    tried = [trial for trial in progress.trials if len(trial.gains) >= _ENOUGH_PLAYOUTS]
    priced = [
        replace(trial.finding, cost=_roughly(trial.cost))
        for trial in sorted(tried, key=lambda trial: -trial.cost)
        if trial.cost >= LEAST_COST and fmean(trial.gains) > 0
    ]
    findings = sorted([*progress.decisive, *priced][:MOST_FINDINGS], key=lambda finding: finding.index)
    _, praise = max(progress.praises, key=lambda each: each[0], default=(0.0, None))
    return Remarks(tuple(findings), praise)


def _roughly(points: float) -> int:
    """No finer than the playouts can tell."""
    return round(points / 50) * 50 if points < 500 else round(points / 100) * 100
