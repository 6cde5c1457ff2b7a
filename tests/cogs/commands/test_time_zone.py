from datetime import UTC, datetime

import pytest


@pytest.fixture(autouse=True)
def summer_noon(time):
    time.now = datetime(2030, 7, 1, 12, 5, tzinfo=UTC).timestamp()


async def test_a_choice_shows_its_time_and_its_label_sets_the_zone(club):
    first, *_ = await club.bo.member.autocomplete(club.channel, "canasta settings", "time-zone", "Göteborg")
    assert first["name"] == "Gothenburg, Sweden · Europe/Stockholm · 14:05"
    said = await club.bo.says("canasta settings", **{"time-zone": first["name"], "quiet-hours": "9-11pm"})
    assert "Europe/Stockholm, where it is now 14:05" in said
    assert "21:00–23:00" in said


async def test_there_are_choices_before_anything_is_typed(club):
    assert len(await club.bo.complete("canasta settings", "time-zone")) == 25


async def test_an_offset_is_shown_with_its_own_sign_and_a_word_on_summer(club):
    said = await club.bo.says("canasta settings", **{"time-zone": "GMT+1"})
    assert "UTC+1, where it is now 13:05. It stays the same all year" in said


async def test_a_country_with_several_zones_lists_them_and_sets_none(club):
    said = await club.bo.says("canasta settings", **{"time-zone": "USA"})
    assert "America/Chicago" in said
    assert "not set" in await club.bo.says("canasta settings")
