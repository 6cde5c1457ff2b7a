"""A season's table: as pictures, as text, and as a file for a spreadsheet."""

import csv
import io
import re

from bot.club.reports import LeagueReport
from bot.club.standings import Standing
from bot.render import names
from bot.render.club.parts import decimal
from bot.render.font import printable
from bot.render.message import File, Picture, Section, lines
from bot.render.pictures.alt_text import MOST_ALT
from bot.render.pictures.drawing.canvas import file_name
from bot.render.pictures.ranking import MOST_ROWS, RankingScene
from bot.render.words import Words, shorten

_PICTURES_A_PAGE, _LINES_A_PAGE = 4, 20
_ROUNDS_DRAWN = 3  # the latest; more would leave a phone no room for the names
_BY_COMPUTER = "†"


def _a_page(words: Words) -> int:
    return _PICTURES_A_PAGE * MOST_ROWS if words.drawn else _LINES_A_PAGE


def page_count(words: Words, report: LeagueReport) -> int:
    return max(1, -(-len(report.standings) // _a_page(words)))


def namesakes(report: LeagueReport) -> dict[int, int]:
    return names.namesake_numbers((each.user_id, each.name) for each in report.standings)


def standings_sections(
    words: Words, report: LeagueReport, page: int, reader: int | None = None, most: int | None = None
) -> tuple[Section, ...]:
    """One page; or with `most`, only the top of the table."""
    rows, numbers = report.standings[page * _a_page(words) :][: most or _a_page(words)], namesakes(report)
    if not rows:
        return ()
    more = words("and-more", count=left) if most and (left := len(report.standings) - len(rows)) else ""
    if not report.season.counted_rounds:
        entrants = ", ".join(
            names.member(words.plain, each.user_id, words.quote(each.name), numbers) for each in rows
        )
        return (Section(lines(entrants, more), words("league-entrants", count=len(report.standings))),)
    notes = lines(more, words("standings-by-computer") if any(any(each.by_computer) for each in rows) else "")
    if not words.drawn:
        return (Section(lines((_line(words, each, numbers) for each in rows), notes)),)

    def in_text(row: Standing) -> str:
        """A name that the font lacks, or that two people share, is given by its place."""
        unclear = row.user_id in numbers or (row.name and not printable(row.name))
        return f"{row.place}\\. {names.member(words, row.user_id, row.name, numbers)}" if unclear else ""

    parts = [rows[first : first + MOST_ROWS] for first in range(0, len(rows), MOST_ROWS)]
    sections = (
        Section(lines(map(in_text, part)), picture=_picture(words, part, reader, numbers)) for part in parts
    )
    return *sections, *([Section(notes)] if notes else [])


def _figures(words: Words, row: Standing) -> list[str]:
    """Each round and then the total, marked where a computer had a hand in it."""
    marks = (*row.by_computer, sum(row.by_computer))
    return [
        decimal(words, each) + _BY_COMPUTER * bool(mark)
        for each, mark in zip((*row.rounds, row.score), marks, strict=True)
    ]


def _line(words: Words, row: Standing, numbers: dict[int, int]) -> str:
    *rounds, score = _figures(words, row)
    name = names.member(words, row.user_id, row.name, numbers)
    return words("standing", place=row.place, name=name, score=score, rounds=" · ".join(rounds))


def _picture(
    words: Words, rows: tuple[Standing, ...], reader: int | None, numbers: dict[int, int]
) -> Picture:
    def label(row: Standing) -> str:
        name = printable(row.name) or words("name-above" if row.name else "name-erased")
        # In front, since a long name is cut at its end.
        return f"({numbers[row.user_id]}) {name}" if row.user_id in numbers else name

    drawn = range(1, len(rows[0].rounds) + 1)[-_ROUNDS_DRAWN:]
    scene = RankingScene(
        heads=(*(words("standing-round", number=number) for number in drawn), words("sheet-total")),
        rows=tuple((str(row.place), label(row), *_figures(words, row)[-_ROUNDS_DRAWN - 1 :]) for row in rows),
        marked=next((index for index, row in enumerate(rows) if row.user_id == reader is not None), None),
    )
    plain = words.plain
    alt = " ".join(
        f"{row.place}. {names.member(plain, row.user_id, row.name, numbers)}: {_figures(words, row)[-1]}."
        for row in rows
    )
    return Picture(file_name("standings", scene), shorten(alt, MOST_ALT), scene)


# A spreadsheet makes a formula, a number, a date or a truth value of anything else.
_STAYS_TEXT = re.compile(r"(?!(true|false|sant|falskt)$)[^\W\d_]\D*", re.IGNORECASE)
# One that is set to another separator begins a new cell there, whatever the quotes say.
_FORMULA_IN_NEW_CELL = re.compile(r"([;,|\t][\s\"]*)(?=[-=+@＝＋－＠])")


def standings_file(words: Words, report: LeagueReport) -> File:
    """With a byte order mark, without which Excel garbles names."""
    text, numbers = io.StringIO(), namesakes(report)
    sheet = csv.writer(text)
    rounds = [words("csv-round", number=number) for number in range(1, report.season.counted_rounds + 1)]
    games = [words("csv-won"), words("csv-played"), words("csv-by-computer"), words("csv-played-out")]
    sheet.writerow(
        [words("csv-place"), words("csv-name"), words("csv-score"), *rounds, *games, words("csv-id")]
    )
    for row in report.standings:
        name = _as_text(names.member(words.plain, row.user_id, row.name, numbers))
        figures = (f"{float(each):.3f}" for each in (row.score, *row.rounds))
        counts = row.won, row.played, sum(row.by_computer), row.played_out
        sheet.writerow([row.place, name, *figures, *counts, f"'{row.user_id}" if row.user_id else ""])
    return File(f"league-{report.season.number}.csv", text.getvalue().encode("utf-8-sig"))


def _as_text(name: str) -> str:
    name = _FORMULA_IN_NEW_CELL.sub(r"\1'", name)
    return name if _STAYS_TEXT.fullmatch(name) else f"'{name}"
