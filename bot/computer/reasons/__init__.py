"""What can truly be said of any legal move, from the view alone, and which of it is worth saying.

No reason claims to be why a player chose the move, since a learned player cannot say.
"""

from bot.computer.advice import Advice, Reason
from bot.computer.counting import Count
from bot.computer.danger import take_chance
from bot.computer.lookahead import finish_of
from bot.computer.reasons.beginning import draw_reasons, pass_reasons, take_reasons
from bot.computer.reasons.ending import answer_reasons, finish_reasons
from bot.computer.reasons.ranking import Tone, rank_of, tone_of, topic_of
from bot.engine.cards import THREE, Card
from bot.engine.moves import Answer, Ask, Draw, Move, Pass, Take
from bot.engine.plan import Plan
from bot.engine.view import View

__all__ = ["contrasted", "explained", "reasons_for"]

_CLEARLY_RISKIER = 0.05  # in the chance that the pile is taken


def explained(view: View, move: Move) -> Advice:
    """The weightiest fact about the move, and a second: on another part of the move if it has one."""
    first, *more = reasons_for(Count(view), move)
    elsewhere = [reason for reason in more if topic_of(reason) != topic_of(first)]
    return Advice(move, (first, *(elsewhere or more)[:1]))


def contrasted(view: View, worse: Move, better: Move) -> tuple[Advice, Advice]:
    """The weightiest difference that favours `better`, as at most one fact about each move."""
    count = Count(view)
    of_worse, of_better = reasons_for(count, worse, better), reasons_for(count, better, worse)
    against = [each for each in _only(of_worse, of_better) if tone_of(each) is not Tone.GOOD]
    in_favour = [each for each in _only(of_better, of_worse) if tone_of(each) is not Tone.BAD]
    thrown, instead = _discard_of(worse), _discard_of(better)
    if thrown == instead:
        against, in_favour = _without("discard-", against), _without("discard-", in_favour)
    if thrown and thrown.rank == THREE:  # which goes with nothing either
        in_favour = _without("discard-lone", in_favour)
    if thrown and not (thrown.natural and take_chance(count, thrown)):  # which keeps the pile as safe
        in_favour = _without(("discard-black-three", "discard-red-three"), in_favour)
    if _chance_given(count, thrown) < _chance_given(count, instead) + _CLEARLY_RISKIER:
        against, in_favour = _without("risk-", against), _without("risk-", in_favour)
    if _bonuses(view, better) <= _bonuses(view, worse):
        in_favour = _without("meld-canasta", in_favour)
    if isinstance(better, Draw):  # its own reason says what the pile would bring
        against = _without("take-brings", against)
    faults = [each for each in against if tone_of(each) is Tone.BAD or each.code.startswith("risk-")]
    if not (lead := min(in_favour + faults or against, key=rank_of, default=None)):
        return Advice(worse, ()), Advice(better, ())

    def on_topic(reasons: list[Reason]) -> list[Reason]:
        return [lead] if lead in reasons else [each for each in reasons if topic_of(each) == topic_of(lead)]

    return (
        Advice(worse, tuple(on_topic(against) or faults)[:1]),
        Advice(better, tuple(on_topic(in_favour) or in_favour)[:1]),
    )


def reasons_for(count: Count, move: Move, other: Move | None = None) -> list[Reason]:
    """The weightiest first. What the move forgoes is measured against `other`, if there is one."""
    if finish := finish_of(move):
        rival = finish_of(other) if other else None
        reasons = finish_reasons(count, finish, rival, asks=isinstance(move, Ask))
    elif isinstance(move, Take):
        reasons = take_reasons(count, move)
    elif isinstance(move, Answer):
        reasons = answer_reasons(count, move)
    elif isinstance(move, Pass):
        reasons = pass_reasons(count)
    else:
        reasons = draw_reasons(count, other if isinstance(other, Take) else None)
    return sorted(reasons, key=rank_of)


def _only(reasons: list[Reason], others: list[Reason]) -> list[Reason]:
    """Those that do not hold for the other move. A group that grows by a wild still grows."""
    grown = [
        Reason("meld-group", {name: each.fields[name] for name in ("rank", "count")})
        for each in others
        if each.code == "meld-wild"
    ]
    shared = [_gist(each) for each in others + grown]
    return [reason for reason in reasons if _gist(reason) not in shared]


def _gist(reason: Reason) -> Reason:
    """Without the name of the discard, since the same thing said of two cards tells them apart in nothing."""
    if not reason.code.startswith(("discard-", "risk-")):
        return reason
    fields = {name: value for name, value in reason.fields.items() if name not in ("card", "rank")}
    return Reason(reason.code, fields)


def _without(prefix: str | tuple[str, ...], reasons: list[Reason]) -> list[Reason]:
    return [reason for reason in reasons if not reason.code.startswith(prefix)]


def _discard_of(move: Move) -> Card | None:
    return finish.discard if (finish := finish_of(move)) else None


def _chance_given(count: Count, discard: Card | None) -> float:
    return take_chance(count, discard) if discard else 0.0


def _bonuses(view: View, move: Move) -> int:
    made = move if isinstance(move, Take) else finish_of(move)
    plan = Plan.begin(view).extend(made.steps if made else ())
    return sum(meld.worth(view.rules) for _, meld in plan.numbered())
