"""Which rules `hard` can search. Its model is a second copy of the game, and knows no more."""

from dataclasses import MISSING, fields

from bot.engine.rules import Rules

# The model follows these, whatever their values. Any other field must have its default.
_FOLLOWED = {
    "players", "sides", "hand_size", "draw", "canastas", "max_wilds", "sequences", "several_groups",
    "wilds_on_canasta", "take_with_wild", "take_onto_canasta", "always_frozen", "minimums", "least_minimum",
    "out_bonus", "concealed_bonus", "all_red_threes", "red_threes_need_canastas",
}  # fmt: skip
_NO_PART_OF_A_ROLLOUT = {"game", "target", "deals", "must_ask"}
_MOST_PACKS = 3  # its counts are single bytes


def supports(rules: Rules) -> bool:
    """False for any rule that is added later, until the model is taught it and it is listed here."""
    known = _FOLLOWED | _NO_PART_OF_A_ROLLOUT | {"packs"}
    return rules.packs <= _MOST_PACKS and all(
        each.default is not MISSING and getattr(rules, each.name) == each.default
        for each in fields(rules)
        if each.name not in known
    )
