"""The games, a file each, and the rules of a table of one."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from bot.engine.errors import Illegal
from bot.engine.rules.options import OPTIONS, House, HouseRule, chosen_in, with_own_steps
from bot.engine.rules.schema import Rules
from bot.engine.rules.variants.bolivia import BOLIVIA
from bot.engine.rules.variants.canasta import CANASTA
from bot.engine.rules.variants.hand_and_foot import HAND_AND_FOOT
from bot.engine.rules.variants.samba import SAMBA

VARIANTS = {variant.name: variant for variant in (CANASTA, SAMBA, BOLIVIA, HAND_AND_FOOT)}
GAMES = tuple(VARIANTS)
DEFAULT_GAME = CANASTA.name
_FEWEST_DRAWS = 5


def rules_for(game: str, players: int, house: House | None = None, sheet: str = "") -> Rules:
    """The set-up for this game and table size, with the house rules worked in. `sheet` is their name."""
    if game not in VARIANTS:
        raise Illegal("unknown-game")
    if (rules := VARIANTS[game].for_players(players)) is None:
        raise Illegal("five-players" if players == 5 else "table-size")
    chosen = chosen_in(house := house or House())
    for name, value in chosen.items():
        OPTIONS[name].check(game, value)
        rules = OPTIONS[name].write(rules, value)
    rules = with_own_steps(rules)
    if house.take and house.whole_pile:
        raise Illegal("take-or-whole-pile")
    stock = 54 * rules.packs - players * (rules.hand_size + rules.foot_size) - 1
    if stock < _FEWEST_DRAWS * players * rules.draw:
        raise Illegal("too-few-cards", packs=rules.packs, players=players, draws=_FEWEST_DRAWS)
    return replace(rules, sheet=sheet) if sheet else rules


def options_of(game: str) -> list[HouseRule]:
    return [rule for rule in OPTIONS.values() if rule.is_for(game)]


def house_of(rules: Rules) -> House:
    """The fewest house rules that turn the game's own rules into these."""
    so_far, chosen = rules_for(rules.game, rules.players), dict[str, Any]()
    for rule in options_of(rules.game):
        if (value := rule.read(rules)) is not None and value != rule.read(so_far):
            so_far, chosen[rule.name] = rule.write(so_far, value), value
    return House(**chosen)


def random_house(game: str, players: int, random: Random) -> House:
    """A valid sheet that sets about a third of the game's options, for tests and training."""
    while True:
        house = House(
            **{
                rule.name: _random_value(rule, game, random)
                for rule in options_of(game)
                if random.random() < 0.35
            }
        )
        with suppress(Illegal):
            rules_for(game, players, house)
            return house


def _random_value(rule: HouseRule, game: str, random: Random) -> Any:
    low, high = rule.limits(game)
    if rule.kind == "switch":
        return not rule.read(VARIANTS[game].tables[0]) or rule.name == "alone"
    if rule.kind == "figures":
        return tuple(sorted(random.sample(range(low, min(high, 9000) + 1, 5), random.randint(1, 4))))
    if high - low < 10:
        return min(random.randint(low, high), random.randint(low, high + 1))  # few clubs ask for five books
    return low + 5 * int((high - low) // 5 * random.random() ** 2)
