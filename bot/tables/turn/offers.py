"""Ready-made plays, for menus and autocomplete."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Literal, get_args
from zlib import crc32

from bot.engine.cards import USELESS, Card, Cards, by_rank, in_order
from bot.engine.errors import Refusal
from bot.engine.judge import has_black_threes, is_legal_finish, passes
from bot.engine.melds import MELD_SIZE, CanastaKind, MeldKind, count_canastas
from bot.engine.moves import Lay, Merge, Step, Steps
from bot.engine.notation import write_steps
from bot.engine.plan import Plan, step_targets
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest import openings, way_out, way_to_foot, ways_to_take
from bot.engine.suggest.sequences import bolivia_lay, sequence_lays
from bot.tables.turn.dirtying import is_harmful
from bot.tables.turn.draft import check_has_ending, goes_out_at_once
from bot.tables.turn.meld_all import fitting, meld_all, merges, natural_additions, worth

Purpose = Literal[
    "take", "out", "foot", "open", "all", "bolivia", "samba", "canasta", "add-all", "merge", "add", "new"
]
_ORDER = get_args(Purpose)
_FEW_CARDS = CANASTA_SIZE + 1  # of which one meld can leave fewer than two
_NAMED_KINDS: dict[CanastaKind | None, Purpose] = {CanastaKind.SAMBA: "samba", CanastaKind.BOLIVIA: "bolivia"}


@dataclass(frozen=True, slots=True, repr=False)
class Offer:
    purpose: Purpose
    steps: Steps  # to follow the plan's own
    discard: Card | None = None

    @property
    def key(self) -> str:
        """Short enough for a button, and unchanged by what else is on offer."""
        text = f"{self.purpose == 'take'};{write_steps(self.steps)};{self.discard}"
        return f"{crc32(text.encode()):08x}"


@lru_cache(maxsize=128)
def offers(plan: Plan) -> tuple[Offer, ...]:
    """The best first. Cached, since picking cards redraws the menu without changing the plan."""
    if plan.awaits_top_card:
        ways = ways_to_take(plan.view)
        if ways and all(_spends_a_wild(way.steps) for way in ways):
            ways = ways_to_take(replace(plan.view, hand=_without_wilds(plan.hand)))[:1] + ways
        ways.sort(key=lambda way: is_harmful(plan, way.steps))
        return tuple(Offer("take", way.steps) for way in ways)
    found = sorted((_named(plan, offer) for offer in _finishing(plan)), key=partial(_likelihood, plan))
    unique: dict[Hashable, Offer] = {}
    for offer in found:
        if offer.purpose != "all" or not _is_outdone(plan, offer, found):
            # Two searches can find one play, with its cards in different orders.
            steps = (
                Lay(in_order(each.cards), each.target) if isinstance(each, Lay) else each
                for each in offer.steps
            )
            unique.setdefault((*steps, offer.discard), offer)
    return tuple(unique.values())


@lru_cache(maxsize=128)
def pick_offers(plan: Plan, picked: Cards) -> tuple[Offer, ...]:
    """Each place for the picked cards. One natural also stands for all of its rank."""
    found = list(_placed(plan, picked))
    if len(picked) == 1 and not picked[0].wild:
        same = tuple(card for card in plan.hand if card.rank == picked[0].rank)
        whole = list(_placed(plan, same)) if len(same) > 1 else []
        found = whole[:1] + found if found else whole
    if len(plan.hand) == 1 and not plan.taking and is_legal_finish(plan, plan.hand[0]):
        found.append(Offer("out", (), plan.hand[0]))
    return tuple(found)


def find_offer(plan: Plan, picked: Cards, key: str) -> Offer:
    for offer in (*pick_offers(plan, picked), *pick_offers(plan, plan.hand), *offers(plan)):
        if offer.key == key:
            return offer
    raise Refusal("stale")


def _spare_books(plan: Plan) -> set[int]:
    """Where a side has several books of a rank, the first stands for them all."""
    if not plan.view.rules.group_after_canasta:
        return set()
    books = [(number, meld.rank) for number, meld in plan.numbered() if meld.canasta]
    return {number for number, rank in books if any(first < number and same == rank for first, same in books)}


def _placed(plan: Plan, cards: Cards) -> Iterator[Offer]:
    spare = _spare_books(plan)
    for lay in plan.destinations(in_order(cards)) if cards or plan.awaits_top_card else ():
        if lay.target not in spare and passes(check_has_ending, plan.then(lay)):
            yield _named(plan, Offer("add" if lay.target else "new", (lay,)))


def ends_deal(plan: Plan, offer: Offer) -> bool:
    """Whether choosing it goes out at once, with no question to follow and no Undo."""
    if plan.taking or not goes_out_at_once(plan.view):
        return False
    return plan.extend(offer.steps).cards_left(offer.discard) == 0


def _named(plan: Plan, offer: Offer) -> Offer:
    """A meld that ends the deal is called going out."""
    return replace(offer, purpose="out") if ends_deal(plan, offer) else offer


def _finishing(plan: Plan) -> Iterator[Offer]:
    # A plan that does not combine keeps later steps apart from the draft's own.
    base = Plan(plan.view, plan.hand, plan.melds, plan.steps, plan.points)
    done = len(plan.steps)
    finish = None if plan.taking else way_out(base)
    if finish and (rest := finish.steps[done:]) and is_legal_finish(base.extend(rest), finish.discard):
        yield Offer("out", rest, finish.discard)
    if not plan.taking and (emptied := way_to_foot(base)) and len(emptied.steps) > done + 1:
        yield Offer("foot", emptied.steps[done:])
    if plan.points < plan.view.minimum:
        ways = openings(base)
        if ways and all(_spends_a_wild(way.steps[done:]) for way in ways):
            ways = openings(replace(base, hand=_without_wilds(base.hand)))[:1] + ways
        yield from (Offer("open", way.steps[done:]) for way in ways if passes(check_has_ending, way))
        if ways:
            yield from _everything(plan, [base, *(base.extend(way.steps[done:]) for way in ways)])
        yield from (
            offer for offer in _single_melds(plan) if plan.points + _points(plan, offer) >= plan.view.minimum
        )
        return
    yield from _single_melds(plan)
    additions = tuple(natural_additions(plan))
    if (
        len(additions) > 1
        and (after := plan.attempt(*additions))
        and len(after.hand) >= 2
        and passes(check_has_ending, after)
    ):
        yield Offer("add-all", additions)
    yield from (each for each in _everything(plan, [base]) if set(each.steps) != set(additions))


def _everything(plan: Plan, starts: list[Plan]) -> Iterator[Offer]:
    """The best Meld all that opens. Only if the first start does not are the others tried."""
    if has_black_threes(plan):
        return
    found = [meld_all(starts[0])]
    if found[0].points < plan.view.minimum:
        found = [each for each in map(meld_all, starts[1:]) if each.points >= plan.view.minimum]
    done = len(plan.steps)
    best = max(found, key=lambda each: (not is_harmful(plan, each.steps[done:]), worth(each)), default=None)
    if best and len(steps := _joined(plan, best.steps[done:])) > 1:
        yield Offer("all", steps)


def _is_outdone(plan: Plan, offer: Offer, others: Iterable[Offer]) -> bool:
    """Whether a play that keeps fewer cards makes more canastas. Meld all would then not be all."""

    def made(each: Offer) -> int:
        return count_canastas(plan.extend(each.steps).melds)

    rivals = (each for each in others if each.purpose in ("out", "foot") or len(plan.hand) <= _FEW_CARDS)
    return any(made(each) > made(offer) and not is_harmful(plan, each.steps) for each in rivals)


def _joined(plan: Plan, steps: Steps) -> Steps:
    """`K×8` for a canasta and the king that follows it."""
    joined: list[Step] = []
    places: dict[int, int] = {}  # in `joined`, by the number of the meld
    for step, target in zip(steps, step_targets(len(plan.melds), steps), strict=True):
        if isinstance(step, Lay) and target in places and isinstance(first := joined[places[target]], Lay):
            joined[places[target]] = Lay(in_order(first.cards + step.cards), first.target)
        else:
            places[target] = len(joined)
            joined.append(step)
    return (
        tuple(joined)
        if not any(isinstance(each, Merge) for each in steps) and plan.attempt(*joined)
        else steps
    )


def _likelihood(plan: Plan, offer: Offer) -> tuple[bool, bool, int]:
    """Harm comes last, and before it a wild spent on less than an opening or a canasta."""
    return (
        offer.purpose != "out" and is_harmful(plan, offer.steps),
        offer.purpose in ("add", "new") and _spends_a_wild(offer.steps),
        _ORDER.index(offer.purpose),
    )


def _spends_a_wild(steps: Steps) -> bool:
    return any(card.wild for step in steps if isinstance(step, Lay) for card in step.cards)


def _without_wilds(hand: Cards) -> Cards:
    """A hand of the same size, since what may be laid depends on how many cards are left."""
    return in_order(USELESS if card.wild else card for card in hand)


def _points(plan: Plan, offer: Offer) -> int:
    return sum(plan.view.rules.points_of(step.cards) for step in offer.steps if isinstance(step, Lay))


def _single_melds(plan: Plan) -> Iterator[Offer]:
    had = count_canastas(plan.melds)
    steps: Steps = (*_group_lays(plan), *_wild_lays(plan), *_longest_sequences(plan), *merges(plan))
    for step in steps:
        after = plan.attempt(step)
        if after is None or not passes(check_has_ending, after):
            continue
        if isinstance(step, Merge):
            yield Offer("merge", (step,))
        elif count_canastas(after.melds) > had:
            made = after.meld(step.target or len(after.melds)).canasta_kind
            yield Offer(_NAMED_KINDS.get(made, "canasta"), (step,))
        else:
            yield Offer(
                "open" if plan.points < plan.view.minimum else "add" if step.target else "new", (step,)
            )


def _group_lays(plan: Plan) -> Iterator[Lay]:
    """All of a rank onto each of its groups or as a new one, also with the wilds that would complete it."""
    wilds = [card for card in plan.hand if card.wild]
    ranks = by_rank(card for card in plan.hand if card.natural)
    spare = _spare_books(plan)
    groups = [(n, meld) for n, meld in plan.numbered() if meld.kind is MeldKind.GROUP and n not in spare]
    places: list[tuple[int, int | None, int]] = [
        (meld.rank, number, len(meld.cards)) for number, meld in groups
    ]
    places += [(rank, None, 0) for rank, cards in ranks.items() if len(cards) >= 2]
    for rank, target, size in places:
        naturals = fitting(plan, ranks.get(rank, []), size)
        for wanted in (MELD_SIZE, CANASTA_SIZE):
            short = max(0, wanted - size - len(naturals))
            if short <= len(wilds) and (naturals or short):
                yield Lay((*naturals, *wilds[:short]), target)


def _wild_lays(plan: Plan) -> Iterator[Lay]:
    if lay := bolivia_lay(plan):
        yield Lay(in_order(lay.cards), lay.target)


def _longest_sequences(plan: Plan) -> Iterator[Lay]:
    kept: list[Lay] = []
    for lay in sequence_lays(plan):
        if not any(lay.target == other.target and set(lay.cards) <= set(other.cards) for other in kept):
            kept.append(lay)
            yield lay
