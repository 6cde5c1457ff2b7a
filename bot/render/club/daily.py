"""The daily deal's results, and the question of whose to play."""

from collections.abc import Sequence
from typing import TypeVar

from bot.club.club import Club
from bot.club.reports import DailyReport, Result, Week
from bot.render.club.parts import button, name_of
from bot.render.message import MOST_ROWS, ROW_WIDTH, Message, Section, lines, rows_of
from bot.render.table.timing_text import moment
from bot.render.words import Words

Row = TypeVar("Row", Result, Week)
_SHOWN = 10


def daily_message(words: Words, report: DailyReport, reader: int) -> Message:
    own = next((each for each in report.results if each.user_id == reader), None)
    text = lines(
        words(
            "daily-heading",
            club=words.quote(report.club_name) or words("daily-name"),
            date=report.date.isoformat(),
        ),
        words(
            "daily-own",
            margin=words.signed(own.margin),
            place=own.place,
            count=len(report.results),
            score=round(own.score),
        )
        if own
        else "",
        words("daily-closes", when=moment(report.closes_at)) if report.closes_at else "",
    )
    again = button(words("button-refresh"), "daily-again", report.day_id)
    return Message(text, daily_sections(words, report, reader), ((again,),) if report.closes_at else ())


def daily_sections(
    words: Words, report: DailyReport, reader: int | None = None, most: int = _SHOWN
) -> tuple[Section, ...]:
    day = [
        words(
            "daily-result",
            place=each.place,
            name=_name(words, each, reader),
            margin=words.signed(each.margin),
            score=round(each.score),
        )
        for each in _top(report.results, reader, most)
    ]
    week = [
        words(
            "daily-week-row",
            place=each.place,
            name=_name(words, each, reader),
            score=round(each.score),
            days=each.days,
        )
        for each in _top(report.week, reader, most)
    ]
    par = words("daily-no-par") if report.par is None else words("daily-par", margin=words.signed(report.par))
    streak = words("daily-streak", days=report.streak) if report.streak > 1 else ""
    # A player's own result has the date in its heading.
    title = words("daily-day") if reader else words("daily-title", date=report.date.isoformat())
    sections = (
        Section(lines(day, par), title),
        Section(lines(week, streak), words("daily-week")),
    )
    return tuple(each for each in sections if each.text)


def _top(rows: Sequence[Row], reader: int | None, most: int) -> list[Row]:
    """And the reader's own, wherever that is."""
    return [row for index, row in enumerate(rows) if index < most or row.user_id == reader is not None]


def _name(words: Words, row: Result | Week, reader: int | None) -> str:
    return (
        f"**{name_of(words, row.name)}**" if row.user_id == reader is not None else name_of(words, row.name)
    )


def which_club(words: Words, clubs: Sequence[Club]) -> Message:
    buttons = [
        button(club.name or str(club.guild_id), "daily", club.guild_id, style="primary")
        for club in clubs[: MOST_ROWS * ROW_WIDTH]
    ]
    return Message(words("daily-which"), rows=tuple(rows_of(buttons)))
