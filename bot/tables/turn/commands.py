"""What a player can do in a turn. Slash commands, buttons and the terminal all arrive here."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, TypeGuard

from bot.engine.cards import RANK_NAMES, Card, cards_of
from bot.engine.errors import Ambiguous, Illegal, Refusal, Unreadable
from bot.engine.judge import check_finish, check_may_ask, check_turn, is_legal_take, why_not_out
from bot.engine.melds import kinds_lacking
from bot.engine.moves import Answer, Ask, Draw, Finish, Move, Pass, Take
from bot.engine.notation import read_move, read_steps
from bot.engine.notation.normalise import normalise
from bot.engine.notation.reader import read_finish, read_take
from bot.engine.notation.syntax import Clause, Outline, Part, outline_move, split_clauses, with_verb
from bot.engine.plan import Plan
from bot.engine.suggest import way_out, ways_to_take, why_no_take
from bot.engine.view import Phase, View
from bot.tables.lessons import LESSONS
from bot.tables.lessons.slips import after_slip
from bot.tables.table import Change, Table, World
from bot.tables.turn.draft import Draft, goes_out_at_once
from bot.tables.turn.offers import find_offer
from bot.tables.turn.picking import pick, tap_rank
from bot.tables.turn.play import make_own_move

Verb = Literal[
    "draw", "take", "pass", "meld", "discard", "out", "ask", "yes", "no", "undo",
    "build", "rank", "pick", "offer", "whole", "line", "foot",
]  # fmt: skip
_SCORE_ON_A_LABEL = re.compile(r"\(≈?[-+−]?\d[^()]*\)$")  # as Go out has it
Handler = Callable[[View, Draft, str], Move | Draft]


@dataclass(frozen=True, slots=True, repr=False)
class Command:
    verb: Verb
    text: str = ""


def is_verb(word: str) -> TypeGuard[Verb]:
    return word in VERBS


def read_command(typed: str) -> Command:
    """A line of notation. One verb is a step of the draft, as its slash command is; more are a whole move."""
    first, *others = split_clauses(typed)
    if first.verb == "answer" and not first.text and len(others) == 1:
        first = others.pop()
    if others or not is_verb(first.verb) or (first.text and first.verb not in ("take", "meld", "discard")):
        return Command("whole", typed)
    return Command(first.verb, first.text)


def read_line(typed: str) -> Command:
    """As `read_command`, for a person: what they type carries on from their draft."""
    typed = _SCORE_ON_A_LABEL.sub("", typed)
    try:
        command = read_command(typed)
    except Unreadable:
        if ">" not in normalise(typed):
            raise
        return Command("meld", typed)  # cards and a meld to put them on need no verb
    if command.verb in ("ask", "out", "whole"):
        if all(verb in ("ask", "out") and not text for verb, text in split_clauses(typed)):
            return Command("ask" if split_clauses(typed)[0].verb == "ask" else "out")
        return Command("line", typed)
    return Command(command.verb, typed if command.verb in ("take", "meld", "discard") else "")


def run_command(table: Table, number: int, seat: int, command: Command, world: World) -> Change:
    """Change this seat's draft in that deal, or make its move."""
    deal = table.deal(number)
    view = deal.state.view(seat)
    if seat == deal.actor and table.awaited_in(deal) is None:
        raise Refusal("standing-in")
    kind, handler = VERBS[command.verb]
    check_turn(view, kind or _kind_due(view))
    outcome = handler(view, deal.draft, command.text)
    if isinstance(outcome, Draft):
        return Change(table.with_deal(deal.with_draft(outcome)))
    lesson, step = LESSONS.get(table.setup.lesson), table.tally.moves
    if lesson and not lesson.allows(step, deal.state, outcome):
        kept = after_slip(view, lesson.move(step, view), outcome, deal.draft)
        return Change(table.with_deal(deal.with_draft(kept)))
    return make_own_move(table, number, outcome, world)


def _kind_due(view: View) -> type[Move]:
    return Take if view.board.turn.phase is Phase.DRAW else Finish


def _always(move: Move) -> Handler:
    return lambda view, draft, text: move


def _take(view: View, draft: Draft, text: str) -> Move:
    outline = _outline("take", text, "take")
    named = outline.parts != (Part(()),)
    if draft.entries and not named:
        return Take(draft.plan(view).steps)
    start = Plan.begin(view, combining=True)
    if named:
        return Take(start.extend(read_take(outline, start).steps).steps)
    if outline.pile:
        with suppress(Illegal, Ambiguous):
            if is_legal_take(start.extend((take := read_take(outline, start)).steps)):
                return take
    ways = ways_to_take(view)
    if not ways:
        raise why_no_take(view)
    if len(ways) > 1:
        raise Ambiguous("which-take")
    return ways[0]


def _meld(view: View, draft: Draft, text: str) -> Move | Draft:
    if draft.building:
        melds = ",".join(clause.text for clause in _building(text))
        return draft.adding(read_steps(melds, draft.plan(view)), view)
    check_turn(view, Finish)
    return _carry_on(view, draft, _outline("meld", text, "finish", "ask"))


def _building(text: str) -> list[Clause]:
    clauses = split_clauses(with_verb("meld", text))
    if any(clause.verb != "meld" for clause in clauses):
        raise Illegal("draw-first")
    return clauses


def _discard(view: View, draft: Draft, text: str) -> Move | Draft:
    if text in view.hand and text in (plan := _open_plan(view, draft)).hand:  # as a button names it
        return _with_discard(view, draft, plan, Card(text))
    return _carry_on(view, draft, _outline("discard", text, "finish"))


