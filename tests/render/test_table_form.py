from dataclasses import replace

import pytest

from bot.engine.errors import Unreadable
from bot.engine.rules import House
from bot.engine.rules.options import OPTIONS
from bot.engine.rules.variants import GAMES, VARIANTS, rules_for
from bot.render.catalogue import LANGUAGES
from bot.render.home import screens
from bot.render.home.choices import TableChoices, usual_choices
from bot.render.home.sheet_form import part_buttons, part_form
from bot.render.home.table_form import house_form, table_form
from bot.render.table.rules_text import house_in_brief
from bot.render.words import Words
from tests.render.test_limits import READERS, check_limits

OFFERED = [rule for rule in OPTIONS.values() if rule.offer]


def test_every_game_reads_back_with_all_its_house_rules_and_keeps_discords_limits():
    for rules in (rules for variant in VARIANTS.values() for rules in variant.tables):
        choices = TableChoices(friendly=True).at(rules.game, rules.players)
        for name, value in ((rule.name, each) for rule in OFFERED for each in rule.offer.values):
            choices = choices.toggled(name, value).at(rules.game, rules.players)
            assert TableChoices.decode(choices.encode()) == choices
        for words in READERS[::2] if rules.players == 4 else ():
            check_limits(house_form(words, choices))
            check_limits(table_form(words, choices))
            check_limits(table_form(words, replace(choices, solo=True)))
    check_limits(screens.home_message(Words()))


def test_another_game_takes_the_nearest_size_and_the_house_rules_that_still_apply():
    moved = TableChoices("samba", 5, house=House(target=5000, deals=1)).at("canasta", 5)
    assert moved == TableChoices("canasta", 4, house=House(deals=1))


def test_a_game_of_one_deal_names_no_target():
    assert "5,000" in house_form(Words(), usual_choices().toggled("deals", 2)).content
    assert "5,000" not in house_form(Words(), usual_choices().toggled("deals", 1)).content


@pytest.mark.parametrize("text", ["", "rummy 4 live 0", "samba x live 0", "samba 4 x 0", "samba 4 live 9"])
def test_choices_that_mean_nothing_are_refused(text):
    with pytest.raises(Unreadable):
        TableChoices.decode(text)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_label_of_a_sheets_forms_fits(language, game):
    choices = usual_choices(game)
    words = Words(language).for_game(choices.rules)
    for page, _ in enumerate(part_buttons(words, choices)):
        assert [
            each.label
            for each in part_form(words, choices, page, {}, own=True).fields
            if len(each.label) > 45
        ] == []


@pytest.mark.parametrize("rules", [("canasta", 2), ("samba", 3), ("hand-and-foot", 4)])
def test_a_table_without_partners_is_not_told_to_ask_one(rules):
    house = House(must_ask=True, alone=True if rules[1] == 4 else None)
    assert "ask" not in house_in_brief(Words(), rules_for(*rules, house))
    assert "ask" in house_in_brief(Words(), rules_for(rules[0], 4, House(must_ask=True)))
