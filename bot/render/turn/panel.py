"""A player's private message: what happened, the table, the hand, the draft, and what can be done."""

from itertools import dropwhile

from bot.engine.events import Dealt, Discarded, Melded, RedThrees, Scored
from bot.engine.view import Phase, View
from bot.render import names
from bot.render.message import MOST_ROWS, TEXT_ROOM, Message, Section, last_lines, lines, paragraphs, rows_of
from bot.render.pictures import hand_picture
from bot.render.table.board_text import board_text, turn_line
from bot.render.table.channel import channel_message, table_section
from bot.render.table.lobby_text import lobby_panel
from bot.render.table.recap import recap_lines
from bot.render.table.score import score_section
from bot.render.table.timing_text import clock_lines
from bot.render.table.votes import news_line, vote_buttons, vote_lines, vote_notice
from bot.render.turn.controls import Controls
from bot.render.turn.hand_text import draft_text, hand_text
from bot.render.turn.teaching import lesson_text
from bot.render.words import Words
from bot.tables.events import Happening
from bot.tables.header import Status
from bot.tables.sight import Sight

_RECAP_ROOM = 900


def panel(words: Words, sight: Sight, note: str = "") -> Message:
    view = sight.view
    if view is None or sight.status is not Status.PLAYING:
        message = (lobby_panel if sight.status is Status.LOBBY else channel_message)(words, sight)
        return Message(lines(note, news_line(words, sight), message.content), message.sections, message.rows)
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
            lesson_text(words, sight),
            draft_text(words, plan, sight.draft),
            prompt,
            words("standing-yes" if sight.standing else "standing-no") if sight.standing is not None else "",
            clock_lines(words, sight),
            vote_lines(words, sight),
            words("channel-lost") if sight.channel_lost else _table_link(words, sight),
        ),
        urgent=sight.acting,
    )
    table = table_section(words, sight, board_text(words, sight))
    room = TEXT_ROOM - sum(len(each.title) + len(each.text) for each in (*score, table, hand, now))
    recap = last_lines(recap_lines(words, sight, events), min(room, _RECAP_ROOM))
    news = [Section(lines(recap))] if recap else []
    rows += rows_of(vote_buttons(words, sight))
    return Message(notice(words, sight), (*score, *news, table, hand, now), tuple(rows[:MOST_ROWS]))


def receipt(words: Words, sight: Sight) -> Message | None:
    """If a deal has only just ended, how: all that its last panel need say, since a new message follows."""
    events = list(sight.events)
    while events and isinstance(events[-1], Dealt | RedThrees):
        events.pop()
    if sight.lesson or not events or not isinstance(events[-1], Scored):
        return None
    content = words("notice-scored", table=names.table_title(words, sight), number=len(sight.sheet))
    return Message(
        content, (Section(lines(last_lines(recap_lines(words, sight, events)[-2:], _RECAP_ROOM))),)
    )


def notice(words: Words, sight: Sight) -> str:
    """The line for a push notification, which a locked phone shows to anyone: it names no card."""
    matters = lines(news_line(words, sight), vote_notice(words, sight))
    return lines(
        matters, _turn_notice(words, sight) if sight.acting or sight.closes_at or not matters else ""
    )


def _table_link(words: Words, sight: Sight) -> str:
    if sight.place is None:
        return ""
    ids = (sight.place.guild_id, sight.place.channel_id, sight.message_id)
    return words(
        "table-link", url="https://discord.com/channels/" + "/".join(str(each) for each in ids if each)
    )


def _turn_notice(words: Words, sight: Sight) -> str:
    table, board = names.table_title(words, sight), sight.board
    if sight.closes_at:
        return words("notice-closing", table=table)
    if sight.reminded:
        return words("notice-reminder", table=table)
    if sight.view and sight.seats[sight.view.seat].away:
        return words("notice-stood-in", table=table)
    if sight.acting and board.turn.phase is Phase.ASKED:
        return words("notice-question", table=table, name=names.player(words, sight, board.turn.seat))
    if sight.acting:
        return words("notice-refused" if board.turn.barred else "notice-turn", table=table)
    if any(isinstance(event, Dealt) for event in sight.events):
        return words("notice-dealt", table=table, number=sight.deal_number)
    return words("notice-waiting", table=table)


def _news(sight: Sight, view: View) -> list[Happening]:
    """The events of this deal, less the player's own last move once there is anything newer."""
    events = list(sight.events)
    for index, event in enumerate(sight.events):
        if isinstance(event, Scored):
            events = list(sight.events[index + 1 :])
    own = Melded | Discarded
    return list(dropwhile(lambda event: isinstance(event, own) and event.seat == view.seat, events)) or events
