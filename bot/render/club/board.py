"""The draw: one message a round in the club's channel. An evening's also has its clock and standings."""

from dataclasses import replace

from bot.club.draw import COMPUTER, Pod
from bot.club.entry import MOST_ENTRANTS
from bot.club.points import NO_FAULT
from bot.club.reports import LeagueReport
from bot.render.actions.club import ShowDraw, ShowLeagueTables
from bot.render.club import league
from bot.render.club.parts import EntrantNames, for_season, margin_text
from bot.render.club.standings import standings_sections
from bot.render.message import Button, Message, Section, lines, page_turns, pages_of, rows_of
from bot.render.words import Words

_DRAW_ROOM = 3000
_LEADERS = 10


def board_message(words: Words, report: LeagueReport) -> Message:
    """The noticeboard in the club's channel."""
    season, words = report.season, replace(for_season(words, report.season), pictures=False)
    is_live = bool(season.format.timing.check_in)
    first, *more = _draw_pages(words, report)
    sections = (
        [Section(first, words("draw-title", number=len(season.rounds)))] if first and season.open else []
    )
    if is_live:
        table = standings_sections(words, report, 0, most=_LEADERS if season.rounds else MOST_ENTRANTS)
        sections += [replace(each, title=each.title or words("button-standings")) for each in table]
    buttons = league.entry_buttons(words, report, None) if is_live else []
    if first and season.open:
        buttons.append(Button(words("button-my-table"), ShowLeagueTables(season.id), "primary"))
    if more and season.open:
        buttons.append(Button(words("button-whole-draw"), ShowDraw(season.id, 1)))
    buttons.append(league.standings_button(words, season))
    buttons += league.again_buttons(words, season)
    menu = league.partner_menu(words, season, None) if is_live else ()
    text = lines(
        league.heading(words, report),
        league.state_line(words, report),
        league.how_it_is_played(words, season) if season.open and not season.rounds else "",
    )
    return Message(text, tuple(sections), (tuple(buttons), *menu))


def draw_message(words: Words, report: LeagueReport, page: int) -> Message:
    """A page of the draw, for a field too large for the channel's message."""
    season, words = report.season, for_season(words, report.season)
    pages = _draw_pages(words, report)
    page = min(page, len(pages) - 1)
    turns = [Button(words(label), ShowDraw(season.id, n)) for label, n in page_turns(page, len(pages))]
    section = Section(pages[page], words("draw-title", number=len(season.rounds)))
    return Message(league.heading(words, report), (section,), tuple(rows_of(turns)))


def _draw_pages(words: Words, report: LeagueReport) -> list[str]:
    season, names = report.season, EntrantNames(words, report.season)
    numbers = {game.pod: game.number for game in season.present_games()}
    ruled = season.amendments.in_force(report.outcomes)

    def line(index: int, pod: Pod) -> str:
        seats = season.as_seated(pod)
        if not (games := season.format.games_of(pod)):
            return words("draw-bye", names=names.side(n for n in pod if n != COMPUTER), points=NO_FAULT)
        if games[1:]:
            return words("draw-row", number=index + 1, text=", ".join(map(names.of, seats)))
        sides = names.side(seats[::2]), names.side(seats[1::2])
        outcome = report.outcomes.get(numbers[index]) if numbers[index] not in ruled else None
        if season.format.timing.check_in and outcome and (margin := outcome.margin_of(0)):
            said = words("draw-beat", winners=sides[margin < 0], losers=sides[margin > 0], margin=abs(margin))
            return words("draw-row", number=index + 1, text=said + ("†" if outcome.played_out else ""))
        result = result_text(words, report, numbers[index], sides) if season.format.timing.check_in else ""
        return words("draw-row", number=index + 1, text=" · ".join(filter(None, (names.game(seats), result))))

    return pages_of(
        (line(*each) for each in enumerate(season.rounds[-1] if season.rounds else ())), _DRAW_ROOM
    )


def result_text(words: Words, report: LeagueReport, fixture: int, sides: tuple[str, str]) -> str:
    """Who won a drawn game, by whatever counts for it. The first of the `sides` is seats 0 and 2."""
    decision = report.season.amendments.in_force(report.outcomes).get(fixture)
    outcome = report.outcomes.get(decision.value if decision and decision.kind == "replay" else fixture)
    if decision and decision.kind == "void":
        return words("result-void")
    if decision and decision.kind == "walkover":
        return words("result-walkover", side=sides[decision.value < 0])
    if decision and decision.kind == "result":
        return words("result-entered", result=margin_text(words, decision.value, sides))
    if outcome is None or outcome.ended_at is None:
        return words("result-playing")
    if (margin := outcome.margin_of(0)) is None:
        return words("result-none")
    return margin_text(words, margin, sides) + ("†" if outcome.played_out else "")
