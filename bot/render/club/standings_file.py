"""A season's table as a file for a spreadsheet."""

import csv
import io
import re

from bot.club.reports import LeagueReport
from bot.render import names
from bot.render.club.standings import namesakes
from bot.render.message import File
from bot.render.words import Words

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
