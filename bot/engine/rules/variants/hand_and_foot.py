"""Hand and Foot is Canasta with rules H1 to H10, and a club's sheet sets S1 to S15: docs/rules.md."""

from dataclasses import replace

from bot.engine.rules.options import House
from bot.engine.rules.variants.canasta import CANASTA
from bot.engine.rules.variants.variant import Turns, Variant

_ANY_TABLE = replace(
    CANASTA.tables[0],
    game="hand-and-foot",
    dialect="books",
    hand_size=11,
    foot_size=11,
    draw=2,
    as_many_wilds=False,
    melds_black_threes=False,
    wilds_on_canasta=False,
    group_after_canasta=True,
    minimums=(),
    minimums_by_deal=(50, 90, 120, 150),
    pile_freezes=False,
    unopened_freeze=False,
    take_needs_pair=True,
    take_with_wild=False,
    take_onto_canasta=False,
    take_limit=6,
    must_take=False,
    canastas=2,
    clean=1,
    dirty=1,
    concealed=False,
    concealed_bonus=100,
    red_threes_always_count=True,
    target=None,
    deals=4,
)

HAND_AND_FOOT = Variant(
    tables=tuple(
        replace(_ANY_TABLE, players=n, sides=n // 2 if n in (4, 6) else n, packs=n + 1) for n in range(2, 7)
    ),
    sheets={
        "classic": House(),
        "club": House(red_three_cost=500, clean=2, dirty=2, last_discard=True, must_ask=True),
        "long": House(hand=13, clean=2, dirty=2, wild=1, closed_books=True, wilds=2, must_ask=True),
    },
    league_step=220,
    league_turns=Turns(34, 9),
)
