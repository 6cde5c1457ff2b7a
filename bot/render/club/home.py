"""The club's home in its channel, and the organiser's own panel."""

from collections.abc import Sequence

from bot.club.club import Club, for_four
from bot.club.season import USUAL_ROUNDS, Season
from bot.engine.rules.variants import rules_for
from bot.render.actions import club as actions
from bot.render.actions.home import AskWhichLesson, FindGame, NewTable, ShowGames
from bot.render.club.parts import daily_button
from bot.render.home.choices import club_choices
from bot.render.message import Button, Field, Form, Message, Option, PersonMenu, RoleMenu, Row, lines
from bot.render.table.rules_text import house_in_brief
from bot.render.words import Words

_LONGEST_ZONE = 60
_FEWEST_PLAYERS, _MOST_PLAYERS = 2, 6


def club_home(words: Words, club: Club) -> Message:
    """The club's home. It has nothing that goes out of date by itself, so that it can be pinned."""
    rows = (
        (daily_button(words, club.guild_id), Button(words("button-league"), actions.ShowLeague(), "primary")),
        (
            Button(words("button-new-table"), NewTable()),
            Button(words("button-find-game"), FindGame()),
            Button(words("button-my-games"), ShowGames()),
        ),
        (
            Button(words("button-learn"), AskWhichLesson()),
            Button(words("button-log"), actions.ShowLog()),
            Button(words("button-organiser"), actions.ShowTools()),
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
    league = Button(words("button-start-league"), actions.ShowClubForm(club_choices(club, "league")))
    evening = Button(words("button-start-evening"), actions.AskAboutEvening())
    if "season" in running:
        league = Button(words("button-stop-league"), actions.AskToStopLeague(running["season"]))
    if "evening" in running:
        evening = Button(words("evening-button-stop-league"), actions.AskToStopLeague(running["evening"]))
    put_right = [Button(words("button-put-right"), actions.PutRight())] if latest else []
    rows: list[Row] = [
        (
            Button(words("button-overview"), actions.ShowOverview(), "primary"),
            *put_right,
            Button(words("button-seat-people"), actions.AskWhomToSeat()),
        ),
        (league, evening, Button(words("button-defaults"), actions.ShowClubForm(club_choices(club, "club")))),
        (
            Button(words("button-club-zone"), actions.AskForClubZone()),
            Button(
                words("button-news-off" if club.news else "button-news-on"),
                actions.SetClubNews(not club.news),
            ),
            Button(
                words("button-talk-off" if club.talk else "button-talk-on"),
                actions.SetClubTalk(not club.talk),
            ),
        ),
    ]
    if admin:
        rows.append(RoleMenu(words("club-pick-role"), actions.SetClubRole(), chosen=club.role_id))
    return Message(text, rows=tuple(rows))


def move_question(words: Words, club: Club) -> Message:
    move = Button(words("button-move-club"), actions.MoveClub(), "danger")
    text = words("club-ask-move", channel=f"<#{club.channel_id}>")
    return Message(text, rows=((move, Button(words("button-keep-club"), actions.KeepClub())),))


def people_question(words: Words, club: Club) -> Message:
    menu = PersonMenu(
        words("club-pick-people"), actions.SeatPeople(), least=_FEWEST_PLAYERS, most=_MOST_PLAYERS
    )
    return Message(words("club-whom", game=words(f"game-{club.game}")), rows=(menu,))


def zone_form(words: Words, club: Club) -> Form:
    field = Field("zone", words("button-club-zone"), most=_LONGEST_ZONE, text=club.zone)
    return Form(words("button-club-zone"), actions.SetClubZone(), (field,))


def evening_form(words: Words) -> Form:
    pairs = Option(words("choice-fixed"), "fixed")
    fields = (
        Field("start", words("evening-start-label"), _LONGEST_ZONE, example=words("evening-start-example")),
        Field("rounds", words("option-rounds.about"), 2, example=str(USUAL_ROUNDS)),
        Field("partners", words("option-partners").capitalize(), 0, boxes=(pairs,)),
    )
    return Form(words("button-start-evening"), actions.StartEvening(), fields)


def _defaults(words: Words, club: Club) -> str:
    return lines(
        words("club-defaults", game=words(f"game-{club.game}"), pace=words(f"choice-{club.pace}")),
        house_in_brief(words, rules_for(club.game, 4, for_four(club.game, club.house), club.sheet)),
    )
