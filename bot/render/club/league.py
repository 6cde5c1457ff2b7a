"""A season: where it stands, and what its reader can do about it."""

from collections.abc import Sequence

from bot.club.reports import LeagueReport
from bot.club.season import Season
from bot.club.standings import STAND_INS_MOST
from bot.render import names
from bot.render.actions import Action
from bot.render.club.parts import button, decimal
from bot.render.club.standings import namesakes, page_count, standings_sections
from bot.render.message import MOST_ROWS, Button, Message, lines, page_turns, rows_of
from bot.render.table.timing_text import moment
from bot.render.words import Words
from bot.tables.timing.pace import days_at_one_visit_a_day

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
        away_line(words)
        if report.away_for_next_round and season.next_round and season.place_of(reader) in season.coming
        else "",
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
    if season.closing or season.stopped:
        return words("league-closing")
    if not season.rounds:
        return words("league-entry", calendar=calendar_text(words, season))
    return words("league-round", number=len(season.rounds), rounds=season.planned, when=when)


def calendar_text(words: Words, season: Season) -> str:
    game, when = words(f"game-{season.rules.game}"), moment(season.next_at, "f")
    return words("league-calendar", game=game, rounds=season.planned, days=season.round_days, when=when)


def length_advice(words: Words, season: Season) -> str:
    """What to expect of rounds of this length."""
    needed = days_at_one_visit_a_day(season.rules)
    room = season.round_days / needed
    share = "few" if room >= 1.3 else "many" if room >= 0.9 else "most"
    return words("league-length", needed=round(needed), days=season.round_days, share=share)


def champion_line(words: Words, report: LeagueReport) -> str:
    season, numbers = report.season, namesakes(report)
    void = words("league-void-round", number=len(season.rounds)) if season.last_round_void else ""
    champions = [each for each in report.standings if each.place == 1 and each.played]
    if not champions:
        return lines(words("league-no-champion"), void)
    named = [names.member(words, each.user_id, each.name, numbers) for each in champions[:_MOST_NAMED]]
    listed = words.listing(
        named + [words("others", count=len(champions) - len(named))] * (len(champions) > _MOST_NAMED)
    )
    helped = sum(sum(each.by_computer) for each in champions)
    return lines(
        words(
            "league-champion", names=listed, count=len(champions), score=decimal(words, champions[0].score)
        ),
        words("league-champion-helped", count=helped) if helped else "",
        void,
    )


def away_line(words: Words) -> str:
    return words("league-away", most=STAND_INS_MOST)


def away_message(words: Words, said: str, reports: Sequence[LeagueReport], reader: int) -> Message:
    """What being away means in each of the reader's leagues, with Skip for a round that it would cover."""
    text, rows = [said], []
    for report in reports[:MOST_ROWS]:
        season = report.season
        covered = (
            report.away_for_next_round and season.next_round and season.place_of(reader) in season.coming
        )
        if covered or report.tables:
            text += [heading(words, report), away_line(words)]
        if covered:
            text.append(
                words("league-away-skip", number=season.next_round or 0, when=moment(season.next_at, "f"))
            )
            rows.append((skip_button(words, season),))
    return Message(lines(text), rows=tuple(rows))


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
            "primary" if reader in each.actor_ids else "secondary",
        )
        for each in report.tables
    ]


def stop_question(words: Words, season: Season, finished: int, games: int) -> Message:
    """`finished` of the present round's `games` are over."""
    number, cancel = len(season.rounds), button(words("button-cancel"), "cancel")

    def stop(label: str, verb: str = "league-stop") -> Button:
        return button(words(label, number=number), verb, season.id, number, style="danger")

    if not number:
        return Message(
            words("league-ask-call-off", number=season.number), rows=((stop("button-stop-league"), cancel),)
        )
    question = words("league-ask-stop", number=season.number)
    if finished == games:
        return Message(question, rows=((stop("button-stop-league"), cancel),))
    text = lines(question, words("league-ask-count", number=number, finished=finished, games=games))
    return Message(
        text, rows=((stop("button-stop-void"),), (stop("button-stop-count", "league-count"),), (cancel,))
    )
