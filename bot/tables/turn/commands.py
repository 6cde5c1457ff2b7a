"""What a player can do in a turn. Slash commands, buttons and the terminal all arrive here."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, TypeGuard

from bot.engine.cards import RANK_NAMES, cards_of
from bot.engine.errors import Ambiguous, Illegal, Refusal, Unreadable
from bot.engine.judge import check_finish, check_may_ask, check_turn
from bot.engine.moves import Answer, Ask, Draw, Finish, Move, Pass, Take
from bot.engine.notation import read_card, read_move, read_steps
from bot.engine.notation.syntax import split_clauses
from bot.engine.plan import Plan
from bot.engine.suggest import way_out, ways_to_take, why_no_take
from bot.engine.view import Phase, View
from bot.tables.lessons import LESSONS
from bot.tables.table import Change, Table, World
from bot.tables.turn.draft import Draft
from bot.tables.turn.offers import find_offer
from bot.tables.turn.picking import pick, tap_rank
from bot.tables.turn.play import make_own_move

Verb = Literal[
    "draw", "take", "pass", "meld", "discard", "out", "ask", "yes", "no", "undo",
    "build", "rank", "pick", "offer", "whole",
]  # fmt: skip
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


def obey(table: Table, seat: int, command: Command, world: World) -> Change:
    view = table.view(seat)
    if seat == table.actor and table.awaits_computer:
        raise Refusal("standing-in")
    kind, handler = VERBS[command.verb]
    check_turn(view, kind or _kind_due(view))
    outcome = handler(view, table.draft, command.text)
    if isinstance(outcome, Draft):
        return Change(table.with_draft(outcome))
    if table.lesson and not LESSONS[table.lesson].allows(table.moves, table.playing().deal, outcome):
        return Change(table.with_draft(Draft(nudged=True)))
    return make_own_move(table, seat, outcome, world)


def _kind_due(view: View) -> type[Move]:
    return Take if view.board.turn.phase is Phase.DRAW else Finish


def _always(move: Move) -> Handler:
    return lambda view, draft, text: move


def _take(view: View, draft: Draft, text: str) -> Move:
    if text.strip():
        return Take(read_steps(text, Plan.begin(view, combining=True)))
    if draft.entries:
        return Take(draft.plan(view).steps)
    ways = ways_to_take(view)
    if not ways:
        raise why_no_take(view)
    if len(ways) > 1:
        raise Ambiguous("which-take")
    return ways[0]


def _meld(view: View, draft: Draft, text: str) -> Move | Draft:
    return _settled(view, draft.adding(read_steps(text, _open_plan(view, draft)), view))


def _discard(view: View, draft: Draft, text: str) -> Move | Draft:
    plan = _open_plan(view, draft)
    card = read_card(text, plan)
    if check_finish(plan, card):
        return _settled(view, Draft(draft.entries, card))
    return Finish(plan.steps, card)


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
    return _going_out(view, draft)


def _ask(view: View, draft: Draft, text: str) -> Move:
    check_may_ask(view)
    return Ask(_going_out(view, draft))


def _going_out(view: View, draft: Draft) -> Finish:
    if view.board.turn.barred:
        raise Illegal("partner-said-no")
    plan = draft.plan(view)
    if finish := draft.held(plan) or way_out(plan) or way_out(Plan.begin(view)):
        return finish
    raise Refusal("no-way-out", need=view.rules.canastas)


def _open_plan(view: View, draft: Draft) -> Plan:
    plan = draft.plan(view)
    if draft.held(plan):
        raise Refusal("draft-held")
    if plan.taking and not draft.building:
        raise Illegal("draw-first")
    return plan


def _settled(view: View, draft: Draft) -> Move | Draft:
    """The last card commits a draft, unless there is a partner who could be asked first."""
    finish = draft.held(draft.plan(view))
    return finish if finish and not view.may_ask else draft


# Each verb with the kind of move that must be due. None allows it at any point of one's own turn.
VERBS: dict[Verb, tuple[type[Move] | None, Handler]] = {
    "draw": (Draw, _always(Draw())),
    "take": (Take, _take),
    "pass": (Pass, _always(Pass())),
    "meld": (Finish, _meld),
    "discard": (Finish, _discard),
    "out": (Finish, _go_out),
    "ask": (Ask, _ask),
    "yes": (Answer, _always(Answer(True))),
    "no": (Answer, _always(Answer(False))),
    "undo": (None, lambda view, draft, text: draft.undone()),
    "build": (Take, _build),
    "rank": (None, _rank),
    "pick": (None, _pick),
    "offer": (None, _offer),
    "whole": (None, _whole),
}
