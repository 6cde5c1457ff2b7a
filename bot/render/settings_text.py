"""A person's settings, in words."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.render.actions.home import AUTO_LANGUAGE, AskForHours, Forget, SetHours, SetLanguage, SetTextOnly
from bot.render.catalogue import LANGUAGES
from bot.render.message import Button, Entry, Field, Form, Menu, Message, Section, lines
from bot.render.table.talk_text import mute_button
from bot.render.words import Words, shorten
from bot.tables.person import Person
from bot.tables.timing.hours import write_hours
from bot.tables.timing.zone_codes import offset_name
from bot.tables.timing.zones import LABEL_JOINT, ZoneMatch

_MOST_TYPED = 100
_MOST_PLACE_NAME = 55  # leaves room in a label for the longest zone and the time


def settings_message(
    words: Words, person: Person, server_language: str | None, now: float | None = None
) -> Message:
    """`server_language` is None outside a server, and empty if the server has set none."""

    def named(language: str) -> str:
        return Words(language)("language-name") if language else words("choice-auto")

    text = lines(
        words("settings-language", language=named(person.language)),
        words("settings-text-only" if person.text_only else "settings-pictures"),
        "" if person.talk else words("settings-talk-muted"),
        _zone_line(words, person.zone, now) if person.zone else words("settings-no-zone"),
        words("settings-quiet", hours=write_hours(person.quiet_hours))
        if person.quiet_hours
        else words("settings-no-quiet"),
        "" if server_language is None else words("settings-server-language", language=named(server_language)),
    )
    languages = tuple(Entry(named(each), SetLanguage(each or AUTO_LANGUAGE)) for each in ("", *LANGUAGES))
    cards = Button(
        words("button-with-pictures" if person.text_only else "button-text-only"),
        SetTextOnly(not person.text_only),
    )
    rows = (
        Menu(words("settings-pick-language"), languages),
        (cards, mute_button(words, hears=person.talk)),
        (Button(words("button-hours"), AskForHours()),),
    )
    return Message(sections=(Section(text, words("settings-title")),), rows=rows)


def hours_form(words: Words, person: Person) -> Form:
    zone = _zone_name(person.zone) if person.zone else ""
    hours = write_hours(person.quiet_hours) if person.quiet_hours else ""
    fields = (
        Field("zone", words("hours-form-zone"), _MOST_TYPED, zone, words("hours-form-zone.example")),
        Field("hours", words("hours-form-hours"), _MOST_TYPED, hours, words("hours-form-hours.example")),
    )
    return Form(words("hours-form"), SetHours(), fields)


def zone_label(place: ZoneMatch, now: float) -> str:
    """`Gothenburg, Sweden · Europe/Stockholm · 14:05`, which `read_zone` reads back."""
    parts = shorten(place.name, _MOST_PLACE_NAME), _zone_name(place.zone), _time_in(place.zone, now)
    return LABEL_JOINT.join(filter(None, parts))


def forget_question(words: Words, open_tables: int) -> Message:
    button = Button(words("button-forget"), Forget(), "danger")
    return Message(words("forget-question", count=open_tables), rows=((button,),))


def _zone_line(words: Words, zone: str, now: float | None) -> str:
    name = words.quote(_zone_name(zone))
    if now is None:
        return words("settings-zone", zone=name)
    message_id = "settings-zone-fixed" if offset_name(zone) else "settings-zone-now"
    return words(message_id, zone=name, time=_time_in(zone, now))


def _zone_name(zone: str) -> str:
    return offset_name(zone) or zone.replace("_", " ")


def _time_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"
