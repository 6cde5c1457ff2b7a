"""What each picture shows, in words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import repeat, starmap

from bot.engine.cards import SUITS, Cards, by_rank
from bot.engine.melds import Meld
from bot.engine.view import View
from bot.render import names
from bot.render.pictures.melds import Mark
from bot.render.pictures.piles import Piles
from bot.render.pictures.sides import Player, Side
from bot.render.pictures.staging import stage
from bot.render.table.board_text import meld_text
from bot.render.words import Words, shorten
from bot.tables.sight import Sight

MOST_ALT = 1024
_MOST_DEALS = 8  # the last ones; five sides with the longest names and totals still fit


def table_alt(words: Words, sight: Sight) -> str:
    staged = stage(words, replace(sight, view=None))
    return scene_alt(words, staged.title, staged.piles, staged.sides)


def scene_alt(
    words: Words, title: str, piles: Piles | None, sides: Sequence[Side], view: View | None = None
) -> str:
    """Everything in words; or if that is too long, with the melds and leftover cards in signs."""
    spoken = _spoken(words)
    head = [f"{title}.", *_piles_alt(spoken, piles)] if piles else []
    foot = [hand_alt(words, view)] if view else []
    for cards_in in (spoken, Words(words.language, markup=False)):
        parts = [*head, *(_side_alt(spoken, cards_in, side) for side in sides), *foot]
        if sum(map(len, parts)) + len(parts) <= MOST_ALT:
            break
    return _joined(parts)


def _piles_alt(words: Words, piles: Piles) -> list[str]:
    state = "-".join(["frozen"] * piles.frozen + ["blocked"] * piles.blocked) or "open"
    pile = (
        words("alt-pile", count=piles.pile_size, top=words.face(piles.top), state=state)
        if piles.top
        else words("alt-pile-empty")
    )
    return [words("alt-table", stock=piles.stock_size), pile]


def _side_alt(words: Words, cards_in: Words, side: Side) -> str:
    def player(each: Player) -> str:
        held = cards_in.cards(each.leftover) or words("card-count", count=each.cards)
        return words("alt-acting" if each.acting else "alt-player", name=each.name, held=held)

    def meld(number: int, each: Meld, mark: Mark) -> str:
        text = f"#{number} " * bool(number) + meld_text(cards_in, each)
        return words("alt-drafted", meld=text) if mark.drafted else text

    melds = zip(side.numbers or repeat(0), side.melds, side.marks or repeat(Mark()), strict=False)
    facts = (
        words.listing(map(player, side.players)),
        words("alt-total", total=side.total),
        side.points,
        side.need,
        words("red-three-count", threes=len(side.red_threes)) if side.red_threes else "",
    )
    laid = words("alt-melds", melds="; ".join(starmap(meld, melds))) if side.melds else ""
    return f"{', '.join(filter(None, facts))}. {laid}".strip()


def hand_alt(words: Words, view: View) -> str:
    words = _spoken(words)
    parts = [words("alt-hand", count=len(view.hand))]
    rest = view.hand
    if view.rules.suits_matter:
        rest = tuple(card for card in view.hand if not card.natural)
        for suit in SUITS:
            if cards := tuple(card for card in view.hand if card.natural and card.suit == suit):
                name = words("suit-name", suit=suit).capitalize()
                parts.append(f"{name}: {_ranks(words, cards)}.")
    if rest:
        parts.append(f"{_ranks(words, rest).capitalize()}.")
    if fresh := tuple(card for card in view.fresh if card in view.hand):
        parts.append(words("alt-fresh", cards=_ranks(words, fresh)))
    return _joined(parts)


def chart_alt(words: Words, sight: Sight) -> str:
    words = _spoken(words)
    parts = [words("alt-chart", count=len(sight.sheet))]
    skipped = ["…"] * (len(sight.sheet) > _MOST_DEALS)
    for side in range(sight.rules.sides):
        totals = [words.number(deal.totals[side]) for deal in sight.sheet[-_MOST_DEALS:]]
        parts.append(f"{names.side(words, sight, side)}: {'; '.join(skipped + totals)}.")
    return _joined(parts)


def _spoken(words: Words) -> Words:
    return Words(words.language, text_only=True, markup=False)


def _ranks(words: Words, cards: Cards) -> str:
    return ", ".join(words.ranks(rank, len(same)) for rank, same in by_rank(cards).items())


def _joined(parts: list[str]) -> str:
    return shorten(" ".join(parts), MOST_ALT)
