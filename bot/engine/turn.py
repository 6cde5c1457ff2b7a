"""`apply` is the only way that a deal changes."""

from dataclasses import replace

from bot.engine import judge
from bot.engine.cards import Card, Cards, in_order, without
from bot.engine.effects import after_melds, after_take, still_known
from bot.engine.errors import Illegal
from bot.engine.events import (
    Answered,
    Asked,
    Discarded,
    Drew,
    Event,
    Melded,
    PickedUpFoot,
    RedThrees,
    Scored,
    Showdown,
    Took,
)
from bot.engine.moves import Answer, Ask, Draw, Finish, Lay, Move, Pass, Steps, Take
from bot.engine.plan import Plan
from bot.engine.rules import Rules
from bot.engine.scoring import Ending, score_deal
from bot.engine.state import Deal
from bot.engine.tuples import put
from bot.engine.view import Phase, Turn, View


def apply(deal: Deal, move: Move) -> tuple[Deal, list[Event]]:
    """Make the move for whoever must act, or raise `Illegal`."""
    view = deal.view(deal.actor)
    judge.check_turn(view, type(move))
    events: list[Event] = []
    match move:
        case Draw():
            deal = _draw(deal, events)
        case Take():
            deal = _take(deal, view, move, events)
        case Finish():
            deal = _finish(deal, view, move, events)
            if deal.ending and view.must_ask:
                raise Illegal("must-ask")
        case Ask():
            deal = _ask(deal, view, move, events)
        case Answer():
            deal = _answer(deal, move, events)
        case Pass():
            judge.check_pass(view)
            deal = _end(deal, Ending("pass", view.seat), events)
    return deal, events


def draw_cards(rules: Rules, stock: Cards, count: int) -> tuple[Cards, Cards, Cards]:
    """The cards kept, the red threes met on the way, and the stock that is left: rules 4 and 20."""
    kept: Cards = ()
    threes: Cards = ()
    for card in stock:
        if len(kept) == count:
            break
        if rules.lays_out(card):
            threes += (card,)
        else:
            kept += (card,)
    return kept, threes, stock[len(kept) + len(threes) :]


def _draw(deal: Deal, events: list[Event]) -> Deal:
    if not deal.stock:
        raise Illegal("stock-empty")
    seat = deal.turn.seat
    kept, threes, stock = draw_cards(deal.rules, deal.stock, deal.rules.draw)
    if kept:
        events.append(Drew(seat, len(kept)))
    deal = _receive(replace(deal, stock=stock, turn=Turn(seat, Phase.PLAY)), kept, threes, events)
    return deal if kept else _end(deal, Ending("red-three", seat), events)


def _take(deal: Deal, view: View, move: Take, events: list[Event]) -> Deal:
    seat, board = view.seat, view.board
    events.append(Took(seat, board.buried + board.pile[-1:]))
    plan = _lay_down(view, move.steps, events)
    out = judge.check_take(plan)
    if threes := without(board.buried, board.brought):
        events.append(RedThrees(seat, threes))
    deal = _as_seen(deal, after_take(plan))
    if view.before_foot and not deal.hands[seat]:
        return _pick_up_foot(deal, events, plays_on=True)
    return _end(deal, Ending(out, seat), events) if out else deal


def _finish(deal: Deal, view: View, move: Finish, events: list[Event]) -> Deal:
    seat, card = view.seat, move.discard
    plan = _lay_down(view, move.steps, events)
    out = judge.check_finish(plan, card)
    if move.steps:
        deal = _as_seen(deal, after_melds(plan))
    if card:
        events.append(Discarded(seat, card, froze=view.board.would_freeze(card)))
        deal = _discard(deal, card)
    if move.steps or deal.turn.took:
        deal = replace(deal, melded=tuple(sorted({*deal.melded, seat})))
    if out:
        return _end(deal, Ending(out, seat), events)
    if view.before_foot and not deal.hands[seat]:
        deal = _pick_up_foot(deal, events, plays_on=not card)
        if deal.ending or not card:
            return deal
    return replace(deal, turn=Turn((seat + 1) % deal.rules.players), fresh=())


