"""The form for a new table. Each button and option carries the whole of what it leads to."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.club.sheets import CLUBS_DEFAULT, READY_MADE, Sheet
from bot.computer import LEVELS
from bot.engine.rules.variants import GAMES, VARIANTS
from bot.render.actions import NO_TABLE, Action
from bot.render.home.choices import FormPurpose, TableChoices
from bot.render.home.sheet_form import part_buttons
from bot.render.message import (
    MENU_LENGTH,
    Button,
    Chosen,
    Field,
    Form,
    Menu,
    Message,
    Option,
    Row,
    Style,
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
        shown = ((Chosen if each == choices else Option)(label, each.encode()) for label, each in options)
        return Menu(words(f"option-{topic}").capitalize(), Action(NO_TABLE, "form", topic), tuple(shown))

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
    buttons = (_create_button(words, choices), _step(words("button-house-rules"), "form-house", choices))
    naming = _step(words("button-create-named"), "form-name", choices)
    rows: dict[FormPurpose, tuple[Row, ...]] = {
        "table": (
            menu("players", sizes),
            menu("pace", paces),
            _length_menu(words, choices),
            (*buttons, naming),
        ),
        "club": (menu("pace", paces), buttons),
        "league": (buttons, (_step(words("button-open-pairs"), "league-pairs", choices),)),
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

    def option(each: TableChoices) -> Option:
        rules = each.rules
        kind = "match" if rules.at_once else "deals" if rules.deals else "target"
        label = words(
            "form-length",
            kind=kind,
            deals=rules.deals or 0,
            target=rules.target or 0,
            length=length_text(words, rules, each.pace),
        )
        return (Chosen if rules == choices.rules else Option)(label, each.encode())

    return Menu(words("form-how-long"), Action(NO_TABLE, "form", "length"), tuple(map(option, offered)))


def house_form(words: Words, choices: TableChoices, *, own: bool = False, organiser: bool = False) -> Message:
    """The menu changes this table alone, and the buttons change its sheet. `own` is whether that may be."""
    options = []
    for name, value in choices.house_offers():
        rule = house_label(words.for_game(choices.rules), name, value)
        label = words("form-remove", rule=rule) if choices.has(name, value) else rule[:1].upper() + rule[1:]
        options.append(Option(label, choices.toggled(name, value).encode()))
    menu = Menu(
        words("form-pick-rule"),
        Action(NO_TABLE, "form-house", choices.encode()),
        tuple(options[:MENU_LENGTH]),
    )
    keeping = (
        _step(words("button-sheet-name"), "sheet-ask-name", choices),
        *[_step(words("button-sheet-club"), "sheet-ask-club", choices)] * organiser,
        *[_step(words("button-sheet-delete"), "sheet-ask-delete", choices)] * own,
    )
    last = _create_button(words, choices), _step(words("button-form-back"), "form", choices)
    rules = choices.rules
    return Message(
        lines(
            summary(words, rules),
            house_in_brief(words, rules) or words("form-no-house-rules"),
            words("sheet-how", own=int(own)),
        ),
        rows=(menu, *rows_of(part_buttons(words.for_game(rules), choices)), keeping, last),
    )


def delete_question(words: Words, choices: TableChoices) -> Message:
    delete = _step(words("button-sheet-delete"), "sheet-delete", choices, "danger")
    text = words("sheet-ask-delete", name=sheet_title(words, choices.as_sheet.name))
    return Message(text, rows=((_step(words("button-cancel"), "form-house", choices), delete),))


def name_form(words: Words, choices: TableChoices) -> Form:
    name = Field("name", words("option-name.about"), most=MAX_TABLE_NAME, example=words("form-name-example"))
    return Form(words("button-new-table"), Action(NO_TABLE, "form-create", choices.encode()), (name,))


def _create_button(words: Words, choices: TableChoices) -> Button:
    label = "button-begin" if choices.solo else _CREATE[choices.purpose]
    return _step(words(label), "form-create", choices, "success")


def _step(label: str, verb: str, choices: TableChoices, style: Style = "secondary") -> Button:
    return Button(label, Action(NO_TABLE, verb, choices.encode()), style)
