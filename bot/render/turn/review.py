"""The review of a deal, a decision at a time: the table as it was, both moves, and the cost.

A move that was well played has the last page.
"""

from dataclasses import replace

from bot.computer.advice import Finding, Praise, Review
from bot.engine.view import View
from bot.render import names
from bot.render.actions.table import TurnReview
from bot.render.message import Button, Message, Section, lines, page_turns, rows_of, with_pictures
from bot.render.pictures import table_pictures
from bot.render.table.board_text import board_text
from bot.render.turn.hand_text import hand_text
from bot.render.turn.teaching import move_text, reasons_text
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.sight import Sight


def review_message(words: Words, sight: Sight, review: Review, page: int) -> Message:
    words, number, remarks = words.for_game(sight.rules), review.deal_number, review.remarks
    title = words("review-title", table=names.table_title(words, sight), number=number)
    if not remarks.findings:
        verdict = (
            words("review-nothing", count=len(review.turns)) if review.turns else words("review-no-moves")
        )
        title = lines(title, verdict)
    pages: list[Finding | Praise] = [*remarks.findings, *([remarks.praise] if remarks.praise else [])]
    if not pages:
        return Message(title)
    page = max(0, min(page, len(pages) - 1))
    shown = pages[page]
    turn = max(1, review.turns[shown.index])
    if isinstance(shown, Finding):
        heading = words("review-decision", place=page + 1, count=len(remarks.findings), turn=turn)
    else:
        heading = words("review-praise", turn=turn)
    buttons = [
        Button(words(label), TurnReview(sight.id, number, other))
        for label, other in page_turns(page, len(pages))
    ]
    sections = (*_table_then(words, sight, shown.view, heading), Section(_comment(words, shown)))
    return Message(title, sections, tuple(rows_of(buttons)))


def _table_then(words: Words, sight: Sight, view: View, heading: str) -> tuple[Section, ...]:
    scores = () if sight.rules.at_once else sight.scores[: view.board.number - 1]
    then = replace(sight, status=Status.PLAYING, shown=view.board, view=view, scores=scores)
    if words.drawn:
        return with_pictures(heading, table_pictures(words, then))
    hand = Section(hand_text(words, view, view.hand), words("hand-title", count=len(view.hand)))
    return Section(board_text(words, then), heading), hand


def _comment(words: Words, shown: Finding | Praise) -> str:
    played = lines(
        words("review-played", move=move_text(words, shown.view, shown.played.move)),
        reasons_text(words, shown.played.reasons),
    )
    if isinstance(shown, Praise):
        return lines(played, words("review-agreed"))
    return lines(
        played,
        words("review-better", move=move_text(words, shown.view, shown.better.move)),
        reasons_text(words, shown.better.reasons),
        words("review-cost-game") if shown.cost is None else words("review-cost", points=shown.cost),
    )
