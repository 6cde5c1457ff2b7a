"""The form for a new table. Each button and option carries the whole of what it leads to."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.club.sheets import CLUBS_DEFAULT, READY_MADE, Sheet
from bot.computer import LEVELS
from bot.engine.rules.variants import GAMES, VARIANTS, rules_for
from bot.render.actions.club import OpenPairsLeague
from bot.render.actions.form import (
    AskForClubSheetName,
    AskForSheetCopy,
    AskForSheetName,
    AskForTableName,
    AskToDeleteSheet,
    Create,
    DeleteSheet,
    ShowForm,
    ShowGuests,
    ShowHouseRules,
)
from bot.render.home.choices import FormPurpose, TableChoices
from bot.render.home.guest_form import guests_line
from bot.render.home.sheet_form import part_buttons
from bot.render.message import (
    Button,
    Entry,
    Field,
    Form,
    Menu,
    Message,
    Row,
    lines,
    rows_of,
)
from bot.render.table.rules_text import house_in_brief, sheet_title, sides_in_words, summary
from bot.render.table.timing_text import length_text
from bot.render.words import Words
from bot.tables.header import MAX_TABLE_NAME
from bot.tables.timing.pace import PACES

_CREATE = {"table": "button-create", "club": "button-save-defaults", "league": "button-open-entry"}


def table_form(words: Words, choices: TableChoices, sheets: Sequence[Sheet] = READY_MADE) -> Message:
    def menu(topic: str, options: Iterable[tuple[str, TableChoices]]) -> Menu:
        shown = (Entry(label, ShowForm(each), each == choices) for label, each in options)
        return Menu(words(f"option-{topic}").capitalize(), tuple(shown), topic)

    games = _games_and_sheets(words, choices, sheets)
    sizes = [
        (
            words("form-players", players=rules.players, sides=sides_in_words(words, rules)),
            choices.at(choices.game, rules.players),
        )
        for rules in (rules_for(choices.game, each, choices.to_edit.house) for each in choices.sizes())
    ]
    levels = (
        (words("form-level", level=words(f"choice-{each}")), replace(choices, level=each)) for each in LEVELS
    )
    paces = [(words(f"choice-{each}"), replace(choices, pace=each)) for each in PACES]
    buttons = (_create_button(words, choices), Button(words("button-house-rules"), ShowHouseRules(choices)))
    naming = Button(words("button-create-named"), AskForTableName(choices))
    inviting = Button(words("button-invite-friends"), ShowGuests(choices), "primary")
    stakes = Button(
        words("button-friendly" if choices.friendly else "button-rated"),
        ShowForm(replace(choices, friendly=not choices.friendly)),
    )
    is_lobby = choices.purpose == "table" and not choices.solo
    rows: dict[FormPurpose, tuple[Row, ...]] = {
        "table": (
            menu("players", sizes),
            menu("pace", paces),
            _length_menu(words, choices),
            (buttons[0], inviting, stakes, buttons[1], naming),
        ),
        "club": (menu("pace", paces), _length_menu(words, choices), buttons),
        "league": (
            buttons,
            (Button(words("button-open-pairs"), OpenPairsLeague(choices)),),
        ),
    }
    solo = menu("players", sizes), menu("level", levels), _length_menu(words, choices), buttons
    return Message(
        lines(
            words("form-solo" if choices.solo else f"form-{choices.purpose}"),
            guests_line(words, choices.guests),
            words("table-friendly" if choices.friendly else "table-rated") if is_lobby else "",
            house_in_brief(words, choices.rules),
        ),
        rows=(menu("game", games), *(solo if choices.solo else rows[choices.purpose])),
    )


def _games_and_sheets(
    words: Words, choices: TableChoices, sheets: Sequence[Sheet]
) -> list[tuple[str, TableChoices]]:
    """Each game, followed by its sheets. One that has ready-made sheets is offered only by them."""
    offered = []
    if (chosen := choices.sheet) and all(each.key != chosen.key for each in sheets):
        # The club's default stands for the sheet that it came from.
        others = (
            each for each in sheets if each.user_id or (each.game, each.name) != (chosen.game, chosen.name)
        )
        sheets = [*others, chosen]
    for game in GAMES:
        if not VARIANTS[game].sheets:
            offered.append((words(f"game-{game}"), replace(choices, sheet=None).at(game, choices.players)))
        offered += [
            (sheet_label(words, sheet), choices if choices.sheet == sheet else choices.with_sheet(sheet))
            for sheet in sheets
            if sheet.game == game
        ]
    return offered


def sheet_label(words: Words, sheet: Sheet) -> str:
    clubs = sheet.guild_id is not None or sheet.key == CLUBS_DEFAULT
    game, name = words(f"game-{sheet.game}"), sheet_title(words.plain, sheet.name)
    return words("sheet-label", game=game, name=name, clubs=int(clubs))


def _length_menu(words: Words, choices: TableChoices) -> Menu:
    """A club's defaults hold no match, since the form suggests one."""

    def entry(each: TableChoices) -> Entry:
        rules = each.rules
        kind = "match" if rules.at_once else "deals" if rules.deals else "target"
        label = words(
            "form-length",
            kind=kind,
            deals=rules.deals or 0,
            target=rules.target or 0,
            length=length_text(words, rules, each.pace),
        )
        return Entry(label, ShowForm(each), rules == choices.rules)

    offered = (each for each in choices.lengths() if choices.purpose == "table" or not each.rules.at_once)
    return Menu(words("form-how-long"), tuple(map(entry, offered)), "length")


def house_form(
    words: Words, choices: TableChoices, note: str = "", *, own: bool = False, organiser: bool = False
) -> Message:
    """`own` is whether the sheet is the reader's to change."""
    keeping = [Button(words("button-sheet-rename" if own else "button-sheet-name"), AskForSheetName(choices))]
    if own:
        keeping.append(Button(words("button-sheet-copy"), AskForSheetCopy(choices)))
    if organiser and not choices.to_edit.guild_id:
        keeping.append(Button(words("button-sheet-club"), AskForClubSheetName(choices)))
    if own:
        keeping.append(Button(words("button-sheet-delete"), AskToDeleteSheet(choices)))
    last = _create_button(words, choices), Button(words("button-form-back"), ShowForm(choices))
    rules = choices.rules
    return Message(
        lines(
            note,
            summary(words, rules),
            guests_line(words, choices.guests),
            house_in_brief(words, rules) or words("form-no-house-rules"),
            words("sheet-how", own=int(own)),
        ),
        rows=(*rows_of(part_buttons(words.for_game(rules), choices)), tuple(keeping), last),
    )


def delete_question(words: Words, choices: TableChoices) -> Message:
    delete = Button(words("button-sheet-delete"), DeleteSheet(choices), "danger")
    asked = words("sheet-ask-delete", name=sheet_title(words, choices.as_sheet.name))
    text = lines(asked, guests_line(words, choices.guests))
    return Message(text, rows=((Button(words("button-cancel"), ShowHouseRules(choices)), delete),))


def name_form(words: Words, choices: TableChoices) -> Form:
    name = Field("name", words("option-name.about"), most=MAX_TABLE_NAME, example=words("form-name-example"))
    return Form(words("button-new-table"), Create(choices), (name,))


def _create_button(words: Words, choices: TableChoices) -> Button:
    label = "button-begin" if choices.solo else _CREATE[choices.purpose]
    label = "button-create-and-invite" if choices.guests.people else label
    return Button(words(label), Create(choices), "success")
