"""Autocomplete for cards: from the player's own hand, with values in canonical notation."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial

from bot.engine.cards import Card, Cards, by_rank, cards_of, without
from bot.engine.errors import Refusal
from bot.engine.moves import Finish, Lay, Steps
from bot.engine.notation import read_steps, write_cards, write_move, write_steps
from bot.engine.notation.lexer import read_items
from bot.engine.notation.match_cards import card_choices, choose_readings
from bot.engine.notation.normalise import normalise
from bot.engine.plan import Plan
from bot.engine.view import Phase
from bot.render.message import MENU_LENGTH, Option
from bot.render.turn.offer_text import offer_label, steps_text, with_dirtying
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.sight import Sight
from bot.tables.turn.offers import offers

_LONGEST_VALUE = 100
_Label = Callable[[], str]


def first_choices(words: Words, options: list[Option]) -> list[Option]:
    """As many as Discord lists. If some are left out the last entry says so, and choosing it is refused."""
    if len(options) <= MENU_LENGTH:
        return options
    return [*options[: MENU_LENGTH - 1], Option(words("complete-more"), "…")]


def discard_choices(words: Words, sight: Sight, typed: str) -> list[Option]:
    if sight.view is None or sight.status is not Status.PLAYING:
        return []
    cards = [
        card for card in dict.fromkeys(sight.turn.draft.plan(sight.view).hand) if _begins(words, card, typed)
    ]
    if len(cards) > MENU_LENGTH:
        # Every rank is offered before any rank's second suit; typing a rank brings the rest.
        firsts = [same[0] for same in by_rank(cards).values()]
        shown = {*firsts, *[card for card in cards if card not in firsts][: MENU_LENGTH - 1 - len(firsts)]}
        cards.sort(key=lambda card: card not in shown)
    return first_choices(words, [Option(words.plain.card(card), card) for card in cards])


def meld_choices(words: Words, sight: Sight, typed: str, *, taking: bool) -> list[Option]:
    """What the text means, ready-made plays, then the text with each card that could come next."""
    words = words.for_game(sight.rules)
    view = sight.view
    if view is None or sight.status is not Status.PLAYING:
        return []
    plan = Plan.begin(view, combining=True) if taking else sight.turn.draft.plan(view)
    # Wording a label is the dear part, so it is done only for those that are listed.
    labels: dict[str, _Label] = {}
    if view.has_turn(Phase.DRAW if taking else Phase.PLAY):
        for value, label in _plays(words, plan, typed):
            labels.setdefault(value, label)
    for option in _continuations(words.plain, plan.hand, typed):
        labels.setdefault(option.value, partial(_noted, words, plan, option))
    values = [value for value in labels if len(value) <= _LONGEST_VALUE][: MENU_LENGTH + 1]
    return first_choices(words, [Option(labels[value](), value) for value in values])


def _plays(words: Words, plan: Plan, typed: str) -> Iterator[tuple[str, _Label]]:
    if typed.strip():
        with suppress(Refusal):
            steps = read_steps(typed, plan)
            label = with_dirtying(words, plan, steps, steps_text(words.plain, plan, steps))
            yield write_steps(steps), lambda: label
    begins = cache(lambda card: _begins(words, card, typed))
    for offer in offers(plan):
        if not typed or any(map(begins, plan.with_top_card(_cards_of(offer.steps)))):
            value = write_move(Finish(offer.steps, offer.discard)).removeprefix("meld ")
            yield value, partial(offer_label, words, plan, offer)


def _noted(words: Words, plan: Plan, option: Option) -> str:
    """Cards that name no meld can still dirty the only one that takes them."""
    if plan.view.has_turn(Phase.DRAW, Phase.PLAY) and any(
        card.wild for card in cards_of(option.value.replace(",", ""))
    ):
        with suppress(Refusal):
            return with_dirtying(words, plan, read_steps(option.value, plan), option.label)
    return option.label


def _cards_of(steps: Steps) -> Cards:
    return tuple(card for step in steps if isinstance(step, Lay) for card in step.cards)


def _continuations(words: Words, hand: Cards, typed: str) -> Iterator[Option]:
    melds: list[Cards] = []
    try:
        *done, last = normalise(typed).split(",")
        for text in done:
            melds.append(_find(text, hand))
            hand = without(hand, melds[-1])
        try:
            chosen, partial = _find(last, hand), ""
        except Refusal:
            head, _, partial = last.rpartition(" ")
            chosen = _find(head, hand)
    except Refusal:
        return
    left = without(hand, chosen)
    additions: list[Cards] = [()] if chosen and not partial else []
    if not chosen:
        additions += [tuple(same) for same in by_rank(left).values() if _begins(words, same[0], partial)]
    near = sorted(
        dict.fromkeys(left), key=lambda card: not any(card.rank == mine.rank or card.wild for mine in chosen)
    )
    additions += [(card,) for card in near if _begins(words, card, partial)]
    for cards in additions:
        parts = [part for part in (*melds, (*chosen, *cards)) if part]
        yield Option(", ".join(map(words.together, parts)), ", ".join(map(write_cards, parts)))


def _find(text: str, hand: Cards) -> Cards:
    return card_choices(choose_readings(read_items(text.strip()), hand), hand, suits_matter=False)[0]


def _begins(words: Words, card: Card, typed: str) -> bool:
    """Whether the typed text is this card, or the start of one of its names."""
    with suppress(Refusal):
        start = normalise(typed)
        spellings = (card, words.plain.card(card), Words(words.language, text_only=True).face(card))
        if any(normalise(spelling).startswith(start) for spelling in spellings):
            return True
        wants = [want for item in read_items(start) for reading in item for want in reading]
        return any(want.rank == card.rank and want.suit in ("", card.suit) for want in wants)
    return False
