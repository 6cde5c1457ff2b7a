"""A player's private message: what happened, the table, the hand, the draft, and what can be done."""

from itertools import dropwhile

from bot.engine.events import Dealt, Discarded, Event, Melded, Scored
from bot.engine.view import Phase, View
from bot.render import names
from bot.render.board_text import board_text, end_votes_line, turn_line
from bot.render.channel import channel_message
from bot.render.controls import controls
from bot.render.hand_text import draft_text, hand_text
from bot.render.message import Message, Section, last_lines, lines, paragraphs
from bot.render.recap import recap_lines
from bot.render.score import score_section
from bot.render.words import Words
from bot.tables.header import Status
from bot.tables.sight import Sight

_RECAP_ROOM = 900


def panel(words: Words, sight: Sight, note: str = "") -> Message:
    view = sight.view
    if view is None or sight.status is not Status.PLAYING:
        message = channel_message(words, sight)
        return Message(lines(note, message.content), message.sections, message.rows)
    plan = sight.draft.plan(view)
    events = _news(sight, view)
    recap = last_lines(recap_lines(words, sight, events), _RECAP_ROOM)
    prompt, rows = controls(words, sight, plan) if sight.acting else (turn_line(words, sight), [])
    heading = words("board-title", number=sight.deal_number, target=sight.rules.target)
    sections = [
        Section(paragraphs(lines(recap), board_text(words, sight)), heading),
        Section(
            hand_text(words, view, plan.hand) or words("hand-empty"),
            words("hand-title", count=len(plan.hand)),
        ),
        Section(
            paragraphs(note, draft_text(words, plan, sight.draft), prompt, end_votes_line(words, sight)),
            urgent=sight.acting,
        ),
    ]
    if any(isinstance(event, Scored) for event in sight.events):
        sections.insert(0, score_section(words, sight))
    return Message(notice(words, sight), tuple(sections), tuple(rows))


def notice(words: Words, sight: Sight) -> str:
    """The line for a push notification, which a locked phone shows to anyone: it names no card."""
    table, board = names.table_title(words, sight), sight.board
    if sight.acting and board.turn.phase is Phase.ASKED:
        return words("notice-question", table=table, name=names.player(words, sight, board.turn.seat))
    if sight.acting:
        return words("notice-refused" if board.turn.barred else "notice-turn", table=table)
    if any(isinstance(event, Dealt) for event in sight.events):
        return words("notice-dealt", table=table, number=sight.deal_number)
    return words("notice-waiting", table=table)


def _news(sight: Sight, view: View) -> list[Event]:
    """The events of this deal, less the player's own last move once there is anything newer."""
    events = list(sight.events)
    for index, event in enumerate(sight.events):
        if isinstance(event, Scored):
            events = list(sight.events[index + 1 :])
    own = Melded | Discarded
    return list(dropwhile(lambda event: isinstance(event, own) and event.seat == view.seat, events)) or events
