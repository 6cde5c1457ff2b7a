"""A season: where it stands, and what its reader can do about it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.club.lengths import SECONDS_A_LIVE_TURN, live_seconds, slow_seconds
from bot.club.points import MOST_AT_FAULT
from bot.club.reports import LeagueReport
from bot.club.season import Season
from bot.club.standings import champions
from bot.engine.rules.variants import rules_for
from bot.render import names
from bot.render.actions import Action
from bot.render.actions import club as actions
from bot.render.actions.home import Cancel
from bot.render.actions.panel import ShowHand
from bot.render.club.parts import EntrantNames, decimal, for_season, season_name
from bot.render.club.points import own_points
from bot.render.club.standings import page_count, standings_sections
from bot.render.message import (
    MOST_ROWS,
    Button,
    Message,
    PersonMenu,
    Row,
    lines,
    page_turns,
    rows_of,
)
from bot.render.table.rules_text import house_in_brief
from bot.render.words import Words, moment
from bot.tables.timing.pace import DAY, MINUTE


def league_message(words: Words, report: LeagueReport, reader: int, page: int = 0, note: str = "") -> Message:
    season, pages, words = report.season, page_count(words, report), for_season(words, report.season)
    page = max(0, min(page, pages - 1))
    turns = [
        Button(words(label), actions.TurnLeague(season.id, season.number, other))
        for label, other in page_turns(page, pages)
    ]
    seasons = (("button-earlier-season", season.number - 1), ("button-later-season", season.number + 1))
    turns += [
        Button(words(label), actions.TurnLeague(season.id, number, 0))
        for label, number in seasons
        if 1 <= number <= report.seasons
    ]
    explained, more = own_points(words, report, reader)
    if season.rounds:
        more.append(Button(words("button-csv"), actions.SendStandings(season.id)))
    if season.amendments.count:
        more.append(Button(words("button-log"), actions.ShowLog()))
    more += (
        Button(season_name(words, each.kind, each.number), actions.ShowLeague(each.id))
        for each in report.others
    )
    more += again_buttons(words, season)
    text = lines(
        note,
        heading(words, report),
        state_line(words, report),
        own_line(words, report, reader),
        barred_line(words, season, reader) or _entry_line(words, report, reader),
        partner_line(words, season, reader),
        away_line(words) if _plays_while_away(report, reader) else "",
    )
    rows = (
        *rows_of(table_buttons(words, report, reader))[:1],
        *rows_of(entry_buttons(words, report, reader)),
        *partner_menu(words, season, reader),
        *rows_of([*turns, *more]),
    )
    return Message(text, (*standings_sections(words, report, page, reader), *explained), rows)


def again_buttons(words: Words, season: Season) -> list[Button]:
    is_over = season.kind == "evening" and not season.open and season.rounds and season.schedule.starts_at
    return [Button(words("button-same-again"), actions.RepeatEvening(season.id))] if is_over else []


def heading(words: Words, report: LeagueReport) -> str:
    game = words(f"game-{report.season.rules.game}")
    return words("league-heading", club=words.quote(report.club_name) or game, number=report.season.number)


def state_line(words: Words, report: LeagueReport) -> str:
    season, when = report.season, moment(report.season.dates.next_at, "f")
    if not season.open:
        return champion_line(words, report)
    if season.ending.begun:
        return words("league-closing")
    if season.dates.paused:
        return words("league-paused")
    if not season.rounds:
        entry = words("league-entry", calendar=calendar_text(words, season))
        if not (check_in := season.format.timing.check_in):
            return entry
        is_open = int(season.takes_check_ins(report.now))
        return lines(
            entry, words("league-check-in", open=is_open, when=moment(season.dates.next_at - check_in, "t"))
        )
    if season.present.resting:
        return words("league-resting", number=len(season.rounds), soon=moment(season.dates.next_at))
    number, soon = len(season.rounds), moment(season.dates.next_at)
    return words("league-round", number=number, rounds=season.planned, when=when, soon=soon)


def calendar_text(words: Words, season: Season) -> str:
    game, when = words(f"game-{season.rules.game}"), moment(season.dates.next_at, "f")
    return words("league-calendar", game=game, rounds=season.planned, days=season.round_days, when=when)


def how_it_is_played(words: Words, season: Season) -> str:
    usual = replace(season.rules, deals=rules_for(season.rules.game, 4).deals, at_once=False)
    how = words(
        "league-how", partners=season.partners, deals=season.rules.deals or 1, minutes=season.schedule.minutes
    )
    return lines(how, length_advice(words, season), house_in_brief(words, usual))


def length_advice(words: Words, season: Season) -> str:
    """What to expect of rounds of this length."""
    if (turns := season.schedule.turns) is None:
        return ""
    if season.kind == "evening":
        seconds, unit = live_seconds(turns), MINUTE
    else:
        seconds, unit = slow_seconds(turns, season.rules.deals or 1), DAY
    return for_season(words, season)(
        "league-length",
        needed=round(seconds.mean / unit),
        given=round(season.round_seconds / unit),
        tenths=min(9, int(10 * seconds.cdf(season.round_seconds))),
        seconds=SECONDS_A_LIVE_TURN,
    )


def champion_line(words: Words, report: LeagueReport) -> str:
    season, called = report.season, EntrantNames(words, report.season)
    void = words("league-void-round", number=len(season.rounds)) if season.ending.last_round_void else ""
    if not (best := champions(report.standings)):
        return lines(words("league-no-champion"), void)
    named = called.teams([each.team for each in best])
    helped, people = sum(each.by_computer() for each in best), sum(len(each.team) for each in best)
    return lines(
        words("league-champion", names=named, count=people, score=decimal(words, best[0].score)),
        words("league-champion-helped", count=helped) if helped else "",
        void,
    )


def _plays_while_away(report: LeagueReport, reader: int) -> bool:
    season = report.season
    plays_next = season.next_round is not None and season.place_of(reader) in season.coming
    return plays_next and report.away_for_next_round


def away_line(words: Words) -> str:
    return words("league-away", most=MOST_AT_FAULT)


def away_message(words: Words, said: str, reports: Sequence[LeagueReport], reader: int) -> Message:
    """What being away means in each of the reader's leagues, with Skip for a round that it would cover."""
    text, rows = [said], []
    for report in reports[:MOST_ROWS]:
        season = report.season
        covered = _plays_while_away(report, reader)
        if (covered or report.tables) and not season.format.timing.check_in:
            text += [heading(words, report), away_line(words)]
        if covered:
            text.append(
                words(
                    "league-away-skip", number=season.next_round or 0, when=moment(season.dates.next_at, "f")
                )
            )
            rows.append((skip_button(words, season),))
    return Message(lines(text), rows=tuple(rows))


