"""The review of a deal, a decision at a time: the table as it was, the move made, and `expert`'s."""

from dataclasses import replace

from bot.computer.advice import Finding, Review
from bot.render import names
from bot.render.actions import Action
from bot.render.message import Button, Message, Section, lines, page_turns, paragraphs, rows_of, with_pictures
from bot.render.pictures import table_pictures
from bot.render.table.board_text import board_text
from bot.render.turn.hand_text import hand_text
from bot.render.turn.teaching import move_text, reason_lines
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.sight import Sight


def review_message(words: Words, sight: Sight, review: Review, page: int) -> Message:
    words, number, count = words.for_game(sight.rules), review.deal_number, len(review.findings)
    title = words("review-title", table=names.table_title(words, sight), number=number)
    if not count:
        verdict = (
            words("review-nothing", count=len(review.turns)) if review.turns else words("review-no-moves")
        )
        return Message(lines(title, verdict))
    page = max(0, min(page, count - 1))
    finding = review.findings[page]
    heading = words("review-decision", place=page + 1, count=count, turn=max(1, review.turns[finding.index]))
    buttons = [
        Button(words(label), Action(sight.id, "review-page", f"{number} {other}"))
        for label, other in page_turns(page, count)
    ]
    sections = (*_table_then(words, sight, finding, heading), Section(_comparison(words, finding, page)))
    return Message(title, sections, tuple(rows_of(buttons)))


def _table_then(words: Words, sight: Sight, finding: Finding, heading: str) -> tuple[Section, ...]:
    view = finding.view
    sheet = () if sight.rules.at_once else sight.sheet[: view.board.number - 1]
    then = replace(sight, status=Status.PLAYING, shown=view.board, view=view, sheet=sheet)
    if words.drawn:
        return with_pictures(heading, table_pictures(words, then))
    hand = Section(hand_text(words, view, view.hand), words("hand-title", count=len(view.hand)))
    return Section(board_text(words, then), heading), hand


def _comparison(words: Words, finding: Finding, page: int) -> str:
    """Of the move that was made, only what speaks against it is news."""
    view, better = finding.view, finding.better
    against = [each for each in finding.played.reasons if each.is_warning and each not in better.reasons]
    return paragraphs(
        lines(
            words("review-played", move=move_text(words, view, finding.played.move)),
            reason_lines(words, against),
        ),
        lines(
            words("review-better", move=move_text(words, view, better.move)),
            reason_lines(words, better.reasons),
        ),
        "" if page else words("review-fair"),
    )
