"""A hand, its draft, and partner's question about it, in words."""

from collections.abc import Iterator
from itertools import groupby

from bot.engine.cards import NATURAL_RANKS, SUITS, Cards, by_rank, card_of
from bot.engine.melds import Meld, MeldKind
from bot.engine.plan import Plan
from bot.engine.scoring import cost_of, points_on_table
from bot.engine.view import View
from bot.render import names
from bot.render.message import lines
from bot.render.table.board_text import meld_text
from bot.render.turn.offer_text import steps_text
from bot.render.words import Words
from bot.tables.sight import Sight
from bot.tables.turn.draft import Draft

_MOST_NEW_CARDS_NAMED = 20
_SHORTEST_RUN = 3


def hand_text(words: Words, view: View, hand: Cards) -> str:
    """By rank; or by suit and with its runs named, where sequences make suits matter."""
    if view.rules.suits_matter:
        suits = [[card for card in reversed(hand) if card.natural and card.suit == suit] for suit in SUITS]
        rows = [words.cards(row) for row in (*suits, [card for card in hand if not card.natural]) if row]
        if runs := [meld_text(words, run) for run in _runs(hand)]:
            rows.append(words("hand-runs", runs=", ".join(runs)))
    else:
        rows = [("; " if words.text_only else " ").join(map(words.cards, by_rank(hand).values()))]
    if len(view.fresh) > _MOST_NEW_CARDS_NAMED:
        return lines(rows, words("hand-from-pile", count=len(view.fresh)))
    return lines(rows, words("hand-fresh", cards=words.cards(view.fresh)) if view.fresh else "")


def _runs(hand: Cards) -> Iterator[Meld]:
    """Each unbroken stretch of a suit, whole even if it is longer than a sequence may be."""
    for suit in SUITS:
        for held, stretch in groupby((card_of(rank, suit) for rank in NATURAL_RANKS), hand.__contains__):
            cards = tuple(stretch)
            if held and len(cards) >= _SHORTEST_RUN:
                yield Meld(MeldKind.SEQUENCE, cards)


def opening_line(words: Words, plan: Plan) -> str:
    minimum = plan.view.minimum
    if not plan.steps or not minimum:
        return ""
    return words("draft-opening", points=plan.points, minimum=minimum, short=max(0, minimum - plan.points))


def draft_text(words: Words, plan: Plan, draft: Draft) -> str:
    view = plan.view
    total = opening_line(words, plan) or (words("draft-points", points=plan.points) if plan.steps else "")
    return lines(
        words("draft-melds", melds=steps_text(words, Plan.begin(view), plan.steps)) if plan.steps else "",
        total,
        words("draft-discard", card=words.card(draft.discard)) if draft.discard else "",
    )


def question_text(words: Words, sight: Sight, view: View) -> str:
    board, rules = view.board, view.rules
    asker = names.player(words, sight, board.turn.seat)
    # The asker's melds will open for the side and give it its canastas, so its red threes will count plus.
    ours = points_on_table(board, view.side, threes_earned=True) + rules.out_bonus - cost_of(rules, view.hand)

    def theirs(side: int) -> str:
        points = points_on_table(board, side)
        return words(
            "question-theirs",
            side=names.side(words, sight, side),
            points=words.signed(points),
            total=sight.totals[side] + points,
            count=sum(board.hand_sizes[seat] for seat in rules.seats_of(side)),
        )

    return lines(
        words("prompt-answer"),
        words(
            "question-ours",
            name=asker,
            points=words.signed(ours),
            total=sight.totals[view.side] + ours,
        ),
        (theirs(side) for side in range(rules.sides) if side != view.side),
    )
