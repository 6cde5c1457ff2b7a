"""Ready-made plays, for menus and autocomplete."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import combinations
from typing import Literal, get_args
from zlib import crc32

from bot.engine.cards import USELESS, Card, Cards, by_rank, in_order
from bot.engine.errors import Refusal
from bot.engine.judge import has_black_threes, is_legal_finish, passes
from bot.engine.melds import MELD_SIZE, CanastaKind, MeldKind, count_canastas
from bot.engine.moves import Lay, Merge, Steps
from bot.engine.notation import write_steps
from bot.engine.plan import Plan
from bot.engine.rules import CANASTA_SIZE
from bot.engine.suggest import openings, way_out, way_to_foot, ways_to_take
from bot.engine.suggest.sequences import bolivia_lay, sequence_lays
from bot.tables.turn.dirtying import is_harmful
from bot.tables.turn.draft import check_has_ending, goes_out_at_once

Purpose = Literal[
    "take", "out", "foot", "open", "all", "bolivia", "samba", "canasta", "add-all", "merge", "add", "new"
]
_ORDER = get_args(Purpose)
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
    unique: dict[str, Offer] = {}
    for offer in found:
        unique.setdefault(offer.key, offer)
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
        if (
            ways
            and not has_black_threes(plan)
            and len(all_steps := _all_plays(base.extend(ways[0].steps[done:]))[done:]) > 1
        ):
            yield Offer("all", _joined(plan, all_steps))
        yield from (
            offer for offer in _single_melds(plan) if plan.points + _points(plan, offer) >= plan.view.minimum
        )
        return
    yield from _single_melds(plan)
    additions = tuple(_natural_additions(plan))
    if (
        len(additions) > 1
        and (after := plan.attempt(*additions))
        and len(after.hand) >= 2
        and passes(check_has_ending, after)
    ):
        yield Offer("add-all", additions)
    everything = () if has_black_threes(plan) else _all_plays(base)[done:]
    if len(everything) > 1 and set(everything) != set(additions):
        yield Offer("all", everything)


def _joined(plan: Plan, steps: Steps) -> Steps:
    """`K×6` for the opening's `K×5` and the king that follows it."""
    whole = None if plan.steps else Plan.begin(plan.view, combining=True).attempt(*steps)
    return whole.steps if whole else steps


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


def _all_plays(plan: Plan) -> Steps:
    """The plan's steps, then every meld that keeps two cards. It spends wilds only to finish a canasta."""
    while True:
        lays = (*_longest_sequences(plan), *_natural_additions(plan), *_group_lays(plan))
        wanted = (
            lay
            for lay in sorted(lays, key=lambda lay: _spends_a_wild((lay,)))
            if len(plan.hand) - len(lay.cards) >= 2
            and (
                not _spends_a_wild((lay,))
                or (plan.length_after(lay) == CANASTA_SIZE and not _harms(plan, lay))
            )
        )
        if (following := next(filter(None, map(plan.attempt, wanted)), None)) is None:
            return plan.steps
        plan = following


def _harms(plan: Plan, lay: Lay) -> bool:
    return bool(plan.attempt(lay)) and is_harmful(plan, (lay,))


def _points(plan: Plan, offer: Offer) -> int:
    return sum(plan.view.rules.points_of(step.cards) for step in offer.steps if isinstance(step, Lay))


def _fitting(plan: Plan, cards: list[Card], size: int) -> list[Card]:
    """As many of the cards as a group of this size takes: rule S8."""
    return cards[: max(0, CANASTA_SIZE - size)] if plan.view.rules.closed_books else cards


def _natural_additions(plan: Plan) -> Iterator[Lay]:
    """Each rank in hand onto its largest unfinished group, or else onto its canasta."""
    ranks = by_rank(plan.hand)
    for number, meld in sorted(plan.numbered(), key=lambda each: (each[1].canasta, -len(each[1].cards))):
        if meld.kind is MeldKind.GROUP and meld.rank in ranks:
            if meld.canasta and plan.view.rules.group_after_canasta and len(ranks[meld.rank]) >= MELD_SIZE:
                continue  # they can start another book
            if cards := _fitting(plan, ranks.pop(meld.rank), len(meld.cards)):
                yield Lay(tuple(cards), number)


def _single_melds(plan: Plan) -> Iterator[Offer]:
    had = count_canastas(plan.melds)
    steps: Steps = (*_group_lays(plan), *_wild_lays(plan), *_longest_sequences(plan), *_merges(plan))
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
        naturals = _fitting(plan, ranks.get(rank, []), size)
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


def _merges(plan: Plan) -> Iterator[Merge]:
    if plan.view.rules.several_groups:
        for (first, one), (second, other) in combinations(plan.numbered(), 2):
            if one.is_group_of(other.rank) and other.kind is MeldKind.GROUP:
                yield Merge(second, first)
