"""Partner's question, with the score as far as the one who must answer can know it."""

from bot.engine.scoring import cost_of, points_on_table
from bot.engine.view import View
from bot.render import names
from bot.render.message import lines
from bot.render.words import Words
from bot.tables.sight import Sight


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
            total=board.totals[side] + points,
            count=sum(board.hand_sizes[seat] for seat in rules.seats_of(side)),
        )

    return lines(
        words("prompt-answer"),
        words(
            "question-ours",
            name=asker,
            points=words.signed(ours),
            total=board.totals[view.side] + ours,
        ),
        (theirs(side) for side in range(rules.sides) if side != view.side),
    )
