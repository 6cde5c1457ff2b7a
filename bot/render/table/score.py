"""A deal's score item by item, and the end of a game."""

from bot.engine.melds import MIXED_BONUS, NATURAL_BONUS, SAMBA_BONUS
from bot.engine.scoring import SideScore, winners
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
            _items(words, side),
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


def _items(words: Words, side: SideScore) -> list[str]:
    canastas = [
        ("natural", side.naturals, NATURAL_BONUS),
        ("mixed", side.mixed, MIXED_BONUS),
        ("samba", side.sambas, SAMBA_BONUS),
    ]
    others = {
        "melded": side.melded,
        "red-threes": side.red_threes,
        "out": side.going_out,
        "hand": side.in_hand,
    }
    return [
        *(
            words(f"score-{kind}", count=count, points=count * bonus)
            for kind, count, bonus in canastas
            if count
        ),
        *(words(f"score-{item}", points=points) for item, points in others.items() if points),
    ]
