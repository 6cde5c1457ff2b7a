"""A time zone from what a person types: a city, a country, an abbreviation, an offset or an IANA name."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from itertools import chain, islice
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.engine.errors import Ambiguous, Refusal
from bot.tables.timing import places
from bot.tables.timing.places import City, Region, fold
from bot.tables.timing.zone_codes import ABBREVIATIONS, read_offset

LABEL_JOINT = " · "
_MUCH_LARGER = 5  # times
_WELL_KNOWN = 250  # thousands of people, from which a city is three times as hard to pass over
_MOST_TYPED = 100
_MOST_SEARCHED = 200  # cities for one beginning, so that a single letter is as quick as a name
_MOST_QUALIFIERS = 6  # words after a city's name
# Beside a time, a word is taken for a city if it has so many letters, or the city so many thousand people.
_SURE_OF_OWN_NAME, _SURE_OF_OTHER_NAME = (5, 500), (7, 2000)
_ALSO_WORDS = {
    *("art", "cat", "cot", "eat", "met", "pet", "west", "wet", "wit", "us", "turkey"),
    *("bolivia", "samba", "mobile", "reading", "split", "surprise", "queens", "medan", "stänger"),
}
_ASIDE = re.compile(
    r"(?i)\((?:(?:utc|gmt)[^()]*|us & canada)\)"
)  # as a computer's own list of zones has them
_TIME = re.compile(r"(?i)\s+(?:(?:standard|daylight|summer)\s+)?(?:time(?: ?zone)?|tid)$")


class ZoneMatch(NamedTuple):
    zone: str
    name: str = ""  # what was found there


def read_zone(typed: str) -> str:
    found = _meanings(typed)
    if not found:
        raise Refusal("unknown-zone", text=typed)
    if len(found) > 1:
        raise Ambiguous("which-zone", text=typed, choices=tuple(map(_way_to_say, found)))
    return found[0].zone


def zones_of_time(typed: str) -> tuple[ZoneInfo, ...]:
    """Each zone that these words can name when they stand beside a time; none if they name no place."""
    if typed in ("gmt", "ist"):  # Britain's summer time or not; India, Ireland or Israel
        return tuple(map(ZoneInfo, ABBREVIATIONS[typed]))
    if read_offset(typed):  # `7pm +1` may as well be a day or a guest
        return ()
    found = _meanings(typed)
    if found and _may_be_a_word(typed):
        raise Ambiguous("place-or-word", text=typed, choices=tuple(each.zone for each in found))
    return tuple(ZoneInfo(each.zone) for each in found)


def _may_be_a_word(typed: str) -> bool:
    """Many short words are some town's name in some language: `okay` is in Haiti."""
    key = fold(typed)
    if typed in _ALSO_WORDS:
        return True
    if not typed.isalpha() or key in ABBREVIATIONS or any(places.regions(key)):
        return False
    for city in places.cities(key):
        letters, thousands = _SURE_OF_OWN_NAME if fold(city.name) == key else _SURE_OF_OTHER_NAME
        if len(key) >= letters or city.thousands >= thousands:
            return False
    return True


def matching_zones(typed: str) -> list[str]:
    """The best first."""
    return [place.zone for place in matching_places(typed)]


def matching_places(typed: str, now: float | None = None) -> Iterator[ZoneMatch]:
    """One for each zone, the best first. Given `now`, an offset also brings places that have it then."""
    seen = set()
    for place in chain(_meanings(typed), _suggestions(typed[:_MOST_TYPED], now)):
        if place.zone not in seen and place.zone in _zones().values():
            seen.add(place.zone)
            yield place


