"""A player's private message: what happened, the table, the hand, the draft, and what can be done."""

from itertools import dropwhile

from bot.engine.events import Dealt, Discarded, Event, Melded, Scored
from bot.engine.view import Phase, View
from bot.render import names
from bot.render.board_text import board_text, end_votes_line, turn_line
from bot.render.channel import channel_message, table_section
from bot.render.controls import Controls
from bot.render.hand_text import draft_text, hand_text
from bot.render.message import TEXT_ROOM, Message, Section, last_lines, lines, paragraphs
from bot.render.pictures import hand_picture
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
    prompt, rows = Controls(words, sight, plan).build() if sight.acting else (turn_line(words, sight), [])
    scored = any(isinstance(event, Scored) for event in sight.events)
    score = [score_section(words, sight)] if scored else []
    hand = Section(
        hand_text(words, view, plan.hand) or words("hand-empty"),
        words("hand-title", count=len(plan.hand)),
        None if words.text_only else hand_picture(words, view),
    )
    now = Section(
        paragraphs(
            note,
            draft_text(words, plan, sight.draft),
            prompt,
            end_votes_line(words, sight),
            words("channel-lost") if sight.channel_lost else "",
        ),
        urgent=sight.acting,
    )
    table = table_section(words, sight, board_text(words, sight))
    room = TEXT_ROOM - sum(len(each.title) + len(each.text) for each in (*score, table, hand, now))
    recap = last_lines(recap_lines(words, sight, events), min(room, _RECAP_ROOM))
    news = [Section(lines(recap))] if recap else []
    return Message(notice(words, sight), (*score, *news, table, hand, now), tuple(rows))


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
