"""The rules that a club's tables start from, and the hour of its news."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.club.club import Club
from bot.club.sheets import CLUBS_DEFAULT, Sheet
from bot.engine.errors import Refusal
from bot.engine.rules import House

CLUB = Club(1, channel_id=2, house=House(deals=3))
FRIDAY = Sheet("7", "hand-and-foot", "Friday", House(deals=2, packs=4))


def test_a_commands_options_go_on_top_of_the_clubs_rules():
    assert CLUB.sheet_for(None, None, deals=None, draw=2) == Sheet(
        CLUBS_DEFAULT, "canasta", "", House(deals=3, draw=2)
    )
    assert CLUB.sheet_for(None, FRIDAY, deals=1) == replace(FRIDAY, house=House(deals=1, packs=4))


def test_loose_house_rules_hold_for_other_games_and_a_sheet_does_not():
    assert CLUB.sheet_for("samba", None) == Sheet("", "samba", "", CLUB.house)
    club = CLUB.with_sheet(FRIDAY)
    assert club.sheet_for(None, None) == replace(FRIDAY, key=CLUBS_DEFAULT)
    assert club.sheet_for("samba", None) == Sheet("", "samba")
    with pytest.raises(Refusal, match="sheet-of-another-game"):
        CLUB.sheet_for("samba", FRIDAY)


def test_the_news_comes_at_nine_the_next_morning_if_it_is_wanted():
    club = replace(CLUB, zone="Europe/Stockholm", news_since=datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp())
    assert club.news_at() == datetime(2027, 1, 5, 8, tzinfo=UTC).timestamp()
    assert replace(club, news=False).news_at() is None
    assert replace(club, channel_id=None).news_at() is None
