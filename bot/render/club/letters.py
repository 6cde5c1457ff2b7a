"""What the club sends unasked: the news, and word of a season."""

from dataclasses import replace

from bot.club.letters import Letter
from bot.club.reports import ClubNews, LeagueReport
from bot.engine.rules.variants import rules_for
from bot.render import names
from bot.render.club import league
from bot.render.club.daily import daily_sections
from bot.render.club.parts import daily_button
from bot.render.club.standings import standings_sections
from bot.render.message import Message, Section, last_lines, lines, rows_of
from bot.render.table.rules_text import house_in_brief
from bot.render.table.score import result_line
from bot.render.table.timing_text import moment
from bot.render.words import Words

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
    season, reader = report.season, letter.user_id
    when, number = moment(season.next_at, "f"), len(season.rounds)
    buttons = [league.standings_button(words, season)]
    match letter.subject:
        case "entry-open":
            rules = replace(season.rules, deals=rules_for(season.rules.game, 4).deals)
            text = lines(
                words("league-new", calendar=league.calendar_text(words, season)),
                words("league-how"),
                league.length_advice(words, season),
                house_in_brief(words, rules),
            )
            buttons = [*league.entry_buttons(words, season, None), *buttons]
        case "round-soon":
            away = league.away_line(words) if report.away_for_next_round else ""
            text = lines(words("league-soon", number=number + 1, when=when), away)
            buttons = [league.skip_button(words, season), *buttons]
        case "round-begun" | "deadline":
            waiting = sum(reader in each.actor_ids for each in report.tables)
            said = "league-begun" if letter.subject == "round-begun" else "league-deadline"
            text = lines(
                words(said, number=number, count=len(report.tables), when=when),
                league.away_line(words) if report.away_for_this_round else "",
                words("league-your-turn", count=waiting)
                if waiting and not report.away_for_this_round
                else "",
            )
            buttons = league.table_buttons(words, report, reader)
        case "round-off":
            text = words("league-round-off", number=number)
        case "benched":
            text = words("league-benched", number=number - 1)
            buttons = [*league.entry_buttons(words, season, reader), *buttons]
        case _:
            text = lines(league.champion_line(words, report), league.own_line(words, report, reader))
    return Message(lines(league.heading(words, report), text), rows=tuple(rows_of(buttons)))


def wound_back_message(words: Words, letter: Letter) -> Message:
    return Message(words("club-wound-back", when=moment(letter.since, "f")))
