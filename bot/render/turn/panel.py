"""A player's private message: what happened, the table, the hand, the draft, and what can be done."""

from dataclasses import replace
from itertools import dropwhile

from bot.engine.events import Dealt, Discarded, Drew, Melded, RedThrees, Scored
from bot.engine.plan import Plan
from bot.engine.view import Phase, View
from bot.render import names
from bot.render.actions.panel import ShowDetails, ShowHint, ShowPile
from bot.render.message import (
    MOST_ROWS,
    ROW_WIDTH,
    TEXT_ROOM,
    Button,
    Message,
    Row,
    Section,
    last_lines,
    lines,
    rows_of,
    with_pictures,
)
from bot.render.pictures import table_pictures
from bot.render.table.board_text import board_text, known_cards, turn_line, whole_pile
from bot.render.table.channel import (
    channel_message,
    details_button,
    highlights_button,
    score_message,
    scores_button,
    table_message,
    table_section,
)
from bot.render.table.deal_end import moves_button
from bot.render.table.lobby_text import lobby_panel
from bot.render.table.match_text import in_deal, match_heading, match_lines, match_news, overview_buttons
from bot.render.table.plan_text import plan_reports
from bot.render.table.recap import latest_moves, of_this_deal, recap_lines
from bot.render.table.score import score_section
from bot.render.table.talk_text import may_talk, say_button, switch_buttons, unheard_lines
from bot.render.table.timing_text import clock_lines, ends_line, wound_back_line
from bot.render.table.votes import news_line, vote_buttons, vote_lines, vote_notice
from bot.render.turn.controls import Controls, take_back_button
from bot.render.turn.hand_text import draft_text, hand_text, opening_line
from bot.render.turn.lessons import lesson_text
from bot.render.turn.waiting import next_table_row, plan_in_deal_left, waiting_controls
from bot.render.turn.welcome import welcome_lines, welcome_rows
from bot.render.words import Words, moment
from bot.tables.header import Status
from bot.tables.log import Happening
from bot.tables.sight import Sight

_CUT_ROOM = 80  # for the line that says where earlier moves are
_ROW_ON_A_PHONE = 4  # buttons, beyond which it wraps
_RECAP_ROOM, _SHORT_RECAP_ROOM = 1100, 700


def panel(words: Words, sight: Sight, note: str = "") -> Message:
    words = words.for_game(sight.rules)
    view = sight.view
    if view is None or sight.status is not Status.PLAYING:
        message = (lobby_panel if sight.status is Status.LOBBY else channel_message)(words, sight)
        rows = (*message.rows, *next_table_row(words, sight))
        return Message(lines(note, news_line(words, sight), message.content), message.sections, rows)
    if sight.inbox.score_waits:
        message = score_message(words, sight, len(sight.scores))
        return replace(message, content=lines(note, news_line(words, sight), message.content))
    plan = sight.turn.draft.plan(view)
    prompt, controls = (
        Controls(words, sight, plan).build() if sight.acting else waiting_controls(words, sight, view)
    )
    votes = rows_of(vote_buttons(words, sight))
    votes_fit = len(controls) + len(votes) <= MOST_ROWS
    mid_turn = sight.acting and view.board.turn.phase is Phase.PLAY
    now = lines(
        note,
        lesson_text(words, sight),
        opening_line(words, plan) if words.drawn else draft_text(words, plan, sight.turn.draft),
        prompt,
        vote_lines(words, sight),
        "" if votes_fit else words("votes-under-details"),
        _deadline(words, sight) if words.drawn and mid_turn else _matters(words, sight),
    )
    top = lines(
        "" if mid_turn else welcome_lines(words, sight),
        match_news(words, sight),
        unheard_lines(words, sight),
        plan_reports(words, sight),
        match_heading(words, sight),
    )
    now = in_deal(words, sight, now) if now else now
    controls = [*controls, *votes] if votes_fit else controls
    is_led_on = not sight.acting and (sight.inbox.waiting or sight.inbox.waited_for_elsewhere)
    if not mid_turn and not is_led_on and len(controls) < MOST_ROWS:
        controls += welcome_rows(words, sight)
    sections = _drawn(words, sight, view, top, now) if words.drawn else _written(words, sight, plan, top, now)
    if sight.acting:
        is_cut = any(words("recap-earlier") in each.text for each in sections)
        controls = _with_asides(words, sight, controls, mid_turn=mid_turn, is_cut=is_cut)
    return Message(notice(words, sight), sections, tuple(controls))


