"""The form for a new table, a club's defaults or a season, and the sheets that are edited in it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from bot.club.sheets import READY_MADE, Sheet
from bot.engine.errors import Refusal
from bot.engine.rules import House
from bot.manager import people
from bot.manager.club import organising, sheets
from bot.render.home import sheet_form
from bot.render.home.choices import TableChoices, club_choices
from bot.render.home.table_form import delete_question, house_form, name_form, sheet_label, table_form
from bot.render.message import Message
from bot.render.table.rules_text import sheet_title
from cogs.interactions.club.ids import numbers_in
from cogs.interactions.context import Context


async def read_choices(ctx: Context, text: str) -> TableChoices:
    """With its sheet as that now stands."""
    choices = TableChoices.decode(text)
    if choices.sheet is None or choices.sheet in READY_MADE:
        return choices
    sheet = await sheets.find(ctx.manager, ctx.asker, choices.sheet.key)
    return choices.at(sheet.game, choices.players, sheet)


async def first_choices(ctx: Context) -> TableChoices:
    """The club's defaults, with the rules that this person last used if they still exist."""
    choices = club_choices(await organising.defaults_for(ctx.manager, ctx.asker))
    try:
        last = await read_choices(ctx, ctx.person.last_rules)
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


async def show_form(ctx: Context, text: str) -> None:
    await ctx.redraw(await form_message(ctx, await read_choices(ctx, text)))


async def _show_house_rules(ctx: Context, choices: TableChoices) -> None:
    own = await sheets.may_change(ctx.manager, ctx.asker, choices.as_sheet)
    organiser = organising.organises(await organising.defaults_for(ctx.manager, ctx.asker), ctx.asker)
    await ctx.redraw(house_form(ctx.words, choices, own=own, organiser=organiser))


async def _ask_for_table_name(ctx: Context, choices: TableChoices) -> None:
    await ctx.ask(name_form(ctx.words, choices))


async def _page_and_choices(ctx: Context, text: str) -> tuple[int, TableChoices]:
    page, _, rest = text.partition(" ")
    return numbers_in(page, 1)[0], await read_choices(ctx, rest)


async def _ask_for_part(ctx: Context, text: str) -> None:
    page, choices = await _page_and_choices(ctx, text)
    await ctx.ask(sheet_form.part_form(ctx.words.for_game(choices.rules), choices, page))


async def _set_part(ctx: Context, text: str) -> None:
    page, choices = await _page_and_choices(ctx, text)
    sheet, house = choices.as_sheet, sheet_form.read_part(choices, page, ctx.filled_in)
    if house != sheet.house:
        base = sheet_title(ctx.words.plain, sheet.name) or ctx.words(f"game-{sheet.game}")
        name = ctx.words("sheet-copy-name", name=base)
        saved = await sheets.change_rules(ctx.manager, ctx.asker, sheet, house, choices.players, name)
        choices = replace(choices, house=House(), sheet=saved)
    await _show_house_rules(ctx, choices)


async def _ask_for_name(verb: str, ctx: Context, choices: TableChoices) -> None:
    await ctx.ask(sheet_form.naming_form(ctx.words, choices, verb))


async def _save_as(ctx: Context, choices: TableChoices, *, for_club: bool = False) -> None:
    typed = ctx.filled_in.get("name", "")
    saved = await sheets.save_as(ctx.manager, ctx.asker, choices.as_sheet, typed, for_club=for_club)
    await _show_house_rules(ctx, replace(choices, house=House(), sheet=saved))


async def _ask_to_delete(ctx: Context, choices: TableChoices) -> None:
    await ctx.redraw(delete_question(ctx.words, choices))


async def _delete(ctx: Context, choices: TableChoices) -> None:
    await sheets.delete(ctx.manager, ctx.asker, choices.as_sheet)
    await ctx.redraw(await form_message(ctx, replace(choices, sheet=None).at(choices.game, choices.players)))


def _with_choices(
    step: Callable[[Context, TableChoices], Awaitable[None]],
) -> Callable[[Context, str], Awaitable[None]]:
    async def run(ctx: Context, text: str) -> None:
        await step(ctx, await read_choices(ctx, text))

    return run


VERBS: dict[str, Callable[[Context, str], Awaitable[None]]] = {
    "form": show_form,
    "form-house": _with_choices(_show_house_rules),
    "form-name": _with_choices(_ask_for_table_name),
    "sheet-ask": _ask_for_part,
    "sheet-set": _set_part,
    "sheet-ask-name": _with_choices(partial(_ask_for_name, "sheet-name")),
    "sheet-ask-club": _with_choices(partial(_ask_for_name, "sheet-club")),
    "sheet-name": _with_choices(_save_as),
    "sheet-club": _with_choices(partial(_save_as, for_club=True)),
    "sheet-ask-delete": _with_choices(_ask_to_delete),
    "sheet-delete": _with_choices(_delete),
}
