"""Bolivia is Samba with rules B1 to B5: docs/rules.md."""

from dataclasses import replace

from bot.engine.rules.variants.samba import SAMBA
from bot.engine.rules.variants.variant import Turns, Variant

BOLIVIA = Variant(
    tables=tuple(
        replace(
            samba,
            game="bolivia",
            dialect="escalera",
            wild_melds=True,
            bonuses=replace(samba.bonuses, bolivia=2500),
            sambas=1,
            black_three_in_hand=100,
            target=15_000,
        )
        for samba in SAMBA.tables
    ),
    league_step=470,
    league_turns=Turns(40, 12),
)
