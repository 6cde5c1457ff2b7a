"""The club's home in its channel, and the organiser's own panel."""

from collections.abc import Mapping, Sequence
from typing import get_args

from bot.club.club import Club, for_four
from bot.club.formats import Partners, SeasonKind
from bot.club.reports import ClubHome
from bot.club.season import USUAL_ROUNDS, Season, has_room_for
from bot.club.sheets import Sheet
from bot.engine.rules.variants import rules_for
from bot.render.actions import club as actions
from bot.render.actions.home import AskWhichLesson, FindGame, NewTable, ShowGames
from bot.render.club.parts import EntrantNames, daily_button, for_season, season_name
from bot.render.home.choices import club_choices
from bot.render.home.table_form import sheet_label
from bot.render.message import (
    Button,
    Field,
    Form,
    Message,
    Option,
    PersonMenu,
    RoleMenu,
    Row,
    Section,
    lines,
)
from bot.render.table.rules_text import house_in_brief
from bot.render.words import Words, moment

_LONGEST_ZONE = 60
_FEWEST_PLAYERS, _MOST_PLAYERS = 2, 6


def club_home(words: Words, home: ClubHome) -> Message:
    """The club's home. It has nothing that goes out of date by itself, so that it can be pinned."""
    club = home.club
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
        ),
        (
            Button(words("button-start-evening"), actions.AskAboutEvening()),
            Button(words("button-organiser"), actions.ShowTools()),
        ),
    )
    winners = lines(_winners_line(words, each) for each in home.won)
    sections = (Section(winners, words("club-winners")),) if winners else ()
    return Message(lines(words("club-home"), _defaults(words, club)), sections, rows)


def _winners_line(words: Words, season: Season) -> str:
    return words(
        "club-winner",
        season=season_name(words, season.kind, season.number),
        when=moment(season.ending.ended_at or 0, "d"),
        names=EntrantNames(words, season).teams(season.ending.champions),
    )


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
    starts = [
        Button(words("button-start-league"), actions.ShowClubForm(club_choices(club, "league"))),
        Button(words("button-start-evening"), actions.AskAboutEvening()),
    ]
    contests = [
        each for each, kind in zip(starts, get_args(SeasonKind), strict=True) if has_room_for(kind, latest)
    ]
    running = [each for each in latest if each.open]
    for season in running:
        label = for_season(words, season)("button-stop-league")
        if sum(each.kind == season.kind for each in running) > 1:
            label = words("button-stop-numbered", number=season.number)
        contests.append(Button(label, actions.AskToStopLeague(season.id)))
    put_right = [Button(words("button-put-right"), actions.PutRight())] if latest else []
    rows: list[Row] = [
        (
            Button(words("button-overview"), actions.ShowOverview(), "primary"),
            *put_right,
            Button(words("button-seat-people"), actions.AskWhomToSeat()),
            Button(words("fix-strike.label"), actions.PutDayRight()),
        ),
        (*contests, Button(words("button-defaults"), actions.ShowClubForm(club_choices(club, "club")))),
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


def evening_form(words: Words, sheets: Mapping[str, Sheet], typed: Mapping[str, str]) -> Form:
    """The first of the `sheets` is the club's. `typed` is what a refused form held."""

    def menu(key: str, label: str, choices: Mapping[str, str]) -> Field:
        chosen = typed[key] if typed.get(key) in choices else next(iter(choices))
        options = tuple(Option(text, value, value == chosen) for value, text in choices.items())
        return Field(key, label, 0, choices=options)

    def box(key: str, most: int, example: str, about: str = "") -> Field:
        return Field(key, words(f"evening-field-{key}"), most, typed.get(key, ""), example, about=about)

    rules = {
        key: sheet_label(words, each) if each.name else words(f"game-{each.game}")
        for key, each in sheets.items()
    }
    fields = (
        box("start", _LONGEST_ZONE, words("evening-start-example")),
        menu("rules", words("evening-field-rules"), rules),
        menu(
            "partners",
            words("evening-field-partners"),
            {each: words(f"choice-{each}") for each in get_args(Partners)},
        ),
        box("rounds", 12, str(USUAL_ROUNDS)),
        box("minutes", 12, "", words("evening-minutes-about")),
    )
    return Form(words("button-start-evening"), actions.StartEvening(), fields)


def _defaults(words: Words, club: Club) -> str:
    return lines(
        words("club-defaults", game=words(f"game-{club.game}"), pace=words(f"choice-{club.pace}")),
        house_in_brief(words, rules_for(club.game, 4, for_four(club.game, club.house), club.sheet)),
    )
