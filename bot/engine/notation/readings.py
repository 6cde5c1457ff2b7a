"""Every way to read some melds, and the one that is legal. If several are, the player is asked."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, product
from math import prod

from bot.engine.cards import Cards
from bot.engine.errors import Ambiguous, Illegal
from bot.engine.moves import Merge, Steps
from bot.engine.notation.laying import lay_out
from bot.engine.notation.lexer import Reading
from bot.engine.notation.match_cards import choose_readings, held_readings, is_likely
from bot.engine.notation.match_melds import Piece
from bot.engine.notation.splitting import splits
from bot.engine.notation.syntax import Part
from bot.engine.plan import Plan

# Beyond this many, words are settled one at a time, so that no text takes long.
_MOST_READINGS = 32

_Choice = Sequence[Sequence[Reading]]  # for each part, a reading of each of its items
_Pieces = Sequence[Piece | Merge]


def resolve(
    parts: Sequence[Part | Merge],
    plan: Plan,
    discard: Reading = (),
    completes: Callable[[Plan], bool] | None = None,
) -> Steps:
    """Among several readings, those that `completes` accepts as a whole move put the others out."""
    refusals: list[Illegal] = []
    for tier in _tiers(parts, plan):
        ways: list[Steps] = []
        doubts: list[Ambiguous] = []
        for pieces in tier:
            try:
                ways.append(lay_out(pieces, plan, discard))
            except Illegal as refusal:
                refusals.append(refusal)
            except Ambiguous as doubt:
                doubts.append(doubt)
        if len(ways) > 1:
            ways = _distinct(ways, plan)
        if completes and len(ways) > 1:
            ways = [steps for steps in ways if completes(plan.extend(steps))] or ways
        if len(ways) + len(doubts) > 1:
            raise Ambiguous("which-cards", choices=tuple(dict.fromkeys((*ways, *_choices(doubts)))))
        if doubts:
            raise doubts[0]
        if ways:
            return ways[0]
    raise refusals[0]


def effect(plan: Plan) -> object:
    """Equal for plans that differ only in suits that change nothing."""
    suited = plan.view.rules.suits_matter

    def faces(cards: Cards) -> frozenset[object]:
        return frozenset(Counter(card if suited and card.natural else card.rank for card in cards).items())

    return tuple(meld and faces(meld.cards) for meld in plan.melds)


def _distinct(ways: list[Steps], plan: Plan) -> list[Steps]:
    firsts: dict[object, Steps] = {}
    for steps in ways:
        firsts.setdefault(effect(plan.extend(steps)), steps)
    return list(firsts.values())


def _choices(doubts: Iterable[Ambiguous]) -> Iterator[object]:
    for doubt in doubts:
        if isinstance(choices := doubt.fields["choices"], tuple):
            yield from choices


def _tiers(parts: Sequence[Part | Merge], plan: Plan) -> Iterator[Iterable[_Pieces]]:
    """The text as written; then with the commas that it may lack; then with its unlikely readings."""
    hand = plan.with_top_card(plan.hand)
    items = [part.items if isinstance(part, Part) else () for part in parts]
    held = [[held_readings(item, hand) for item in each] for each in items]
    if prod(len(item) for each in held for item in each) > _MOST_READINGS:
        held = [[(choose_readings([item], hand),) for item in each] for each in items]
    likely: list[_Choice] = []
    unlikely: list[_Choice] = []
    for choice in product(*(product(*each) for each in held)):
        (likely if all(is_likely(reading) for each in choice for reading in each) else unlikely).append(
            choice
        )
    if not likely:
        likely, unlikely = unlikely, []
    yield [_as_written(parts, choice) for choice in likely]
    yield islice((pieces for choice in likely for pieces in _split(parts, choice, plan)), 2 * _MOST_READINGS)
    yield [_as_written(parts, choice) for choice in unlikely]


def _as_written(parts: Sequence[Part | Merge], choice: _Choice) -> _Pieces:
    return [
        part
        if isinstance(part, Merge)
        else Piece(tuple(want for each in words for want in each), part.target)
        for part, words in zip(parts, choice, strict=True)
    ]


def _split(parts: Sequence[Part | Merge], choice: _Choice, plan: Plan) -> Iterator[_Pieces]:
    sequences = plan.view.rules.sequences
    options: list[list[_Pieces]] = [
        list(islice(splits(part, words, sequences=sequences), _MOST_READINGS))
        if isinstance(part, Part)
        else []
        for part, words in zip(parts, choice, strict=True)
    ]
    if any(options):
        whole = _as_written(parts, choice)
        for chosen in product(*(ways or [[piece]] for ways, piece in zip(options, whole, strict=True))):
            yield [piece for pieces in chosen for piece in pieces]
