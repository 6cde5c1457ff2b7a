"""What each picture shows, in words."""

from bot.engine.cards import SUITS, Cards, by_rank
from bot.engine.melds import count_canastas
from bot.engine.view import View
from bot.render import names
from bot.render.words import Words, shorten
from bot.tables.header import Status
from bot.tables.sight import Sight

MOST_ALT = 1024
_MOST_DEALS = 8  # the last ones; five sides with the longest names and totals still fit


def table_alt(words: Words, sight: Sight) -> str:
    words, board = _spoken(words), sight.board
    parts = [words("alt-table", stock=board.stock_size)]
    if board.pile:
        state = "-".join(["frozen"] * board.frozen + ["blocked"] * board.blocked) or "open"
        parts.append(words("alt-pile", count=len(board.pile), top=words.face(board.pile[-1]), state=state))
    else:
        parts.append(words("alt-pile-empty"))
    if sight.status is Status.PLAYING:
        parts.append(words("alt-turn", name=names.player(words, sight, board.actor)))
    for side, melds in enumerate(board.melds):
        held = words.listing(str(board.hand_sizes[seat]) for seat in sight.rules.seats_of(side))
        if melds:
            laid = words("alt-melds", count=len(melds), canastas=count_canastas(melds))
        else:
            laid = words("alt-unopened", minimum=board.minimum(side))
        parts.append(
            words(
                "alt-side",
                side=names.side(words, sight, side),
                total=board.totals[side],
                held=held,
                laid=laid,
                threes=len(board.red_threes[side]),
            )
        )
    return _joined(parts)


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
