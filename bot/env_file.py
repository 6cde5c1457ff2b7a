"""Reading `.env` as editors and shells save it. Nothing is an escape, so a Windows path stays whole."""

import codecs
import re
import unicodedata
from pathlib import Path

ENV_FILE = Path(".env")

_QUOTES = "\"'`“”„‘’«»"
_LINE = re.compile(r"(?:export\s+|set\s+|\$env:)?(\"?)(\w+)\s*[=:](.*)", re.IGNORECASE)
_QUOTED = re.compile(rf"[{_QUOTES}](.*?)[{_QUOTES}][;,]?\s*(?:#.*)?")
_JOINERS = "\u200c\u200d"  # part of a folder's name inside an emoji or a Persian word, and litter elsewhere
_STRAY_JOINER = re.compile(rf"(?<![^\0-\x7f])[{_JOINERS}]+|[{_JOINERS}]+(?![^\0-\x7f])")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_COMMENT_BY_NAME = {"canasta_contact": re.compile(r"(?:^|\s)#(?!\w).*")}  # #help is a channel


def read_env_file(path: Path) -> dict[str, str]:
    """The values that are not empty, by names in lower case. Of two for one name, the last counts."""
    if not path.is_file():  # some people call their virtual environment `.env`
        return {}
    values = {}
    for line in _lines(path.read_bytes()):
        if match := _LINE.fullmatch(visible(line)):
            opening, name, rest = match.groups()  # cmd.exe quotes the name too: set "NAME=value"
            text = (opening + rest).strip()
            comment = _COMMENT_BY_NAME.get(name.lower(), _COMMENT)
            if value := unquoted(text if _QUOTED.fullmatch(text) else comment.sub("", text)):
                values[name.lower()] = value
    return values


def visible(text: str) -> str:
    """Without the byte-order marks, zero-width characters and outer spaces that come with a paste."""
    spaced = _STRAY_JOINER.sub("", text).replace("\t", " ").replace("\xa0", " ")
    return "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf")).strip()


def unquoted(text: str) -> str:
    text = visible(text)
    match = _QUOTED.fullmatch(text)
    return (match[1] if match else text).strip()


def _lines(data: bytes) -> list[str]:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, errors="replace").splitlines()
    # PowerShell's `>>` appends UTF-16 to a file of any kind.
    return [_decode(line) for line in data.replace(b"\0", b"").splitlines()]


def _wide_encoding(data: bytes) -> str | None:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return "utf-16-be" if data[:1] == b"\0" else "utf-16-le" if data[1:2] == b"\0" else None


def _decode(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
