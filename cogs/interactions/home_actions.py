"""The home's buttons, and the steps that follow them.

The home is answered with a new private message, so that it stays for the next tap and the next person.
The steps after that redraw their own message.
"""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.club.season import Calendar
from bot.engine.errors import Unreadable
from bot.manager.club import organising
from bot.render.home import screens
from bot.render.home.choices import TableChoices, club_choices
from bot.render.home.table_form import house_form, name_form, table_form
from bot.render.message import Message, lines
from bot.render.table.lobby_text import level_line
from bot.render.table.record_text import games_message
from bot.render.table.rules_text import help_message
from bot.render.turn.panel import panel
from bot.render.words import Words
from bot.tables.lessons import LESSONS
from cogs.interactions import new_tables, personal_actions
from cogs.interactions.club import league_actions, organiser
from cogs.interactions.context import Visit

_Step = Callable[[Visit, str], Awaitable[None]]


def home_verbs() -> dict[str, _Step]:
    """Each takes the text of the id, or the value that was picked in a menu."""
    once = new_tables.OncePerMessage()
    return {
        "home-new": _open_form,
        "home-solo": partial(_ask, screens.solo_question),
        "home-learn": partial(_ask, screens.lesson_question),
        "home-rules": partial(_ask, screens.rules_question),
        "home-games": _show_games,
        "home-commands": _show_commands,
        "home-lesson": partial(_begin_lesson, once),
        "home-rules-of": _show_rules,
        "form": partial(_redraw_form, table_form),
        "form-house": partial(_redraw_form, house_form),
        "form-name": _ask_for_name,
        "form-create": partial(_create, once),
    }


async def _ask(question: Callable[[Words], Message], visit: Visit, _: str) -> None:
    await visit.reply(question(visit.words))


async def _open_form(visit: Visit, _: str) -> None:
    if visit.place is None:
        await visit.reply(screens.no_table_in_dm_message(visit.words))
    else:
        visit.check_permissions()  # before the form is filled in for nothing
        await visit.reply(
            table_form(visit.words, club_choices(await organising.defaults_for(visit.manager, visit.asker)))
        )


async def _show_games(visit: Visit, _: str) -> None:
    words, tables = visit.words, await visit.manager.tables_of(visit.user_id)
    await visit.reply(
        games_message(words, tables, visit.user_id) if tables else screens.no_games_message(words)
    )


async def _show_commands(visit: Visit, _: str) -> None:
    await visit.reply(help_message(visit.words, personal_actions.host_contact(visit)))


async def _show_rules(visit: Visit, game: str) -> None:
    await visit.redraw(screens.game_rules_message(visit.words, game))


async def _redraw_form(step: Callable[[Words, TableChoices], Message], visit: Visit, text: str) -> None:
    await visit.redraw(step(visit.words, TableChoices.decode(text)))


async def _ask_for_name(visit: Visit, text: str) -> None:
    await visit.ask(name_form(visit.words, TableChoices.decode(text)))


async def _create(once: new_tables.OncePerMessage, visit: Visit, text: str) -> None:
    choices = TableChoices.decode(text)
    if choices.purpose == "club":
        await organiser.save_defaults(visit, choices)
    elif choices.purpose == "league":
        await league_actions.start(visit, choices.game, choices.house, Calendar())
    else:
        await _create_table(once, visit, choices)


async def _create_table(once: new_tables.OncePerMessage, visit: Visit, choices: TableChoices) -> None:
    making = partial(
        new_tables.make_table,
        visit,
        choices.rules,
        level=choices.level,
        pace=choices.pace,
        name=visit.filled_in.get("name", ""),
        solo=choices.solo,
    )
    table = await once.make(visit, making)
    if visit.place and not table.place:  # a DM may never arrive
        await _redraw_as_hand(
            visit, table.id, lines(visit.words("home-solo-begun"), level_line(visit.words, table))
        )
    else:
        await new_tables.tell_made(visit, table)


async def _begin_lesson(once: new_tables.OncePerMessage, visit: Visit, game: str) -> None:
    if game not in LESSONS:
        raise Unreadable("unknown-button")
    table = await once.make(visit, partial(new_tables.make_lesson, visit, game))
    await _redraw_as_hand(visit, table.id)


async def _redraw_as_hand(visit: Visit, table_id: int, note: str = "") -> None:
    await visit.redraw(panel(visit.words, await visit.manager.sight(table_id, visit.user_id), note))
