"""The daily deal's results, and the question of whose to play."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.club.club import Club
from bot.club.reports import DailyReport, DailyResult, Unfinished, Week
from bot.render import names
from bot.render.actions.club import PlayDaily, RefreshDaily
from bot.render.message import MOST_BUTTONS, Button, Message, Section, lines, rows_of
from bot.render.words import Words, moment

ResultRow = DailyResult | Unfinished | Week
SomeRow = TypeVar("SomeRow", bound=ResultRow)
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
            open=int(report.closes_at is not None),
        )
        if own
        else words(
            "daily-own-struck"
            if any(each.user_id == reader for each in report.struck)
            else "daily-own-unfinished"
        ),
        words("daily-closes", when=moment(report.closes_at)) if report.closes_at else "",
    )
    again = Button(words("button-refresh"), RefreshDaily(report.day_id))
    return Message(text, daily_sections(words, report, reader), ((again,),) if report.closes_at else ())


def daily_sections(
    words: Words, report: DailyReport, reader: int | None = None, most: int = _SHOWN
) -> tuple[Section, ...]:
    everyone: list[ResultRow] = [*report.results, *report.unfinished, *report.struck, *report.week]
    numbers = names.namesake_numbers((each.user_id, each.name) for each in everyone)

    def is_own(row: ResultRow) -> bool:
        return reader is not None and row.user_id == reader

    def name(row: ResultRow) -> str:
        text = names.member(words, row.user_id, row.name, numbers)
        return f"**{text}**" if is_own(row) else text

    def listed(rows: Sequence[SomeRow], line: Callable[[SomeRow], str]) -> list[str]:
        """The top, and the reader's own row wherever that is."""
        shown = [row for index, row in enumerate(rows) if index < most or is_own(row)]
        return [
            *map(line, shown),
            *([words("and-more", count=left)] if (left := len(rows) - len(shown)) else []),
        ]

    def result(each: DailyResult) -> str:
        margin = words.signed(each.margin)
        return words(
            "daily-result", place=each.place, name=name(each), margin=margin, score=round(each.score)
        )

    def week(each: Week) -> str:
        return words(
            "daily-week-row", place=each.place, name=name(each), score=round(each.score), days=each.days
        )

    unfinished = ", ".join(listed(report.unfinished, name))
    struck = ", ".join(listed(report.struck, name))
    par = words("daily-no-par") if report.par is None else words("daily-par", margin=words.signed(report.par))
    streak = words("daily-streak", days=report.streak) if report.streak > 1 else ""
    # A player's own result has the date in its heading.
    title = words("daily-day") if reader else words("daily-title", date=report.date.isoformat())
    sections = (
        Section(
            lines(
                listed(report.results, result),
                unfinished and words("daily-unfinished", names=unfinished),
                struck and words("daily-struck", names=struck),
                par,
            ),
            title,
        ),
        Section(lines(listed(report.week, week), streak), words("daily-week")),
    )
    return tuple(each for each in sections if each.text)


def which_club(words: Words, clubs: Sequence[Club]) -> Message:
    buttons = [
        Button(club.name or str(club.guild_id), PlayDaily(club.guild_id), "primary")
        for club in clubs[:MOST_BUTTONS]
    ]
    return Message(
        words("daily-which-of-many" if clubs[MOST_BUTTONS:] else "daily-which"), rows=tuple(rows_of(buttons))
    )
