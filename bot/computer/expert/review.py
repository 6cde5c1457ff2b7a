"""The decisions of a deal that `expert` most disagrees with, each judged by what its player could see."""

from collections.abc import Iterable, Sequence
from math import inf

from bot.computer.advice import Finding
from bot.computer.counting import Count
from bot.computer.expert import choose
from bot.computer.expert.doubting import doubt
from bot.computer.expert.faces import face_of, kind_of
from bot.computer.expert.network import network_for
from bot.computer.lookahead import finish_of
from bot.computer.reasons import explained
from bot.computer.safeguards import winning_move
from bot.computer.verdicts import verdict
from bot.engine.cards import Card
from bot.engine.moves import Answer, Move, Take
from bot.engine.plan import Plan
from bot.engine.view import View

MOST_FINDINGS = 3
_WORTH_A_WORD = 5.0  # of `doubt`; below it, the two moves are too close to tell apart


def review(decisions: Sequence[tuple[View, Move]]) -> list[Finding]:
    """In the order in which they were made."""
    doubts = [_doubt(view, move) for view, move in decisions]
    findings: list[Finding] = []
    for index in sorted(range(len(decisions)), key=lambda index: -doubts[index]):
        if doubts[index] < _WORTH_A_WORD or len(findings) == MOST_FINDINGS:
            break
        view, played = decisions[index]
        if _effect(view, better := choose(view)) != _effect(view, played):
            findings.append(Finding(index, view, explained(view, played), explained(view, better)))
    return sorted(findings, key=lambda finding: finding.index)


def _doubt(view: View, move: Move) -> float:
    count, network = Count(view), network_for(view.rules.game)
    result = verdict(count, move)
    if result == "won":
        return 0.0
    if result == "lost":
        return 0.0 if verdict(count, choose(view)) == "lost" else inf
    winning = winning_move(count)
    if winning and not (isinstance(winning, Take) and isinstance(move, Take)):
        return inf
    return doubt(network, view, move) if network else 0.0


def _effect(view: View, move: Move) -> object:
    """Equal for two moves that differ only in ways that the network has no opinion on."""
    if not (finish := finish_of(move)):
        return move if isinstance(move, Answer) else move.kind
    plan = Plan.begin(view).extend(finish.steps)

    def kinds(cards: Iterable[Card]) -> list[int]:
        return sorted(kind_of(face_of(card, suits_matter=False)) for card in cards)

    melds = sorted(kinds(meld.cards) for _, meld in plan.numbered())
    thrown = finish.discard and face_of(finish.discard, view.rules.suits_matter)
    return melds, thrown
