"""Typed text to a move, for one seat: cards are found in its hand, and places among its melds."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.engine.cards import THREE, Card, Cards
from bot.engine.errors import Ambiguous, Illegal, Unreadable
from bot.engine.judge import check_turn, is_legal_finish, is_legal_take
from bot.engine.moves import Answer, Ask, Draw, Finish, Move, Pass, Steps, Take
from bot.engine.notation.lexer import Item, Reading, Want
from bot.engine.notation.match_cards import card_choices, choose_readings
from bot.engine.notation.normalise import normalise
from bot.engine.notation.readings import resolve
from bot.engine.notation.syntax import Outline, Part, outline_cards, outline_move, outline_parts
from bot.engine.pile import top_card
from bot.engine.plan import Plan
from bot.engine.view import View

_PLAIN: dict[str, Move] = {"draw": Draw(), "pass": Pass(), "yes": Answer(True), "no": Answer(False)}


def read_move(text: str, view: View) -> Move:
    """`read_move("meld K K K; discard 4", view)`. Whether the whole move is legal is for `apply` to say."""
    outline = outline_move(text)
    if outline.verb in _PLAIN:
        return _PLAIN[outline.verb]
    check_turn(view, Take if outline.verb == "take" else Finish)
    plan = Plan.begin(view)
    if outline.verb == "take":
        return read_take(outline, plan)
    finish = read_finish(outline, plan)
    return Ask(finish) if outline.verb == "ask" else finish


def read_take(outline: Outline, plan: Plan) -> Take:
    """`take the pile` lays the top card alone if that is legal, and else adds a natural pair."""
    first, *rest = outline.parts
    if outline.pile and isinstance(first, Part) and not first.items:
        with suppress(Illegal):
            if is_legal_take(plan.extend(steps := resolve(outline.parts, plan))):
                return Take(steps)
        rank = top_card(plan.view).rank
        if sum(card.rank == rank for card in plan.hand) >= 2:
            pair = replace(first, items=(((Want(rank, "", 2),),),))
            return Take(resolve((pair, *rest), plan, (), is_legal_take))
    return Take(resolve(outline.parts, plan, (), is_legal_take))


def read_finish(outline: Outline, plan: Plan) -> Finish:
    """The melds that follow the plan's own, and the discard."""
    discard = _one_card(outline.discard, plan.hand) if outline.discard else ()

    def ends_turn(after: Plan) -> bool:
        with suppress(Illegal):
            return is_legal_finish(after, card_choices(discard, after.hand, suits_matter=False)[0][0])
        return False

    steps = resolve(outline.parts, plan, discard, ends_turn if discard else None)
    after = plan.extend(steps)
    card = _find_card(discard, after) if discard else None
    if outline.out and after.cards_left(card) > 0:
        raise Illegal("cards-left", count=after.cards_left(card))
    return Finish(steps, card)


def read_steps(text: str, plan: Plan) -> Steps:
    """Melds to follow the plan's own: `K K K, 2 > #1`."""
    return resolve(outline_parts(normalise(text), taking=plan.awaits_top_card), plan)


def read_card(text: str, plan: Plan) -> Card:
    """One of the cards that the plan leaves in hand."""
    return _find_card(_one_card(outline_cards(normalise(text)), plan.hand), plan)


def _one_card(items: Sequence[Item], hand: Cards) -> Reading:
    items = [item for item in items if item[0]]  # less any article
    single = [
        reading for item in items for reading in item if len(reading) == 1 and reading[0].copies in (1, None)
    ]
    if len(items) > 1 or not single:
        raise Unreadable("one-discard")
    return choose_readings([tuple(single)], hand)


def _find_card(wants: Reading, plan: Plan) -> Card:
    choices = card_choices(wants, plan.hand, suits_matter=plan.view.rules.suits_matter)
    if len(choices) > 1:
        raise Ambiguous("which-cards", choices=tuple(choices))
    if len(choices[0]) > 1:
        raise Unreadable("one-discard")
    if choices[0][0].rank == THREE and not any(want.suit for want in wants):
        # Where red threes are held too, a bare "3" is the one that would cost most.
        return max((card for card in plan.hand if card.rank == THREE), key=plan.view.rules.cost)
    return choices[0][0]
