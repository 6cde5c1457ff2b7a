"""The games, a file each, and the rules of a table of one."""

from dataclasses import asdict, replace
from typing import Any

from bot.engine.errors import Illegal
from bot.engine.rules import HOUSE_RANGES, House, Rules
from bot.engine.variants.bolivia import BOLIVIA
from bot.engine.variants.canasta import CANASTA
from bot.engine.variants.hand_and_foot import HAND_AND_FOOT
from bot.engine.variants.samba import SAMBA

VARIANTS = {variant.name: variant for variant in (CANASTA, SAMBA, BOLIVIA, HAND_AND_FOOT)}
GAMES = tuple(VARIANTS)
DEFAULT_GAME = CANASTA.name
# The house rules that simply replace the field of `Rules` with their name.
_REPLACING = ("target", "deals", "draw", "canastas", "clean", "dirty", "unopened_freeze", "take_onto_canasta")


def rules_for(game: str, players: int, house: House | None = None) -> Rules:
    """The set-up for this game and table size, with the house rules worked in."""
    if game not in VARIANTS:
        raise Illegal("unknown-game")
    if (rules := VARIANTS[game].for_players(players)) is None:
        raise Illegal("five-players" if players == 5 else "table-size")
    house = house or House()
    chosen = chosen_in(house)
    for option, value in chosen.items():
        _check_option(game, option, value)
    doubled = 2 * rules.bonuses.red_three * 2 * rules.packs if house.all_red_threes else None
    return replace(
        rules,
        **{option: chosen[option] for option in _REPLACING if option in chosen},
        always_frozen=house.always_frozen,
        must_ask=house.must_ask,
        all_red_threes=rules.all_red_threes or doubled,
        hand_size=house.hand or rules.hand_size,
        foot_size=house.hand or rules.foot_size,
        take_limit=None if house.whole_pile else rules.take_limit,
    )


def house_of(rules: Rules) -> House:
    """Where these rules differ from the game's own."""
    usual = rules_for(rules.game, rules.players)
    return House(
        **{
            option: value
            for option in _REPLACING
            if (value := getattr(rules, option)) != getattr(usual, option)
        },
        always_frozen=rules.always_frozen,
        must_ask=rules.must_ask,
        all_red_threes=rules.all_red_threes != usual.all_red_threes,
        hand=None if rules.hand_size == usual.hand_size else rules.hand_size,
        whole_pile=rules.take_limit != usual.take_limit or None,
    )


def chosen_in(house: House) -> dict[str, Any]:
    """The options that are set, by their fields' names."""
    return {name: value for name, value in asdict(house).items() if value is not getattr(House(), name)}


def _check_option(game: str, option: str, value: int) -> None:
    name = option.replace("_", "-")
    if option not in VARIANTS[game].house_rules:
        games = [each.name for each in VARIANTS.values() if option in each.house_rules]
        raise Illegal("house-rule-elsewhere", option=name, games=games)
    low, high = HOUSE_RANGES.get(option, (value, value))
    if option == "hand" and value not in (low, high):
        raise Illegal("house-rule-either", option=name, low=low, high=high)
    if not low <= value <= high:
        raise Illegal("house-rule-range", option=name, low=low, high=high)
