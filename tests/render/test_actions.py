"""A button is a type: it has one handler, some screen offers it, and its id can always be read."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cogs.interactions.buttons  # noqa: F401 - it registers the handlers
from bot.club.sheets import READY_MADE, Sheet
from bot.engine.errors import Refusal, Unreadable
from bot.engine.rules.options import OPTIONS, House
from bot.engine.rules.variants import GAMES, rules_for
from bot.render.actions import TYPES, decode
from bot.render.actions.form import AskForSheetPart, AskToDeleteSheet, Create
from bot.render.actions.home import SetTextOnly, ShowLeaders
from bot.render.actions.panel import Play, SetPlan, TakeBack
from bot.render.actions.table import Start, TurnHistory, VoteForStandIn
from bot.render.home.choices import TableChoices
from bot.tables.stamp import Stamp
from cogs.interactions.routing import HANDLERS
from tests.club import labels_of, text_of


def test_every_type_has_a_handler():
    assert set(HANDLERS) == set(TYPES.values())


@pytest.mark.parametrize(
    ("sent", "action"),
    [
        ("c1:7:discard:12.3:4C", Play(7, Stamp(12, None, 3), "discard", "4C")),
        ("c1:7:pick:12.2.0:KS KH", Play(7, Stamp(12, 2, 0), "pick", "KS KH")),
        ("c1:7:start::", Start(7)),
        ("c1:7:start::2 hard", Start(7, 2, "hard")),
        ("c1:7:stand-in::0", VoteForStandIn(7, 0)),
        ("c1:7:history::2 -1", TurnHistory(7, 2, -1)),
        ("c1:7:take-back::9 1", TakeBack(7, 9, agreed=True)),
        ("c1:7:plan::3", SetPlan(7, 3)),
        ("c1:0:set-text-only::off", SetTextOnly(False)),
        ("c1:0:leaders::hand-and-foot 2", ShowLeaders("hand-and-foot", 2)),
        (
            "c1:0:form-create::samba 2 live 1000000",
            Create(TableChoices("samba", 2, "live", house=House(deals=1))),
        ),
    ],
)
def test_ids_that_earlier_releases_sent_mean_what_they_did(sent, action):
    assert decode(sent) == action == decode(action.encode())


@pytest.mark.parametrize(
    "forged",
    ["", "c1:1:fly::", "c1:1:draw::", "c1:1:look::x", "c1:1:look::" + "9" * 30, "c1:0:home-lesson::chess"],
)
def test_any_other_id_is_refused(forged):
    with pytest.raises(Unreadable):
        decode(forged)


def test_an_id_that_could_not_be_read_is_never_written():
    for text in ("K" * 100, "K♠"):
        with pytest.raises(ValueError, match="no id"):
            Play(1, Stamp(0, 1, 0), "pick", text).encode()


@st.composite
def form_states(draw):
    """With every house rule that a command can set, at any value."""
    game, house = draw(st.sampled_from(GAMES)), House()
    for rule in OPTIONS.values():
        if rule.offer and rule.is_for(game):
            low, high = rule.limits(game)
            value = (
                rule.offer.values[0]
                if rule.kind == "switch"
                else draw(st.sampled_from([low, high, high - 1]))
            )
            try:
                rules_for(game, 4, longer := replace(house, **{rule.name: value}))
            except Refusal:
                continue
            house = longer
    sheet = draw(st.sampled_from([None, *READY_MADE, Sheet("default", game), Sheet("9999999", game)]))
    purpose, at_once = draw(st.sampled_from([("table", None), ("table", True), ("club", False)]))
    choices = TableChoices(house=house, purpose=purpose, at_once=at_once)
    return choices.at(game, draw(st.integers(2, 6)), sheet)


@given(form_states())
def test_any_state_of_the_form_fits_in_its_longest_ids(choices):
    for action in (AskToDeleteSheet(choices), AskForSheetPart(9, choices)):
        assert decode(action.encode()) == action


async def test_a_club_with_many_unusual_house_rules_can_open_them(club):
    options = {
        "game": "hand-and-foot",
        "deals": 3,
        "target": 20000,
        "hand": 15,
        "clean": 5,
        "dirty": 4,
        "draw": 3,
    }
    await club.admin().slash("club setup", **options)
    rules = await club.ann.tap("House rules", await club.ann.tap("New table", club.public()[0]))
    assert "20,000" in text_of(rules) and "Create" in labels_of(rules)
