"""How far some melds go towards a lesson's move."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from bot.engine.cards import Card, Cards, without
from bot.engine.errors import Illegal
from bot.engine.moves import Ask, Finish, Lay, Move, Steps, Take
from bot.engine.plan import Plan, step_targets
from bot.engine.rules import Rules
from bot.engine.view import View
from bot.tables.lessons.lesson import face
from bot.tables.turn.draft import Draft


@dataclass(frozen=True, slots=True)
class Progress:
    kept: Draft  # the melds that are on the way
    stray: Cards  # melded, and not on the way
    left: tuple[Lay, ...]  # still to be laid after `kept`
    discard: Card | None  # the lesson's, as a card that is then in the hand


def parts_of(move: Move) -> tuple[Steps, Card | None]:
    """A move's melds and its discard."""
    match move:
        case Ask(Finish(steps, discard)) | Finish(steps, discard):
            return steps, discard
        case Take(steps):
            return steps, None
        case _:
            return (), None


def progress(view: View, wanted: Move, tried: Steps) -> Progress:
    steps, discard = parts_of(wanted)
    untouched = list(_by_meld(view, steps))
    kept, stray, begun = Draft(), list[Card](), list[Lay]()
    for lay in _by_meld(view, tried):
        shared: Cards = ()
        for goal in (each for each in untouched if each.target == lay.target):
            cards = matching(view.rules, lay.cards, goal.cards)
            if longer := _with(view, kept, Lay(cards, goal.target)):
                kept, shared = longer, cards
                rest = without(goal.cards, matching(view.rules, goal.cards, cards))
                begun += [Lay(rest, goal.target or len(kept.plan(view).melds))] if rest else []
                untouched.remove(goal)
                break
        stray += without(lay.cards, shared)
    # The learner may have used another suit than the script does.
    hand, left = kept.plan(view).hand, []
    for lay in (*begun, *untouched):
        left.append(Lay(matching(view.rules, hand, lay.cards), lay.target))
        hand = without(hand, left[-1].cards)
    last = matching(view.rules, hand, (discard,) if discard else ())
    return Progress(kept, tuple(stray), tuple(left), last[0] if last else None)


def matching(rules: Rules, cards: Cards, others: Cards) -> Cards:
    """Those of the cards that can stand in for one each of the others."""
    room, found = Counter(face(rules, card) for card in others), []
    for card in cards:
        if room[face(rules, card)]:
            room[face(rules, card)] -= 1
            found.append(card)
    return tuple(found)


def _by_meld(view: View, steps: Steps) -> Iterator[Lay]:
    """One step for each meld that gets cards, however many it was built in."""
    given: dict[int, Cards] = {}
    for step, number in zip(steps, step_targets(len(view.melds), steps), strict=True):
        cards = step.cards if isinstance(step, Lay) else given.pop(step.source, ())
        given[number] = given.get(number, ()) + cards
    for number, cards in given.items():
        yield Lay(cards, number if number <= len(view.melds) else None)


def _with(view: View, draft: Draft, lay: Lay) -> Draft | None:
    with suppress(Illegal):
        if lay.cards or draft.plan(view).awaits_top_card:
            return Draft(draft.entries, building=Plan.begin(view).taking).adding((lay,), view)
    return None
