"""What a person asks that concerns no table."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.engine.errors import Refusal, Unreadable
from bot.manager import people
from bot.render.catalogue import LANGUAGES
from bot.render.message import Message
from bot.render.settings_text import AUTO_LANGUAGE, forget_question, hours_form, settings_message
from bot.render.table.rules_text import privacy_message
from cogs.interactions.context import Visit

# The command's refusals speak of its options and its list, which the form does not have.
_IN_THE_FORM = {
    "unknown-zone": "form-unknown-zone",
    "which-zone": "form-which-zone",
    "zone-first": "form-zone-first",
}


def host_contact(visit: Visit) -> str:
    return getattr(visit.interaction.client, "contact", "")


async def show_privacy(visit: Visit) -> None:
    await visit.reply(privacy_message(visit.words, host_contact(visit)))


async def ask_to_forget(visit: Visit) -> None:
    await visit.reply(forget_question(visit.words, len(await visit.manager.tables_of(visit.user_id))))


async def cancel(visit: Visit) -> None:
    await visit.redraw(Message(visit.words("reply-cancelled")))


async def show_settings(visit: Visit) -> None:
    await visit.reply(await _settings(visit))


async def change_settings(visit: Visit, wishes: people.Wishes) -> None:
    await people.change_settings(visit.manager, visit.asker, wishes)
    await visit.load_person()
    await visit.redraw(await _settings(visit))


async def set_language(visit: Visit, language: str) -> None:
    if language not in (AUTO_LANGUAGE, *LANGUAGES):
        raise Unreadable("unknown-button")
    await change_settings(visit, people.Wishes(language="" if language == AUTO_LANGUAGE else language))


async def set_text_only(visit: Visit, wanted: str) -> None:
    await change_settings(visit, people.Wishes(text_only=wanted == "on"))


async def ask_for_hours(visit: Visit) -> None:
    await visit.ask(hours_form(visit.words, visit.person))


async def set_hours(visit: Visit) -> None:
    typed = visit.filled_in
    hours = typed.get("hours") or ("off" if "hours" in typed and visit.person.quiet_hours else None)
    with in_a_form():
        await change_settings(visit, people.Wishes(zone=typed.get("zone"), quiet_hours=hours))


@contextmanager
def in_a_form() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(_IN_THE_FORM.get(refusal.code, refusal.code), **refusal.fields) from None


async def _settings(visit: Visit) -> Message:
    guild_id = visit.interaction.guild_id
    of_server = await people.server_language(visit.manager, guild_id) if guild_id else None
    return settings_message(visit.words, visit.person, of_server, visit.manager.now())
