"""The end of a deal: how it came, the final table, the cards left over, and the scores."""

from bot.engine.events import Scored, Showdown
from bot.engine.scoring import DealScore
from bot.render import names
from bot.render.actions.table import ShowMoves, ShowReview
from bot.render.message import Button, Section, last_lines, lines, paragraphs
from bot.render.pictures import ending_picture, score_picture
from bot.render.table.board_text import melds_text
from bot.render.table.recap import ending_line, last_turns, latest_moves, of_this_deal, recap_lines
from bot.render.table.score import score_section, side_line
from bot.render.words import Words
from bot.tables.sight import Sight

_MOVES_ROOM, _TABLE_ROOM = 560, 3000
_LINES_TO_SHARE, _SHEET_ROW, _RESULT_LINES = 13, 2 / 3, 3  # in lines of text on a phone
_CHARACTERS_A_LINE = 36
_MOST_SIDE_LINES = 3  # more sides than that have only the sheet


def ending_sections(words: Words, sight: Sight, number: int) -> tuple[Section, ...]:
    """The result first; then the last moves and the final table, if the sight's events reach them."""
    score = sight.scores_by_deal[number]
    ends = [(index, event) for index, event in enumerate(sight.events) if isinstance(event, Scored)]
    index, scored = ends[-1] if ends else (0, Scored(score))
    events = of_this_deal(sight.events[:index])
    # A player is shown the turns that they have not read, and anyone else a turn for each seat.
    events = events if sight.reader else last_turns(events, sight.rules.players - 1)
    found = recap_lines(words, sight, events, brief=words.drawn)
    if not words.drawn:
        moves = latest_moves(words, found, _MOVES_ROOM, "recap-more")
        story = paragraphs(moves, final_table_text(words, sight, scored.showdown))
        return score_section(words, sight, number), *([Section(story)] if story else [])
    totals = (side_line(words, sight, score, side) for side in range(len(score.sides)))
    result = Section(
        lines(
            ending_line(words, sight, scored) if ends else "",
            totals if len(score.sides) <= _MOST_SIDE_LINES else "",
        ),
        picture=score_picture(words, sight, score),
    )
    table = ending_picture(words, sight, scored, number)
    moves = latest_moves(words, found, _room_beside_pictures(sight, score), "recap-more")
    return result, *([Section(moves, picture=table)] if moves or table else [])


def _room_beside_pictures(sight: Sight, score: DealScore) -> int:
    """For the last moves, in characters: what the rest leaves of a phone's 850 pixels."""
    items = {line.item for side in score.sides for line in side.lines}
    has_result = not sight.open and not sight.rules.at_once
    taken = len(score.sides) + len(items) * _SHEET_ROW + _RESULT_LINES * has_result
    return int((_LINES_TO_SHARE - taken) * _CHARACTERS_A_LINE)


def moves_button(words: Words, sight: Sight, number: int) -> Button:
    return Button(words("button-moves"), ShowMoves(sight.id, number))


def review_button(words: Words, sight: Sight, number: int) -> Button:
    return Button(words("button-review"), ShowReview(sight.id, number))


def final_table_text(words: Words, sight: Sight, shown: Showdown | None, room: int = _TABLE_ROOM) -> str:
    if shown is None:
        return ""
    melds = [
        words(
            "final-melds",
            side=names.side(words, sight, side),
            melds=melds_text(words, enumerate(laid, 1), sight.rules),
        )
        for side, laid in enumerate(shown.melds)
        if laid
    ]
    hands = [
        words(message_id, name=names.player(words, sight, seat), cards=words.cards(hand))
        for message_id, held in (("final-hand", shown.hands), ("final-foot", shown.feet))
        for seat, hand in enumerate(held)
        if hand
    ]
    return lines(last_lines([*melds, *hands], room))
