"""Samba: docs/rules.md."""

from dataclasses import replace

from bot.engine.rules import Bonuses, Rules
from bot.engine.rules.variants.variant import Turns, Variant

_FOR_FOUR = Rules(
    game="samba",
    players=4,
    sides=2,
    packs=3,
    hand_size=15,
    draw=2,
    canastas=2,
    target=10000,
    max_wilds=2,
    sequences=True,
    several_groups=True,
    wilds_on_canasta=False,
    take_with_wild=False,
    take_onto_canasta=False,
    minimums=((0, 50), (1500, 90), (3000, 120), (7000, 150)),
    bonuses=Bonuses(natural=500, mixed=300, samba=1500, red_three=100),
    out_bonus=200,
    concealed_bonus=200,
    all_red_threes=1000,
    red_threes_need_canastas=True,
)

SAMBA = Variant(
    tables=tuple(replace(_FOR_FOUR, players=n, sides=n // 2 if n in (4, 6) else n) for n in range(2, 7)),
    league_step=250,
    league_turns=Turns(25, 10),
)
