"""What the club sends unasked: the news, and word of a season."""

from dataclasses import replace

from bot.club.letters import Letter
from bot.club.points import MOST_AT_FAULT, NO_FAULT
from bot.club.reports import ClubNews, LeagueReport
from bot.render import names
from bot.render.actions.club import AnswerPartner
from bot.render.club import league
from bot.render.club.corrections import replay_menu
from bot.render.club.daily import daily_sections
from bot.render.club.parts import EntrantNames, daily_button, for_season
from bot.render.club.points import changed_games
from bot.render.club.standings import standings_sections
from bot.render.message import MOST_ROWS, Button, Message, Section, last_lines, lines, rows_of
from bot.render.table.score import result_line
from bot.render.words import Words, moment

_TOP_OF_DAILY, _TOP_OF_LEAGUE = 5, 10
_GAMES_ROOM = 2400


def news_message(words: Words, guild_id: int, news: ClubNews) -> Message:
    sections: list[Section] = []
    buttons = [daily_button(words, guild_id)]
    if news.daily:
        sections += daily_sections(words, news.daily, most=_TOP_OF_DAILY)
    if news.finished:
        results = (
            words("news-game", table=names.table_title(words, each), result=result_line(words, each))
            for each in news.finished
        )
        shown = last_lines(list(results)[::-1], _GAMES_ROOM)[::-1]
        more = words("and-more", count=news.more_finished) if news.more_finished else ""
        sections.append(Section(lines(shown, more), words("news-finished")))
    if news.league:
        first, *others = standings_sections(words, news.league, 0, most=_TOP_OF_LEAGUE) or (Section(""),)
        text = lines(league.state_line(words, news.league), first.text)
        sections += [replace(first, text=text, title=words("button-league")), *others]
        buttons.append(league.standings_button(words, news.league.season))
    return Message(words("news-heading"), tuple(sections), (tuple(buttons),))


def league_letter(words: Words, letter: Letter, report: LeagueReport) -> Message:
    season, reader, words = report.season, letter.user_id, for_season(words, report.season)
    when, number = moment(season.dates.next_at, "f"), len(season.rounds)
    buttons = [league.standings_button(words, season)]
    match letter.subject:
        case "entry-open":
            text = lines(
                words("league-new", calendar=league.calendar_text(words, season)),
                league.how_it_is_played(words, season),
            )
            buttons = [*league.entry_buttons(words, report, None), *buttons]
        case "round-soon":
            away = league.away_line(words) if report.away_for_next_round else ""
            text = lines(words("league-soon", number=number + 1, when=when), away)
            buttons = [*league.entry_buttons(words, report, reader)[:1], *buttons]
        case "round-begun" | "deadline" | "slow":
            text = _round_text(words, letter, report)
            buttons = league.table_buttons(words, report, reader) or buttons
        case "points-changed":
            changed = changed_games(words, report, reader)
            text = lines(words("points-changed"), changed, league.barred_line(words, season, reader))
        case "round-off":
            fewest = 2 * season.format.fewest if season.format.in_pairs else season.format.fewest
            text = words("league-round-off", number=number, fewest=fewest)
        case "benched":
            text = words("league-benched", number=number - 1, more=int(season.next_round is not None))
            buttons = [*league.entry_buttons(words, report, reader), *buttons]
        case "checked-in":
            text = words("league-checked-in", number=number + 1, when=moment(season.dates.next_at, "t"))
        case "replay-offered":
            text = words("league-replay-offered", count=len(report.spoiled_games))
            return Message(lines(league.heading(words, report), text), rows=tuple(replay_menu(words, report)))
        case "partner-asked":
            return _partner_question(words, report, reader)
        case "partner-answered" | "partner-left":
            said = words("league-partner-left") if letter.subject == "partner-left" else ""
            text = lines(said or words("league-partner-answered"), league.partner_line(words, season, reader))
        case _:
            anew = words("league-new-champion") if letter.subject == "new-champion" else ""
            text = lines(anew, league.champion_line(words, report), league.own_line(words, report, reader))
            buttons += league.again_buttons(words, season) if reader is None else []
    # In a DM, a menu of people has nobody to pick.
    menu = league.partner_menu(words, season, None) if reader is None else ()
    return Message(lines(league.heading(words, report), text), rows=(*rows_of(buttons), *menu))


def _round_text(words: Words, letter: Letter, report: LeagueReport) -> str:
    season, reader = report.season, letter.user_id
    when, number, place = moment(season.dates.next_at, "f"), len(season.rounds), season.place_of(reader)
    if letter.subject == "round-begun" and not report.tables:
        return words("league-bye", number=number, points=NO_FAULT, when=when)
    waiting, company = sum(reader in each.actor_ids for each in report.tables), []
    called = EntrantNames(words, season)
    for game in season.present_games() if letter.subject == "round-begun" else ():
        if place in game.seats and game.number in report.outcomes:
            own = game.seats.index(place)
            _, left, partner, right = season.as_seated(game.seats[own:] + game.seats[:own])
            company.append(
                f"#{report.outcomes[game.number].table_id}: "
                + words("company", partner=called.of(partner), opponents=called.side((left, right)))
            )
    said = "league-begun" if letter.subject == "round-begun" else "league-deadline"
    return lines(
        words(said, number=number, count=len(report.tables), when=when, soon=moment(season.dates.next_at)),
        company,
        "" if letter.subject == "round-begun" else words(f"league-{letter.subject}-cap", most=MOST_AT_FAULT),
        league.away_line(words) if report.away_for_this_round else "",
        words("league-your-turn", count=waiting) if waiting and not report.away_for_this_round else "",
    )


def _partner_question(words: Words, report: LeagueReport, reader: int | None) -> Message:
    season = report.season
    askers = [each for each in season.entrants if each.wish == reader][-MOST_ROWS:]
    rows = tuple(
        (
            Button(
                words("button-accept-partner", name=name),
                AnswerPartner(season.id, "league-accept", asker),
                "success",
            ),
            Button(words("button-decline-partner"), AnswerPartner(season.id, "league-decline", asker)),
        )
        for asker, name in (each.member for each in askers)
        if asker
    )
    asked = words("league-partner-asked", names=words.listing(words.quote(each.name) for each in askers))
    return Message(lines(asked, league.heading(words, report), league.state_line(words, report)), rows=rows)


def wound_back_message(words: Words, letter: Letter) -> Message:
    return Message(words("club-wound-back", when=moment(letter.since, "f")))
