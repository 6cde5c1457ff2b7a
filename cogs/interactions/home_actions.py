"""The home's buttons, and the steps that follow them.

The home is answered with a new private message, so that it stays for the next tap and the next person.
The steps after that redraw their own message.
"""

from functools import partial

from bot.club.season import Calendar
from bot.manager import computers, finding, making, waiting
from bot.render.actions.form import Create, CreateAnyway
from bot.render.actions.home import (
    AskWhichLesson,
    AskWhichRules,
    AskWhichSoloGame,
    BeginLesson,
    NewTable,
    RestartLesson,
    ShowCommands,
    ShowGames,
    ShowHome,
    ShowLessonFacts,
    ShowRules,
)
from bot.render.home import screens
from bot.render.home.choices import TableChoices
from bot.render.home.open_seats import like_tables_message
from bot.render.table.record_text import games_message
from bot.render.table.rules_text import help_message
from bot.render.turn.lessons import lesson_facts
from bot.tables.concerns.setup import Setup
from bot.tables.guests import Guests
from bot.tables.lessons import LESSONS
from bot.tables.sight import Sight
from cogs.interactions import form_actions, new_tables
from cogs.interactions.club import league_actions, organiser
from cogs.interactions.context import Context
from cogs.interactions.routing import handles


@handles(ShowHome)
async def show_home(ctx: Context, _: ShowHome) -> None:
    await ctx.reply(screens.home_message(ctx.words))


@handles(AskWhichSoloGame)
async def ask_which_solo_game(ctx: Context, _: AskWhichSoloGame) -> None:
    await ctx.reply(screens.solo_question(ctx.words))


@handles(AskWhichLesson)
async def ask_which_lesson(ctx: Context, _: AskWhichLesson) -> None:
    await ctx.reply(screens.lesson_question(ctx.words))


@handles(AskWhichRules)
async def ask_which_rules(ctx: Context, _: AskWhichRules) -> None:
    await ctx.reply(screens.rules_question(ctx.words))


@handles(NewTable)
async def open_form(ctx: Context, _: NewTable) -> None:
    await open_form_with(ctx, Guests())


async def open_form_with(ctx: Context, guests: Guests) -> None:
    if ctx.place is None:
        await ctx.reply(screens.no_table_in_dm_message(ctx.words))
    else:
        ctx.check_permissions()  # before the form is filled in for nothing
        choices = form_actions.with_guests(await form_actions.first_choices(ctx), guests)
        await ctx.reply(await form_actions.form_message(ctx, choices))


@handles(ShowGames)
async def show_games(ctx: Context, _: ShowGames) -> None:
    words, tables = ctx.words, await waiting.sights_of(ctx.manager, ctx.user_id)
    await ctx.reply(games_message(words, tables, ctx.user_id) if tables else screens.no_games_message(words))


@handles(ShowCommands)
async def show_commands(ctx: Context, _: ShowCommands) -> None:
    await ctx.reply(help_message(ctx.words, ctx.bot.contact))


@handles(ShowRules)
async def show_rules(ctx: Context, action: ShowRules) -> None:
    await ctx.redraw(screens.game_rules_message(ctx.words, action.game))


@handles(Create)
async def create(ctx: Context, action: Create) -> None:
    choices = await form_actions.as_now(ctx, action.choices)
    if choices.purpose == "club":
        await organiser.save_defaults(ctx, choices)
    elif choices.purpose == "league":
        await league_actions.start(ctx, choices.as_sheet, Calendar())
    elif like := await _like_tables(ctx, choices):
        await ctx.redraw(like_tables_message(ctx.words, like, choices))
    else:
        await _create_table(ctx, choices)


@handles(CreateAnyway)
async def create_anyway(ctx: Context, action: CreateAnyway) -> None:
    await _create_table(ctx, await form_actions.as_now(ctx, action.choices))


async def _like_tables(ctx: Context, choices: TableChoices) -> list[Sight]:
    """None for someone who has people or a name in mind."""
    if choices.solo or choices.guests.people or ctx.filled_in:
        return []
    return await finding.like_tables(ctx.manager, ctx.asker, choices.rules, choices.pace)


async def _create_table(ctx: Context, choices: TableChoices) -> None:
    setup = Setup(
        name=ctx.filled_in.get("name", ""), level=choices.level, pace=choices.pace, friendly=choices.friendly
    )
    make = partial(new_tables.make_table, ctx, choices.rules, setup, solo=choices.solo, guests=choices.guests)
    # The answer takes the form's buttons away, but a second tap can be on its way by then.
    tapped = ctx.interaction.message or ctx.interaction
    table = await making.once_for(ctx.manager, (ctx.user_id, tapped.id), make)
    if not choices.solo:
        await form_actions.remember_rules(ctx, choices)
    if ctx.place and not table.place:  # a DM may never arrive
        await computers.reply_at_once(ctx.manager, table.id)
        sight = await ctx.manager.sight(table.id, ctx.user_id)
        await ctx.redraw(await ctx.panel(sight, ctx.words("home-solo-begun")))
    else:
        await new_tables.tell_made(ctx, table)


@handles(BeginLesson)
async def begin_lesson(ctx: Context, action: BeginLesson) -> None:
    await ctx.redraw(await new_tables.lesson_panel(ctx, action.game))


@handles(RestartLesson)
async def restart_lesson(ctx: Context, action: RestartLesson) -> None:
    await ctx.redraw(await new_tables.lesson_panel(ctx, action.game, afresh=True))


@handles(ShowLessonFacts)
async def show_lesson_facts(ctx: Context, action: ShowLessonFacts) -> None:
    await ctx.reply(lesson_facts(ctx.words, LESSONS[action.game].rules))
