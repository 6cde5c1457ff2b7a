"""Melds that are not laid yet, in words that read back as those melds when typed."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import starmap

from bot.engine.cards import Cards, by_rank, in_order
from bot.engine.errors import Refusal
from bot.engine.melds import Meld, MeldKind, count_canastas
from bot.engine.moves import Lay, Merge, Step, Steps
from bot.engine.notation import read_steps
from bot.engine.notation.readings import effect
from bot.engine.plan import Plan
from bot.render.table.board_text import meld_text
from bot.render.table.meld_names import target_name, twins
from bot.render.words import Words
from bot.tables.turn.dirtying import Dirtying, dirtying
from bot.tables.turn.offers import Offer

LONGEST_LABEL = 80  # of a button
Spellings = Callable[[Plan, Lay], Iterator[str]]  # the shortest first, and last one that leaves no doubt


@lru_cache(maxsize=512)
def offer_label(words: Words, plan: Plan, offer: Offer) -> str:
    label = words(f"offer-{offer.purpose}", melds=offer_text(words.plain, plan, offer))
    return with_dirtying(words, plan, offer.steps, label, may_lead=offer.purpose != "out")


def button_label(words: Words, plan: Plan, offer: Offer) -> str:
    """A long play that Undo can take back is given in figures, so that it still has a button."""
    if len(label := offer_label(words, plan, offer)) <= LONGEST_LABEL or offer.purpose in ("take", "out"):
        return label
    after = plan.extend(offer.steps)
    cards, canastas = (
        len(plan.hand) - len(after.hand),
        count_canastas(after.melds) - count_canastas(plan.melds),
    )
    label = words(f"offer-{offer.purpose}", melds=words("offer-in-short", cards=cards, canastas=canastas))
    return with_dirtying(words, plan, offer.steps, label)


def place_label(words: Words, plan: Plan, offer: Offer) -> str:
    """For one of many buttons that differ only in the meld."""
    label = offer_text(words.plain, plan, offer).replace(" the ", " ")
    return with_dirtying(words, plan, offer.steps, label)


def with_dirtying(words: Words, plan: Plan, steps: Steps, label: str, *, may_lead: bool = True) -> str:
    """The label with a note if the steps dirty a canasta. A warning leads a label that may be cut."""
    if not (how := dirtying(plan, steps)):
        return label
    note = words("offer-spoils" if how is Dirtying.HARMFUL else "offer-mixes")
    leads = may_lead and how is Dirtying.HARMFUL and len(label) + len(note) >= LONGEST_LABEL
    return f"{note} {label}" if leads else f"{label} {note}"


def offer_text(words: Words, plan: Plan, offer: Offer) -> str:
    discard = words("step-discard", card=words.card(offer.discard)) if offer.discard else ""
    steps = steps_text(words, plan, offer.steps, name_places=offer.purpose == "all")
    steps = steps.replace(" the ", " ") if offer.purpose == "all" else steps  # to fit a button
    return "; ".join(filter(None, (steps, discard)))


def steps_text(words: Words, plan: Plan, steps: Steps, *, name_places: bool = False) -> str:
    """The steps as they follow the plan; a take's first names what goes with the top card."""
    spellings = partial(_spellings, words, len(steps) > 1 and not name_places)
    lays = [step for step in steps if isinstance(step, Lay)]
    if not words.text_only and len(lays) == len(steps) and _have_one_meaning(plan, lays):
        return ", ".join(next(spellings(plan, lay)) for lay in lays)
    return clearest(words, plan, steps, spellings)


def _have_one_meaning(plan: Plan, lays: list[Lay]) -> bool:
    """Whether their shortest words can mean nothing else, which saves reading those words back."""
    ranks = [rank for lay in lays for rank in by_rank(lay.cards)]
    targets = [lay.target for lay in lays if lay.target]
    if plan.taking or len(set(ranks)) < len(ranks) or max(targets, default=0) > len(plan.melds):
        return False
    named = len(lays) == 1 and targets  # only a lay by itself always says where it goes
    return len(set(targets)) == len(targets) and all(
        _cards_are_clear(plan, lay) and (named or _fits_only_there(plan, lay)) for lay in lays
    )


def _cards_are_clear(plan: Plan, lay: Lay) -> bool:
    """Wilds and a sequence's cards are named with their suits. A group's naturals are only counted."""
    held, naturals = by_rank(plan.hand), [card for card in lay.cards if not card.wild]
    if len(by_rank(naturals)) != 1 or (lay.target and plan.meld(lay.target).kind is MeldKind.SEQUENCE):
        return True
    rank = naturals[0].rank
    reversible = rank <= len(held.get(len(naturals), ()))  # `5×4` could be five fours
    return naturals == held.get(rank) and not reversible


