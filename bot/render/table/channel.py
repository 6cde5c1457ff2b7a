"""The messages that everyone sees: the lobby, the table, a deal's score, the result."""

from dataclasses import replace

from bot.render import names
from bot.render.actions import Action
from bot.render.message import Button, Message, Section, last_lines, lines, paragraphs
from bot.render.pictures import chart_picture, table_picture
from bot.render.table.board_text import board_text, end_votes_line, pile_line, turn_line, whole_pile
from bot.render.table.recap import recap_lines
from bot.render.table.rules_text import house_lines, summary
from bot.render.table.score import result_line, score_section
from bot.render.table.timing_text import clock_lines, pace_lines, table_matters
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.sight import Sight

_LAST_MOVES_ROOM = 700
_HINTS = {None: "hints-unless-rated", True: "hints-on", False: "hints-off"}


def channel_message(words: Words, sight: Sight, *, with_pile: bool = False) -> Message:
    if sight.status is Status.LOBBY:
        return _lobby(words, sight)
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
    return Message(content, rows=((my_hand_button(words, sight),),) if sight.view else unsent.rows)


def my_hand_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-my-hand"), Action(sight.id, "hand"), "primary")


def _lobby(words: Words, sight: Sight) -> Message:
    seats = [_lobby_seat(words, sight, seat) for seat in range(sight.rules.players)]
    text = paragraphs(
        lines(summary(words, sight.rules), house_lines(words, sight.rules)),
        lines(pace_lines(words, sight), words(_HINTS[sight.hints])),
        lines(seats),
        words("lobby-how", maker=names.player(words, sight, 0)),
    )
    length = "full-game" if sight.rules.deals == 1 else "one-deal"
    buttons = (
        Button(words("button-join"), Action(sight.id, "join"), "success"),
        Button(words("button-leave"), Action(sight.id, "leave")),
        Button(words("button-start"), Action(sight.id, "start")),
        Button(words(f"button-{length}"), Action(sight.id, length)),
    )
    free = sight.rules.players - len(sight.seats)
    content = words("notice-lobby", table=names.table_title(words, sight), free=free)
    return Message(content, (Section(text),), (buttons,))


def _lobby_seat(words: Words, sight: Sight, seat: int) -> str:
    if seat >= len(sight.seats):
        return words("lobby-free", number=seat + 1)
    name, wish = names.player(words, sight, seat), sight.seats[seat].partner_id
    if wish is None:
        return words("lobby-seat", number=seat + 1, name=name)
    if wish not in sight.people:
        return words("lobby-seat-waiting", number=seat + 1, name=name)
    partner = names.player(words, sight, sight.seat_of(wish))
    return words("lobby-seat-with", number=seat + 1, name=name, partner=partner)


def _table(words: Words, sight: Sight, with_pile: bool) -> Message:
    moves = recap_lines(words, sight, sight.events)[-sight.rules.players :]
    matters, settling = table_matters(words, sight)
    text = paragraphs(
        lines(board_text(words, sight), whole_pile(words, sight.board) if with_pile else ""),
        lines(words("last-moves"), last_lines(moves, _LAST_MOVES_ROOM)),
        lines(clock_lines(words, sight), matters, end_votes_line(words, sight)),
    )
    buttons = [my_hand_button(words, sight), *settling]
    if sight.end_votes:
        buttons.append(Button(words("button-agree-end"), Action(sight.id, "end"), "danger"))
    content = words("notice-table", table=names.table_title(words, sight), turn=turn_line(words, sight))
    return Message(content, (table_section(words, sight, text),), (tuple(buttons),))
