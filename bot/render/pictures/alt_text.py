"""What each picture shows, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import repeat, starmap

from bot.engine.cards import SUITS, THREE, Cards, by_rank, without
from bot.engine.melds import CanastaKind, Meld
from bot.engine.view import View
from bot.render import names
from bot.render.pictures.melds import Mark
from bot.render.pictures.piles import Piles
from bot.render.pictures.sides import DrawnPlayer, DrawnSide
from bot.render.table.board_text import meld_text
from bot.render.words import Words, shorten
from bot.tables.sight import Sight

MOST_ALT = 1024
_MOST_DEALS = 7  # the last ones; six sides with the longest names and totals still fit


def scene_alt(
    words: Words, title: str, piles: Piles | None, sides: Sequence[DrawnSide], view: View | None = None
) -> str:
    """Everything in words; or if that is too long, with the melds and leftover cards in signs.

    As a last resort, a packed side has its unfinished groups by rank alone, and no points or need.
    """
    spoken = _spoken(words)
    head = [f"{title}.", *_piles_alt(spoken, piles)] if piles else []
    foot = [hand_alt(words, view)] if view else []
    signs = replace(spoken, text_only=False)
    for cards_in, terse in ((spoken, False), (signs, False), (signs, True)):
        parts = [*head, *(_side_alt(spoken, cards_in, side, terse and side.packed) for side in sides), *foot]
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
    brought = [words("alt-take-brings", cards=words.cards(piles.brought))] if piles.brought else []
    return [words("alt-table", stock=piles.stock_size), pile, *brought]


@lru_cache(maxsize=32)
def _side_alt(words: Words, cards_in: Words, side: DrawnSide, terse: bool) -> str:
    def player(each: DrawnPlayer) -> str:
        held = cards_in.cards(each.leftover) or words("card-count", count=each.cards)
        if each.leftover_foot:
            held = words("alt-foot-left", held=held, cards=cards_in.cards(each.leftover_foot))
        elif each.foot_down or each.in_foot:
            held = words("held-in-foot" if each.in_foot else "held-before-foot", held=held)
        said = "alt-acting" if each.acting else "alt-next" if each.gets_discard else "alt-player"
        return words(said, name=each.name, held=held)

    def meld(number: int, each: Meld, mark: Mark) -> str:
        text = cards_in.rank(each.rank) if terse else meld_text(cards_in, each)
        if each.canasta_kind is CanastaKind.BOLIVIA:
            text = words("alt-bolivia", meld=text)
        text = f"#{number} " * bool(number) + text
        return words("alt-drafted", meld=text) if mark.drafted else text

    every = list(zip(side.numbers or repeat(0), side.melds, side.marks or repeat(Mark()), strict=False))
    books = [(each, mark) for _, each, mark in every if side.packed and each.canasta]
    melds = [(number, each, mark) for number, each, mark in every if not (side.packed and each.canasta)]
    facts = (
        words.listing(map(player, side.players)),
        words("alt-total", total=side.total),
        *(() if terse else (side.points, side.need)),
        words("red-three-count", threes=len(side.red_threes)) if side.red_threes else "",
    )
    laid = words("alt-melds", melds="; ".join(starmap(meld, melds))) if melds else ""
    return " ".join([f"{', '.join(filter(None, facts))}.", *_books_alt(words, cards_in, books), laid]).strip()


def _books_alt(words: Words, cards_in: Words, books: Sequence[tuple[Meld, Mark]]) -> Iterator[str]:
    """`Clean books: kings ×2, nines.`"""

    def named(rank: int, drafted: bool, count: int) -> str:
        text = words("rank-many", rank=rank) if cards_in.text_only else words.index(rank)
        text += f" ×{count}" * (count > 1)
        return words("alt-drafted", meld=text) if drafted else text

    for kind, message in ((CanastaKind.NATURAL, "alt-books-natural"), (CanastaKind.MIXED, "alt-books-mixed")):
        counts = Counter((book.rank, mark.drafted) for book, mark in books if book.canasta_kind is kind)
        if ranks := [named(*key, count) for key, count in sorted(counts.items(), reverse=True)]:
            yield words(message, ranks=", ".join(ranks))
    if wild := sum(book.canasta_kind is CanastaKind.BOLIVIA for book, _ in books):
        yield f"{words('count-bolivia', count=wild)}."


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
    if view.rules.red_three_cost and (threes := tuple(card for card in rest if card.rank == THREE)):
        rest = without(rest, threes)
        parts.append(f"{words.cards(threes).capitalize()}.")
    if rest:
        parts.append(f"{_ranks(words, rest).capitalize()}.")
    if fresh := tuple(card for card in view.fresh if card in view.hand):
        parts.append(words("alt-fresh", cards=_ranks(words, fresh)))
    return _joined(parts)


def chart_alt(words: Words, sight: Sight) -> str:
    words = _spoken(words)
    parts = [words("alt-chart", count=len(sight.scores))]
    skipped = ["…"] * (len(sight.scores) > _MOST_DEALS)
    for side in range(sight.rules.sides):
        totals = [words.number(total) for total in sight.running_totals(side)[-_MOST_DEALS:]]
        parts.append(f"{names.side(words, sight, side)}: {'; '.join(skipped + totals)}.")
    return _joined(parts)


def _spoken(words: Words) -> Words:
    return Words(words.language, text_only=True, markup=False, dialect=words.dialect)


def _ranks(words: Words, cards: Cards) -> str:
    return ", ".join(words.ranks(rank, len(same)) for rank, same in by_rank(cards).items())


def _joined(parts: list[str]) -> str:
    return shorten(" ".join(parts), MOST_ALT)