def own_line(words: Words, report: LeagueReport, reader: int | None) -> str:
    own = next((each for each in report.standings if each.has(reader) and (each.played or each.score)), None)
    if own is None:
        return ""
    if not own.place:
        return words("league-own-disqualified")
    return words(
        "league-own",
        place=own.place,
        count=sum(each.place > 0 for each in report.standings),
        score=decimal(words, own.score),
    )


def barred_line(words: Words, season: Season, reader: int | None) -> str:
    return words("league-barred") if season.bars(reader) else ""


def _entry_line(words: Words, report: LeagueReport, reader: int) -> str:
    season = report.season
    if (number := season.next_round) is None:
        return ""
    if (place := season.entered_place(reader)) is None:
        return words("league-out", number=number)
    if place in season.coming:
        is_playing = season.entrants[place].confirmed < number and bool(report.tables)
        return words("league-in-if-playing" if is_playing else "league-in", number=number)
    expected = season.is_expected(season.entrants[place])
    return words("league-must-check-in") if expected else words("league-skips", number=number)


def partner_line(words: Words, season: Season, reader: int | None) -> str:
    place = season.entered_place(reader)
    if place is None or not (season.format.in_pairs and season.next_round):
        return ""
    entrant = season.entrants[place]
    if entrant.partner is not None and season.has_partner(place):
        return words("league-partner", name=EntrantNames(words, season).of(entrant.partner))
    if entrant.wish:
        return words("league-partner-awaited", name=f"<@{entrant.wish}>")
    return words("league-no-partner" if entrant.partner is None else "league-partner-gone")


def partner_menu(words: Words, season: Season, reader: int | None) -> tuple[Row, ...]:
    place = season.place_of(reader)
    if (
        not season.format.in_pairs
        or season.next_round is None
        or season.bars(reader)
        or (place is not None and season.has_partner(place))
    ):
        return ()
    return (PersonMenu(words("league-pick-partner"), actions.JoinLeagueWithPartner(season.id)),)


def entry_buttons(words: Words, report: LeagueReport, reader: int | None) -> list[Button]:
    season = report.season
    if season.next_round is None or season.bars(reader):
        return []
    place, checks_in = season.entered_place(reader), season.takes_check_ins(report.now)
    leave = [Button(words("button-leave-league"), actions.LeaveLeague(season.id))]
    if place in season.coming:
        return [skip_button(words, season), *leave]
    if place is None:
        label = words("button-check-in" if checks_in else "button-join-league")
        return [Button(label, actions.JoinLeague(season.id), "success")]
    if season.is_expected(season.entrants[place]) and not checks_in:
        return leave
    label = words("button-check-in") if checks_in else words("button-play-round", number=season.next_round)
    return [Button(label, actions.JoinLeague(season.id), "success"), *leave]


def skip_button(words: Words, season: Season) -> Button:
    number = season.next_round or 0
    return Button(words("button-skip-round", number=number), actions.SkipRound(season.id, number))


def standings_button(words: Words, season: Season) -> Button:
    return Button(words("button-standings"), actions.ShowLeague(season.id))


def table_buttons(words: Words, report: LeagueReport, reader: int | None) -> list[Button]:
    return [
        Button(
            names.title(words.plain, each.id, each.name, each.game),
            ShowHand(each.id),
            "primary" if reader in each.actor_ids else "secondary",
        )
        for each in report.tables
    ]


def stop_question(words: Words, season: Season, finished: int, games: int) -> Message:
    """Ask before stopping. `finished` of the present round's `games` are over."""
    words = for_season(words, season)
    number, cancel = len(season.rounds), Button(words("button-cancel"), Cancel())

    def stop(label: str, *, count_round: bool = False) -> Button:
        action = actions.StopLeague(season.id, "league-count" if count_round else "league-stop", number)
        return Button(words(label, number=number), action, "danger")

    if not number:
        return Message(
            words("league-ask-call-off", number=season.number), rows=((stop("button-stop-league"), cancel),)
        )
    question = words("league-ask-stop", number=season.number)
    if finished == games:
        return Message(question, rows=((stop("button-stop-league"), cancel),))
    text = lines(question, words("league-ask-count", number=number, finished=finished, games=games))
    return Message(
        text, rows=((stop("button-stop-void"),), (stop("button-stop-count", count_round=True),), (cancel,))
    )


def which_season(words: Words, seasons: Sequence[Season], action_for: Callable[[int], Action]) -> Message:
    """Ask whether the season or the evening is meant. `action_for` is given the id of each."""
    buttons = (Button(season_name(words, each.kind, each.number), action_for(each.id)) for each in seasons)
    return Message(words("league-which"), rows=(tuple(buttons),))
