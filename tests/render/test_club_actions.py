"""The ids of the club's buttons, as earlier releases sent them."""

from typing import get_args

import pytest

from bot.club.rulings import Ruling
from bot.render.actions import club, decode

PERSON = 1234567890123456789


@pytest.mark.parametrize(
    ("sent", "action"),
    [
        ("c1:0:club-news::off", club.SetClubNews(False)),
        ("c1:0:club-role::", club.SetClubRole()),
        (f"c1:0:daily::{PERSON}", club.PlayDaily(PERSON)),
        ("c1:0:league::", club.ShowLeague()),
        ("c1:0:league::3", club.ShowLeague(3)),
        ("c1:0:league-page::3 2 1", club.TurnLeague(3, number=2, page=1)),
        ("c1:0:league-join::3", club.JoinLeague(3)),
        (f"c1:0:league-join::3 {PERSON}", club.JoinLeague(3, PERSON)),
        (f"c1:0:league-decline::3 {PERSON}", club.AnswerPartner(3, "league-decline", PERSON)),
        ("c1:0:league-skip::3 0", club.SkipRound(3, 0)),
        ("c1:0:league-stop::3", club.StopLeague(3, "league-stop")),
        ("c1:0:league-count::3 2", club.StopLeague(3, "league-count", 2)),
        ("c1:0:fix::", club.PutRight()),
        ("c1:3:fix::0", club.PutRight(3, 0)),
        ("c1:3:fix-picked::substitute 4", club.PickNewcomer(3, "substitute", 4)),
        ("c1:3:fix-ask::void -1 0", club.AskForReason(3, "void", -1, 0)),
        (
            f"c1:8:fix-do:{PERSON + 2}:reseat {PERSON} {PERSON + 1}",
            club.MakeRuling(8, "reseat", PERSON, PERSON + 1, form_id=PERSON + 2),
        ),
    ],
)
def test_an_id_is_read_and_written_as_it_was(sent, action):
    assert decode(sent) == action and action.encode() == sent


@pytest.mark.parametrize(
    ("menu", "value", "action"),
    [
        ("c1:0:club-nudge::", "7 1 2", club.NudgeAsOrganiser(7, seat=1, page=2)),
        ("c1:3:fix-game::25", "-2", club.PutGameRight(3, -2)),
        ("c1:0:fix-ask::", "undo 5 0", club.AskForReason(0, "undo", 5, 0)),
    ],
)
def test_a_menus_entry_is_read_and_written_as_it_was(menu, value, action):
    assert decode(menu, value) == action and action.arguments == value


def test_every_kind_of_ruling_can_be_asked_for():
    assert set(get_args(club.AskedKind)) == {
        "undo",
        "other-walkover",
        *(each.kind for each in get_args(Ruling)),
    }
