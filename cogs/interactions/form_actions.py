"""The form for a new table, a club's defaults or a season, and the sheets that are edited in it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.club.sheets import READY_MADE, Sheet
from bot.engine.errors import Refusal
from bot.engine.rules import House
from bot.manager import people
from bot.manager.club import organising, sheets
from bot.render.actions.form import (
    AskForClubSheetName,
    AskForSheetName,
    AskForSheetPart,
    AskForTableName,
    AskToDeleteSheet,
    DeleteSheet,
    SaveClubSheet,
    SaveSheet,
    SetSheetPart,
    ShowForm,
    ShowHouseRules,
)
from bot.render.home import sheet_form
from bot.render.home.choices import TableChoices, club_choices
from bot.render.home.table_form import delete_question, house_form, name_form, sheet_label, table_form
from bot.render.message import Message
from bot.render.table.rules_text import sheet_title
from cogs.interactions.context import Context
from cogs.interactions.routing import handles


async def with_present_sheet(ctx: Context, choices: TableChoices) -> TableChoices:
    """An id has only the key of a saved sheet, so that is looked up as it now stands."""
    if choices.sheet is None or choices.sheet in READY_MADE:
        return choices
    sheet = await sheets.find(ctx.manager, ctx.asker, choices.sheet.key)
    return choices.at(sheet.game, choices.players, sheet)


async def first_choices(ctx: Context) -> TableChoices:
    """The club's defaults, with the rules that this person last used if they still exist."""
    choices = club_choices(await organising.defaults_for(ctx.manager, ctx.asker))
    try:
        last = await with_present_sheet(ctx, TableChoices.decode(ctx.person.last_rules))
    except Refusal:
        return choices
    return replace(choices, house=last.house, sheet=last.sheet).at(last.game, choices.players)


async def remember_rules(ctx: Context, choices: TableChoices) -> None:
    rules = TableChoices(choices.game, house=replace(choices.house, deals=None), sheet=choices.sheet)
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
    await ctx.redraw(await form_message(ctx, await with_present_sheet(ctx, action.choices)))


@handles(ShowHouseRules)
async def show_house_rules(ctx: Context, action: ShowHouseRules) -> None:
    choices = await with_present_sheet(ctx, action.choices)
    own = await sheets.may_change(ctx.manager, ctx.asker, choices.as_sheet)
    organiser = organising.organises(await organising.defaults_for(ctx.manager, ctx.asker), ctx.asker)
    await ctx.redraw(house_form(ctx.words, choices, own=own, organiser=organiser))


@handles(AskForTableName)
async def ask_for_table_name(ctx: Context, action: AskForTableName) -> None:
    await ctx.ask(name_form(ctx.words, await with_present_sheet(ctx, action.choices)))


@handles(AskForSheetPart)
async def ask_for_sheet_part(ctx: Context, action: AskForSheetPart) -> None:
    choices = await with_present_sheet(ctx, action.choices)
    await ctx.ask(sheet_form.part_form(ctx.words.for_game(choices.rules), choices, action.page))


@handles(SetSheetPart)
async def set_sheet_part(ctx: Context, action: SetSheetPart) -> None:
    choices = await with_present_sheet(ctx, action.choices)
    sheet, house = choices.as_sheet, sheet_form.read_part(choices, action.page, ctx.filled_in)
    if house != sheet.house:
        base = sheet_title(ctx.words.plain, sheet.name) or ctx.words(f"game-{sheet.game}")
        name = ctx.words("sheet-copy-name", name=base)
        saved = await sheets.change_rules(ctx.manager, ctx.asker, sheet, house, choices.players, name)
        choices = replace(choices, house=House(), sheet=saved)
    await show_house_rules(ctx, ShowHouseRules(choices))


@handles(AskForSheetName)
async def ask_for_sheet_name(ctx: Context, action: AskForSheetName) -> None:
    await ctx.ask(
        sheet_form.naming_form(ctx.words, await with_present_sheet(ctx, action.choices), for_club=False)
    )


@handles(AskForClubSheetName)
async def ask_for_club_sheet_name(ctx: Context, action: AskForClubSheetName) -> None:
    await ctx.ask(
        sheet_form.naming_form(ctx.words, await with_present_sheet(ctx, action.choices), for_club=True)
    )


@handles(SaveSheet)
async def save_sheet(ctx: Context, action: SaveSheet) -> None:
    await _save_as(ctx, action.choices, for_club=False)


@handles(SaveClubSheet)
async def save_club_sheet(ctx: Context, action: SaveClubSheet) -> None:
    await _save_as(ctx, action.choices, for_club=True)


async def _save_as(ctx: Context, choices: TableChoices, *, for_club: bool) -> None:
    choices, typed = await with_present_sheet(ctx, choices), ctx.filled_in.get("name", "")
    saved = await sheets.save_as(ctx.manager, ctx.asker, choices.as_sheet, typed, for_club=for_club)
    await show_house_rules(ctx, ShowHouseRules(replace(choices, house=House(), sheet=saved)))


@handles(AskToDeleteSheet)
async def ask_to_delete_sheet(ctx: Context, action: AskToDeleteSheet) -> None:
    await ctx.redraw(delete_question(ctx.words, await with_present_sheet(ctx, action.choices)))


@handles(DeleteSheet)
async def delete_sheet(ctx: Context, action: DeleteSheet) -> None:
    choices = await with_present_sheet(ctx, action.choices)
    await sheets.delete(ctx.manager, ctx.asker, choices.as_sheet)
    await ctx.redraw(await form_message(ctx, replace(choices, sheet=None).at(choices.game, choices.players)))
