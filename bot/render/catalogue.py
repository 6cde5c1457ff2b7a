"""The Fluent message catalogues under `locales/`, one folder a language."""

import re
from functools import cache, lru_cache
from pathlib import Path

from babel import localedata
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Message
from fluent.syntax import FluentParser

LOCALES = Path(__file__).parent / "locales"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))
DEFAULT_LANGUAGE = "en"
_NEEDED_OF_BABEL = ("plural_form", "number", "decimal_formats", "default_numbering_system", "locale_id")
_MESSAGE = re.compile(r"^([a-zA-Z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{ *([a-z][\w-]*)[\w.-]* *\}")


def language_of(locale: str | None) -> str:
    """The catalogue for a Discord locale such as `sv-SE`."""
    language = (locale or "").partition("-")[0]
    return language if language in LANGUAGES else DEFAULT_LANGUAGE


@cache
def _sources(language: str) -> dict[str, str]:
    """Each message's text by its id. It is parsed when first used, since parsed catalogues take 15 MB."""
    text = "\n".join(path.read_text(encoding="utf-8") for path in sorted((LOCALES / language).glob("*.ftl")))
    return {match[1]: match[0] for match in _MESSAGE.finditer(text)}


@cache
def _bundle(language: str) -> FluentBundle:
    # Babel keeps the name of every country, month and unit: 5 MB, of which Fluent needs only a few rules.
    for data in (localedata.load(language), localedata.load("root")):
        for key in [key for key in data if not key.startswith(_NEEDED_OF_BABEL)]:
            del data[key]
    # Isolation marks would end up inside code spans and button labels.
    return FluentBundle([language], use_isolating=False)


@cache
def _message(language: str, name: str) -> Message:
    source = _sources(language)[name]
    for other in _REFERENCE.findall(source):
        _message(language, other)
    _bundle(language).add_resource(FluentParser(with_spans=False).parse(source))
    return _bundle(language).get_message(name)


def has_message(language: str, message_id: str) -> bool:
    name, _, attribute = message_id.partition(".")
    return name in _sources(language) and (not attribute or attribute in _message(language, name).attributes)


@lru_cache(maxsize=4096)
def translate(language: str, message_id: str, /, **fields: str | int) -> str:
    """`name.attribute` is an attribute. Cached, since a panel has dozens of messages and Fluent is slow."""
    name, _, attribute = message_id.partition(".")
    message = _message(language, name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(message_id)
    text, errors = _bundle(language).format_pattern(pattern, dict(fields))
    if errors:
        raise LookupError(f"{language}/{message_id}: {errors}")
    return str(text)
