"""The step of the form at which people are named. The form's own text remembers them."""

import re

from bot.render.actions.form import Create, PickGuests, PickPartner, ShowForm
from bot.render.home.choices import TableChoices
from bot.render.message import Button, Message, PersonMenu, Row, lines
from bot.render.table.rules_text import summary
from bot.render.words import Words
from bot.tables.guests import Guests

_GUESTS, _PARTNER = "👥", "🤝"


def guests_line(words: Words, guests: Guests) -> str:
    people = [
        f"<@{each}> {_PARTNER}" if each == guests.partner_id else f"<@{each}>" for each in guests.people
    ]
    return f"{_GUESTS} {words('form-with', people=words.listing(people))}" if people else ""


def guests_in(content: str) -> Guests:
    line = next((each for each in content.splitlines() if each.startswith(_GUESTS)), "")
    named = re.findall(rf"<@(\d+)>( {_PARTNER})?", line)
    return Guests(
        tuple(int(each) for each, _ in named), next((int(each) for each, mark in named if mark), None)
    )


def most_guests(choices: TableChoices) -> int:
    return choices.sizes()[-1] - 1


def guest_form(words: Words, choices: TableChoices) -> Message:
    guests, rules = choices.guests, choices.rules
    rows: list[Row] = [
        PersonMenu(words("form-pick-guests"), PickGuests(choices), 0, most_guests(choices), guests.people)
    ]
    if rules.sides < rules.players:
        partner = (guests.partner_id,) if guests.partner_id else ()
        rows.append(PersonMenu(words("form-pick-partner"), PickPartner(choices), 0, 1, partner))
    create = Button(
        words("button-create-and-invite" if guests.people else "button-create"), Create(choices), "success"
    )
    rows.append((create, Button(words("button-form-back"), ShowForm(choices))))
    return Message(
        lines(words("form-guests"), summary(words, rules), guests_line(words, guests)), rows=tuple(rows)
    )
