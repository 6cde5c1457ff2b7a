"""Editing a sheet in a few short forms, one for each part of a printed one."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from bot.club.sheets import MAX_SHEET_NAME, TABLES_OWN
from bot.engine.errors import Refusal, Unreadable
from bot.engine.rules import House
from bot.engine.rules.options import HouseRule, Part
from bot.engine.rules.variants import options_of, rules_for
from bot.render.actions.form import AskForSheetPart, CopySheet, SaveClubSheet, SaveSheet, SetSheetPart
from bot.render.home.choices import TableChoices
from bot.render.message import Button, Field, Form, Option
from bot.render.table.rules_text import sheet_title
from bot.render.words import Words

_FIELDS_A_FORM = 4  # and the boxes to tick
_SWITCHES, _AS_COPY = "switches", "as-copy"
_LONGEST_VALUE = 50


def _pages(game: str) -> dict[str, list[HouseRule]]:
    """Each form's rules, by its name. A part with too many for one form gets a second, `PART-2`."""
    pages: dict[str, list[HouseRule]] = {}
    for part in get_args(Part):
        rules = [rule for rule in options_of(game) if rule.part == part and rule.name not in TABLES_OWN]
        more = [rule for rule in rules if rule.kind != "switch"][_FIELDS_A_FORM:]
        pages[part], pages[f"{part}-2"] = [rule for rule in rules if rule not in more], more
    return {name: rules for name, rules in pages.items() if rules}


def _page_title(words: Words, page: str) -> str:
    part, _, number = page.partition("-")
    return " ".join(filter(None, (words(f"part-{part}"), number)))


def part_buttons(words: Words, choices: TableChoices) -> list[Button]:
    return [
        Button(_page_title(words, page), AskForSheetPart(number, choices))
        for number, page in enumerate(_pages(choices.game))
    ]


def _page(game: str, number: int) -> tuple[str, list[HouseRule]]:
    if number >= len(pages := list(_pages(game).items())):
        raise Unreadable("unknown-button")
    return pages[number]


def part_form(
    words: Words, choices: TableChoices, number: int, typed: Mapping[str, str], *, own: bool
) -> Form:
    """A box is empty, and shows the game's own value, unless the sheet sets it.

    `typed` is what was in it when it was last refused, and `own` whether the sheet is the reader's to change.
    """
    (page, rules), house = _page(choices.game, number), choices.to_edit.house
    now = rules_for(choices.game, choices.players, house)

    def label(rule: HouseRule) -> str:
        return words(f"option-{rule.key}.about")

    fields = [
        Field(
            rule.key,
            label(rule),
            _LONGEST_VALUE,
            typed.get(rule.key, _written(getattr(house, rule.name))),
            _written(rule.read(now)),
        )
        for rule in rules
        if rule.kind != "switch"
    ]
    boxes = tuple(
        Option(label(rule), rule.key, _is_on(rule, choices.game, house))
        for rule in rules
        if rule.kind == "switch"
    )
    boxes += (Option(words("sheet-as-copy"), _AS_COPY),) if own else ()
    if _SWITCHES in typed:
        boxes = tuple(
            Option(each.label, each.value, each.value in typed[_SWITCHES].split()) for each in boxes
        )
    fields += [Field(_SWITCHES, words("sheet-switches"), 0, boxes=boxes)] if boxes else []
    action = SetSheetPart(number, choices)
    return Form(_page_title(words, page), action, tuple(fields))


def read_part(choices: TableChoices, number: int, typed: Mapping[str, str]) -> House:
    """The sheet's house rules, with this form's as they were filled in."""
    values: dict[str, Any] = {}
    for rule in _page(choices.game, number)[1]:
        if rule.kind == "switch" and _SWITCHES in typed:
            on = rule.key in typed[_SWITCHES].split()
            values[rule.name] = (
                getattr(House(), rule.name) if on == _is_on(rule, choices.game, House()) else on
            )
        elif rule.key in typed:
            values[rule.name] = _read_figures(rule, typed[rule.key])
    return replace(choices.to_edit.house, **values)


def wants_copy(typed: Mapping[str, str]) -> bool:
    return _AS_COPY in typed.get(_SWITCHES, "").split()


def refusal_in_form(words: Words, game: str, refusal: Refusal) -> str:
    """It calls each rule what its box does, and not what a command would."""
    labels = {
        words(f"option-{rule.key}"): words(f"option-{rule.key}.about").split(" (")[0]
        for rule in options_of(game)
    }
    text = re.sub(r"(?<=[“”])[\w-]+(?=”)", lambda name: labels.get(name[0], name[0]), words.refusal(refusal))
    return words("sheet-refused", why=text)


def naming_form(words: Words, saving: SaveSheet | SaveClubSheet | CopySheet) -> Form:
    sheet = saving.choices.to_edit
    is_saved = (sheet.user_id or sheet.guild_id) and not isinstance(saving, CopySheet)
    name = sheet_title(words.plain, sheet.name) if is_saved else ""
    field = Field("name", words("sheet-name-label"), MAX_SHEET_NAME, name, words("form-name-example"))
    return Form(words("sheet-name-form"), saving, (field,))


def _is_on(rule: HouseRule, game: str, house: House) -> bool:
    """As at a table of four, where every switch can matter."""
    chosen = getattr(house, rule.name)
    return bool(rule.read(rules_for(game, 4)) if chosen is getattr(House(), rule.name) else chosen)


def _written(value: int | tuple[int, ...] | None) -> str:
    return "" if value is None else ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _read_figures(rule: HouseRule, typed: str) -> int | tuple[int, ...] | None:
    """`1,500` and `1 500` are one figure, wherever figures can be so large. A cost may have a minus."""
    text = unicodedata.normalize("NFKC", typed).strip()
    if rule.high >= 1000:
        text = re.sub(r"(?<=\d)[, .'](?=\d{3}(?!\d))", "", text)
    if rule.key.endswith("-cost"):
        if text.startswith("+"):
            raise Refusal("sheet-cost-not-bonus", option=rule.key, text=typed)
        text = text.lstrip("-−–")
    if not text:
        return None
    figures = tuple(map(int, re.findall(r"\d+", text)))
    if not re.fullmatch(r"\d[\d\s,;/-]*", text) or (rule.kind == "number" and len(figures) > 1):
        raise Refusal("sheet-not-a-number", option=rule.key, text=typed)
    return figures if rule.kind == "figures" else figures[0]
