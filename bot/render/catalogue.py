"""The Fluent message catalogues under `locales/`, one folder a language."""

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

LOCALES = Path(__file__).parent / "locales"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))
DEFAULT_LANGUAGE = "en"


def language_of(locale: str | None) -> str:
    """The catalogue for a Discord locale such as `sv-SE`."""
    language = (locale or "").partition("-")[0]
    return language if language in LANGUAGES else DEFAULT_LANGUAGE


@cache
def bundle(language: str) -> FluentBundle:
    # Isolation marks would end up inside code spans and button labels.
    messages = FluentBundle([language], use_isolating=False)
    for path in sorted((LOCALES / language).glob("*.ftl")):
        messages.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return messages


def has_message(language: str, message_id: str) -> bool:
    return bundle(language).has_message(message_id)


@lru_cache(maxsize=4096)
def translate(language: str, message_id: str, /, **fields: str | int) -> str:
    """`name.attribute` is an attribute. Cached, since a panel has dozens of messages and Fluent is slow."""
    messages = bundle(language)
    name, _, attribute = message_id.partition(".")
    message = messages.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(message_id)
    text, errors = messages.format_pattern(pattern, dict(fields))
    if errors:
        raise LookupError(f"{language}/{message_id}: {errors}")
    return str(text)
