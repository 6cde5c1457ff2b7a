"""A season: where it stands, and what its reader can do about it."""

from bot.club.reports import LeagueReport
from bot.club.season import Season
from bot.render import names
from bot.render.actions import Action
from bot.render.club.parts import button, decimal, name_of
from bot.render.club.standings import page_count, standings_sections
from bot.render.message import Button, Message, lines, page_turns, rows_of
from bot.render.table.timing_text import moment
from bot.render.words import Words

_MOST_NAMED = 6


def league_message(words: Words, report: LeagueReport, reader: int, page: int = 0, note: str = "") -> Message:
    season, pages = report.season, page_count(words, report)
    page = max(0, min(page, pages - 1))
    turns = [
        button(words(label), "league-page", season.id, season.number, other)
        for label, other in page_turns(page, pages)
    ]
    seasons = (("button-earlier-season", season.number - 1), ("button-later-season", season.number + 1))
    turns += [
        button(words(label), "league-page", season.id, number, 0)
        for label, number in seasons
        if 1 <= number <= report.seasons
    ]
    if season.rounds:
        turns.append(button(words("button-csv"), "league-csv", season.id))
    text = lines(
        note,
        heading(words, report),
        state_line(words, report),
        own_line(words, report, reader),
        _entry_line(words, season, reader),
    )
    rows = (
        *rows_of(table_buttons(words, report, reader)),
        *rows_of(entry_buttons(words, season, reader)),
        *rows_of(turns),
    )
    return Message(text, standings_sections(words, report, page, reader), rows)


def heading(words: Words, report: LeagueReport) -> str:
    game = words(f"game-{report.season.rules.game}")
    return words("league-heading", club=words.quote(report.club_name) or game, number=report.season.number)


def state_line(words: Words, report: LeagueReport) -> str:
    season, when = report.season, moment(report.season.next_at, "f")
    if not season.open:
        return champion_line(words, report)
    if season.closing or (season.next_at <= season.reckoned_at and not season.next_round):
        return words("league-closing")
    if not season.rounds:
        game = words(f"game-{season.rules.game}")
        return words("league-entry", game=game, rounds=season.planned, days=season.round_days, when=when)
    return words("league-round", number=len(season.rounds), rounds=season.planned, when=when)


def champion_line(words: Words, report: LeagueReport) -> str:
    champions = [each for each in report.standings if each.place == 1 and each.played]
    if not champions:
        return words("league-no-champion")
    listed = words.listing(
        [name_of(words, each.name) for each in champions[:_MOST_NAMED]]
        + ["…"] * (len(champions) > _MOST_NAMED)
    )
    return words(
        "league-champion", names=listed, count=len(champions), score=decimal(words, champions[0].score)
    )


def own_line(words: Words, report: LeagueReport, reader: int | None) -> str:
    own = next((each for each in report.standings if each.user_id == reader and each.played), None)
    if own is None:
        return ""
    return words("league-own", place=own.place, count=len(report.standings), score=decimal(words, own.score))


def _entry_line(words: Words, season: Season, reader: int) -> str:
    if (number := season.next_round) is None:
        return ""
    place = season.place_of(reader)
    if place in season.coming:
        return words("league-in", number=number)
    skips = place is not None and season.entrants[place].entered
    return words("league-skips" if skips else "league-out", number=number)


def entry_buttons(words: Words, season: Season, reader: int | None) -> list[Button]:
    if season.next_round is None:
        return []
    place = season.place_of(reader)
    leave = [button(words("button-leave-league"), "league-leave", season.id)]
    if place in season.coming:
        return [skip_button(words, season), *leave]
    if place is not None and season.entrants[place].entered:
        return [
            button(
                words("button-play-round", number=season.next_round),
                "league-join",
                season.id,
                style="success",
            ),
            *leave,
        ]
    return [button(words("button-join-league"), "league-join", season.id, style="success")]


def skip_button(words: Words, season: Season) -> Button:
    number = season.next_round or 0
    return button(words("button-skip-round", number=number), "league-skip", season.id, number)


def standings_button(words: Words, season: Season) -> Button:
    return button(words("button-standings"), "league", season.id)


def table_buttons(words: Words, report: LeagueReport, reader: int | None) -> list[Button]:
    return [
        Button(
            names.title(words.plain, each.id, each.name, each.game),
            Action(each.id, "hand"),
            "primary" if each.actor_id == reader else "secondary",
        )
        for each in report.tables
    ]


def stop_question(words: Words, season: Season) -> Message:
    stop = button(words("button-stop-league"), "league-stop", season.id, style="danger")
    text = words("league-ask-stop" if season.rounds else "league-ask-call-off", number=season.number)
    return Message(text, rows=((stop, button(words("button-cancel"), "cancel")),))
