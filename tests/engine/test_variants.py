from dataclasses import replace

import pytest

from bot import api
from bot.engine.notation.position import read_position, write_position
from bot.engine.rules import Bonuses, House, variants
from bot.engine.rules.variants import rules_for
from bot.engine.rules.variants.variant import Variant
from bot.engine.scoring import Line, score_deal
from bot.render.table.rules_text import rules_message
from bot.render.words import Words
from tests.positions import KINGS, after, position

RICH = Bonuses(natural=300, mixed=300, samba=900, red_three=50)


def test_a_game_that_is_only_data_is_played_and_scored_by_its_own_values(monkeypatch):
    rules = replace(rules_for("samba", 2), game="rumba", bonuses=RICH, target=3000)
    monkeypatch.setitem(variants.VARIANTS, "rumba", Variant((rules,)))
    match = api.Match("rumba", 2, seed=1)
    assert max(match.play(["normal", "hard"])) >= 3000
    lines = [line for score in match.scores for side in score.sides for line in side.lines if line.canastas]
    assert lines
    assert all(line.points == line.canastas * getattr(RICH, line.item) for line in lines)


def test_two_kinds_of_canasta_with_one_bonus_are_told_apart():
    deal = position("4C", KINGS, "9S 9S 9H 9H 9C 9C 2D", drawn=True, red_threes=["3H", ""])
    deal = after(replace(deal, rules=replace(deal.rules, bonuses=RICH)), "discard 4C")
    assert score_deal(deal.board(), deal.hands, deal.ending).sides[0].lines == (
        Line("natural", 300, 1),
        Line("mixed", 300, 1),
        Line("melded", 150),
        Line("red-threes", 50),
        Line("out", 100),
        Line("hand", -10),
    )


def test_the_rules_text_gives_the_tables_own_bonuses():
    text = rules_message(Words(), replace(rules_for("samba", 4), bonuses=RICH)).sections[-1].text
    assert all(part in text for part in ("Natural canasta 300", "samba scores 900", "50 each"))


@pytest.mark.parametrize(
    ("totals", "number", "ends"),
    [((4995, 0), 2, False), ((0, 5000), 1, True), ((0, 0), 3, True), ((0, 0), None, False)],
)
def test_a_game_ends_at_its_target_or_its_last_deal(totals, number, ends):
    assert rules_for("canasta", 4, House(deals=3)).ends_game(totals, number) is ends


def test_a_deal_knows_its_number_in_a_game_and_in_a_position():
    match = api.Match(seed=2)
    while not match.scores:
        assert match.view().board.number == 1
        match.move(api.choose(match.view(), "easy"))
    assert match.view().board.number == 2
    assert read_position(write_position(position("4C", deal=3))).number == 3
    with pytest.raises(api.Unreadable, match="position-from-one"):
        position("4C", deal=0)
