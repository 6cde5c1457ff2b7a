"""Canasta: docs/rules.md."""

from dataclasses import replace

from bot.engine.rules import Bonuses, Rules
from bot.engine.rules.variants.variant import Variant

_FOR_FOUR = Rules(
    game="canasta",
    players=4,
    sides=2,
    packs=2,
    hand_size=11,
    draw=1,
    canastas=1,
    target=5000,
    max_wilds=3,
    sequences=False,
    several_groups=False,
    wilds_on_canasta=True,
    take_with_wild=True,
    take_onto_canasta=True,
    minimums=((0, 50), (1500, 90), (3000, 120)),
    bonuses=Bonuses(natural=500, mixed=300, red_three=100),
    out_bonus=100,
    concealed_bonus=200,
    all_red_threes=None,
    red_threes_need_canastas=False,
)

CANASTA = Variant(
    tables=(
        replace(_FOR_FOUR, players=2, hand_size=15, draw=2, canastas=2),
        replace(_FOR_FOUR, players=3, sides=3, hand_size=13),
        _FOR_FOUR,
        replace(_FOR_FOUR, players=6, sides=3, packs=3, hand_size=13, canastas=2, target=7500),
    ),
)
