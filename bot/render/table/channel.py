"""The messages that everyone sees: the lobby, the table, a deal's score, the result."""

from collections.abc import Sequence
from dataclasses import replace

from bot.computer import LEVELS
from bot.render import names
from bot.render.actions.panel import NextDeal, ShowDetails, ShowHand
from bot.render.actions.table import Rematch, RematchHarder, ShowScores, SwitchHighlights
from bot.render.message import (
    Button,
    Message,
    Section,
    last_lines,
    lines,
    paragraphs,
    rows_of,
    with_pictures,
)
from bot.render.pictures import overview_picture, table_pictures
from bot.render.table.board_text import board_text, goal_text, meld_text, pile_line, turn_line, whole_pile
from bot.render.table.deal_end import ending_sections, moves_button, review_button
from bot.render.table.lobby_text import lobby_message
from bot.render.table.match_text import (
    deal_buttons,
    deal_menu,
    in_deal,
    margin_line,
    match_lines,
    overview_buttons,
    title_with_deal,
)
from bot.render.table.plan_text import plan_reports
from bot.render.table.recap import last_round, of_this_deal
from bot.render.table.score import record_line, result_line, score_section
from bot.render.table.talk_text import may_talk, say_button, talk_lines
from bot.render.table.timing_text import clock_lines, table_matters
from bot.render.table.votes import vote_buttons
from bot.render.turn.lessons import lesson_end
from bot.render.words import Words, moment
from bot.tables.concerns.tally import Highlight
from bot.tables.header import Status
from bot.tables.sight import Sight

_LAST_MOVES_ROOM = 700
_REMARKS = 3
_WINS_TO_MOVE_UP = 2


def channel_message(words: Words, sight: Sight) -> Message:
    """The table's one message. A match has its overview, which its players can ask for too."""
    if sight.status is Status.PLAYING and sight.rules.at_once:
        return _overview(words.for_game(sight.rules), sight)
    return table_message(words, sight)


def table_message(words: Words, sight: Sight, *, with_pile: bool = False) -> Message:
    """The lobby, the deal that the sight shows, or the result."""
    words = words.for_game(sight.rules)
    if sight.status is Status.LOBBY:
        return lobby_message(words, sight)
    if sight.status is Status.PLAYING:
        return _table(words, sight, with_pile)
    return result_message(words, sight)


def score_message(words: Words, sight: Sight, number: int) -> Message:
    """The ending of this deal. Unless the game waits for it to be read, no button takes its place."""
    words = words.for_game(sight.rules)
    content = words("notice-scored", table=names.table_title(words, sight), number=number)
    buttons = (
        []
        if sight.setup.lesson
        else [review_button(words, sight, number), moves_button(words, sight, number)]
    )
    if sight.inbox.score_waits:
        buttons.insert(0, Button(words("button-next-deal"), NextDeal(sight.id, len(sight.scores)), "primary"))
    elif sight.reader and sight.open and sight.rules.at_once:
        buttons.append(my_hand_button(words, sight))
    return Message(content, ending_sections(words, sight, number), tuple(rows_of(buttons)))


def result_message(words: Words, sight: Sight) -> Message:
    words = words.for_game(sight.rules)
    if sight.setup.lesson and sight.scores:
        return lesson_end(words, sight)
    content = lines(
        words("notice-result", table=names.table_title(words, sight), result=result_line(words, sight)),
        record_line(words, sight),
        words("sealed-until-close") if sight.sealed and sight.scores else "",
    )
    news = lines(talk_lines(words, sight.inbox.talk, _REMARKS), plan_reports(words, sight))
    sections, buttons = [Section(news)] if news else [], []
    if sight.status is Status.FINISHED:
        buttons += _play_again(words, sight)
    if sight.scores and sight.rules.at_once:
        sections[:0] = _match_sections(words, sight)
    elif sight.status is Status.FINISHED:
        sections[:0] = ending_sections(words, sight, len(sight.scores))
        if not sight.sealed:
            buttons += (button(words, sight, len(sight.scores)) for button in (review_button, moves_button))
    elif sight.scores:
        sections[:0] = [score_section(words, sight)]
    if sight.shown and not sight.sealed and not sight.setup.lesson:
        buttons.append(scores_button(words, sight))
    if sight.shown and may_talk(sight):
        buttons.append(say_button(words, sight))
    deals = deal_buttons(words, sight) if sight.status is Status.FINISHED else []
    return Message(content, tuple(sections), (*rows_of(buttons), *deals))


