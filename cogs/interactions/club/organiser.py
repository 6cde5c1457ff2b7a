"""Setting the club up, seating named people, and the overview."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import discord

from bot.club.club import Club
from bot.engine.errors import Refusal
from bot.engine.rules import Rules
from bot.engine.rules.variants import rules_for
from bot.manager.club import league, organising
from bot.render import names
from bot.render.actions import club as actions
from bot.render.club import home
from bot.render.club.overview import overview_message
from bot.render.home.choices import TableChoices
from bot.render.message import Message
from bot.tables.concerns.setup import Setup
from bot.tables.table import Table
from bot.tables.timing.pace import PaceName
from bot.tables.timing.zones import read_zone
from cogs.interactions import form_actions, members, new_tables, table_actions
from cogs.interactions.context import Context
from cogs.interactions.personal_actions import in_a_form
from cogs.interactions.routing import handles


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
    if club.channel_id == channel_id:
        await _tell_set_up(ctx)
    else:
        await ctx.reply(home.move_question(ctx.words, club))


@handles(actions.MoveClub)
async def move_here(ctx: Context, action: actions.MoveClub) -> None:
    await organising.settle(ctx.manager, ctx.asker, lambda club: here(ctx, club))
    await _tell_set_up(ctx)


@handles(actions.KeepClub)
async def stay(ctx: Context, action: actions.KeepClub) -> None:
    await ctx.redraw(await _tools(ctx, ctx.words("club-saved")))


async def _tell_set_up(ctx: Context) -> None:
    await ctx.redraw(await _tools(ctx, ctx.words("club-set-up")))


async def _tools(ctx: Context, note: str = "") -> Message:
    club = await organising.as_organiser(ctx.manager, ctx.asker)
    latest = await league.current(ctx.manager, club.guild_id)
    return home.tools_message(ctx.words, club, latest, note, admin=ctx.manages_server)


async def _settle(ctx: Context, change: Callable[[Club], Club]) -> None:
    await organising.settle(ctx.manager, ctx.asker, change)
    await ctx.redraw(await _tools(ctx, ctx.words("club-saved")))


async def save_defaults(ctx: Context, choices: TableChoices) -> None:
    await _settle(ctx, lambda club: replace(club.with_sheet(choices.as_sheet), pace=choices.pace))


def role_or_none(club: Club, role_id: int | None) -> int | None:
    """Everyone's role has the server's id, and stands for no role."""
    return None if role_id == club.guild_id else role_id


@handles(actions.ShowTools)
async def show_tools(ctx: Context, action: actions.ShowTools) -> None:
    await ctx.reply(await _tools(ctx))


@handles(actions.ShowClubForm)
async def show_form(ctx: Context, action: actions.ShowClubForm) -> None:
    await organising.as_organiser(ctx.manager, ctx.asker)
    choices = await form_actions.as_now(ctx, action.choices)
    await ctx.redraw(await form_actions.form_message(ctx, choices))


@handles(actions.SetClubNews)
async def switch_news(ctx: Context, action: actions.SetClubNews) -> None:
    await _settle(ctx, lambda club: replace(club, news=action.on))


@handles(actions.SetClubTalk)
async def switch_talk(ctx: Context, action: actions.SetClubTalk) -> None:
    await _settle(ctx, lambda club: replace(club, talk=action.on))


@handles(actions.SetClubRole)
async def set_role(ctx: Context, action: actions.SetClubRole) -> None:
    picked = ctx.sent.get("values")
    role_id = int(picked[0]) if picked else None
    await _settle(ctx, lambda club: replace(club, role_id=role_or_none(club, role_id)))


@handles(actions.AskForClubZone)
async def ask_for_zone(ctx: Context, action: actions.AskForClubZone) -> None:
    await ctx.ask(home.zone_form(ctx.words, await organising.as_organiser(ctx.manager, ctx.asker)))


@handles(actions.SetClubZone)
async def set_zone(ctx: Context, action: actions.SetClubZone) -> None:
    typed = ctx.filled_in.get("zone")
    with in_a_form():
        await _settle(ctx, lambda club: replace(club, zone=read_zone(typed) if typed else club.zone))


@handles(actions.AskWhomToSeat)
async def ask_for_people(ctx: Context, action: actions.AskWhomToSeat) -> None:
    await ctx.redraw(home.people_question(ctx.words, await organising.as_organiser(ctx.manager, ctx.asker)))


@handles(actions.SeatPeople)
async def seat_picked(ctx: Context, action: actions.SeatPeople) -> None:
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


async def show_overview(ctx: Context) -> None:
    await ctx.reply(await _overview(ctx, 0))


@handles(actions.ShowOverview)
async def show_overview_by_tap(ctx: Context, action: actions.ShowOverview) -> None:
    await show_overview(ctx)


async def _overview(ctx: Context, page: int, note: str = "") -> Message:
    club = await organising.as_organiser(ctx.manager, ctx.asker)
    tables = await organising.overview(ctx.manager, ctx.asker)
    seasons = await league.current(ctx.manager, club.guild_id)
    return overview_message(ctx.words, tables, page, note, has_seasons=bool(seasons))


@handles(actions.TurnOverview)
async def turn_page(ctx: Context, action: actions.TurnOverview) -> None:
    await ctx.redraw(await _overview(ctx, action.page))


@handles(actions.NudgeAsOrganiser)
async def nudge(ctx: Context, action: actions.NudgeAsOrganiser) -> None:
    table = await organising.nudge(ctx.manager, ctx.asker, action.table, action.seat)
    await _report(ctx, "reply-nudged", table, action.page)


@handles(actions.ImposeStandIn)
async def seat_stand_in(ctx: Context, action: actions.ImposeStandIn) -> None:
    table = await organising.seat_stand_in(ctx.manager, ctx.asker, action.table, action.seat)
    await _report(ctx, "reply-stand-in", table, action.page)


async def _report(ctx: Context, message_id: str, table: Table, page: int) -> None:
    note = ctx.words(message_id, table=names.table_title(ctx.words, table.sight(None)))
    await ctx.redraw(await _overview(ctx, page, note))
