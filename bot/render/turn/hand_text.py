"""A hand, its draft, and partner's question about it, in words."""

from bot.engine.cards import SUITS, Cards, by_rank
from bot.engine.plan import Plan
from bot.engine.scoring import cost_of, points_on_table
from bot.engine.view import View
from bot.render import names
from bot.render.message import lines
from bot.render.turn.offer_text import steps_text
from bot.render.words import Words
from bot.tables.sight import Sight
from bot.tables.turn.draft import Draft

_MOST_NEW_CARDS_NAMED = 20


def hand_text(words: Words, view: View, hand: Cards) -> str:
    """By rank; or by suit, where sequences make suits matter."""
    if view.rules.suits_matter:
        suits = [[card for card in reversed(hand) if card.natural and card.suit == suit] for suit in SUITS]
        rows = [words.cards(row) for row in (*suits, [card for card in hand if not card.natural]) if row]
    else:
        rows = [("; " if words.text_only else " ").join(map(words.cards, by_rank(hand).values()))]
    if len(view.fresh) > _MOST_NEW_CARDS_NAMED:
        return lines(rows, words("hand-from-pile", count=len(view.fresh)))
    return lines(rows, words("hand-fresh", cards=words.cards(view.fresh)) if view.fresh else "")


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
