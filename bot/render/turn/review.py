"""The review of a deal: how it was won, then a decision a page, with the table, both moves and the cost.

A move that was well played has the last page.
"""

from dataclasses import replace

from bot.computer.advice import Finding, Moment, Praise, Review
from bot.engine.scoring import winners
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
    pages: list[Finding | Praise] = [*remarks.findings, *([remarks.praise] if remarks.praise else [])]
    page = max(0, min(page, len(pages) - 1))
    if page == 0:
        title = lines(
            title, _story(words, sight, review), _stakes(words, sight, review), _no_blame(words, review)
        )
    if not pages:
        return Message(title)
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


def _story(words: Words, sight: Sight, review: Review) -> str:
    story, sides = review.story, sight.scores_by_deal[review.deal_number].sides
    margin, haul = story.margin, story.haul
    won, lost = sides[story.winner].points, sides[story.loser].points
    winner, loser = (names.side(words, sight, side) for side in (story.winner, story.loser))
    if not margin:
        return words("review-level", winner=winner, loser=loser, points=won)

    def when(moment: Moment) -> str:
        return words("review-moment", name=names.player(words, sight, moment.seat), turn=moment.turn)

    told = [
        words("review-won", winner=winner, loser=loser, won=won, lost=lost),
        words(
            "review-margin",
            item=words(f"sheet-{margin.item}"),
            won=margin.winners,
            lost=margin.losers,
            when=when(margin.since),
        ),
    ]
    if haul:
        told.append(
            words("review-haul", won=haul.winners, lost=haul.losers, count=haul.biggest, when=when(haul.when))
        )
    return " ".join(told)


def _stakes(words: Words, sight: Sight, review: Review) -> str:
    """What the deal did to the game, if it gave that one winner."""
    totals = sight.scores_by_deal[review.deal_number].totals
    if not sight.rules.ends_game(totals, review.deal_number) or len(winners(totals)) > 1:
        return ""
    ours = totals[review.side]
    theirs = max(total for side, total in enumerate(totals) if side != review.side)
    return words("review-game-won" if ours > theirs else "review-game-lost", ours=ours, theirs=theirs)


def _no_blame(words: Words, review: Review) -> str:
    if review.remarks.findings:
        return ""
    if not review.turns:
        return words("review-no-moves")
    lost = review.story.margin and review.story.loser == review.side
    return words("review-blameless" if lost else "review-nothing")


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
