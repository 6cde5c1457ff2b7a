"""Editing, naming, copying and deleting a sheet, under **House rules** in the form."""

from dataclasses import replace

from bot.engine.errors import Refusal
from bot.manager.club import organising, sheets
from bot.render.actions import form
from bot.render.home import sheet_form
from bot.render.home.choices import TableChoices
from bot.render.home.table_form import delete_question, house_form
from bot.render.table.rules_text import sheet_title
from cogs.interactions.context import Context
from cogs.interactions.form_actions import as_now, form_message
from cogs.interactions.routing import handles


@handles(form.ShowHouseRules)
async def show_house_rules(ctx: Context, action: form.ShowHouseRules) -> None:
    await _show(ctx, await as_now(ctx, action.choices))


@handles(form.AskForSheetPart)
async def ask_for_sheet_part(ctx: Context, action: form.AskForSheetPart) -> None:
    choices = await as_now(ctx, action.choices)
    typed = ctx.manager.refused_forms.get(_form_key(ctx, choices, action.page), {})
    own = await sheets.may_change(ctx.manager, ctx.asker, choices.to_edit)
    await ctx.ask(
        sheet_form.part_form(ctx.words.for_game(choices.rules), choices, action.page, typed, own=own)
    )


@handles(form.SetSheetPart)
async def set_sheet_part(ctx: Context, action: form.SetSheetPart) -> None:
    choices = await as_now(ctx, action.choices)
    key = _form_key(ctx, choices, action.page)
    try:
        edited = await _edited(ctx, choices, action.page)
    except Refusal as refusal:
        ctx.manager.refused_forms[key] = ctx.filled_in
        await _show(
            ctx, choices, sheet_form.refusal_in_form(ctx.words.for_game(choices.rules), choices.game, refusal)
        )
    else:
        ctx.manager.refused_forms.pop(key, None)
        await _show(ctx, edited)


@handles(form.AskForSheetName)
async def ask_for_sheet_name(ctx: Context, action: form.AskForSheetName) -> None:
    await ctx.ask(sheet_form.naming_form(ctx.words, form.SaveSheet(await as_now(ctx, action.choices))))


@handles(form.AskForClubSheetName)
async def ask_for_club_sheet_name(ctx: Context, action: form.AskForClubSheetName) -> None:
    await ctx.ask(sheet_form.naming_form(ctx.words, form.SaveClubSheet(await as_now(ctx, action.choices))))


@handles(form.AskForSheetCopy)
async def ask_for_sheet_copy(ctx: Context, action: form.AskForSheetCopy) -> None:
    await ctx.ask(sheet_form.naming_form(ctx.words, form.CopySheet(await as_now(ctx, action.choices))))


@handles(form.SaveSheet)
async def save_sheet(ctx: Context, action: form.SaveSheet) -> None:
    await _save_as(ctx, action.choices)


@handles(form.SaveClubSheet)
async def save_club_sheet(ctx: Context, action: form.SaveClubSheet) -> None:
    await _save_as(ctx, action.choices, for_club=True)


@handles(form.CopySheet)
async def copy_sheet(ctx: Context, action: form.CopySheet) -> None:
    await _save_as(ctx, action.choices, as_copy=True)


@handles(form.AskToDeleteSheet)
async def ask_to_delete_sheet(ctx: Context, action: form.AskToDeleteSheet) -> None:
    await ctx.redraw(delete_question(ctx.words, await as_now(ctx, action.choices)))


@handles(form.DeleteSheet)
async def delete_sheet(ctx: Context, action: form.DeleteSheet) -> None:
    choices = await as_now(ctx, action.choices)
    await sheets.delete(ctx.manager, ctx.asker, choices.as_sheet)
    await ctx.redraw(await form_message(ctx, replace(choices, sheet=None).at(choices.game, choices.players)))


async def _show(ctx: Context, choices: TableChoices, note: str = "") -> None:
    own = await sheets.may_change(ctx.manager, ctx.asker, choices.to_edit)
    organiser = organising.organises(await organising.defaults_for(ctx.manager, ctx.asker), ctx.asker)
    await ctx.redraw(house_form(ctx.words, choices, note, own=own, organiser=organiser))


async def _edited(ctx: Context, choices: TableChoices, page: int) -> TableChoices:
    sheet, house = choices.to_edit, sheet_form.read_part(choices, page, ctx.filled_in)
    if house == sheet.house:
        return choices
    name = sheet_title(ctx.words.plain, sheet.name) or ctx.words(f"game-{sheet.game}")
    name = name if sheet.user_id else ctx.words("sheet-copy-name", name=name)
    as_copy = sheet_form.wants_copy(ctx.filled_in)
    saved = await sheets.change_rules(
        ctx.manager, ctx.asker, sheet, house, choices.players, name, as_copy=as_copy
    )
    return choices.with_saved(saved)


async def _save_as(
    ctx: Context, choices: TableChoices, *, for_club: bool = False, as_copy: bool = False
) -> None:
    choices, typed = await as_now(ctx, choices), ctx.filled_in.get("name", "")
    saved = await sheets.save_as(
        ctx.manager, ctx.asker, choices.to_edit, typed, for_club=for_club, as_copy=as_copy
    )
    await _show(ctx, choices.with_saved(saved))


def _form_key(ctx: Context, choices: TableChoices, page: int) -> tuple[object, ...]:
    tapped = ctx.interaction.message
    return tapped and tapped.id, choices.game, choices.to_edit.key, page
