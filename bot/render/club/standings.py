"""A season's table: as pictures, as text, and as a file for a spreadsheet."""

import csv
import io
import re

from bot.club.reports import LeagueReport
from bot.club.standings import Standing
from bot.render.club.parts import decimal, name_of
from bot.render.font import printable
from bot.render.message import File, Picture, Section, lines
from bot.render.pictures.alt_text import MOST_ALT
from bot.render.pictures.canvas import file_name
from bot.render.pictures.ranking import MOST_ROWS, RankingScene
from bot.render.words import Words, shorten

_PICTURES_A_PAGE, _LINES_A_PAGE = 4, 30
_ROUNDS_DRAWN = 3  # the latest; more would leave a phone no room for the names
# A spreadsheet makes a formula, a number, a date or a truth value of anything else.
_STAYS_TEXT = re.compile(r"(?!(true|false|sant|falskt)$)[^\W\d_]\D*", re.IGNORECASE)


def _a_page(words: Words) -> int:
    return _PICTURES_A_PAGE * MOST_ROWS if words.drawn else _LINES_A_PAGE


def page_count(words: Words, report: LeagueReport) -> int:
    return max(1, -(-len(report.standings) // _a_page(words)))


def standings_sections(
    words: Words, report: LeagueReport, page: int, reader: int | None = None, most: int | None = None
) -> tuple[Section, ...]:
    rows = report.standings[page * _a_page(words) :][: most or _a_page(words)]
    if not rows:
        return ()
    if not report.season.rounds:
        entrants = ", ".join(name_of(words, each.name) for each in rows)
        return (Section(entrants, words("league-entrants", count=len(report.standings))),)
    if not words.drawn:
        return (Section(lines(_line(words, each) for each in rows)),)
    parts = (rows[first : first + MOST_ROWS] for first in range(0, len(rows), MOST_ROWS))
    return tuple(
        # A name that the font lacks is given in text, by its place.
        Section(
            lines(_line(words, each) for each in part if each.name and not printable(each.name)),
            picture=_picture(words, part, reader),
        )
        for part in parts
    )


def _line(words: Words, row: Standing) -> str:
    rounds = " · ".join(decimal(words, each) for each in row.rounds)
    return words(
        "standing",
        place=row.place,
        name=name_of(words, row.name),
        score=decimal(words, row.score),
        rounds=rounds,
    )


def _picture(words: Words, rows: tuple[Standing, ...], reader: int | None) -> Picture:
    numbers = range(1, len(rows[0].rounds) + 1)[-_ROUNDS_DRAWN:]
    scene = RankingScene(
        heads=(*(words("standing-round", number=number) for number in numbers), words("sheet-total")),
        rows=tuple(
            (
                str(row.place),
                printable(row.name) or words("name-above" if row.name else "name-erased"),
                *(decimal(words, each) for each in (*row.rounds[-_ROUNDS_DRAWN:], row.score)),
            )
            for row in rows
        ),
        marked=next((index for index, row in enumerate(rows) if row.user_id == reader is not None), None),
    )
    alt = " ".join(
        f"{row.place}. {name_of(words.plain, row.name)}: {decimal(words, row.score)}." for row in rows
    )
    return Picture(file_name("standings", scene), shorten(alt, MOST_ALT), scene)


def standings_file(words: Words, report: LeagueReport) -> File:
    """With a byte order mark, without which Excel garbles names."""
    text = io.StringIO()
    sheet = csv.writer(text)
    rounds = [words("csv-round", number=number) for number in range(1, len(report.season.rounds) + 1)]
    sheet.writerow(
        [
            words("csv-place"),
            words("csv-name"),
            words("csv-score"),
            *rounds,
            words("csv-won"),
            words("csv-played"),
        ]
    )
    for row in report.standings:
        name = name_of(words.plain, row.name)
        figures = (f"{float(each):.3f}" for each in (row.score, *row.rounds))
        sheet.writerow(
            [row.place, name if _STAYS_TEXT.fullmatch(name) else f"'{name}", *figures, row.won, row.played]
        )
    return File(f"league-{report.season.number}.csv", text.getvalue().encode("utf-8-sig"))
