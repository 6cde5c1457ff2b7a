"""The messages that everyone sees: the lobby, the table, a deal's score, the result."""

from dataclasses import replace

from bot.render import names
from bot.render.actions import Action
from bot.render.message import Button, Message, Section, last_lines, lines, paragraphs, rows_of
from bot.render.pictures import chart_picture, table_picture
from bot.render.table.board_text import board_text, pile_line, turn_line, whole_pile
from bot.render.table.lobby_text import lobby_message
from bot.render.table.recap import recap_lines
from bot.render.table.score import result_line, score_section
from bot.render.table.timing_text import clock_lines, table_matters
from bot.render.table.votes import vote_buttons
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.sight import Sight

_LAST_MOVES_ROOM = 700


def channel_message(words: Words, sight: Sight, *, with_pile: bool = False) -> Message:
    if sight.status is Status.LOBBY:
        return lobby_message(words, sight)
    if sight.status is Status.PLAYING:
        return _table(words, sight, with_pile)
    return result_message(words, sight)


def score_message(words: Words, sight: Sight) -> Message:
    content = words("notice-scored", table=names.table_title(words, sight), number=len(sight.sheet))
    return Message(content, (score_section(words, sight),))


def result_message(words: Words, sight: Sight) -> Message:
    content = words("notice-result", table=names.table_title(words, sight), result=result_line(words, sight))
    if not sight.sheet:
        return Message(content)
    if sight.lesson:
        return Message(content, (score_section(words, sight), Section(words(f"lesson-{sight.lesson}-score"))))
    chart = None if words.text_only else chart_picture(words, sight)
    rematch = (Button(words("button-rematch"), Action(sight.id, "rematch"), "success"),)
    rows = (rematch,) if sight.status is Status.FINISHED else ()
    return Message(content, (replace(score_section(words, sight), picture=chart),), rows)


def pile_message(words: Words, sight: Sight) -> Message:
    sight.require(Status.PLAYING)
    return Message(sections=(Section(lines(pile_line(words, sight.board), whole_pile(words, sight.board))),))


def table_section(words: Words, sight: Sight, text: str) -> Section:
    heading = words("board-title", number=sight.deal_number, target=sight.rules.target)
    return Section(text, heading, None if words.text_only else table_picture(words, sight))


def mention_message(words: Words, sight: Sight, user_id: int, unsent: Message) -> Message:
    """Stands in for a DM that could not be sent. A panel's buttons name cards, so they stay private."""
    content = words("notice-closed-dm", mention=f"<@{user_id}>", notice=unsent.content)
    return Message(
        content,
        rows=((my_hand_button(words, sight), *vote_buttons(words, sight)),) if sight.view else unsent.rows,
    )


def my_hand_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-my-hand"), Action(sight.id, "hand"), "primary")


def _table(words: Words, sight: Sight, with_pile: bool) -> Message:
    moves = recap_lines(words, sight, sight.events)[-sight.rules.players :]
    matters, settling = table_matters(words, sight)
    text = paragraphs(
        lines(board_text(words, sight), whole_pile(words, sight.board) if with_pile else ""),
        lines(words("last-moves"), last_lines(moves, _LAST_MOVES_ROOM)),
        lines(clock_lines(words, sight), matters),
    )
    buttons = [my_hand_button(words, sight), *settling]
    content = words("notice-table", table=names.table_title(words, sight), turn=turn_line(words, sight))
    return Message(content, (table_section(words, sight, text),), tuple(rows_of(buttons)))
