"""Setting the club up, seating named people, and the overview."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

import discord

from bot.club.club import Club
from bot.computer import DEFAULT_LEVEL
from bot.engine.errors import Refusal
from bot.engine.variants import rules_for
from bot.manager.club import league, organising
from bot.render import names
from bot.render.club import home
from bot.render.club.overview import overview_message
from bot.render.home.choices import TableChoices
from bot.render.home.table_form import table_form
from bot.render.message import Message
from bot.tables.table import Table
from bot.tables.timing.pace import PaceName
from bot.tables.timing.zones import read_zone
from cogs.interactions import members, table_actions
from cogs.interactions.club.ids import numbers_in
from cogs.interactions.context import Visit
from cogs.interactions.personal_actions import in_a_form


def here(visit: Visit, club: Club) -> Club:
    """The club, with this channel as its own."""
    channel, place = visit.interaction.channel, visit.place
    if place is None or not isinstance(channel, discord.TextChannel):
        raise Refusal("club-in-channel")
    visit.check_permissions()
    return replace(
        club, channel_id=place.channel_id, locale=place.locale, name=visit.server_name or club.name
    )


async def set_up(visit: Visit, change: Callable[[Club], Club]) -> None:
    """Save the settings. A new club gets this channel; one that has another asks before it moves."""
    channel_id = visit.interaction.channel_id
    club = await organising.settle(
        visit.manager,
        visit.asker,
        lambda club: change(here(visit, club) if club.channel_id in (None, channel_id) else club),
    )
    await (
        _tell_set_up(visit)
        if club.channel_id == channel_id
        else visit.reply(home.move_question(visit.words, club))
    )


async def _move_here(visit: Visit, _: str) -> None:
    await organising.settle(visit.manager, visit.asker, lambda club: here(visit, club))
    await _tell_set_up(visit)


async def _stay(visit: Visit, _: str) -> None:
    await visit.redraw(await _tools(visit, visit.words("club-saved")))


async def _tell_set_up(visit: Visit) -> None:
    threads = visit.interaction.app_permissions.create_public_threads
    await visit.redraw(
        await _tools(visit, visit.words("club-set-up" if threads else "club-set-up-no-threads"))
    )


async def _tools(visit: Visit, note: str = "") -> Message:
    club = await organising.as_organiser(visit.manager, visit.asker)
    season = await league.latest(visit.manager, club.guild_id)
    return home.tools_message(visit.words, club, season, note, admin=visit.manages_server)


async def _settle(visit: Visit, change: Callable[[Club], Club]) -> None:
    await organising.settle(visit.manager, visit.asker, change)
    await visit.redraw(await _tools(visit, visit.words("club-saved")))


async def save_defaults(visit: Visit, choices: TableChoices) -> None:
    await _settle(
        visit, lambda club: replace(club, game=choices.game, pace=choices.pace, house=choices.house)
    )


def role_or_none(club: Club, role_id: int | None) -> int | None:
    """Everyone's role has the server's id, and stands for no role."""
    return None if role_id == club.guild_id else role_id


async def _show_tools(visit: Visit, _: str) -> None:
    await visit.reply(await _tools(visit))


async def _show_form(visit: Visit, text: str) -> None:
    await organising.as_organiser(visit.manager, visit.asker)
    await visit.redraw(table_form(visit.words, TableChoices.decode(text)))


async def _switch_news(visit: Visit, text: str) -> None:
    await _settle(visit, lambda club: replace(club, news=text == "on"))


async def _set_role(visit: Visit, text: str) -> None:
    role_id = numbers_in(text, 1)[0] if text else None
    await _settle(visit, lambda club: replace(club, role_id=role_or_none(club, role_id)))


async def _ask_for_zone(visit: Visit, _: str) -> None:
    await visit.ask(home.zone_form(visit.words, await organising.as_organiser(visit.manager, visit.asker)))


async def _set_zone(visit: Visit, _: str) -> None:
    typed = visit.filled_in.get("zone")
    with in_a_form():
        await _settle(visit, lambda club: replace(club, zone=read_zone(typed) if typed else club.zone))


async def _ask_for_people(visit: Visit, _: str) -> None:
    await visit.redraw(
        home.people_question(visit.words, await organising.as_organiser(visit.manager, visit.asker))
    )


async def _seat_picked(visit: Visit, _: str) -> None:
    await seat_people(visit, members.picked_people(visit), paired=False)


async def seat_people(
    visit: Visit,
    people: Sequence[int],
    *,
    paired: bool,
    game: str | None = None,
    pace: PaceName | None = None,
    name: str = "",
) -> None:
    club = await organising.as_organiser(visit.manager, visit.asker)
    rules = rules_for(game or club.game, len(people), club.house_for(game or club.game))
    visit.check_permissions()
    await members.enter_thread(visit)
    table = Table(name=name, rules=rules, place=visit.place, level=DEFAULT_LEVEL, pace=pace or club.pace)
    table = await organising.arrange(visit.manager, visit.asker, table, people, paired=paired)
    await table_actions.tell(visit, "reply-arranged", table)


async def show_overview(visit: Visit, _: str = "") -> None:
    await visit.reply(await _overview(visit, 0))


async def _overview(visit: Visit, page: int, note: str = "") -> Message:
    return overview_message(visit.words, await organising.overview(visit.manager, visit.asker), page, note)


async def _turn_page(visit: Visit, text: str) -> None:
    await visit.redraw(await _overview(visit, numbers_in(text, 1)[0]))


async def _nudge(visit: Visit, text: str) -> None:
    table_id, seat, page = numbers_in(text, 3)
    await _report(
        visit, "reply-nudged", await organising.nudge(visit.manager, visit.asker, table_id, seat), page
    )


async def _seat_stand_in(visit: Visit, text: str) -> None:
    table_id, seat, page = numbers_in(text, 3)
    await _report(
        visit,
        "reply-stand-in",
        await organising.seat_stand_in(visit.manager, visit.asker, table_id, seat),
        page,
    )


async def _report(visit: Visit, message_id: str, table: Table, page: int) -> None:
    note = visit.words(message_id, table=names.table_title(visit.words, table.sight(None)))
    await visit.redraw(await _overview(visit, page, note))


VERBS: dict[str, Callable[[Visit, str], Awaitable[None]]] = {
    "club-tools": _show_tools,
    "club-move": _move_here,
    "club-stay": _stay,
    "club-form": _show_form,
    "club-news": _switch_news,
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
