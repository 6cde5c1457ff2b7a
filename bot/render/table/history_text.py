"""Looking back at a game: its scores, and the moves of each deal."""

from collections.abc import Sequence

from bot.render import names
from bot.render.actions.panel import LookAtDeal
from bot.render.actions.table import Export, ShowScores, TurnHistory
from bot.render.message import (
    MENU_LENGTH,
    Button,
    Entry,
    Menu,
    Message,
    Row,
    Section,
    last_lines,
    lines,
    pages_of,
    rows_of,
)
from bot.render.pictures import chart_picture, score_picture
from bot.render.table.deal_end import moves_button, review_button
from bot.render.table.recap import recap_lines
from bot.render.table.score import result_line, score_section
from bot.render.words import Words
from bot.tables.sight import Sight

_PAGE_ROOM = 1200
_SHEET_ROOM = 500


def scores_message(words: Words, sight: Sight) -> Message:
    """The result or the totals first, then each deal's points. The rest is a tap away."""
    words, scores = words.for_game(sight.rules), sight.scores_by_deal
    picture, sections = None, list[Section]()
    if words.drawn and scores:
        picture = (
            chart_picture(words, sight) if len(scores) > 1 else score_picture(words, sight, sight.scores[0])
        )
    elif len(scores) == 1:
        sections.append(score_section(words, sight))
    sections.insert(0, Section(_sheet(words, sight), picture=picture))
    entries = tuple(
        Entry(words("deal-name", number=number), LookAtDeal(sight.id, number))
        for number in list(scores)[-MENU_LENGTH:]
    )
    rows: list[Row] = [Menu(words("menu-endings"), entries)] if entries else []
    buttons = [moves_button(words, sight, sight.deal_number)]
    if not sight.open:
        buttons.append(Button(words("button-export"), Export(sight.id)))
    heading = lines(f"**{names.table_title(words, sight)}**", "" if sight.open else result_line(words, sight))
    return Message(heading, tuple(sections), (*rows, tuple(buttons)))


def moves_message(words: Words, sight: Sight, deal: int, page: int) -> Message:
    """A page of one deal's moves; page -1 is its last."""
    words = words.for_game(sight.rules)
    pages = pages_of(recap_lines(words, sight, sight.events), _PAGE_ROOM)
    page = min(page, len(pages) - 1) % len(pages)

    def turn_to(message_id: str, deal: int, page: int) -> Button:
        return Button(words(message_id), TurnHistory(sight.id, deal, page))

    buttons = []
    if page:
        buttons.append(turn_to("button-earlier", deal, page - 1))
    elif deal > 1:
        buttons.append(turn_to("button-earlier", deal - 1, -1))
    if page + 1 < len(pages):
        buttons.append(turn_to("button-later", deal, page + 1))
    elif deal < sight.deals_dealt:
        buttons.append(turn_to("button-later", deal + 1, 0))
    if deal in sight.scored_numbers:
        buttons.append(Button(words("button-ending"), LookAtDeal(sight.id, deal)))
        buttons += [] if sight.setup.lesson else [review_button(words, sight, deal)]
    buttons.append(Button(words("button-history"), ShowScores(sight.id)))
    section = Section(pages[page], words("history-moves", number=deal, page=page + 1, pages=len(pages)))
    return Message(f"**{names.table_title(words, sight)}**", (section,), tuple(rows_of(buttons)))


def _sheet(words: Words, sight: Sight) -> str:
    def row(values: Sequence[int]) -> str:
        return " / ".join(map(words.number, values))

    deals = [
        words("history-deal", number=number, points=row([side.points for side in score.sides]))
        for number, score in sight.scores_by_deal.items()
    ]
    return lines(
        " / ".join(f"**{names.side(words, sight, side)}**" for side in range(sight.rules.sides)),
        words("history-totals", points=row(sight.scores[-1].totals)) if deals else words("history-no-score"),
        last_lines(deals, _SHEET_ROOM),
    )
