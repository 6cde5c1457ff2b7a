"""The games, a file each, and the rules of a table of one."""

from dataclasses import replace

from bot.engine.errors import Illegal
from bot.engine.rules import HOUSE_RANGES, House, Rules
from bot.engine.variants.canasta import CANASTA
from bot.engine.variants.samba import SAMBA

VARIANTS = {variant.name: variant for variant in (CANASTA, SAMBA)}
GAMES = tuple(VARIANTS)
DEFAULT_GAME = CANASTA.name


def rules_for(game: str, players: int, house: House | None = None) -> Rules:
    """The set-up for this game and table size, with the house rules worked in."""
    if game not in VARIANTS:
        raise Illegal("unknown-game")
    if (rules := VARIANTS[game].for_players(players)) is None:
        raise Illegal("five-players" if players == 5 else "table-size")
    house = house or House()
    for option, (low, high) in HOUSE_RANGES.items():
        value = getattr(house, option)
        if value is not None and not low <= value <= high:
            raise Illegal("house-rule-range", option=option, low=low, high=high)
    doubled = 2 * rules.bonuses.red_three * 2 * rules.packs if house.all_red_threes else None
    return replace(
        rules,
        target=house.target or rules.target,
        deals=house.deals,
        draw=house.draw or rules.draw,
        canastas=house.canastas or rules.canastas,
        always_frozen=house.always_frozen,
        must_ask=house.must_ask,
        all_red_threes=rules.all_red_threes or doubled,
    )


def house_of(rules: Rules) -> House:
    """Where these rules differ from the game's own."""
    usual = rules_for(rules.game, rules.players)
    return House(
        target=None if rules.target == usual.target else rules.target,
        deals=rules.deals,
        draw=None if rules.draw == usual.draw else rules.draw,
        canastas=None if rules.canastas == usual.canastas else rules.canastas,
        always_frozen=rules.always_frozen,
        must_ask=rules.must_ask,
        all_red_threes=rules.all_red_threes != usual.all_red_threes,
    )