def _fits_only_there(plan: Plan, lay: Lay) -> bool:
    if not all(card.natural for card in lay.cards):
        return False
    if len(lay.cards) == 1 or len(by_rank(lay.cards)) > 1:
        return plan.destinations(lay.cards) == [lay] and not (lay.target and plan.view.rules.sequences)
    groups = [number for number, meld in plan.numbered() if meld.is_group_of(lay.cards[0].rank)]
    return groups == ([lay.target] if lay.target else [])


def clearest(words: Words, plan: Plan, steps: Steps, spellings: Spellings) -> str:
    """Each step in its shortest spelling, but for those that would then be read as another play."""
    # A draft reads what is typed by combining it; a step alone is spelled from where the others leave off.
    plans = [replace(plan, combining=True)]
    for step in steps:
        plans.append(plans[-1].attempt(step) or replace(plans[-1], combining=False).then(step))

    def options(index: int, step: Step) -> Iterator[str]:
        if isinstance(step, Merge):
            return iter([words("step-merge", source=step.source, target=step.target)])
        return spellings(plans[index], step)

    verdicts: dict[tuple[str, int, int], bool] = {}  # reading is the dear part, and a text may come up twice

    def reads(text: str, start: int, end: int) -> bool:
        if (key := (text, start, end)) not in verdicts:
            verdicts[key] = _reads_as(text, plans[start], steps[start:end], plans[end])
        return verdicts[key]

    def shortest_clear(index: int, step: Step) -> str:
        for text in options(index, step):
            if reads(text, index, index + 1):
                break
        return text

    short = ", ".join(next(options(*each)) for each in enumerate(steps))
    if not steps or reads(short, 0, len(steps)):
        return short
    mended = ", ".join(starmap(shortest_clear, enumerate(steps)))
    if reads(mended, 0, len(steps)):
        return mended
    return ", ".join(list(options(*each))[-1] for each in enumerate(steps))


def with_target(words: Words, text: str, lay: Lay, plan: Plan) -> Iterator[str]:
    """By the meld's name, and then by its number."""
    if lay.target is None:
        yield words("step-new", cards=text)
        return
    for meld in dict.fromkeys((target_name(words, plan, lay.target), f"#{lay.target}")):
        yield words("step-onto" if plan.awaits_top_card else "step-to", cards=text, meld=meld).strip()


def _reads_as(text: str, before: Plan, steps: Steps, after: Plan) -> bool:
    with suppress(Refusal):
        read = read_steps(text, before)
        return _sorted(read) == _sorted(steps) or effect(before.extend(read)) == effect(after)
    return False


def _sorted(steps: Steps) -> list[Step]:
    return [Lay(in_order(step.cards), step.target) if isinstance(step, Lay) else step for step in steps]


def _spellings(words: Words, listed: bool, plan: Plan, lay: Lay) -> Iterator[str]:
    """In a list of melds, naturals for the only meld that they fit need not say so."""
    obvious = listed and lay.target not in twins(plan.melds) and not all(card.wild for card in lay.cards)
    for text in _namings(words, plan, lay):
        if lay.target is None or obvious:
            yield text
        yield from with_target(words, text, lay, plan)


def _namings(words: Words, plan: Plan, lay: Lay) -> Iterator[str]:
    in_sequence = lay.target is not None and plan.meld(lay.target).kind is MeldKind.SEQUENCE
    # A take names the cards that it needs from the hand, and the top card only where that leaves doubt.
    top = [words("step-top")] if plan.awaits_top_card else []
    in_sequence = in_sequence or bool(
        top and len(by_rank(card for card in plan.with_top_card(lay.cards) if card.natural)) > 1
    )
    if lay.cards:
        yield (brief := _brief(words, lay.cards, in_sequence=in_sequence))
        yield from [" + ".join((*top, brief))] if top else []
    yield " + ".join((*top, *([words.together(in_order(lay.cards))] if lay.cards else [])))


def _brief(words: Words, cards: Cards, *, in_sequence: bool) -> str:
    cards = in_order(cards)
    if in_sequence:
        return words.together(cards[::-1])
    if len(by_rank(card for card in cards if not card.wild)) > 1:
        return meld_text(words, Meld(MeldKind.SEQUENCE, cards[::-1]))
    return meld_text(words, Meld(MeldKind.GROUP, cards)).replace(", ", " + ")
