"""A person's settings, in words."""

from bot.render.actions import NO_TABLE, Action
from bot.render.message import Button, Message, Section, lines
from bot.render.words import Words
from bot.tables.person import Person


def settings_message(words: Words, person: Person, server_language: str | None) -> Message:
    """`server_language` is None outside a server, and empty if the server has set none."""

    def named(language: str) -> str:
        return Words(language)("language-name") if language else words("choice-auto")

    text = lines(
        words("settings-language", language=named(person.language)),
        words("settings-text-only" if person.text_only else "settings-pictures"),
        words("settings-zone", zone=words.quote(person.zone)) if person.zone else words("settings-no-zone"),
        words("settings-quiet", hours=_hours(person.quiet_hours))
        if person.quiet_hours
        else words("settings-no-quiet"),
        "" if server_language is None else words("settings-server-language", language=named(server_language)),
    )
    return Message(sections=(Section(text, words("settings-title")),))


def forget_question(words: Words, open_tables: int) -> Message:
    button = Button(words("button-forget"), Action(NO_TABLE, "forget"), "danger")
    return Message(words("forget-question", count=open_tables), rows=((button,),))


def _hours(hours: tuple[int, int]) -> str:
    return "–".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in hours)
