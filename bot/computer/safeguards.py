"""What every level above `easy` gets right, whatever its own choice would be."""

from collections.abc import Callable, Iterable, Iterator

from bot.computer.counting import Count
from bot.computer.danger import danger, gift
from bot.computer.lookahead import after_taking, barred, finish_of, goes_out, ways_to_discard
from bot.computer.melding import finishing_lays, holding_back, meld_for_last_turn
from bot.computer.partnership import answer_could_matter, between_partners, canastas_in_hand, reaches_partner
from bot.computer.verdicts import forces_pass, likely_verdict, verdict
from bot.engine.cards import Card
from bot.engine.judge import check_pass, passes
from bot.engine.moves import Answer, Ask, Draw, Finish, Move, Pass, Take
from bot.engine.plan import Plan
from bot.engine.suggest import way_out, ways_to_take
from bot.engine.view import Phase, View

Chooser = Callable[[View], Move]
SHORT_HAND = 6  # cards, with which a player whose side has its canastas may well go out
_CARD_CAUGHT = 40  # what going out now is worth for each card that an opponent would otherwise get to meld
# What a card is worth to keep, roughly, when the level's own choice is overruled.
_WILD, _THREE, _EACH_MATE, _HELD_BACK = 300, -50, 25, 20


def safeguarded(view: View, own_choice: Chooser) -> Move:
    """A move that surely wins the game, or else `own_choice` made safe. That need not ask partner."""
    count = Count(view)
    if winning := winning_move(count):
        return _asked_first(view, winning) if view.must_ask else winning
    move = own_choice(view)
    if isinstance(move, Answer):
        return _sound_answer(count, move)
    if not (finish := finish_of(move)):
        return _not_losing(count, move, _beginnings(view))
    if len(view.hand) > 1 and goes_out(view, finish) and likely_verdict(count, finish) == "lost":
        finish = finish_of(own_choice(barred(view))) or finish
    finish = _without_gift(count, _with_canastas(count, finish))
    move = _not_losing(count, finish, _other_endings(count, finish))
    return _asked_first(view, move) if view.must_ask or answer_could_matter(count) else move


def _asked_first(view: View, move: Move) -> Move:
    return Ask(move) if isinstance(move, Finish) and goes_out(view, move) else move


def winning_move(count: Count) -> Move | None:
    """A move that wins the game for certain, or a take after which there is one."""
    view = count.view
    if view.board.turn.phase is Phase.ASKED:
        moves: Iterator[Move] = iter([Answer(yes=True)])
    else:
        moves = _beginnings(view) if view.board.turn.phase is Phase.DRAW else _last_moves(count)
    for move in moves:
        if verdict(count, move) == "won":
            return move
        after = after_taking(view, move) if isinstance(move, Take) else None
        if after and after.hand and winning_move(Count(after)):
            return move
    return None


def _beginnings(view: View) -> Iterator[Move]:
    if view.board.stock_size:
        yield Draw()
    elif passes(check_pass, view):
        yield Pass()
    yield from ways_to_take(view)


def _last_moves(count: Count) -> Iterator[Finish]:
    """The moves that end the deal: going out, and with no stock, a discard that cannot be taken."""
    start = Plan.begin(count.view, combining=True)
    if out := way_out(start):
        yield out
    for card in dict.fromkeys(start.hand):
        if len(start.hand) > 1 and forces_pass(count, card):
            yield Finish(meld_for_last_turn(start, card).steps, card)


def _best_endings(count: Count, plans: Iterable[Plan]) -> list[Finish]:
    """The ways to end the turn with these plans: the cheapest first, and gifts last."""
    options = [
        (bool(gift(count, card)), _cost(count, plan, card) + _HELD_BACK * len(plan.hand), ending)
        for plan in plans
        for ending in ways_to_discard(plan)
        if (card := ending.discard)
    ]
    return [ending for _, _, ending in sorted(options, key=lambda option: option[:2])]


def _other_endings(count: Count, finish: Finish) -> Iterator[Move]:
    start = Plan.begin(count.view)
    plan = start.extend(finish.steps)
    for plans in ([plan, *holding_back(plan)], [start]):
        yield from _best_endings(count, plans)
    yield from _last_moves(count)


def _not_losing(count: Count, move: Move, others: Iterator[Move]) -> Move:
    if verdict(count, move) != "lost":
        return move
    chances = (other for other in others if verdict(count, other) != "lost")
    return min(chances, key=lambda other: likely_verdict(count, other) == "lost", default=move)


def _sound_answer(count: Count, answer: Answer) -> Answer:
    view = count.view
    if not answer.yes or (likely := likely_verdict(count, answer)) == "won":
        return answer
    if likely == "lost":
        return Answer(yes=False)
    bonus, card_points = canastas_in_hand(view)
    between = between_partners(view)
    at_risk = any(map(count.has_canastas, between)) and bonus < view.rules.bonuses.samba
    caught = _CARD_CAUGHT * sum(view.board.hand_sizes[seat] for seat in between) + view.rules.out_bonus
    worth_waiting = bonus >= view.rules.bonuses.natural and bonus + 2 * card_points > caught
    return Answer(yes=not (worth_waiting and reaches_partner(view) and not at_risk))


def may_be_last_turn(count: Count) -> bool:
    sizes = count.view.board.hand_sizes
    return count.stock_ending or any(
        count.has_canastas(seat) and sizes[seat] <= SHORT_HAND for seat in count.opponents
    )


def _with_canastas(count: Count, finish: Finish) -> Finish:
    """Finish every canasta at hand when the deal may end first, even if that means going out."""
    view = count.view
    if not finish.discard or not may_be_last_turn(count) or goes_out(view, finish):
        return finish
    plan = begun = Plan.begin(view, combining=True).extend(finish.steps)
    while following := next(
        (each for each in map(plan.attempt, finishing_lays(plan)) if _stays_in(each)), None
    ):
        plan = following
    if any(finishing_lays(plan)) and (out := way_out(plan)) and likely_verdict(count, out) != "lost":
        return out
    if plan is begun:
        return finish
    cheapest = min(plan.hand, key=lambda card: _cost(count, plan, card))
    return Finish(plan.steps, finish.discard if finish.discard in plan.hand else cheapest)


def _stays_in(plan: Plan | None) -> bool:
    return plan is not None and any(ways_to_discard(plan))


def _without_gift(count: Count, finish: Finish) -> Finish:
    """Swap a discard that is a gift for another: if need be a card that was to be melded, or a wild."""
    view = count.view
    if not finish.discard or not gift(count, finish.discard) or goes_out(view, finish):
        return finish
    plan = Plan.begin(view).extend(finish.steps)
    endings = _best_endings(count, [plan, *holding_back(plan)])
    return next((each for each in endings if each.discard and not gift(count, each.discard)), finish)


def _cost(count: Count, plan: Plan, card: Card) -> float:
    rules = plan.view.rules
    if card.wild:
        return _WILD + rules.points(card)
    if not card.natural:
        # A sheet's threes can differ in price, and cost more than any risk.
        return _THREE - (rules.cost(card) - rules.points(card) if rules.foot_size else 0)
    return danger(count, card) + _EACH_MATE * sum(other.rank == card.rank for other in plan.hand)
