"""The review of a deal, a decision at a time: the table as it was, both moves, and the cost."""

from dataclasses import replace

from bot.computer.advice import Finding, Review
from bot.render import names
from bot.render.actions import Action
from bot.render.message import Button, Message, Section, lines, page_turns, paragraphs, rows_of, with_pictures
from bot.render.pictures import table_pictures
from bot.render.table.board_text import board_text
from bot.render.turn.hand_text import hand_text
from bot.render.turn.teaching import move_text, reasons_text
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.sight import Sight


def review_message(words: Words, sight: Sight, review: Review, page: int) -> Message:
    words, number, findings = words.for_game(sight.rules), review.deal_number, review.remarks.findings
    count = len(findings)
    title = words("review-title", table=names.table_title(words, sight), number=number)
    if not count:
        verdict = (
            words("review-nothing", count=len(review.turns)) if review.turns else words("review-no-moves")
        )
        return Message(paragraphs(lines(title, verdict), _praise(words, review)))
    page = max(0, min(page, count - 1))
    finding = findings[page]
    heading = words("review-decision", place=page + 1, count=count, turn=max(1, review.turns[finding.index]))
    buttons = [
        Button(words(label), Action(sight.id, "review-page", f"{number} {other}"))
        for label, other in page_turns(page, count)
    ]
    text = paragraphs(_comparison(words, finding), _praise(words, review) if page == count - 1 else "")
    sections = (*_table_then(words, sight, finding, heading), Section(text))
    return Message(title, sections, tuple(rows_of(buttons)))


def _table_then(words: Words, sight: Sight, finding: Finding, heading: str) -> tuple[Section, ...]:
    view = finding.view
    sheet = () if sight.rules.at_once else sight.sheet[: view.board.number - 1]
    then = replace(sight, status=Status.PLAYING, shown=view.board, view=view, sheet=sheet)
    if words.drawn:
        return with_pictures(heading, table_pictures(words, then))
    hand = Section(hand_text(words, view, view.hand), words("hand-title", count=len(view.hand)))
    return Section(board_text(words, then), heading), hand


def _comparison(words: Words, finding: Finding) -> str:
    view, played, better, cost = finding.view, finding.played, finding.better, finding.cost
    return lines(
        words("review-played", move=move_text(words, view, played.move)),
        reasons_text(words, played.reasons),
        words("review-better", move=move_text(words, view, better.move)),
        reasons_text(words, better.reasons),
        words("review-cost-game") if cost is None else words("review-cost", points=cost),
    )


def _praise(words: Words, review: Review) -> str:
    if not (praise := review.remarks.praise):
        return ""
    move, turn = move_text(words, praise.view, praise.played.move), max(1, review.turns[praise.index])
    return lines(words("review-praise", turn=turn, move=move), reasons_text(words, praise.played.reasons))
