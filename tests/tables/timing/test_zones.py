from datetime import UTC, datetime
from itertools import islice
from zoneinfo import ZoneInfo

import pytest

from bot.engine.errors import Refusal
from bot.render.settings_text import zone_label
from bot.tables.timing import places
from bot.tables.timing.zone_codes import ABBREVIATIONS
from bot.tables.timing.zones import matching_places, matching_zones, read_zone

JULY = datetime(2027, 7, 1, 12, tzinfo=UTC).timestamp()
TYPED = {
    "Europe/Stockholm": "Göteborg; Goteborg, Sweden; gothenburg; Göteborg Sverige; Sweden; Sverige; "
    "MALMO; Lund; svensk tid; Stockholm time; Sweden/Gothenburg; Åmål, Sverige; europe / stockholm",
    "America/Los_Angeles": "Seattle; Seattle WA; Seattle, Washington, USA; Seattle (US); PST; "
    "Pacific Time; LA; California; Portland, OR; Vancouver WA; San Jose, CA",
    "America/New_York": "New York; NYC; EST; Eastern Standard Time; Washington DC; Washington, D.C.; "
    "US Eastern; Eastern Time (US & Canada); Portland, Maine; St. Petersburg, FL",
    "America/Chicago": "Saint Louis, MO; st louis mo; Birmingham, Alabama; CST",
    "America/Toronto": "London, Ontario; London Canada; Montréal; Québec",
    "Asia/Kolkata": "Mumbai; Bombay; मुंबई; Bangalore; India; Indien; IST; UTC+5:30; gmt +0530; UTC+5.5",
    "Europe/Berlin": "München; Munchen; Muenchen; Munich; Cologne; Deutschland; Tyskland; CET; cest; "
    "CET (UTC+1)",
    "Europe/London": "UK; U.K.; the UK; England; Storbritannien; London; Birmingham; BST; GMT; Newcastle, UK",
    "Europe/Moscow": "Москва; Nizhny Novgorod; Moskva; St Petersburg; Sankt Petersburg",
    "Europe/Copenhagen": "København; Kobenhavn; Köpenhamn",
    "Europe/Warsaw": "Łódź; lodz; Warszawa",
    "Europe/Rome": "Roma; Milano; Firenze; Venice",
    "Europe/Athens": "Αθήνα; Heraklion; Patras",
    "Europe/Istanbul": "İzmir; Türkiye; Turkey",
    "Europe/Madrid": "Córdoba, Spain; Valencia ES",
    "Asia/Tokyo": "東京; 大阪; Japan; 日本",
    "Asia/Shanghai": "北京; Peking; Xi'an; China",
    "Asia/Seoul": "서울; South Korea",
    "Australia/Sydney": "AEST; Sydney NSW",
    "Australia/Perth": "Perth; Perth WA",
    "America/Argentina/Buenos_Aires": "Argentina",
    "Atlantic/Azores": "Azores",
    "US/Eastern": "us/eastern",
    "Etc/GMT-1": "GMT+1; utc + 01:00; +1; Etc/GMT-1",
    "Etc/GMT+5": "UTC-5; UTC−05:00; GMT-500",
    "Etc/GMT-10": "UTC+10",
    "UTC": "utc; GMT+0",
}


@pytest.mark.parametrize(
    ("typed", "zone"), [(each, zone) for zone in TYPED for each in TYPED[zone].split("; ")]
)
def test_a_zone_is_read_and_is_the_first_suggestion(typed, zone):
    assert read_zone(typed) == matching_zones(typed)[0] == zone


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("USA", ["America/New_York", "America/Chicago", "America/Los_Angeles"]),
        ("Australien", ["Australia/Sydney", "Australia/Brisbane"]),
        ("Córdoba", ["America/Argentina/Cordoba", "Europe/Madrid"]),
        ("Hyderabad", ["Asia/Kolkata", "Asia/Karachi"]),
        ("Georgia", ["Asia/Tbilisi", "America/New_York"]),
        ("Washington", ["America/New_York", "America/Los_Angeles"]),
    ],
)
def test_a_name_in_several_zones_is_refused_with_choices_that_read_back(typed, first):
    with pytest.raises(Refusal, match="which-zone") as refused:
        read_zone(typed)
    offered = [read_zone(choice) for choice in refused.value.fields["choices"]]
    assert offered[: len(first)] == matching_zones(typed)[: len(first)] == first


@pytest.mark.parametrize(
    "typed", ["", " ", ",", "|", "no", "Seattle, Sweden", "GMT+15", "UTC+5:17", "\ud800", "a " * 3000]
)
def test_what_names_no_place_is_refused(typed):
    with pytest.raises(Refusal, match="unknown-zone"):
        read_zone(typed)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Boston, UK", "Europe/London"),
        ("götebo", "Europe/Stockholm"),
        ("swed", "Europe/Stockholm"),
        ("cordoba, spa", "Europe/Madrid"),
    ],
)
def test_what_cannot_be_read_yet_brings_a_suggestion(typed, zone):
    assert matching_zones(typed)[0] == zone


def test_uk_does_not_offer_timbuktu():
    assert not {"Africa/Timbuktu", "Africa/Bamako"} & set(matching_zones("UK"))


def test_an_offset_also_suggests_places_that_have_it_now():
    zones = [place.zone for place in matching_places("GMT+1", JULY)]
    assert (zones[:2], "Europe/Berlin" in zones) == (["Etc/GMT-1", "Europe/London"], False)


@pytest.mark.parametrize(
    "typed", ["", "s", "Europe/", "america/arg", "USA", "GMT+1", "UTC-5", "IST", "Rivière"]
)
def test_every_label_fits_and_reads_back(typed):
    found = list(islice(matching_places(typed, JULY), 25))
    labels = [zone_label(place, JULY) for place in found]
    assert [read_zone(label) for label in labels] == [place.zone for place in found]
    assert 0 < max(map(len, labels)) <= 100


def test_a_sample_of_all_cities_is_found_with_its_region_or_asked_about():
    for city in islice(places.cities("", whole=False), 0, None, 25):
        clocks = {
            datetime.fromtimestamp(JULY, ZoneInfo(z)).utcoffset() for z in matching_zones(city.full_name)
        }
        assert datetime.fromtimestamp(JULY, ZoneInfo(city.zone)).utcoffset() in clocks, city


def test_every_abbreviation_names_real_zones():
    assert {
        code: matching_zones(code)[: len(zones)] for code, zones in ABBREVIATIONS.items()
    } == ABBREVIATIONS
