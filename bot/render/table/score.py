"""A deal's score item by item, and the end of a game."""

from bot.engine.scoring import winners
from bot.render import names
from bot.render.message import Section, lines, paragraphs
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.sight import Sight


def score_section(words: Words, sight: Sight) -> Section:
    """The latest deal's."""
    score = sight.sheet[-1]
    ending = words(f"ending-{score.ending.how}", name=names.player(words, sight, score.ending.seat))
    sides = [
        lines(
            words("score-side", side=names.side(words, sight, number), points=side.points, total=total),
            (words(f"score-{line.item}", count=line.canastas, points=line.points) for line in side.lines),
        )
        for number, (side, total) in enumerate(zip(score.sides, score.totals, strict=True))
    ]
    return Section(paragraphs(ending, *sides), words("score-title", number=len(sight.sheet)))


def result_line(words: Words, sight: Sight) -> str:
    if sight.status is Status.CLOSED:
        return words(f"closed-{sight.closed_by}")
    totals = sight.sheet[-1].totals
    best = winners(totals)
    seats = [seat for side in best for seat in sight.rules.seats_of(side)]
    who = words.listing(names.player(words, sight, seat) for seat in seats)
    return words(
        "game-shared" if len(best) > 1 else "game-won", names=who, count=len(seats), total=max(totals)
    )