def _meanings(typed: str) -> list[ZoneMatch]:
    """What the text can mean as it stands: one place, or those to ask between."""
    if len(typed) > _MOST_TYPED:
        return []
    # A phone may send a choice's label, which has the zone as one of its parts.
    for part in map(str.strip, typed.split(LABEL_JOINT.strip())):
        if zone := _zones().get(_iana_key(part)) or read_offset(part):
            return [ZoneMatch(zone)]
    for text in dict.fromkeys((typed, _TIME.sub("", _ASIDE.sub("", typed).strip()))):
        if zones := ABBREVIATIONS.get(key := fold(text)):
            return [ZoneMatch(zones[0], key.upper())]
        if key and (found := _named(key) or _qualified(text)):
            return found
    return []


def _named(key: str) -> list[ZoneMatch]:
    regions, cities = list(places.regions(key)), list(places.cities(key))
    if not regions:
        return _likeliest(key, cities, [zone for zone in _place_zones() if _zone_city(zone) == key])
    # A country outweighs any town of its name. A state does not: Washington.
    rivals = [] if regions[0].is_country else [city for city in cities if fold(city.name) == key]
    if rivals and rivals[0].lies_in(regions[0]):
        return [_place(rivals[0])]  # Quebec
    return _by_clock(chain(map(_place, rivals), *map(_places_of, regions)))


def _qualified(text: str) -> list[ZoneMatch]:
    """`Seattle WA`, `Goteborg, Sweden` or `Sweden/Gothenburg`."""
    for key, regions in _splits(text, whole=True):
        if found := _likeliest(key, _within(places.cities(key), regions)):
            return found
    # A town too small to be listed has the time of its region, unless it is a known city somewhere else.
    town, *after = map(fold, text.split(","))
    if not (town.isalpha() and after):
        return []
    named = [_regions(key, whole=True) for key in after]
    around = [one for one in named[0] if all(any(one.code.startswith(r.code) for r in n) for n in named)]
    is_known = any(fold(city.name) == town for city in places.cities(town))
    if is_known and all(region.is_country for region in around):
        return []
    return _by_clock(chain(*map(_places_of, around)))


def _splits(text: str, *, whole: bool) -> Iterator[tuple[str, list[list[Region]]]]:
    """Each way to read the text as a name with one or two regions, such as a state and then a country."""
    words = re.findall(r"[^\s,/()]+", text)

    def key(start: int, end: int | None) -> str:
        return fold(" ".join(words[start:end]))

    for cut in reversed(range(max(1, len(words) - _MOST_QUALIFIERS), len(words))):
        for second in range(cut, len(words)):
            last = _regions(key(second, None), whole=whole)
            regions = [last] if second == cut else [_regions(key(cut, second), whole=True), last]
            if all(regions):
                yield key(0, cut), regions
    for cut in range(1, min(len(words), _MOST_QUALIFIERS)):
        if first := list(places.regions(key(0, cut))):
            yield key(cut, None), [first]


def _regions(key: str, *, whole: bool) -> list[Region]:
    return [*places.regions(key, whole=whole), *places.regions_coded(key)] if key else []


def _within(cities: Iterable[City], regions: list[list[Region]]) -> list[City]:
    return [city for city in cities if all(any(map(city.lies_in, either)) for either in regions)]


def _likeliest(key: str, cities: list[City], namesakes: Iterable[str] = ()) -> list[ZoneMatch]:
    """The one that is much larger than any with another clock, or else all. `namesakes` are zones."""

    def is_own(city: City) -> bool:
        return key in (fold(city.name), _zone_city(city.zone))

    def weight(city: City) -> float:
        """A city that gave a zone its name counts for more, and an old or foreign name for less."""
        return city.thousands * (2 if _zone_city(city.zone) == key else 1 if is_own(city) else 1 / 4)

    cities = sorted((city for city in cities if city.zone in _zones().values()), key=weight, reverse=True)
    found = _by_clock([*map(_place, cities), *map(ZoneMatch, namesakes)])
    if len(found) < 2 or not cities:
        return found
    first = cities[0]
    rivals = [city for city in cities if _clock(city.zone) != _clock(first.zone)]
    # However large, a city does not take a name from the place that goes by it.
    may_win = is_own(first) or (not any(map(is_own, rivals)) and all(place.name for place in found))
    rival = max(map(weight, rivals), default=0)
    clear = may_win and weight(first) >= _MUCH_LARGER * rival * (3 if rival >= _WELL_KNOWN else 1)
    return found[:1] if clear else found


