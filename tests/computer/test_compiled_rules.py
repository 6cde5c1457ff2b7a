"""The copy of the rules that training compiles misses no field of `Rules`. This needs no numba."""

import re
from dataclasses import fields, replace
from pathlib import Path
from random import Random

import pytest

from bot.computer import expert
from bot.computer.expert.position import Setup
from bot.computer.expert.reading import position_of, setup_of
from bot.engine.rules import Bonuses, Rules
from bot.engine.rules.variants import VARIANTS, random_house, rules_for
from tests.positions import position

IGNORED = {
    "game": "It chooses the network, and is no rule.",
    "sheet": "A name.",
    "dialect": "Only words.",
    "several_groups": "The copy grows one group a rank, and never merges.",
    "group_after_canasta": "The copy allows one wherever wilds may not go on a canasta.",
}
# For each, a total at which it decides the opening minimum, and another value.
MINIMUMS = {
    "minimums": (0, ((0, 55),)),
    "least_minimum": (-100, 20),
    "minimums_by_deal": (0, (55,)),
}
USUAL = replace(rules_for("canasta", 4), deals=4)
SETUP = setup_of(USUAL, 1)


def another(value):
    return not value if isinstance(value, bool) else (value or 0) + 1


def test_each_field_reaches_the_copy_or_is_knowingly_ignored():
    unread = {
        each.name
        for each in fields(Rules)
        if each.name not in ("bonuses", *MINIMUMS)
        and (
            isinstance(value := getattr(USUAL, each.name), str | tuple)
            or setup_of(replace(USUAL, **{each.name: another(value)}), 1) == SETUP
        )
    }
    assert unread == set(IGNORED)


@pytest.mark.parametrize("name", [each.name for each in fields(Bonuses)])
def test_each_bonus_reaches_the_copy(name):
    bonuses = replace(USUAL.bonuses, **{name: another(getattr(USUAL.bonuses, name))})
    assert setup_of(replace(USUAL, bonuses=bonuses), 1) != SETUP


@pytest.mark.parametrize("name", MINIMUMS)
def test_each_minimum_reaches_the_copy_as_what_a_side_owes(name):
    total, value = MINIMUMS[name]
    deal = position("4S 5S")
    deal = replace(deal, totals=(total,) * deal.rules.sides)
    changed = replace(deal, rules=replace(deal.rules, **{name: value}))
    assert position_of(changed.view(0)).sides[0].owed != position_of(deal.view(0)).sides[0].owed


def test_the_compiled_code_reads_all_that_reaches_it():
    folder = Path(expert.__file__).parent
    paths = [*folder.glob("*.py"), *folder.parents[2].glob("training/*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    assert {each.name for each in fields(Setup)} <= set(re.findall(r"\bsetup\.(\w+)", source))


def test_a_game_allows_another_group_exactly_where_the_copy_does():
    for game, variant in VARIANTS.items():
        houses = [random_house(game, 4, Random(seed)) for seed in range(20)]
        for rules in (*variant.tables, *(rules_for(game, 4, house) for house in houses)):
            assert (rules.several_groups or rules.group_after_canasta) == (not rules.wilds_on_canasta), rules