def _with_discard(view: View, draft: Draft, plan: Plan, card: Card | None) -> Move | Draft:
    """The move; or a draft, if there is no discard yet or the card is the last."""
    if card and not check_finish(plan, card):
        return Finish(plan.steps, card)
    return _settled(view, Draft(draft.entries, card))


def _line(view: View, draft: Draft, text: str) -> Move | Draft:
    """A line with several verbs. One that ends the turn is made at once, unless it is a label's "Go out"."""
    outline = outline_move(text)
    if outline.verb not in ("finish", "ask"):
        return read_move(text, view)
    check_turn(view, Finish)
    outcome = _carry_on(view, draft, outline)
    if isinstance(outcome, Draft) and not outline.out:
        return outcome.held(outcome.plan(view)) or outcome
    return outcome


def _outline(command: str, text: str, *verbs: str) -> Outline:
    outline = outline_move(with_verb(command, text))
    if outline.verb not in verbs:
        raise Unreadable("unreadable-cards", text=text)
    return outline


def _carry_on(view: View, draft: Draft, outline: Outline) -> Move | Draft:
    try:
        finish = read_finish(outline, _open_plan(view, draft))
    except Refusal as refusal:
        if isinstance(refusal, Ambiguous) or not (repeated := _repeating(view, draft, outline)):
            raise
        draft, finish = Draft(), repeated
    if finish.steps and not finish.discard:
        draft = draft.adding(finish.steps, view)
    elif finish.steps:
        draft = Draft((*draft.entries, finish.steps))
    plan = draft.plan(view)
    if outline.verb == "ask":
        return Ask(Finish(plan.steps, finish.discard))
    return _with_discard(view, draft, plan, finish.discard)


def _repeating(view: View, draft: Draft, outline: Outline) -> Finish | None:
    """The text read from the start of the turn, if it lays all that the draft does and goes further."""
    start = Plan.begin(view, combining=True)
    with suppress(Illegal):
        finish = read_finish(outline, start)
        left, drafted = (
            Counter(card.rank for card in plan.hand)
            for plan in (start.extend(finish.steps), draft.plan(view))
        )
        if left < drafted or (left == drafted and (finish.discard or outline.verb == "ask")):
            return finish if draft.entries else None
    return None


def _whole(view: View, draft: Draft, text: str) -> Move:
    """A whole move in notation. It is made at once, even if it goes out."""
    return read_move(text, view)


def _offer(view: View, draft: Draft, key: str) -> Move | Draft:
    offer = find_offer(draft.plan(view), draft.picked, key)
    if offer.purpose == "take":
        return Take(offer.steps)
    return _settled(view, replace(draft.adding(offer.steps, view), discard=offer.discard))


def _build(view: View, draft: Draft, text: str) -> Draft:
    if not ways_to_take(view):
        raise why_no_take(view)
    return Draft(building=True)


def _rank(view: View, draft: Draft, text: str) -> Draft:
    ranks = {str(rank): rank for rank in RANK_NAMES}
    if text not in ranks:
        raise Unreadable("unknown-button")
    return tap_rank(draft, _open_plan(view, draft), ranks[text])


def _pick(view: View, draft: Draft, text: str) -> Draft:
    try:
        cards = cards_of(text)
    except ValueError:
        raise Unreadable("unknown-button") from None
    return pick(draft, _open_plan(view, draft), cards)


def _go_out(view: View, draft: Draft, text: str) -> Move:
    return _foot(view, draft, text) if view.before_foot else _going_out(view, draft)


def _ask(view: View, draft: Draft, text: str) -> Move:
    check_may_ask(view)
    return Ask(_going_out(view, draft))


def _going_out(view: View, draft: Draft) -> Finish:
    if view.board.turn.barred:
        raise Illegal("partner-said-no")
    plan = draft.plan(view)
    if view.board.has_feet_down(view.side):
        raise why_not_out(plan)
    if finish := draft.held(plan) or way_out(plan) or way_out(Plan.begin(view)):
        return finish
    if kinds_lacking(view.rules, plan.melds):
        raise why_not_out(plan)
    raise Refusal("no-way-out", need=view.rules.canastas)


def _foot(view: View, draft: Draft, text: str) -> Move:
    if not view.before_foot:
        raise Refusal("no-foot")
    if not (finish := draft.held(draft.plan(view))):
        raise Illegal("foot-first")
    return finish


def _open_plan(view: View, draft: Draft) -> Plan:
    plan = draft.plan(view)
    if draft.held(plan):
        raise Refusal("draft-at-foot" if view.before_foot else "draft-held")
    if plan.taking and not draft.building:
        raise Illegal("draw-first")
    return plan


def _settled(view: View, draft: Draft) -> Move | Draft:
    finish = draft.held(draft.plan(view))
    return finish if finish and goes_out_at_once(view) else draft


# Each verb with the kind of move that must be due. None allows it at any point of one's own turn.
VERBS: dict[Verb, tuple[type[Move] | None, Handler]] = {
    "draw": (Draw, _always(Draw())),
    "take": (Take, _take),
    "pass": (Pass, _always(Pass())),
    "meld": (None, _meld),
    "discard": (Finish, _discard),
    "out": (Finish, _go_out),
    "foot": (Finish, _foot),
    "ask": (Ask, _ask),
    "yes": (Answer, _always(Answer(True))),
    "no": (Answer, _always(Answer(False))),
    "undo": (None, lambda view, draft, text: draft.undone()),
    "build": (Take, _build),
    "rank": (None, _rank),
    "pick": (None, _pick),
    "offer": (None, _offer),
    "whole": (None, _whole),
    "line": (None, _line),
}
