"""A season's table: as pictures, as text, and as a file for a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import floor

from bot.club.outcomes import Member
from bot.club.reports import LeagueReport
from bot.club.season import Season
from bot.club.standings import Standing, TieBreak
from bot.render import names
from bot.render.club.parts import EntrantNames, decimal
from bot.render.font import printable
from bot.render.message import File, Picture, Section, last_lines, lines
from bot.render.pictures.alt_text import MOST_ALT
from bot.render.pictures.drawing.canvas import file_name
from bot.render.pictures.ranking import MOST_ROWS, RankingScene
from bot.render.words import Words, shorten

_PICTURES_A_PAGE, _LINES_A_PAGE = 4, 20
_NAMES_ROOM = 3000
_ROUNDS_DRAWN, _ROUNDS_DRAWN_FOR_PAIRS = 4, 2  # more would leave a phone no room for the names
_BY_COMPUTER = "†"


def _is_drawn(words: Words, report: LeagueReport) -> bool:
    """Every round is shown, so a table that has too many for a picture is text."""
    most = _ROUNDS_DRAWN_FOR_PAIRS if report.season.format.in_pairs else _ROUNDS_DRAWN
    return words.drawn and report.season.counted_rounds + bool(report.season.amendments.adjustments) <= most


def _a_page(words: Words, report: LeagueReport) -> int:
    return _PICTURES_A_PAGE * MOST_ROWS if _is_drawn(words, report) else _LINES_A_PAGE


def page_count(words: Words, report: LeagueReport) -> int:
    return max(1, -(-len(report.standings) // _a_page(words, report)))


def standings_sections(
    words: Words, report: LeagueReport, page: int, reader: int | None = None, most: int | None = None
) -> tuple[Section, ...]:
    """One page; or with `most`, only the top of the table."""
    season = report.season
    rows = report.standings[page * _a_page(words, report) :][: most or _a_page(words, report)]
    if not rows:
        return ()
    called, left = EntrantNames(words, season), len(report.standings) - len(rows)
    more = words("and-more", count=left) if most and left else ""
    if not season.counted_rounds:
        return (_entrants_section(words, report, rows, called.numbers, more),)
    notes = lines(
        more,
        words("standings-dropped", drawn=int(_is_drawn(words, report)))
        if rows[0].dropped is not None
        else "",
        words("standings-by-computer") if any(each.by_computer() for each in rows) else "",
    )
    if not _is_drawn(words, report):
        return (Section(lines((_line(words, season, each, called) for each in rows), notes)),)

    def in_text(row: Standing) -> str:
        """A name that the font lacks, or that two people share, is given by its place."""
        unclear = any(who in called.numbers or (name and not printable(name)) for who, name in row.members)
        remarks = _remarks(words, season, row, called)
        return " · ".join([_named(row, called), *remarks]) if unclear or remarks else ""

    parts = [rows[first : first + MOST_ROWS] for first in range(0, len(rows), MOST_ROWS)]
    sections = (
        Section(lines(map(in_text, part), _ties(words, part)), picture=_picture(words, report, part, reader))
        for part in parts
    )
    return *sections, *([Section(notes)] if notes else [])


def _entrants_section(
    words: Words, report: LeagueReport, rows: Sequence[Standing], numbers: dict[int, int], more: str
) -> Section:
    """Before the first round. Where people check in, those who have are ticked."""
    season = report.season

    def name(place: int) -> str:
        entrant = season.entrants[place]
        tick = " ✓" if season.format.timing.check_in and entrant.checked_in else ""
        return names.member(words.plain, entrant.user_id, words.quote(entrant.name), numbers) + tick

    shown = last_lines([" & ".join(map(name, each.team)) for each in reversed(rows)], _NAMES_ROOM)[::-1]
    people = sum(len(each.team) for each in report.standings)
    return Section(lines(", ".join(shown), more), words("league-entrants", count=people))


def _named(row: Standing, called: EntrantNames) -> str:
    return f"{row.place}\\. {called.side(row.team)}" if row.place else called.side(row.team)


def _remarks(words: Words, season: Season, row: Standing, called: EntrantNames) -> list[str]:
    remarks = [] if row.place else [words("standing-disqualified")]
    if row.adjustment:
        remarks.append(words("standing-adjusted", points=words.signed(row.adjustment)))
    return [*remarks, *_who_played(words, season, row, called)]


def _who_played(words: Words, season: Season, row: Standing, called: EntrantNames) -> list[str]:
    """For each place that has changed hands, how many games each of its holders played."""
    said = []
    for place in row.team:
        entrant = season.entrants[place]
        if holders := [each.member for each in entrant.earlier if each.round]:
            games = Counter(
                entrant.who_played(each.outcome).user_id for each in row.games if each.moved_in(place)
            )
            counts = (
                words("standing-played-by", name=called.member(each), count=games[each.user_id])
                for each in {each.user_id: each for each in (*holders, entrant.member)}.values()
            )
            said.append(words("standing-substitute", games=", ".join(counts)))
    return said


def _tie_value(words: Words, by: TieBreak, value: Fraction) -> str:
    if by == "kept":
        return ""
    return ("+" if by == "margin" and value > 0 else "") + decimal(words, value)


def _ties(words: Words, rows: Sequence[Standing]) -> list[str]:
    """A line for each thing that broke a tie, with the figure of each place that it parted."""
    parted: dict[TieBreak, dict[str, None]] = {}
    for row in rows:
        if row.tie and row.tie[0] != "kept":
            figure = words("tie-figure", place=row.place, value=_tie_value(words, *row.tie))
            parted.setdefault(row.tie[0], {})[figure] = None
    return [words("ties", by=words(f"tie-{by}"), figures=", ".join(each)) for by, each in parted.items()]


def _tie_text(words: Words, row: Standing) -> str:
    return f"{words(f'tie-{row.tie[0]}')} {_tie_value(words, *row.tie)}".strip() if row.tie else ""


def _adding_up(row: Standing) -> list[Fraction]:
    """The rounds in tenths, each rounded the way that makes them add up to the total as that is shown."""
    shown, exact, so_far = [], Fraction(), Fraction()
    for index, points in enumerate(row.rounds):
        if index == row.dropped:
            shown.append(points)
            continue
        exact += points
        shown.append(Fraction(floor(10 * exact + Fraction(1, 2)), 10) - so_far)
        so_far += shown[-1]
    return shown


def _figures(words: Words, season: Season, row: Standing, struck: str = "({})") -> list[str]:
    """Each round and then the total, marked where a computer had a hand in it. A dropped one is `struck`."""
    marks = (*(row.by_computer(n + 1) for n in range(len(row.rounds))), row.by_computer())
    figures = [
        decimal(words, each) + (_BY_COMPUTER if mark else "")
        for each, mark in zip((*_adding_up(row), row.score), marks, strict=True)
    ]
    figures = [struck.format(each) if index == row.dropped else each for index, each in enumerate(figures)]
    if not season.ending.begun and all(each.round < len(row.rounds) for each in row.games):
        figures[-2] = "…"  # the present round has given them nothing yet
    return figures


def _line(words: Words, season: Season, row: Standing, called: EntrantNames) -> str:
    *rounds, score = _figures(words, season, row, "~~{}~~")
    line = words("standing", name=_named(row, called), score=score, rounds=" · ".join(rounds))
    return " · ".join(filter(None, (line, _tie_text(words, row), *_remarks(words, season, row, called))))


def _picture(words: Words, report: LeagueReport, rows: tuple[Standing, ...], reader: int | None) -> Picture:
    season, called = report.season, EntrantNames(words.plain, report.season)

    def label(member: Member) -> str:
        name = printable(member.name) or words("name-above" if member.name else "name-erased")
        # In front, since a long name is cut at its end.
        return f"({called.numbers[member.user_id]}) {name}" if member.user_id in called.numbers else name

    def figures(row: Standing) -> list[str]:
        *rounds, total = _figures(words, season, row)
        added = words.signed(row.adjustment) if row.adjustment else ""
        return [*rounds, *[added] * len(adjusted), total]

    drawn, adjusted = range(1, len(rows[0].rounds) + 1), ["+/-"] if season.amendments.adjustments else []
    scene = RankingScene(
        heads=(
            *(words("standing-round", number=number) for number in drawn),
            *adjusted,
            words("sheet-total"),
        ),
        rows=tuple(
            (str(row.place or "–"), " & ".join(map(label, row.members)), *figures(row)) for row in rows
        ),
        marked=next((index for index, row in enumerate(rows) if row.has(reader)), None),
    )
    alt = " ".join(
        f"{row.place or '–'}. {called.side(row.team)}: {_figures(words, season, row)[-1]}." for row in rows
    )
    return Picture(file_name("standings", scene), shorten(alt, MOST_ALT), scene)


# A spreadsheet makes a formula, a number, a date or a truth value of anything else.
_STAYS_TEXT = re.compile(r"(?!(true|false|sant|falskt)$)[^\W\d_]\D*", re.IGNORECASE)
# One that is set to another separator begins a new cell there, whatever the quotes say.
_FORMULA_IN_NEW_CELL = re.compile(r"([;,|\t][\s\"]*)(?=[-=+@＝＋－＠])")


def standings_file(words: Words, report: LeagueReport) -> File:
    """The standings as CSV, with a byte order mark, without which Excel garbles names."""
    text, season = io.StringIO(), report.season
    sheet, called = csv.writer(text), EntrantNames(words.plain, season)
    rounds = [words("csv-round", number=number) for number in range(1, season.counted_rounds + 1)]
    games = [words("csv-won"), words("csv-played"), words("csv-by-computer"), words("csv-played-out")]
    last = [words("csv-id"), words("csv-adjusted"), words("csv-tie"), words("csv-remarks")]
    sheet.writerow([words("csv-place"), words("csv-name"), words("csv-score"), *rounds, *games, *last])
    for row in report.standings:
        figures = (f"{float(each):.3f}" for each in (row.score, *row.rounds))
        played_out = sum(bool(each.outcome and each.outcome.played_out) for each in row.games)
        counts = sum(each > 0 for each in row.margins), row.played, row.by_computer(), played_out
        ids = " ".join(str(each.user_id) for each in row.members if each.user_id)
        remarks = " · ".join(_remarks(words.plain, season, row._replace(adjustment=0), called))
        ending = (
            ids and f"'{ids}",
            row.adjustment,
            _tie_text(words.plain, row),
            _FORMULA_IN_NEW_CELL.sub(r"\1'", remarks),
        )
        sheet.writerow([row.place or "", _as_text(called.teams([row.team])), *figures, *counts, *ending])
    name = "league" if season.kind == "season" else season.kind
    return File(f"{name}-{season.number}.csv", text.getvalue().encode("utf-8-sig"))


def _as_text(name: str) -> str:
    name = _FORMULA_IN_NEW_CELL.sub(r"\1'", name)
    return name if _STAYS_TEXT.fullmatch(name) else f"'{name}"
