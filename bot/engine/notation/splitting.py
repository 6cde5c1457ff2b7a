"""Where commas may have been left out: `KKK QQQ`, `kings and queens`."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, product

from bot.engine.cards import JOKER, TWO
from bot.engine.notation.lexer import Reading, Want
from bot.engine.notation.match_melds import Piece
from bot.engine.notation.syntax import Part


def splits(part: Part, words: Sequence[Reading], *, sequences: bool) -> Iterator[list[Piece]]:
    """Each way to cut the part into melds. A wild between two of them could go with either."""
    wants = tuple(want for word in words for want in word)
    starts = list(accumulate(map(len, words), initial=0))
    spaces, breaks = set(starts), {starts[index] for index in part.breaks}
    gaps = [
        [cut for cut in gap if cut in breaks] or [cut for cut in gap if cut in spaces] or [gap[-1]]
        for gap in _gaps(wants, _ranges(words, starts), breaks, sequences=sequences)
    ]
    if part.target is not None:
        # A target is meant for all that stands before it, back to an "and".
        if not (last := max(breaks, default=0)):
            return
        gaps = [*(gap for gap in gaps if gap[-1] < last), [last]]
    for cuts in product(*gaps) if gaps else ():
        bounds = pairwise((0, *cuts, len(wants)))
        yield [Piece(wants[low:high], part.target if high == len(wants) else None) for low, high in bounds]


def _ranges(words: Sequence[Reading], starts: list[int]) -> dict[int, int]:
    """For each card of a word such as `4-7♥`, where that word starts."""
    return {
        start + offset: start
        for word, start in zip(words, starts, strict=False)
        if len(word) > 1 and all(_follow(*pair) for pair in pairwise(word))
        for offset in range(len(word))
    }


def _gaps(wants: Reading, ranges: dict[int, int], breaks: set[int], *, sequences: bool) -> Iterator[range]:
    """The places for a cut between each two naturals that cannot belong to one meld."""
    naturals = [index for index, want in enumerate(wants) if want.rank not in (TWO, JOKER)]
    ranks = [wants[index].rank for index in naturals]
    alone = {
        index
        for place, index in enumerate(naturals)
        if wants[index].copies == 1 and ranks[max(0, place - 1) : place + 2].count(ranks[place]) == 1
    }
    suits = {wants[index].suit for index in naturals} - {""}
    if sequences and not breaks and not ranges and len(alone) == len(naturals) and len(suits) <= 1:
        return  # a sequence gone wrong is refused as one
    for left, right in pairwise(naturals):
        if left in ranges or right in ranges:
            together = ranges.get(left) == ranges.get(right)
        else:
            in_a_run = sequences and {left, right} <= alone and _follow(wants[left], wants[right])
            together = in_a_run or wants[left].rank == wants[right].rank
        if not together:
            yield range(left + 1, right + 1)


def _follow(one: Want, other: Want) -> bool:
    return abs(one.rank - other.rank) == 1 and len({one.suit, other.suit} - {""}) <= 1