def _with_asides(words: Words, sight: Sight, rows: list[Row], *, mid_turn: bool, is_cut: bool) -> list[Row]:
    """With the buttons that lead away from a turn. With no row to spare, the overview replaces an aid."""
    overview = overview_buttons(words, sight)
    asides = [*plan_in_deal_left(words, sight), *overview]
    to_details = details_button(words, sight)
    if is_cut and not any(isinstance(row, tuple) and to_details in row for row in rows):
        asides.insert(0, to_details)  # the recap points there
    if may_talk(sight) and (sight.inbox.unheard or not mid_turn):
        asides.append(say_button(words, sight))
    *above, last = rows
    if isinstance(last, tuple) and all(map(_is_aid, last)) and len(last) + len(asides) <= _ROW_ON_A_PHONE:
        return [*above, (*last, *asides)]
    if len(rows) < MOST_ROWS:
        return [*rows, *rows_of(asides)]
    for place, row in enumerate(rows if overview else ()):
        if isinstance(row, tuple) and (aid := next(filter(_is_aid, row), None)):
            kept = [each for each in row if each is not aid or len(row) < ROW_WIDTH]
            rows[place] = (*kept[: row.index(aid)], *overview, *kept[row.index(aid) :])
            break
    return rows


def _is_aid(button: Button) -> bool:
    return isinstance(button.action, ShowHint | ShowDetails | ShowPile)


def details(words: Words, sight: Sight) -> Message:
    """All that the pictures show and the whole pile, in text. It has no buttons of the turn."""
    sight.require(Status.PLAYING)
    words, view = replace(words.for_game(sight.rules), pictures=False), sight.view
    if view is None:
        message = table_message(words, sight, with_pile=True)
        return Message(message.content, message.sections, ((moves_button(words, sight, sight.deal_number),),))
    plan = sight.turn.draft.plan(view)
    text = lines(
        match_lines(words, sight) or turn_line(words, sight),
        draft_text(words, plan, sight.turn.draft),
        vote_lines(words, sight),
        _matters(words, sight),
    )
    buttons = (
        [] if sight.sealed else [scores_button(words, sight), moves_button(words, sight, sight.deal_number)]
    )
    buttons += vote_buttons(words, sight)
    if sight.place and sight.reader == sight.setup.maker_id and sight.may_post_highlights:
        buttons.append(highlights_button(words, sight))
    buttons += [say_button(words, sight)] if may_talk(sight) else switch_buttons(words, sight)
    if sight.against_computers and _has_begun_a_turn(sight):
        buttons.append(take_back_button(words, sight))
    sections = _written(words, sight, plan, match_heading(words, sight), text, with_pile=True)
    return Message(f"**{names.table_title(words, sight)}**", sections, tuple(rows_of(buttons)))


def _drawn(words: Words, sight: Sight, view: View, top: str, now: str) -> tuple[Section, ...]:
    news = [] if sight.setup.lesson and not sight.tally.moves else _news(sight, view)
    if sight.acting:  # their own draw is marked in the hand
        news = [event for event in news if not (isinstance(event, Drew) and event.seat == view.seat)]
    *table, last = pictures = table_pictures(words, sight)
    # On a crowded table, the recap that was read before the draw makes room for the buttons.
    crowded = table and view.has_turn(Phase.PLAY) and sight.acting
    moves = recap_lines(words, sight, news, brief=True)
    recap = lines(top, moves[-2:] if crowded else latest_moves(words, moves, _SHORT_RECAP_ROOM))
    if not table:
        return *with_pictures(recap, pictures), Section(now, urgent=sight.acting)
    return *with_pictures(recap, table), Section(now, picture=last, urgent=sight.acting)


