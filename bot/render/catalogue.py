"""The Fluent message catalogues under `locales/`, one folder a language."""

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

LOCALES = Path(__file__).parent / "locales"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))
DEFAULT_LANGUAGE = "en"


def language_of(locale: str | None) -> str:
    """The catalogue for a Discord locale such as `sv-SE`."""
    language = (locale or "").partition("-")[0]
    return language if language in LANGUAGES else DEFAULT_LANGUAGE


@cache
def _bundle(language: str) -> FluentBundle:
    """A language is read when it is first needed."""
    # Isolation marks would end up inside code spans and button labels.
    bundle = FluentBundle([language], use_isolating=False)
    parser = FluentParser(with_spans=False)  # spans would nearly double the memory that messages take
    for path in sorted((LOCALES / language).glob("*.ftl")):
        bundle.add_resource(parser.parse(path.read_text(encoding="utf-8")))
    return bundle


def has_message(language: str, message_id: str) -> bool:
    """Whether the language has this message, or this `name.attribute`."""
    name, _, attribute = message_id.partition(".")
    bundle = _bundle(language)
    return bundle.has_message(name) and (not attribute or attribute in bundle.get_message(name).attributes)


@lru_cache(maxsize=4096)
def translate(language: str, message_id: str, /, **fields: str | int) -> str:
    """`name.attribute` is an attribute. Cached, since a panel has dozens of messages and Fluent is slow."""
    name, _, attribute = message_id.partition(".")
    message = _bundle(language).get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(message_id)
    text, errors = _bundle(language).format_pattern(pattern, dict(fields))
    if errors:
        raise LookupError(f"{language}/{message_id}: {errors}")
    return str(text)
