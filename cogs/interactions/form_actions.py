"""The form for a new table, a club's defaults or a season."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.club.sheets import READY_MADE, Sheet
from bot.engine.errors import Refusal
from bot.manager import people
from bot.manager.club import organising, sheets
from bot.render.actions.form import (
    AskForTableName,
    PickGuests,
    PickPartner,
    ShowForm,
    ShowGuests,
)
from bot.render.home.choices import TableChoices, club_choices
from bot.render.home.guest_form import guest_form, guests_in, most_guests
from bot.render.home.table_form import name_form, sheet_label, table_form
from bot.render.message import Message
from bot.render.table.rules_text import sheet_title
from bot.tables.guests import Guests
from cogs.interactions.context import Context
from cogs.interactions.members import picked_people
from cogs.interactions.routing import handles


async def as_now(ctx: Context, choices: TableChoices) -> TableChoices:
    """With what an id cannot hold: a saved sheet as it now stands, and the guests in the tapped form."""
    tapped = ctx.interaction.message
    if tapped and tapped.flags.ephemeral and ctx.place and not choices.solo:
        choices = replace(choices, guests=guests_in(tapped.content))
    sheet = choices.sheet
    if sheet and sheet not in READY_MADE:
        sheet = await sheets.find(ctx.manager, ctx.asker, sheet.key)
    return choices.at(sheet.game if sheet else choices.game, choices.players, sheet)


async def first_choices(ctx: Context) -> TableChoices:
    """The club's defaults, with the rules that this person last used if they still exist."""
    choices = club_choices(await organising.defaults_for(ctx.manager, ctx.asker))
    try:
        last = await as_now(ctx, TableChoices.decode(ctx.person.last_rules))
    except Refusal:
        return choices
    house = replace(last.house, deals=choices.house.deals, target=choices.house.target)
    return replace(choices, house=house, sheet=last.sheet).at(last.game, choices.players)


async def remember_rules(ctx: Context, choices: TableChoices) -> None:
    rules = TableChoices(
        choices.game, house=replace(choices.house, deals=None, target=None), sheet=choices.sheet
    )
    await people.note_last_rules(ctx.manager, ctx.user_id, rules.encode())


async def named_sheet(ctx: Context, typed: str | None) -> Sheet | None:
    """For the `rules` option, which may come as a key, a name, or the label that autocomplete showed."""
    if not (wanted := " ".join((typed or "").casefold().split())):
        return None
    available = await sheets.available(ctx.manager, ctx.asker)
    spellings: list[Callable[[Sheet], str]] = [
        lambda sheet: f"sheet:{sheet.key}",
        partial(sheet_label, ctx.words),
        lambda sheet: sheet_title(ctx.words.plain, sheet.name),
        lambda sheet: sheet.name.lstrip("@"),
    ]
    for spell in spellings:
        found = [sheet for sheet in available if spell(sheet).casefold() == wanted]
        if len(found) > 1:
            raise Refusal("which-sheet", text=typed)
        if found:
            return found[0]
    raise Refusal("no-such-sheet", text=typed)


async def form_message(ctx: Context, choices: TableChoices) -> Message:
    return table_form(ctx.words, choices, await sheets.available(ctx.manager, ctx.asker))


@handles(ShowForm)
async def show_choices(ctx: Context, action: ShowForm) -> None:
    await ctx.redraw(await form_message(ctx, await as_now(ctx, action.choices)))


@handles(AskForTableName)
async def ask_for_table_name(ctx: Context, action: AskForTableName) -> None:
    await ctx.ask(name_form(ctx.words, await as_now(ctx, action.choices)))


@handles(ShowGuests)
async def show_guests(ctx: Context, action: ShowGuests) -> None:
    await ctx.redraw(guest_form(ctx.words, await as_now(ctx, action.choices)))


@handles(PickGuests)
async def pick_guests(ctx: Context, action: PickGuests) -> None:
    choices, people = await as_now(ctx, action.choices), _picked(ctx)
    partner_id = choices.guests.partner_id
    guests = Guests(people, partner_id if partner_id in people else None)
    await ctx.redraw(guest_form(ctx.words, with_guests(choices, guests)))


@handles(PickPartner)
async def pick_partner(ctx: Context, action: PickPartner) -> None:
    choices, picked = await as_now(ctx, action.choices), _picked(ctx)
    guests = Guests(tuple(dict.fromkeys((*choices.guests.people, *picked))), picked[0] if picked else None)
    await ctx.redraw(guest_form(ctx.words, with_guests(choices, guests)))


def with_guests(choices: TableChoices, guests: Guests) -> TableChoices:
    """At a table that is large enough."""
    if len(guests.people) > (most := most_guests(choices)):
        raise Refusal("too-many-guests", most=most + 1)
    return replace(choices, guests=guests).at(choices.game, choices.players)


def _picked(ctx: Context) -> tuple[int, ...]:
    """Whoever picks themselves too has a seat already."""
    picked = picked_people(ctx) if ctx.sent.get("values") else []
    return tuple(each for each in picked if each != ctx.user_id)
