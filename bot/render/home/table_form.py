"""The form for a new table. Each button and option carries the whole of what it leads to."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.club.sheets import CLUBS_DEFAULT, READY_MADE, Sheet
from bot.computer import LEVELS
from bot.engine.rules.variants import GAMES, VARIANTS
from bot.render.actions.club import OpenPairsLeague
from bot.render.actions.form import (
    AskForClubSheetName,
    AskForSheetName,
    AskForTableName,
    AskToDeleteSheet,
    Create,
    DeleteSheet,
    ShowForm,
    ShowHouseRules,
)
from bot.render.home.choices import FormPurpose, TableChoices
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
from bot.render.table.rules_text import house_in_brief, house_label, sheet_title, sides_in_words, summary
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
        for rules in VARIANTS[choices.game].tables
    ]
    levels = (
        (words("form-level", level=words(f"choice-{each}")), replace(choices, level=each)) for each in LEVELS
    )
    paces = [(words(f"choice-{each}"), replace(choices, pace=each)) for each in PACES]
    buttons = (_create_button(words, choices), Button(words("button-house-rules"), ShowHouseRules(choices)))
    naming = Button(words("button-create-named"), AskForTableName(choices))
    rows: dict[FormPurpose, tuple[Row, ...]] = {
        "table": (
            menu("players", sizes),
            menu("pace", paces),
            _length_menu(words, choices),
            (*buttons, naming),
        ),
        "club": (menu("pace", paces), buttons),
        "league": (
            buttons,
            (Button(words("button-open-pairs"), OpenPairsLeague(choices)),),
        ),
    }
    solo = menu("players", sizes), menu("level", levels), buttons
    return Message(
        lines(
            words("form-solo" if choices.solo else f"form-{choices.purpose}"),
            house_in_brief(words, choices.rules),
        ),
        rows=(menu("game", games), *(solo if choices.solo else rows[choices.purpose])),
    )


def _games_and_sheets(
    words: Words, choices: TableChoices, sheets: Sequence[Sheet]
) -> list[tuple[str, TableChoices]]:
    """Each game, followed by its sheets. One that has ready-made sheets is offered only by them."""
    offered = []
    if choices.sheet and all(each.key != choices.sheet.key for each in sheets):
        sheets = [*sheets, choices.sheet]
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
    offered = choices.lengths()
    if all(each.rules != choices.rules for each in offered):
        offered.append(choices)  # a length from the house rules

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

    return Menu(words("form-how-long"), tuple(map(entry, offered)), "length")


def house_form(words: Words, choices: TableChoices, *, own: bool = False, organiser: bool = False) -> Message:
    """The menu changes this table alone, and the buttons change its sheet. `own` is whether that may be."""
    options = []
    for name, value in choices.house_offers():
        rule = house_label(words.for_game(choices.rules), name, value)
        label = words("form-remove", rule=rule) if choices.has(name, value) else rule[:1].upper() + rule[1:]
        options.append(Entry(label, ShowHouseRules(choices.toggled(name, value))))
    # Discord sends nothing when a menu that it has seen is given the same pick again, so each has a new id.
    menu = Menu(words("form-pick-rule"), tuple(options), choices.encode())
    keeping = [Button(words("button-sheet-name"), AskForSheetName(choices))]
    if organiser:
        keeping.append(Button(words("button-sheet-club"), AskForClubSheetName(choices)))
    if own:
        keeping.append(Button(words("button-sheet-delete"), AskToDeleteSheet(choices)))
    last = _create_button(words, choices), Button(words("button-form-back"), ShowForm(choices))
    rules = choices.rules
    return Message(
        lines(
            summary(words, rules),
            house_in_brief(words, rules) or words("form-no-house-rules"),
            words("sheet-how", own=int(own)),
        ),
        rows=(menu, *rows_of(part_buttons(words.for_game(rules), choices)), tuple(keeping), last),
    )


def delete_question(words: Words, choices: TableChoices) -> Message:
    delete = Button(words("button-sheet-delete"), DeleteSheet(choices), "danger")
    text = words("sheet-ask-delete", name=sheet_title(words, choices.as_sheet.name))
    return Message(text, rows=((Button(words("button-cancel"), ShowHouseRules(choices)), delete),))


def name_form(words: Words, choices: TableChoices) -> Form:
    name = Field("name", words("option-name.about"), most=MAX_TABLE_NAME, example=words("form-name-example"))
    return Form(words("button-new-table"), Create(choices), (name,))


def _create_button(words: Words, choices: TableChoices) -> Button:
    label = "button-begin" if choices.solo else _CREATE[choices.purpose]
    return Button(words(label), Create(choices), "success")
