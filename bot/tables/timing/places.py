"""Cities, countries and states by name, from the files that `scripts/make_places.py` writes."""

import gzip
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("geonames")
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "ə": "a", "æ": "ae", "œ": "oe", "þ": "th"}
    | {"&": " and "}
    | dict.fromkeys("ʻʼʾʿ", "")
)
_SHORT = {"st": "saint", "sankt": "saint", "ft": "fort", "the": ""}


@dataclass(frozen=True, slots=True)
class Region:
    """A country, such as `US`, or a state, such as `US-WA`."""

    code: str
    name: str
    zones: tuple[str, ...]  # the most populous first

    @property
    def is_country(self) -> bool:
        return "-" not in self.code


@dataclass(frozen=True, slots=True)
class City:
    name: str
    region: str
    zone: str
    thousands: int

    @property
    def full_name(self) -> str:
        return f"{self.name}, {next(_regions(f'|#{fold(self.region)}|')).name}"

    def lies_in(self, region: Region) -> bool:
        return region.code in (self.region, self.region[:2])


def fold(name: str) -> str:
    """A name as it is looked up: no case, accents, spaces or punctuation."""
    *first, last = re.split(r"[\s.,_-]+", name.casefold().strip())
    letters = unicodedata.normalize("NFKD", "".join(_SHORT.get(word, word) for word in first) + last)
    kept = (c for c in letters.casefold().translate(_PLAIN) if c.isalnum() or unicodedata.category(c) == "Mc")
    return unicodedata.normalize("NFC", "".join(kept)).removesuffix("市")  # "city"


def cities(key: str, *, whole: bool = True) -> Iterator[City]:
    """Those with this folded name, or with one that begins so; the biggest first."""
    for region, zone, thousands, name, keys in _rows("cities", _needle(key, whole)):
        yield City(name or keys.split("|")[1].capitalize(), region, zone, int(thousands))


def regions(key: str, *, whole: bool = True) -> Iterator[Region]:
    return _regions(_needle(key, whole))


def regions_coded(key: str) -> Iterator[Region]:
    """By a code such as `se` or `wa`, which says too little to stand without a city."""
    return _regions(f"|#{key}|")


def _regions(needle: str) -> Iterator[Region]:
    for code, zones, name, _ in _rows("regions", needle):
        yield Region(code, name, tuple(zones.split()))


def _needle(key: str, whole: bool) -> str:
    return f"|{key}|" if whole else f"|{key}"


def _rows(file: str, needle: str) -> Iterator[list[str]]:
    """Searching the bytes takes under a millisecond, and a fraction of the memory of an index."""
    text, wanted, end = _text(file), needle.encode(), 0
    while (found := text.find(wanted, end)) >= 0:
        end = text.index(b"\n", found)
        yield text[text.rfind(b"\n", 0, found) + 1 : end].decode().split("\t")


@cache
def _text(file: str) -> bytes:
    return gzip.decompress((FOLDER / f"{file}.tsv.gz").read_bytes())