def _overview(words: Words, sight: Sight) -> Message:
    matters, settling = table_matters(words, sight)
    turn = words("match-turns", deals=sight.deals_dealt, open=len(sight.open_deals))
    content = words("notice-table", table=names.table_title(words, sight), turn=turn)
    clocks = lines(clock_lines(words, sight, with_deadline=False), matters)
    buttons = [scores_button(words, sight), *settling]
    if sight.reader is None:
        buttons.insert(0, my_hand_button(words, sight))
    sections = (*_match_sections(words, sight), *([Section(clocks)] if clocks else []))
    return Message(content, sections, (*deal_buttons(words, sight), *rows_of(buttons)))


def _match_sections(words: Words, sight: Sight) -> list[Section]:
    if words.drawn:
        return [Section(match_lines(words, sight), picture=overview_picture(words, sight))]
    return [Section(lines(margin_line(words, sight), match_lines(words, sight)))]


def _play_again(words: Words, sight: Sight) -> list[Button]:
    if sight.setup.terms:
        return []
    label, same = (
        words("button-rematch" if sight.has_company else "button-again"),
        Rematch(sight.id),
    )
    if sight.result.streak < _WINS_TO_MOVE_UP or sight.setup.level == LEVELS[-1]:
        return [Button(label, same, "success")]
    harder = words("button-next-level", level=words(f"choice-{LEVELS[LEVELS.index(sight.setup.level) + 1]}"))
    return [Button(harder, RematchHarder(sight.id), "success"), Button(label, same)]


def pile_message(words: Words, sight: Sight) -> Message:
    sight.require(Status.PLAYING)
    text = lines(in_deal(words, sight, pile_line(words, sight.board)), whole_pile(words, sight.board))
    return Message(sections=(Section(text),))


def table_section(words: Words, sight: Sight, text: str) -> Section:
    return Section(text, goal_text(words, sight.rules, sight.deal_number))


def highlight_message(words: Words, sight: Sight, highlights: Sequence[Highlight]) -> Message:
    words = words.for_game(sight.rules)

    def line(each: Highlight) -> str:
        name = names.mover(words, sight, each.seat, by_computer=each.by_computer)
        if each.canasta is None:
            return words("highlight-pile", name=name, count=each.pile_size)
        made, points = (
            words("one-of-kind", kind=each.canasta.canasta_kind or ""),
            each.canasta.worth(sight.rules),
        )
        return words(
            "highlight-canasta", name=name, made=made, meld=meld_text(words, each.canasta), points=points
        )

    content = words(
        "notice-table", table=names.table_title(words, sight), turn=" ".join(map(line, highlights))
    )
    return Message(content, rows=((highlights_button(words, sight),),) if sight.open else ())


def details_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-details"), ShowDetails(sight.id, sight.deal_of_buttons))


def highlights_button(words: Words, sight: Sight) -> Button:
    if sight.setup.posts_highlights:
        return Button(words("button-highlights-off"), SwitchHighlights(sight.id, on=False))
    return Button(words("button-highlights-on"), SwitchHighlights(sight.id, on=True))


def scores_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-history"), ShowScores(sight.id))


def mention_message(words: Words, sight: Sight, user_id: int, unsent: Message) -> Message:
    """Stands in for a DM that could not be sent. A panel's buttons name cards, so they stay private."""
    content = words("notice-closed-dm", mention=f"<@{user_id}>", notice=unsent.content)
    return Message(
        content,
        rows=((my_hand_button(words, sight), *vote_buttons(words, sight)),) if sight.view else unsent.rows,
    )


def my_hand_button(words: Words, sight: Sight) -> Button:
    return Button(words("button-my-hand"), ShowHand(sight.id), "primary")


def _table(words: Words, sight: Sight, with_pile: bool) -> Message:
    moves = last_lines(last_round(words, sight, of_this_deal(sight.events)), _LAST_MOVES_ROOM)
    matters, settling = table_matters(words, sight)
    pile = whole_pile(words, sight.board) if with_pile else ""
    clocks = lines(clock_lines(words, sight), matters)
    if words.drawn:
        sections = with_pictures(lines(moves), table_pictures(words, replace(sight, view=None)))
        sections += (Section(text),) if (text := paragraphs(pile, clocks)) else ()
    else:
        text = paragraphs(lines(board_text(words, sight), pile), lines(words("last-moves"), moves), clocks)
        sections = (table_section(words, sight, text),)
    buttons = my_hand_button(words, sight), details_button(words, sight), scores_button(words, sight)
    turn = words("turn-since", turn=turn_line(words, sight), since=moment(sight.waiting_since))
    content = words("notice-table", table=title_with_deal(words, sight), turn=turn)
    rows = (*buttons, *overview_buttons(words, sight)), *rows_of(settling), *deal_menu(words, sight)
    return Message(content, sections, rows)
