"""The club's home in its channel, and the organiser's own panel."""

from collections.abc import Sequence

from bot.club.club import Club
from bot.club.season import USUAL_ROUNDS, Season
from bot.engine.rules.variants import rules_for
from bot.render.club.parts import button, daily_button
from bot.render.home.choices import club_choices
from bot.render.legacy import NO_TABLE
from bot.render.legacy import LegacyAction as Action
from bot.render.message import Field, Form, Message, Option, PersonMenu, RoleMenu, Row, lines
from bot.render.table.rules_text import house_in_brief
from bot.render.words import Words

_LONGEST_ZONE = 60
_FEWEST_PLAYERS, _MOST_PLAYERS = 2, 6


def club_home(words: Words, club: Club) -> Message:
    """It has nothing that goes out of date by itself, so that it can be pinned."""
    rows = (
        (daily_button(words, club.guild_id), button(words("button-league"), "league", style="primary")),
        (button(words("button-new-table"), "home-new"), button(words("button-my-games"), "home-games")),
        (
            button(words("button-learn"), "home-learn"),
            button(words("button-log"), "log"),
            button(words("button-organiser"), "club-tools"),
        ),
    )
    return Message(lines(words("club-home"), _defaults(words, club)), rows=rows)


def tools_message(
    words: Words, club: Club, latest: Sequence[Season], note: str = "", *, admin: bool
) -> Message:
    text = lines(
        note,
        words("club-tools"),
        _defaults(words, club),
        words("club-zone", zone=words.quote(club.zone)),
        words("club-news-on" if club.news else "club-news-off"),
        "" if club.talk else words("club-talk-off"),
        words("club-role", role=f"<@&{club.role_id}>") if club.role_id else words("club-no-role"),
    )
    running = {each.kind: each.id for each in latest if each.open}
    league = button(words("button-start-league"), "club-form", club_choices(club, "league").encode())
    evening = button(words("button-start-evening"), "evening-ask")
    if "season" in running:
        league = button(words("button-stop-league"), "league-ask-stop", running["season"])
    if "evening" in running:
        evening = button(words("evening-button-stop-league"), "league-ask-stop", running["evening"])
    news = ("button-news-off", "off") if club.news else ("button-news-on", "on")
    talk = ("button-talk-off", "off") if club.talk else ("button-talk-on", "on")
    rows: list[Row] = [
        (
            button(words("button-overview"), "club-overview", style="primary"),
            button(words("button-put-right"), "fix"),
            button(words("button-seat-people"), "club-people"),
        ),
        (league, evening, button(words("button-defaults"), "club-form", club_choices(club, "club").encode())),
        (
            button(words("button-club-zone"), "club-ask-zone"),
            button(words(news[0]), "club-news", news[1]),
            button(words(talk[0]), "club-talk", talk[1]),
        ),
    ]
    if admin:
        rows.append(RoleMenu(words("club-pick-role"), Action(NO_TABLE, "club-role"), chosen=club.role_id))
    return Message(text, rows=tuple(rows))


def move_question(words: Words, club: Club) -> Message:
    move = button(words("button-move-club"), "club-move", style="danger")
    text = words("club-ask-move", channel=f"<#{club.channel_id}>")
    return Message(text, rows=((move, button(words("button-keep-club"), "club-stay")),))


def people_question(words: Words, club: Club) -> Message:
    menu = PersonMenu(
        words("club-pick-people"), Action(NO_TABLE, "club-seat"), least=_FEWEST_PLAYERS, most=_MOST_PLAYERS
    )
    return Message(words("club-whom", game=words(f"game-{club.game}")), rows=(menu,))


def zone_form(words: Words, club: Club) -> Form:
    field = Field("zone", words("button-club-zone"), most=_LONGEST_ZONE, text=club.zone)
    return Form(words("button-club-zone"), Action(NO_TABLE, "club-zone"), (field,))


def evening_form(words: Words) -> Form:
    pairs = Option(words("choice-fixed"), "fixed")
    fields = (
        Field("start", words("evening-start-label"), _LONGEST_ZONE, example=words("evening-start-example")),
        Field("rounds", words("option-rounds.about"), 2, example=str(USUAL_ROUNDS)),
        Field("partners", words("option-partners").capitalize(), 0, boxes=(pairs,)),
    )
    return Form(words("button-start-evening"), Action(NO_TABLE, "evening-start"), fields)


def _defaults(words: Words, club: Club) -> str:
    return lines(
        words("club-defaults", game=words(f"game-{club.game}"), pace=words(f"choice-{club.pace}")),
        house_in_brief(words, rules_for(club.game, 4, club.house, club.sheet)),
    )