def _written(
    words: Words, sight: Sight, plan: Plan, top: str, now: str, *, with_pile: bool = False
) -> tuple[Section, ...]:
    # A score has a message of its own, but not in the terminal.
    scored = not with_pile and not words.pictures and any(isinstance(event, Scored) for event in sight.events)
    hand = hand_text(words, plan.view, plan.hand) or words("hand-empty")
    memory = lines(whole_pile(words, sight.board), known_cards(words, sight)) if with_pile else ""
    sections = [
        table_section(words, sight, lines(board_text(words, sight), memory)),
        Section(hand, words("hand-title", count=len(plan.hand))),
        *([Section(now, urgent=sight.acting)] if now else []),
    ]
    score = [score_section(words, sight)] if scored else []
    room = TEXT_ROOM - sum(len(each.title) + len(each.text) for each in (*score, *sections))
    head = lines(last_lines(top.splitlines(), room // 2))
    moves = recap_lines(words, sight, _news(sight, plan.view))
    recap = lines(head, latest_moves(words, moves, min(room - len(head) - _CUT_ROOM, _RECAP_ROOM)))
    return *score, *([Section(recap)] if recap else []), *sections


def _matters(words: Words, sight: Sight) -> str:
    return lines(
        words("standing-yes" if sight.turn.standing else "standing-no")
        if sight.turn.standing is not None
        else "",
        clock_lines(words, sight),
        words("channel-lost") if sight.posting.channel_lost else _table_link(words, sight),
    )


def _deadline(words: Words, sight: Sight) -> str:
    return lines(
        wound_back_line(words, sight),
        words("clock-deadline-short", when=moment(sight.deadline))
        if sight.deadline
        else ends_line(words, sight),
    )


def receipt(words: Words, sight: Sight) -> Message | None:
    """If a deal has only just ended, all that its last panel need say, since new messages follow."""
    events = list(sight.events)
    while events and isinstance(events[-1], Dealt | RedThrees):
        events.pop()
    if sight.open and sight.rules.at_once:
        return None  # the other deals go on
    if not sight.has_company or not events or not isinstance(events[-1], Scored):
        return None
    content = words("notice-scored", table=names.table_title(words, sight), number=sight.scored_numbers[-1])
    return Message(content, rows=tuple(next_table_row(words, sight)))


def notice(words: Words, sight: Sight) -> str:
    """The line for a push notification, which a locked phone shows to anyone: it names no card."""
    matters = lines(news_line(words, sight), vote_notice(words, sight))
    turn = _turn_notice(words, sight) if sight.acting or sight.clocks.closes_at or not matters else ""
    return lines(matters, turn, _company(words, sight))


def _company(words: Words, sight: Sight) -> str:
    """At a drawn table that no letter has announced, until the reader has played a turn."""
    if (
        sight.view is None
        or sight.setup.terms is None
        or sight.setup.terms.announced
        or sight.must_be_finished
    ):
        return ""
    seat = sight.view.seat
    if sight.tally.has_played_a_turn(seat):
        return ""
    left, partner, right = (names.player(words, sight, (seat + step) % 4) for step in (1, 2, 3))
    return words("company", partner=partner, opponents=f"{left} & {right}")


def _table_link(words: Words, sight: Sight) -> str:
    if sight.place is None or sight.place.unposted:
        return ""
    ids = (sight.place.guild_id, sight.place.channel_id, sight.inbox.message_id)
    return words(
        "table-link", url="https://discord.com/channels/" + "/".join(str(each) for each in ids if each)
    )


def _turn_notice(words: Words, sight: Sight) -> str:
    table, board = names.table_title(words, sight), sight.board
    if sight.clocks.closes_at:
        return words("notice-closing", table=table)
    if sight.posting.wound_back_to:
        return words("notice-wound-back", table=table)
    if sight.turn.reminded:
        return words("notice-reminder", table=table)
    if sight.view and sight.seats[sight.view.seat].away:
        return words("notice-stood-in", table=table)
    if sight.acting and board.turn.phase is Phase.ASKED:
        return words("notice-question", table=table, name=names.player(words, sight, board.turn.seat))
    if sight.inbox.waiting:
        return words("notice-refused" if sight.acting and board.turn.barred else "notice-turn", table=table)
    if any(each.drew and not each.shown for each in sight.inbox.plan_reports):
        return words("notice-planned", table=table)
    if any(isinstance(event, Dealt) for event in sight.events) and not sight.rules.at_once:
        return words("notice-dealt", table=table, number=sight.deal_number)
    return words("notice-waiting", table=table)


def _news(sight: Sight, view: View) -> list[Happening]:
    """The events of this deal, less the player's own last move once there is anything newer."""
    events, own = list(of_this_deal(sight.events)), Melded | Discarded
    return list(dropwhile(lambda event: isinstance(event, own) and event.seat == view.seat, events)) or events


def _has_begun_a_turn(sight: Sight) -> bool:
    """In a deal that is still open, since Take back goes into no other."""
    just_dealt = any(isinstance(event, Dealt) for event in sight.events) and not sight.rules.at_once
    return sight.tally.touched and not (just_dealt and sight.acting and sight.board.turn.phase is Phase.DRAW)