def _suggestions(typed: str, now: float | None) -> Iterator[ZoneMatch]:
    key = fold(typed)
    if fixed := read_offset(typed):
        if now is not None:
            offset = _offset(fixed, now)
            yield from (ZoneMatch(z) for z in chain(*ABBREVIATIONS.values()) if _offset(z, now) == offset)
        return
    if typed.strip() and not key:
        return
    yield from (ZoneMatch(zone, key.upper()) for zone in ABBREVIATIONS.get(key, ()))
    yield from map(_place, places.cities(key))
    if len(key) > 1:
        for region in places.regions(key, whole=False):
            yield from _by_clock(_places_of(region))
    begun = islice(places.cities(key, whole=False), _MOST_SEARCHED)
    yield from map(_place, sorted(begun, key=lambda city: not fold(city.name).startswith(key)))
    for name, regions in _splits(typed, whole=False):
        yield from map(_place, _within(places.cities(name), regions))
    if "," in typed:
        for region in _regions(fold(typed.rpartition(",")[2]), whole=True):
            yield from _by_clock(_places_of(region))
    yield from (
        ZoneMatch(zones[0], code.upper()) for code, zones in ABBREVIATIONS.items() if code.startswith(key)
    )
    start = re.compile(rf"(?<![a-z]){re.escape(_iana_key(typed))}")
    yield from (ZoneMatch(zone) for zone in _place_zones() if start.search(zone.casefold()))


def _way_to_say(place: ZoneMatch) -> str:
    """Its name, if that alone would be read as it."""
    name = re.sub(r", (.+)", r" (\1)", place.name)  # commas divide the choices
    return name if [each.zone for each in _meanings(name)] == [place.zone] else place.zone


def _place(city: City) -> ZoneMatch:
    return ZoneMatch(city.zone, city.full_name)


def _places_of(region: Region) -> list[ZoneMatch]:
    return [ZoneMatch(zone, region.name) for zone in region.zones]


def _by_clock(found: Iterable[ZoneMatch]) -> list[ZoneMatch]:
    """The first for each way that clocks run: there is no need to ask between Detroit and New York."""
    firsts: dict[tuple[timedelta | None, ...], ZoneMatch] = {}
    for place in found:
        if place.zone in _zones().values():  # the installed tzdata may be older than the places
            firsts.setdefault(_clock(place.zone), place)
    return list(firsts.values())


@cache
def _clock(zone: str) -> tuple[timedelta | None, ...]:
    """Its offset in each week of a year. Any year will do that comes after the last change of law."""
    start, info = datetime(2030, 1, 1, tzinfo=UTC), ZoneInfo(zone)
    return tuple((start + timedelta(weeks=week)).astimezone(info).utcoffset() for week in range(52))


def _offset(zone: str, now: float) -> timedelta | None:
    return datetime.fromtimestamp(now, ZoneInfo(zone)).utcoffset()


@cache
def _zones() -> dict[str, str]:
    """Not the bare `EST`, which has no daylight saving. `available_timezones` would open 600 files."""
    names = (files("tzdata") / "zones").read_text(encoding="utf-8").split()
    return {name.casefold(): name for name in sorted(names) if "/" in name or name == "UTC"}


@cache
def _place_zones() -> list[str]:
    return [zone for zone in _zones().values() if not zone.startswith("Etc/")]


@cache
def _zone_city(zone: str) -> str:
    return fold(zone.rpartition("/")[2])


def _iana_key(text: str) -> str:
    return "/".join("_".join(part.split()) for part in text.casefold().split("/"))
