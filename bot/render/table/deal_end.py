"""The end of a deal: how it came, the final table, the cards left over, and the scores."""

from bot.engine.events import Scored, Showdown
from bot.render import names
from bot.render.actions.table import ShowReview
from bot.render.message import Button, Section, last_lines, lines, paragraphs, with_pictures
from bot.render.pictures import ending_pictures, score_picture
from bot.render.table.board_text import melds_text
from bot.render.table.recap import ending_line, last_turns, of_this_deal, recap_lines
from bot.render.table.score import score_section, side_line
from bot.render.words import Words
from bot.tables.sight import Sight

_MOVES_ROOM, _TABLE_ROOM = 900, 3000


def ending_sections(words: Words, sight: Sight) -> tuple[Section, ...]:
    """The latest deal's, with its final table and last moves if the sight's events reach back to them."""
    score, number = sight.scores[-1], sight.scored_numbers[-1]
    ends = [(index, event) for index, event in enumerate(sight.events) if isinstance(event, Scored)]
    index, scored = ends[-1] if ends else (0, Scored(score))
    # Every other seat's last turn, since the player who had the longest wait has seen none of them.
    turns = last_turns(of_this_deal(sight.events[:index]), sight.rules.players - 1)
    moves = last_lines(recap_lines(words, sight, turns), _MOVES_ROOM)
    if not words.drawn:
        story = paragraphs(lines(moves), final_table_text(words, sight, scored.showdown))
        return *([Section(story)] if story else []), score_section(words, sight)
    ending = ending_line(words, sight, scored) if ends else ""
    totals = lines(side_line(words, sight, side) for side in range(len(score.sides)))
    table = with_pictures(lines(moves, ending), ending_pictures(words, sight, scored, number))
    return *table, Section(totals, picture=score_picture(words, sight, score))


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
