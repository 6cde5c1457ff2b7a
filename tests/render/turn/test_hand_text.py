"""A hand in words."""

import pytest

from bot.render.turn.hand_text import hand_text
from bot.render.words import Words
from tests.positions import position


def last_line(hand, game, words):
    view = position(hand, game=game).view(0)
    return hand_text(words, view, view.hand).splitlines()[-1].replace("\u2060", "").replace("\ufe0e", "")


@pytest.mark.parametrize("game", ["samba", "bolivia"])
@pytest.mark.parametrize(("language", "label"), [("en", "In a row"), ("sv", "I följd")])
def test_runs_of_three_or_more_are_named_once_by_their_ends(game, language, label):
    hand = "4S 5S 5S 6S 8S 9S 10S 7H 8H 9H 10H KD QD 2C 3C 4C 5C"
    assert last_line(hand, game, Words(language, markup=False)) == f"{label}: 4♠–6♠, 8♠–10♠, 7♥–10♥"


@pytest.mark.parametrize(("hand", "game"), [("4S 5S 6S", "canasta"), ("KS AS 2S 3S 4S 5S 6H JK", "samba")])
def test_no_run_is_named_that_could_not_be_melded(hand, game):
    assert "In a row" not in last_line(hand, game, Words())
