"""The home's buttons, and the steps that follow them.

The home is answered with a new private message, so that it stays for the next tap and the next person.
The steps after that redraw their own message.
"""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.club.season import Calendar
from bot.engine.errors import Unreadable
from bot.manager import computers, waiting
from bot.render.home import screens
from bot.render.home.choices import TableChoices
from bot.render.message import Message
from bot.render.table.record_text import games_message
from bot.render.table.rules_text import help_message
from bot.render.turn.lessons import lesson_facts
from bot.render.turn.panel import panel
from bot.render.words import Words
from bot.tables.lessons import LESSONS
from cogs.interactions import form_actions, new_tables, personal_actions
from cogs.interactions.club import league_actions, organiser
from cogs.interactions.context import Context

_Step = Callable[[Context, str], Awaitable[None]]


def home_verbs() -> dict[str, _Step]:
    """Each takes the text of the id, or the value that was picked in a menu."""
    once = new_tables.OncePerMessage()
    return {
        "home": partial(_ask, screens.home_message),
        "home-new": _open_form,
        "home-solo": partial(_ask, screens.solo_question),
        "home-learn": partial(_ask, screens.lesson_question),
        "home-rules": partial(_ask, screens.rules_question),
        "home-games": _show_games,
        "home-commands": _show_commands,
        "home-lesson": _begin_lesson,
        "lesson-afresh": partial(_begin_lesson, afresh=True),
        "lesson-facts": _show_facts,
        "home-rules-of": _show_rules,
        **form_actions.VERBS,
        "form-create": partial(_create, once),
    }


async def _ask(question: Callable[[Words], Message], ctx: Context, _: str) -> None:
    await ctx.reply(question(ctx.words))


async def _open_form(ctx: Context, _: str) -> None:
    if ctx.place is None:
        await ctx.reply(screens.no_table_in_dm_message(ctx.words))
    else:
        ctx.check_permissions()  # before the form is filled in for nothing
        await ctx.reply(await form_actions.form_message(ctx, await form_actions.first_choices(ctx)))


async def _show_games(ctx: Context, _: str) -> None:
    words, tables = ctx.words, await waiting.sights_of(ctx.manager, ctx.user_id)
    await ctx.reply(games_message(words, tables, ctx.user_id) if tables else screens.no_games_message(words))


async def _show_commands(ctx: Context, _: str) -> None:
    await ctx.reply(help_message(ctx.words, personal_actions.host_contact(ctx)))


async def _show_rules(ctx: Context, game: str) -> None:
    await ctx.redraw(screens.game_rules_message(ctx.words, game))


async def _create(once: new_tables.OncePerMessage, ctx: Context, text: str) -> None:
    choices = await form_actions.read_choices(ctx, text)
    if choices.purpose == "club":
        await organiser.save_defaults(ctx, choices)
    elif choices.purpose == "league":
        await league_actions.start(ctx, choices.as_sheet, Calendar())
    else:
        await _create_table(once, ctx, choices)


async def _create_table(once: new_tables.OncePerMessage, ctx: Context, choices: TableChoices) -> None:
    making = partial(
        new_tables.make_table,
        ctx,
        choices.rules,
        level=choices.level,
        pace=choices.pace,
        name=ctx.filled_in.get("name", ""),
        solo=choices.solo,
    )
    table = await once.make(ctx, making)
    if not choices.solo:
        await form_actions.remember_rules(ctx, choices)
    if ctx.place and not table.place:  # a DM may never arrive
        await computers.reply_at_once(ctx.manager, table.id)
        sight = await ctx.manager.sight(table.id, ctx.user_id)
        await ctx.redraw(panel(ctx.words, sight, ctx.words("home-solo-begun")))
    else:
        await new_tables.tell_made(ctx, table)


async def _begin_lesson(ctx: Context, game: str, *, afresh: bool = False) -> None:
    table = await new_tables.make_lesson(ctx, _with_a_lesson(game), afresh=afresh)
    await ctx.redraw(await new_tables.lesson_panel(ctx, table))


async def _show_facts(ctx: Context, game: str) -> None:
    await ctx.reply(lesson_facts(ctx.words, LESSONS[_with_a_lesson(game)].rules))


def _with_a_lesson(game: str) -> str:
    if game not in LESSONS:
        raise Unreadable("unknown-button")
    return game