def _pick_up_foot(deal: Deal, events: list[Event], *, plays_on: bool) -> Deal:
    """Rule H6."""
    seat = deal.turn.seat
    foot = deal.feet[seat]
    kept = tuple(card for card in foot if not deal.rules.lays_out(card))
    drawn, more_threes, stock = draw_cards(deal.rules, deal.stock, len(foot) - len(kept))
    events.append(PickedUpFoot(seat))
    deal = replace(deal, stock=stock, feet=put(deal.feet, seat, ()))
    deal = _receive(deal, kept + drawn, without(foot, kept) + more_threes, events)
    too_short = len(kept + drawn) < 2 and (plays_on or kept != foot)
    return _end(deal, Ending("short-foot", seat), events) if too_short else deal


def _ask(deal: Deal, view: View, move: Ask, events: list[Event]) -> Deal:
    judge.check_may_ask(view)
    if not judge.check_finish(Plan.begin(view).extend(move.finish.steps), move.finish.discard):
        raise Illegal("ask-without-going-out")
    events.append(Asked(view.seat))
    return replace(deal, turn=replace(deal.turn, phase=Phase.ASKED), question=move.finish)


def _answer(deal: Deal, move: Answer, events: list[Event]) -> Deal:
    events.append(Answered(deal.actor, move.yes))
    question = deal.question
    deal = replace(deal, turn=replace(deal.turn, phase=Phase.PLAY, barred=not move.yes), question=None)
    return _finish(deal, deal.view(deal.actor), question, events) if move.yes and question else deal


def _lay_down(view: View, steps: Steps, events: list[Event]) -> Plan:
    plan = Plan.begin(view)
    for step in steps:
        before, plan = plan, plan.then(step)
        meld = plan.meld(step.target or len(plan.melds))
        touched = [step.target] if isinstance(step, Lay) else [step.source, step.target]
        completed = meld.canasta and not any(before.meld(number).canasta for number in touched if number)
        cards = before.with_top_card(step.cards) if isinstance(step, Lay) else ()
        events.append(Melded(view.seat, cards, meld, completed))
    return plan


def _as_seen(deal: Deal, view: View) -> Deal:
    """The deal, changed to agree with what this seat now sees."""
    board = view.board
    return replace(
        deal,
        turn=board.turn,
        pile=board.pile,
        melds=board.melds,
        red_threes=board.red_threes,
        known=board.known,
        hands=put(deal.hands, view.seat, view.hand),
        fresh=view.fresh,
    )


def _receive(deal: Deal, kept: Cards, threes: Cards, events: list[Event]) -> Deal:
    seat = deal.turn.seat
    side = deal.rules.side_of(seat)
    if threes:
        events.append(RedThrees(seat, threes))
    return replace(
        deal,
        hands=put(deal.hands, seat, in_order(deal.hands[seat] + kept)),
        red_threes=put(deal.red_threes, side, deal.red_threes[side] + threes),
        fresh=in_order(kept),
    )


def _discard(deal: Deal, card: Card) -> Deal:
    seat = deal.turn.seat
    return replace(
        deal,
        pile=(*deal.pile, card),
        hands=put(deal.hands, seat, without(deal.hands[seat], (card,))),
        known=put(deal.known, seat, still_known(deal.known[seat], (card,))),
    )


def _end(deal: Deal, ending: Ending, events: list[Event]) -> Deal:
    showdown = Showdown(deal.melds, deal.red_threes, deal.hands, deal.pile, len(deal.stock), deal.feet)
    events.append(Scored(score_deal(deal.board(), deal.hands, ending, deal.feet), showdown=showdown))
    return replace(deal, turn=Turn(deal.turn.seat, Phase.OVER), ending=ending, fresh=())
