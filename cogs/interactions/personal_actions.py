"""What a person asks that concerns no table."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.engine.errors import Refusal, Unreadable
from bot.manager import people
from bot.render.catalogue import LANGUAGES
from bot.render.message import Message
from bot.render.settings_text import AUTO_LANGUAGE, forget_question, hours_form, settings_message
from bot.render.table.rules_text import privacy_message
from cogs.interactions.context import Context

# The command's refusals speak of its options and its list, which the form does not have.
_IN_THE_FORM = {
    "unknown-zone": "form-unknown-zone",
    "which-zone": "form-which-zone",
    "zone-first": "form-zone-first",
}


def host_contact(ctx: Context) -> str:
    return getattr(ctx.interaction.client, "contact", "")


async def show_privacy(ctx: Context) -> None:
    await ctx.reply(privacy_message(ctx.words, host_contact(ctx)))


async def ask_to_forget(ctx: Context) -> None:
    await ctx.reply(forget_question(ctx.words, len(await ctx.manager.tables_of(ctx.user_id))))


async def cancel(ctx: Context) -> None:
    await ctx.redraw(Message(ctx.words("reply-cancelled")))


async def show_settings(ctx: Context) -> None:
    await ctx.reply(await _settings(ctx))


async def change_settings(ctx: Context, wishes: people.Wishes) -> None:
    await people.change_settings(ctx.manager, ctx.asker, wishes)
    await ctx.load_person()
    await ctx.redraw(await _settings(ctx))


async def set_language(ctx: Context, language: str) -> None:
    if language not in (AUTO_LANGUAGE, *LANGUAGES):
        raise Unreadable("unknown-button")
    await change_settings(ctx, people.Wishes(language="" if language == AUTO_LANGUAGE else language))


async def set_text_only(ctx: Context, wanted: str) -> None:
    await change_settings(ctx, people.Wishes(text_only=wanted == "on"))


async def hear_talk(ctx: Context, wanted: str) -> None:
    await change_settings(ctx, people.Wishes(talk=wanted == "on"))


async def ask_for_hours(ctx: Context) -> None:
    await ctx.ask(hours_form(ctx.words, ctx.person))


async def set_hours(ctx: Context) -> None:
    typed = ctx.filled_in
    hours = typed.get("hours") or ("off" if "hours" in typed and ctx.person.quiet_hours else None)
    with in_a_form():
        await change_settings(ctx, people.Wishes(zone=typed.get("zone"), quiet_hours=hours))


@contextmanager
def in_a_form() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(_IN_THE_FORM.get(refusal.code, refusal.code), **refusal.fields) from None


async def _settings(ctx: Context) -> Message:
    guild_id = ctx.interaction.guild_id
    of_server = await people.server_language(ctx.manager, guild_id) if guild_id else None
    return settings_message(ctx.words, ctx.person, of_server, ctx.manager.now())
