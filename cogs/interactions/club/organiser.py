"""Setting the club up, seating named people, and the overview."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

import discord

from bot.club.club import Club
from bot.engine.errors import Refusal
from bot.engine.rules import Rules
from bot.engine.rules.variants import rules_for
from bot.manager.club import league, organising
from bot.render import names
from bot.render.club import home
from bot.render.club.overview import overview_message
from bot.render.home.choices import TableChoices
from bot.render.message import Message
from bot.tables.concerns.setup import Setup
from bot.tables.table import Table
from bot.tables.timing.pace import PaceName
from bot.tables.timing.zones import read_zone
from cogs.interactions import form_actions, members, new_tables, table_actions
from cogs.interactions.club.ids import numbers_in
from cogs.interactions.context import Context
from cogs.interactions.personal_actions import in_a_form


def here(ctx: Context, club: Club) -> Club:
    """The club, with this channel as its own."""
    channel, place = ctx.interaction.channel, ctx.place
    if place is None or not isinstance(channel, discord.TextChannel):
        raise Refusal("club-in-channel")
    ctx.check_permissions()
    return replace(club, channel_id=place.channel_id, locale=place.locale, name=ctx.server_name or club.name)


async def set_up(ctx: Context, change: Callable[[Club], Club]) -> None:
    """Save the settings. A new club gets this channel; one that has another asks before it moves."""
    channel_id = ctx.interaction.channel_id
    club = await organising.settle(
        ctx.manager,
        ctx.asker,
        lambda club: change(here(ctx, club) if club.channel_id in (None, channel_id) else club),
    )
    await (
        _tell_set_up(ctx) if club.channel_id == channel_id else ctx.reply(home.move_question(ctx.words, club))
    )


async def _move_here(ctx: Context, _: str) -> None:
    await organising.settle(ctx.manager, ctx.asker, lambda club: here(ctx, club))
    await _tell_set_up(ctx)


async def _stay(ctx: Context, _: str) -> None:
    await ctx.redraw(await _tools(ctx, ctx.words("club-saved")))


async def _tell_set_up(ctx: Context) -> None:
    await ctx.redraw(await _tools(ctx, ctx.words("club-set-up")))


async def _tools(ctx: Context, note: str = "") -> Message:
    club = await organising.as_organiser(ctx.manager, ctx.asker)
    latest = await league.latest(ctx.manager, club.guild_id)
    return home.tools_message(ctx.words, club, latest, note, admin=ctx.manages_server)


async def _settle(ctx: Context, change: Callable[[Club], Club]) -> None:
    await organising.settle(ctx.manager, ctx.asker, change)
    await ctx.redraw(await _tools(ctx, ctx.words("club-saved")))


async def save_defaults(ctx: Context, choices: TableChoices) -> None:
    await _settle(ctx, lambda club: replace(club.with_sheet(choices.as_sheet), pace=choices.pace))


def role_or_none(club: Club, role_id: int | None) -> int | None:
    """Everyone's role has the server's id, and stands for no role."""
    return None if role_id == club.guild_id else role_id


async def _show_tools(ctx: Context, _: str) -> None:
    await ctx.reply(await _tools(ctx))


async def _show_form(ctx: Context, text: str) -> None:
    await organising.as_organiser(ctx.manager, ctx.asker)
    await form_actions.show_form(ctx, text)


async def _switch_news(ctx: Context, text: str) -> None:
    await _settle(ctx, lambda club: replace(club, news=text == "on"))


async def _switch_talk(ctx: Context, text: str) -> None:
    await _settle(ctx, lambda club: replace(club, talk=text == "on"))


async def _set_role(ctx: Context, text: str) -> None:
    role_id = numbers_in(text, 1)[0] if text else None
    await _settle(ctx, lambda club: replace(club, role_id=role_or_none(club, role_id)))


async def _ask_for_zone(ctx: Context, _: str) -> None:
    await ctx.ask(home.zone_form(ctx.words, await organising.as_organiser(ctx.manager, ctx.asker)))


async def _set_zone(ctx: Context, _: str) -> None:
    typed = ctx.filled_in.get("zone")
    with in_a_form():
        await _settle(ctx, lambda club: replace(club, zone=read_zone(typed) if typed else club.zone))


async def _ask_for_people(ctx: Context, _: str) -> None:
    await ctx.redraw(home.people_question(ctx.words, await organising.as_organiser(ctx.manager, ctx.asker)))


async def _seat_picked(ctx: Context, _: str) -> None:
    club, people = await organising.as_organiser(ctx.manager, ctx.asker), members.picked_people(ctx)
    await seat_people(ctx, people, rules_for(club.game, len(people), club.house, club.sheet), paired=False)


async def seat_people(
    ctx: Context,
    people: Sequence[int],
    rules: Rules,
    *,
    paired: bool,
    pace: PaceName | None = None,
    name: str = "",
    thread: bool = False,
) -> None:
    club = await organising.as_organiser(ctx.manager, ctx.asker)
    ctx.check_permissions()
    await members.enter_thread(ctx)
    place = new_tables.wanting_thread(ctx) if thread else ctx.place
    table = Table(rules=rules, place=place, setup=Setup(name=name, pace=pace or club.pace))
    table = await organising.arrange(ctx.manager, ctx.asker, table, people, paired=paired)
    await table_actions.tell(ctx, "reply-arranged", table)


async def show_overview(ctx: Context, _: str = "") -> None:
    await ctx.reply(await _overview(ctx, 0))


async def _overview(ctx: Context, page: int, note: str = "") -> Message:
    return overview_message(ctx.words, await organising.overview(ctx.manager, ctx.asker), page, note)


async def _turn_page(ctx: Context, text: str) -> None:
    await ctx.redraw(await _overview(ctx, numbers_in(text, 1)[0]))


async def _nudge(ctx: Context, text: str) -> None:
    table_id, seat, page = numbers_in(text, 3)
    await _report(ctx, "reply-nudged", await organising.nudge(ctx.manager, ctx.asker, table_id, seat), page)


async def _seat_stand_in(ctx: Context, text: str) -> None:
    table_id, seat, page = numbers_in(text, 3)
    await _report(
        ctx,
        "reply-stand-in",
        await organising.seat_stand_in(ctx.manager, ctx.asker, table_id, seat),
        page,
    )


async def _report(ctx: Context, message_id: str, table: Table, page: int) -> None:
    note = ctx.words(message_id, table=names.table_title(ctx.words, table.sight(None)))
    await ctx.redraw(await _overview(ctx, page, note))


VERBS: dict[str, Callable[[Context, str], Awaitable[None]]] = {
    "club-tools": _show_tools,
    "club-move": _move_here,
    "club-stay": _stay,
    "club-form": _show_form,
    "club-news": _switch_news,
    "club-talk": _switch_talk,
    "club-role": _set_role,
    "club-ask-zone": _ask_for_zone,
    "club-zone": _set_zone,
    "club-people": _ask_for_people,
    "club-seat": _seat_picked,
    "club-overview": show_overview,
    "club-page": _turn_page,
    "club-nudge": _nudge,
    "club-stand-in": _seat_stand_in,
}
