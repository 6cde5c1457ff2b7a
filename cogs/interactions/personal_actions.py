"""What a person asks that concerns no table."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.engine.errors import Refusal
from bot.manager import people
from bot.render.actions.home import (
    AUTO_LANGUAGE,
    AskForHours,
    AskToForget,
    Cancel,
    Forget,
    HearTalk,
    SetHours,
    SetLanguage,
    SetTextOnly,
    ShowPrivacy,
    ShowSettings,
)
from bot.render.message import Message
from bot.render.settings_text import forget_question, hours_form, settings_message
from bot.render.table.rules_text import privacy_message
from cogs.interactions.context import Context
from cogs.interactions.routing import handles

# The command's refusals speak of its options and its list, which the form does not have.
_IN_THE_FORM = {
    "unknown-zone": "form-unknown-zone",
    "which-zone": "form-which-zone",
    "zone-first": "form-zone-first",
}


@handles(ShowPrivacy)
async def show_privacy(ctx: Context, _: ShowPrivacy) -> None:
    await ctx.reply(privacy_message(ctx.words, ctx.bot.contact))


@handles(AskToForget)
async def ask_to_forget(ctx: Context, _: AskToForget) -> None:
    await ctx.reply(forget_question(ctx.words, len(await ctx.manager.tables_of(ctx.user_id))))


@handles(Forget)
async def forget(ctx: Context, _: Forget) -> None:
    await people.forget(ctx.manager, ctx.user_id)
    await ctx.redraw(Message(ctx.words("reply-forgotten")))


@handles(Cancel)
async def cancel(ctx: Context, _: Cancel) -> None:
    await ctx.redraw(Message(ctx.words("reply-cancelled")))


@handles(ShowSettings)
async def show_settings(ctx: Context, _: ShowSettings) -> None:
    await ctx.reply(await _settings(ctx))


async def change_settings(ctx: Context, wishes: people.Wishes) -> None:
    await people.change_settings(ctx.manager, ctx.asker, wishes)
    await ctx.load_person()
    await ctx.redraw(await _settings(ctx))


@handles(SetLanguage)
async def set_language(ctx: Context, action: SetLanguage) -> None:
    await change_settings(
        ctx, people.Wishes(language="" if action.language == AUTO_LANGUAGE else action.language)
    )


@handles(SetTextOnly)
async def set_text_only(ctx: Context, action: SetTextOnly) -> None:
    await change_settings(ctx, people.Wishes(text_only=action.on))


@handles(HearTalk)
async def hear_talk(ctx: Context, action: HearTalk) -> None:
    await change_settings(ctx, people.Wishes(talk=action.on))


@handles(AskForHours)
async def ask_for_hours(ctx: Context, _: AskForHours) -> None:
    await ctx.ask(hours_form(ctx.words, ctx.person))


@handles(SetHours)
async def set_hours(ctx: Context, _: SetHours) -> None:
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
